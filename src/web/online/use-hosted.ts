// One hosted game: what the server last said of it, and sending it this player's actions.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Action, Update } from '../../session/hosting';
import { follow, pause } from './follow';
import { call, Refused } from './requests';

const RESEND_MS = 1000;
const CUT_OFF = 'The connection is lost. Trying again…';
const WILL_SEND = 'The connection is lost. Your move will be sent as soon as it is back.';
const OVERTAKEN = 'The game moved on before that arrived. Have another look.';

export interface Hosted {
  update: Update | null;
  /** When it came, which is when its clocks were read. */
  shownAt: number;
  /** Why the game cannot be had at all. */
  failure: string;
  banner: string;
  problem: string;
  setProblem: (problem: string) => void;
  /** Resolves to whether the action was accepted. */
  act: (action: Action) => Promise<boolean>;
}

export function useHosted(id: string, token: string | undefined): Hosted {
  const [{ update, shownAt }, setLatest] = useState<Pick<Hosted, 'update' | 'shownAt'>>({ update: null, shownAt: 0 });
  const [failure, setFailure] = useState('');
  const [problem, setProblem] = useState('');
  const [isCutOff, setCutOff] = useState(false);
  const [isResending, setResending] = useState(false);
  const isSending = useRef(false);
  const visit = useRef<AbortSignal | null>(null);

  useEffect(() => {
    const leaving = new AbortController();
    const signal = (visit.current = leaving.signal);
    const onUpdate = (next: Update): void => {
      if (signal.aborted) return;
      setLatest({ update: next, shownAt: Date.now() });
      setCutOff(false);
    };
    follow({ id, token, signal, onUpdate, onCutOff: () => setCutOff(true) }).catch((error: Error) =>
      setFailure(error.message),
    );
    return () => leaving.abort();
  }, [id, token]);
  useEffect(() => setProblem(''), [update?.revision]);

  /** The revision makes it safe to send again: if the first try was heard, the second is stale. */
  const send = async (body: object): Promise<boolean> => {
    for (let tries = 0; !visit.current?.aborted; tries++) {
      try {
        const next = await call<Update>(`/${id}/actions`, { token, body });
        setLatest((shown) =>
          next.revision > (shown.update?.revision ?? -1) ? { update: next, shownAt: Date.now() } : shown,
        );
        return true;
      } catch (error) {
        if (error instanceof Refused) {
          if (error.code === 'STALE' && tries > 0) return true;
          setProblem(error.code === 'STALE' ? OVERTAKEN : error.message);
          return false;
        }
        setResending(true);
        await pause(RESEND_MS);
      }
    }
    return false;
  };

  const act = async (action: Action): Promise<boolean> => {
    if (!update || isSending.current) return false;
    isSending.current = true;
    const isAccepted = await send({ revision: update.revision, action });
    isSending.current = false;
    setResending(false);
    return isAccepted;
  };

  return {
    update,
    shownAt,
    failure,
    banner: isResending ? WILL_SEND : isCutOff ? CUT_OFF : '',
    problem,
    setProblem,
    act,
  };
}
