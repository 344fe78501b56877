// Taking a seat. The request is kept in the ticket until it is answered, since a lost answer would leave the seat taken by nobody.
import { useEffect, useState } from 'preact/hooks';
import { pause } from '../../../support/pause';
import { ownKey } from './keys';
import { call, Refused } from './requests';
import { ticketFor, updateTicket } from './tickets';

const RESEND_MS = 1000;

export interface Joining {
  isJoining: boolean;
  problem: string;
  /** Why it is taking long, if the server has said. */
  note: string;
  join: (invite: string, name: string) => void;
}

export function useJoining(id: string): Joining {
  const [problem, setProblem] = useState('');
  const [note, onWait] = useState('');
  const { joining } = ticketFor(id);

  const send = async (signal: AbortSignal): Promise<void> => {
    while (joining && !signal.aborted) {
      try {
        const { token } = await call<{ token: string }>(`/${id}/join`, { body: joining, onWait });
        return updateTicket(id, { token, invite: joining.invite, joining: undefined });
      } catch (error) {
        if (error instanceof Refused) {
          setProblem(error.message);
          return updateTicket(id, { joining: undefined });
        }
        await pause(RESEND_MS, signal);
      }
    }
  };
  useEffect(() => {
    const leaving = new AbortController();
    void send(leaving.signal);
    return () => leaving.abort();
  }, [joining?.key]);

  const join = (invite: string, name: string): void => {
    if (!ticketFor(id).joining) updateTicket(id, { joining: { invite, name, key: ownKey() } });
  };
  return { isJoining: joining !== undefined, problem, note, join };
}
