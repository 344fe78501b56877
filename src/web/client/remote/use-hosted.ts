// One hosted game: what the server last said of it, and sending it this player's actions.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameView } from '../../../game/play/view';
import { ONLINE_TEXT } from '../../../messages/page/online';
import type { HostedAction, Update } from '../../../session/hosting';
import { pause } from '../../../support/pause';
import { follow } from './follow';
import { describePending, pendingIn, statusOf, type Pending } from './pending';
import { call, Refused } from './requests';
import { ticketFor, updateTicket } from './tickets';

const RESEND_MS = 1000;
const SLOW_ANSWER_MS = 1500;

export interface HostedGame {
  update: Update | null;
  /** When the update arrived, which its clocks count down from. Infinity while they are stopped. */
  shownAt: number;
  /** Why the game cannot be opened. */
  failure: string;
  banner: string;
  problem: string;
  setProblem: (problem: string) => void;
  /** Resolves to whether the action was accepted. */
  act: (action: HostedAction) => Promise<boolean>;
}

export function useHosted(id: string, token: string | undefined): HostedGame {
  const [{ update, shownAt }, setLatest] = useState<Pick<HostedGame, 'update' | 'shownAt'>>({
    update: null,
    shownAt: 0,
  });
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

  /** The revision makes it safe to send again: if an earlier try was applied, the next is refused as stale. */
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
        const status = answer ? 'applied' : statusOf(first, now);
        show(now);
        revision = now.revision;
        if (status === 'resend') continue;
        if (answer || (status === 'applied' && isRetry)) return true;
        setRefusal({ text: ONLINE_TEXT.tooLate, revision });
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

  /** The action is stored in the ticket until it is answered, so that it survives a reload. */
  const send = async (pending: Pending, wasSentBefore: boolean): Promise<boolean> => {
    isSending.current = true;
    updateTicket(id, { pending });
    const timer = setTimeout(setDelayed, SLOW_ANSWER_MS, pending);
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

  const waiting = delayed && describePending(delayed, busyNote !== '');
  return {
    update,
    shownAt:
      update?.isClockStopped || update?.seats[(update.view as GameView | null)?.turn ?? -1]?.computer
        ? Infinity
        : shownAt,
    failure,
    banner: busyNote || (isCutOff ? ONLINE_TEXT.cutOff : update?.isClockStopped ? ONLINE_TEXT.clocksStand : ''),
    problem: waiting ?? (refusal.revision === update?.revision ? refusal.text : ''),
    setProblem: (text) => setRefusal({ text, revision: update?.revision ?? 0 }),
    act: async (action) => update !== null && !isSending.current && send(pendingIn(update, action), false),
  };
}
