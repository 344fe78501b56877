// One hosted game: what the server last said of it, and sending it this player's actions.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Action, Update } from '../../../session/hosting';
import { follow } from './follow';
import { pause } from './pause';
import { describePending, fateOf, pendingIn, type Pending } from './pending';
import { call, Refused } from './requests';
import { ticketFor, updateTicket } from './tickets';

const RESEND_MS = 1000;
const PATIENCE_MS = 1500;
const CUT_OFF = 'The connection is lost, so the game and its clocks may be out of date. Trying again…';
const CLOCK_STOPPED = 'The server could not store a move, so the clocks stand until the next one is made.';
const OVERTAKEN = 'The game moved on before that arrived. Have another look.';

export interface Hosted {
  update: Update | null;
  /** When its clocks began to run down: when it came, or Infinity while they stand. */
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
  /** A problem lasts until the game changes. */
  const [refusal, setRefusal] = useState({ text: '', revision: 0 });
  const [isCutOff, setCutOff] = useState(false);
  const [busyNote, onWait] = useState('');
  const [delayed, setDelayed] = useState<Pending | null>(null);
  const isSending = useRef(false);
  const visit = useRef<AbortSignal | null>(null);

  const show = (next: Update): void =>
    setLatest((shown) =>
      next.revision > (shown.update?.revision ?? -1) ? { update: next, shownAt: Date.now() } : shown,
    );

  /** The revision makes it safe to send again: if an earlier try was heard, the next is stale. */
  const deliver = async (first: Pending, wasSentBefore: boolean): Promise<boolean> => {
    let { revision } = first;
    for (let isRetry = wasSentBefore; !visit.current?.aborted; isRetry = true) {
      try {
        const answer = await call<Update>(`/${id}/actions`, {
          token,
          body: { revision, action: first.action },
          onWait,
        }).catch((error: Error) => (error instanceof Refused && error.code === 'STALE' ? null : Promise.reject(error)));
        const now = answer ?? (await call<Update>(`/${id}`, { token, onWait }));
        const fate = answer ? 'heard' : fateOf(first, now);
        show(now);
        revision = now.revision;
        if (fate === 'fits') continue;
        if (answer || (fate === 'heard' && isRetry)) return true;
        setRefusal({ text: OVERTAKEN, revision });
        return false;
      } catch (error) {
        if (error instanceof Refused) {
          setRefusal({ text: error.message, revision });
          return false;
        }
        await pause(RESEND_MS);
      }
    }
    return false;
  };

  /** It is kept with the seat until it is answered, so that it outlasts a reload. */
  const send = async (pending: Pending, wasSentBefore: boolean): Promise<boolean> => {
    isSending.current = true;
    updateTicket(id, { pending });
    const timer = setTimeout(setDelayed, PATIENCE_MS, pending);
    const isAccepted = await deliver(pending, wasSentBefore);
    clearTimeout(timer);
    if (!visit.current?.aborted) updateTicket(id, { pending: undefined });
    isSending.current = false;
    setDelayed(null);
    return isAccepted;
  };

  useEffect(() => {
    const leaving = new AbortController();
    const signal = (visit.current = leaving.signal);
    const onUpdate = (next: Update): void => {
      if (signal.aborted) return;
      setLatest({ update: next, shownAt: Date.now() });
      setCutOff(false);
    };
    follow({ id, token, signal, onUpdate, onWait, onCutOff: () => setCutOff(true) }).catch((error: Error) =>
      setFailure(error.message),
    );
    const { pending } = ticketFor(id);
    if (pending) void send(pending, true);
    return () => leaving.abort();
  }, [id, token]);

  const waiting =
    delayed &&
    `No answer yet. Your ${describePending(delayed)} will be sent as soon as the server ${busyNote ? 'allows' : 'is back'}.`;
  return {
    update,
    shownAt: update?.isClockStopped ? Infinity : shownAt,
    failure,
    banner: busyNote || (isCutOff ? CUT_OFF : update?.isClockStopped ? CLOCK_STOPPED : ''),
    problem: waiting ?? (refusal.revision === update?.revision ? refusal.text : ''),
    setProblem: (text) => setRefusal({ text, revision: update?.revision ?? 0 }),
    act: async (action) => update !== null && !isSending.current && send(pendingIn(update, action), false),
  };
}
