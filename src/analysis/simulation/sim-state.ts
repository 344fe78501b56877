// A lightweight game for simulation, the endgame and training. It follows the same rules as game/play/state.ts, which a
// spec checks, but is much faster: it does not validate moves, and keeps no history or text.
import type { Cells } from '../../board/cells';
import type { Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import {
  endsByPasses,
  hasStalled,
  leftoverPoints,
  mostToExchange,
  type Rules,
  type TurnCounts,
} from '../../game/rules/rules';
import { cellsAfter } from '../../solver/found-play';
import { mixedIn, type Random } from '../../support/random';
import { inOrder, subtractTiles, type Rack } from '../../tiles/rack';
import type { Situation, ValuedMove } from '../equity/equity';

export interface SimState extends TurnCounts {
  readonly edition: Edition;
  readonly rules: Rules;
  readonly cells: Cells;
  readonly racks: readonly Rack[];
  readonly bag: readonly Tile[];
  readonly scores: readonly number[];
  readonly turn: number;
  readonly isOver: boolean;
}

/** A state with the first seat to move. */
export function simStateFor(
  {
    edition,
    rules,
    cells,
    scores,
    scorelessTurns,
    passes,
    exchanges,
  }: Omit<SimState, 'racks' | 'bag' | 'turn' | 'isOver'>,
  racks: readonly Rack[],
  bag: readonly Tile[],
): SimState {
  return { edition, rules, cells, racks, bag, scores, turn: 0, scorelessTurns, passes, exchanges, isOver: false };
}

export function situationAt({ edition, rules, cells, racks, bag, turn, exchanges }: SimState): Situation {
  let othersPoints = 0;
  if (bag.length === 0) racks.forEach((rack, seat) => (othersPoints += seat === turn ? 0 : edition.pointsOn(rack)));
  const rack = inOrder(racks[turn]);
  return {
    cells,
    rack,
    bagSize: bag.length,
    mostToExchange: mostToExchange(bag.length, rules, exchanges[turn]),
    othersPoints,
  };
}

/** The mover's situation, with the tiles that they cannot see. */
export function countedAt(state: SimState): Situation & { readonly unseen: readonly Tile[] } {
  const unseen = state.bag.concat(...state.racks.filter((_, seat) => seat !== state.turn));
  const { cells, rack, bagSize, mostToExchange, othersPoints } = situationAt(state);
  return { cells, rack, bagSize, mostToExchange, othersPoints, unseen };
}

/** The end of the game, with the leftover tiles counted. `playerOut` is null if it stalled. */
export function settled(state: SimState, playerOut: number | null): SimState {
  const { edition, rules, racks, scores } = state;
  const rackPoints = racks.map((rack) => edition.pointsOn(rack));
  const changes = leftoverPoints(rackPoints, playerOut, rules);
  return { ...state, scores: scores.map((score, seat) => score + (changes[seat] ?? 0)), isOver: true };
}

/** `random` decides where exchanged tiles go in the bag. Where no move will follow, the board can be left as it was. */
export function afterMove(
  before: SimState,
  { play, score, kept }: ValuedMove,
  random: Random,
  isLast = false,
): SimState {
  const { edition, rules, racks, bag, turn, exchanges } = before;
  const isPass = !play && kept.length === racks[turn].length;
  const drawn = bag.slice(0, racks[turn].length - kept.length);
  const rack = kept.concat(drawn);
  const rest = bag.slice(drawn.length);
  const state: SimState = {
    edition,
    rules,
    cells: play && !isLast ? cellsAfter(edition, before.cells, play) : before.cells,
    racks: racks.with(turn, rack),
    bag: play ? rest : mixedIn(rest, subtractTiles(racks[turn], kept).left, random),
    scores: before.scores.with(turn, before.scores[turn] + score),
    turn: (turn + 1) % racks.length,
    scorelessTurns: score === 0 ? before.scorelessTurns + 1 : 0,
    passes: isPass ? before.passes + 1 : 0,
    exchanges: play || isPass ? exchanges : exchanges.with(turn, exchanges[turn] + 1),
    isOver: false,
  };
  if (rack.length === 0) return settled(state, turn);
  return hasStalled(state, rules) ? settled(state, null) : state;
}

/** The pass with which the mover would reach `passesToEnd` and win, if there is one. Equity alone never chooses it. */
export function winningPass(state: SimState): ValuedMove | null {
  const { rules, racks, turn, passes } = state;
  if (!endsByPasses(passes + 1, rules)) return null;
  const { scores } = settled(state, null);
  const wins = scores.every((score, seat) => seat === turn || score < scores[turn]);
  return wins ? { play: null, score: 0, kept: racks[turn], leaveValue: 0 } : null;
}
