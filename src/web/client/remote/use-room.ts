// Acting in a duplicate room. Others' slips change the revision all the time, so here each action names its round.
import { useEffect, useRef, useState } from 'preact/hooks';
import { playText } from '../../../board/notation';
import { say } from '../../../messages/message';
import { MOVES } from '../../../messages/moves';
import { ROOM_TEXT } from '../../../messages/page/room';
import type { Update } from '../../../session/hosting';
import type { DuplicateAction, SeatedDuplicateView } from '../../../session/kinds/duplicate';
import { pause } from '../../../support/pause';
import { onLanguageChange } from '../../app/language/choice';
import { useUnmountSignal } from '../../parts/use-unmount-signal';
import { call, Refused } from './requests';
import { ticketFor, updateTicket, type UnsentSlip } from './tickets';
import type { HostedGame } from './use-hosted';

const RESEND_MS = 1000;

type RoomUpdate = Update<SeatedDuplicateView>;

export interface RoomActions {
  /** Resolves to whether the action was accepted. */
  act: (action: DuplicateAction) => Promise<boolean>;
  /** Why the last action was refused. */
  problem: string;
  setProblem: (problem: string) => void;
  /** A slip that the server has not yet answered. */
  unsent?: UnsentSlip;
}

/** An earlier try may have arrived although its answer did not, so this names whichever slip the server has. */
function whatCounted({ view }: RoomUpdate, round: number): string | undefined {
  const move = round === view?.round && view.phase !== 'over' ? view.slip : view?.rounds[round - 1]?.slip?.move;
  if (!move) return undefined;
  return ROOM_TEXT.whatCounted({ number: round, move: 'word' in move ? playText(move) : say(MOVES.pass) });
}

export function useRoom(id: string, view: SeatedDuplicateView, show: HostedGame['show']): RoomActions {
  const [problem, setProblem] = useState('');
  const signal = useUnmountSignal();
  const delivery = useRef<Promise<boolean> | null>(null);
  const post = async (action: DuplicateAction): Promise<void> =>
    show(await call<Update>(`/${id}/actions`, { token: ticketFor(id).token, body: { action }, signal }));

  /** Resolves to the refusal, or to '' if there is none. It rejects if there is no answer. */
  const offer = async (slip: UnsentSlip, isRetry: boolean): Promise<string> => {
    try {
      await post(slip);
      return '';
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!isRetry || error.code !== 'ROUND_CLOSED') return error.message;
      const now = await call<RoomUpdate>(`/${id}`, { token: ticketFor(id).token, signal });
      return whatCounted(now, slip.round) ?? error.message;
    }
  };

  /** One try at a time, each of the ticket's latest slip, so that an older one cannot arrive after it. */
  const deliver = async (isRetry: boolean): Promise<boolean> => {
    let refusal: string | null = null;
    for (let slip; !signal.aborted && (slip = ticketFor(id).slip); isRetry ||= refusal === null) {
      refusal = await offer(slip, isRetry).catch(() => null);
      if (refusal === null) await pause(RESEND_MS, signal);
      else if (JSON.stringify(slip) === JSON.stringify(ticketFor(id).slip)) {
        setProblem(refusal);
        updateTicket(id, { slip: undefined });
      }
    }
    return refusal === '';
  };
  const startDelivery = (isRetry: boolean): Promise<boolean> =>
    (delivery.current ??= deliver(isRetry).finally(() => (delivery.current = null)));

  useEffect(() => void startDelivery(true), []);
  // A refusal is words already, and may name a square in another notation.
  useEffect(() => onLanguageChange(() => setProblem('')), []);
  const running = view.phase === 'running' && view.round;
  useEffect(() => void (running && setProblem('')), [running]);

  const act: RoomActions['act'] = async (action) => {
    setProblem('');
    if ('move' in action) {
      updateTicket(id, { slip: action });
      return startDelivery(false);
    }
    // The host's actions are tried once, since a round that started minutes after the click would be a surprise.
    return post(action).then(
      () => true,
      (error: Error) => (setProblem(error.message), false),
    );
  };
  return { act, problem, setProblem, unsent: ticketFor(id).slip };
}
