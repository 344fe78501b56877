// Replays a game's events, to give the board and the scores on either side of each.
import { judge } from '../board/referee';
import type { Tile } from '../editions/alphabet';
import type { TurnEvent } from '../game/events';
import type { GameLog } from '../game/log';
import { advance, isMove, startingState, type PublicState } from '../game/rules/public-state';
import { hasStalled, type Rules } from '../game/rules/rules';
import type { GameEvent } from './game-record';

export type AnyEvent = (TurnEvent & { readonly note?: undefined; readonly notes?: undefined }) | GameEvent;

export interface ReplayStep {
  readonly event: AnyEvent;
  readonly before: PublicState;
  readonly after: PublicState;
  /** The tiles that a play laid. */
  readonly laid: readonly Tile[];
  /** Whether it is a pass that only accepts the play that ended the game. */
  readonly isAcceptance: boolean;
}

/** Whether a settlement is for going out, and not for holding tiles. */
export function isGoingOut(event: Pick<GameEvent, 'rack' | 'score'>): boolean {
  return event.score > 0 || (event.score === 0 && event.rack.length === 0);
}

export function stepsOf(
  { edition, names, start, events }: Pick<GameLog, 'edition' | 'names' | 'start' | 'events'>,
  rules?: Rules,
): ReplayStep[] {
  let publicState = startingState(edition, names.length, start);
  const lastPlay = events.findLastIndex(({ type }) => type === 'play');
  const wentOut = events.some((event) => event.type === 'settle' && isGoingOut(event));
  const lastExchange = events.findLastIndex(({ type }) => type === 'exchange');
  const lastMove = events.findLastIndex(isMove);
  return events.map((event, at): ReplayStep => {
    const before = publicState;
    const ruling = event.type === 'play' ? judge(edition, before.cells, event.play, null) : null;
    publicState = advance(before, event, ruling?.cells);
    const followsStallingPlay = at === lastPlay + 1 && at === lastMove && rules?.challenge && hasStalled(before, rules);
    const isAcceptance =
      event.type === 'pass' &&
      lastPlay !== -1 &&
      at > Math.max(lastPlay, lastExchange) &&
      Boolean(wentOut || followsStallingPlay);
    return { event, before, after: publicState, laid: ruling?.tiles ?? [], isAcceptance };
  });
}
