// One hosted game: what the server last said of it, and sending it this player's actions.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameView } from '../../../game/play/view';
import { ONLINE_TEXT } from '../../../messages/page/online';
import type { HostedAction, Update } from '../../../session/hosting';
import { pause } from '../../../support/pause';
import { shownName, withShownNames } from '../../app/language/bot-names';
import { onLanguageChange } from '../../app/language/choice';
import { follow } from './follow';
import { describePending, pendingIn, statusOf, type Pending } from './pending';
import { call, Refused } from './requests';
import { ticketFor, updateTicket } from './tickets';

const RESEND_MS = 1000;
const SLOW_ANSWER_MS = 1500;

interface RefusedMove {
  move: unknown;
  error: Refused;
}

export interface HostedGame {
  update: Update | null;
  /** When the update arrived, which its clocks count down from. Infinity while they are stopped. */
  shownAt: number;
  /** Why the game cannot be opened. */
  failure: string;
  banner: string;
  problem: string;
  setProblem: (problem: string) => void;
  /** The move that the problem is about, if the server refused one. */
  refused?: RefusedMove;
  /** Sends what changes no revision, such as a message. It is tried once, and rejects with the reason. */
  post: (route: 'messages' | 'proposal' | 'vote' | 'accept', body: object) => Promise<void>;
  /** Shows an answer of the server's, unless a later update has overtaken it. */
  show: (update: Update) => void;
  /** Resolves to whether the action was accepted. */
  act: (action: HostedAction) => Promise<boolean>;
}

function withOwnNames(update: Update): Update {
  if (!update.seats.some(({ computer }) => computer)) return update;
  const { seats, view, newsText } = update as Update<Pick<GameView, 'players'>>;
  const nameAt = (seat: number, name: string): string => (seats[seat].computer ? shownName(name) : name);
  return {
    ...update,
    seats: seats.map((seat, at) => ({ ...seat, name: seat.name && nameAt(at, seat.name) })),
    view: view && { ...view, players: view.players.map((each, at) => ({ ...each, name: nameAt(at, each.name) })) },
    newsText: withShownNames(newsText),
  };
}

export function useHosted(id: string, token: string | undefined): HostedGame {
  const [{ update, shownAt }, setLatest] = useState<Pick<HostedGame, 'update' | 'shownAt'>>({
    update: null,
    shownAt: 0,
  });
  const [failure, setFailure] = useState('');
  /** A problem lasts until the game changes. */
  const [refusal, setRefusal] = useState<{ text: string; revision: number; refused?: RefusedMove }>({
    text: '',
    revision: 0,
  });
  const [isCutOff, setCutOff] = useState(false);
  const [busyNote, onWait] = useState('');
  const [delayed, setDelayed] = useState<Pending | null>(null);
  const isSending = useRef(false);
  const updatesHeard = useRef(0);
  const visit = useRef<AbortSignal | null>(null);

  const show = (next: Update, isNewest = false): void =>
    setLatest((shown) => {
      const gain = next.revision - (shown.update?.revision ?? -1);
      return gain > 0 || (gain === 0 && isNewest) ? { update: next, shownAt: Date.now() } : shown;
    });

  const post: HostedGame['post'] = async (route, body) => {
    const heardBefore = updatesHeard.current;
    const answer = await call<Update>(`/${id}/${route}`, { token, body, onWait });
    // A stream that has spoken meanwhile may be ahead of the answer, and otherwise will bring the same.
    show(answer, updatesHeard.current === heardBefore);
  };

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
          const refused = 'move' in first.action ? { move: first.action.move, error } : undefined;
          setRefusal({ text: error.message, revision, refused });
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
      updatesHeard.current++;
      setLatest({ update: next, shownAt: Date.now() });
      setCutOff(false);
    };
    // A replaced key ends the token, and brings another.
    setFailure('');
    follow({ id, token, signal, onUpdate, onWait, onCutOff: () => setCutOff(true) }).catch(
      (error: Error) => signal.aborted || setFailure(error.message),
    );
    const { pending } = ticketFor(id);
    if (pending) void send(pending, true);
    return () => leaving.abort();
  }, [id, token]);

  // A refusal is words already, and may name a square in another notation.
  useEffect(() => onLanguageChange(() => setRefusal({ text: '', revision: 0 })), []);

  const waiting = delayed && describePending(delayed, busyNote !== '');
  return {
    update: update && withOwnNames(update),
    shownAt:
      update?.isClockStopped ||
      update?.absent.length ||
      update?.seats[(update.view as GameView | null)?.turn ?? -1]?.computer
        ? Infinity
        : shownAt,
    failure,
    banner: busyNote || (isCutOff ? ONLINE_TEXT.cutOff : update?.isClockStopped ? ONLINE_TEXT.clocksStand : ''),
    problem: waiting ?? (refusal.revision === update?.revision ? refusal.text : ''),
    refused: refusal.revision === update?.revision ? refusal.refused : undefined,
    post,
    show,
    setProblem: (text) => setRefusal({ text, revision: update?.revision ?? 0 }),
    act: async (action) => update !== null && !isSending.current && send(pendingIn(update, action), false),
  };
}
