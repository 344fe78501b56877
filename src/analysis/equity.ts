// Equity: a move's score plus the worth of the tiles it keeps. It ranks moves without looking ahead.
import type { Cells } from '../board/cells';
import { found, leaveOf, POINT } from '../solver/found';
import { searchBest } from '../solver/search';
import { rackTiles, SUBRACK_SIZES, TILE_VALUES, tilesIn } from '../solver/subracks';
import { tablesOf, type Tables } from '../solver/tables';
import type { Dictionary } from '../words/dictionary';
import { lowestBit } from '../words/graph';
import { trainedWeights, valueSubracks, type Weights } from './leaves';

/** What is needed to judge moves. */
export interface Judgement {
  readonly tables: Tables;
  readonly weights: Weights;
}

export function judgementFor(dictionary: Dictionary): Judgement {
  return { tables: tablesOf(dictionary), weights: trainedWeights() };
}

/** One player's turn, with tiles as numbers. */
export interface Situation {
  readonly cells: Cells;
  readonly rack: readonly number[];
  readonly bagSize: number;
  /** The most tiles that the rules allow to be exchanged now. */
  readonly mostToExchange: number;
  /** The points on the other racks. It counts only once the bag is empty, when anyone can work it out. */
  readonly othersPoints: number;
}

/** With the bag empty, keeping any tile gives the others another turn, and perhaps the last. */
const COST_OF_STAYING_IN = 10;

export function pointsOn(tiles: readonly number[]): number {
  let points = 0;
  for (const tile of tiles) points += TILE_VALUES[tile];
  return points;
}

/** With the bag empty, leftover tiles count twice in the difference of the scores, under either way of settling. */
export function valueLastTiles(whole: number, othersPoints: number): void {
  leaveOf[0] = -COST_OF_STAYING_IN * POINT;
  for (let subrack = 1; subrack <= whole; subrack++) {
    leaveOf[subrack] = leaveOf[subrack & (subrack - 1)] - 2 * POINT * TILE_VALUES[rackTiles[lowestBit(subrack)]];
  }
  leaveOf[0] = 2 * POINT * othersPoints;
}

/** The indices in `found` of the plays with the most equity. It leaves the value of each subrack in `leaveOf`. */
export function searchByEquity({ tables, weights }: Judgement, situation: Situation, limit: number): number[] {
  return searchBest(tables, situation.cells, situation.rack, limit, (whole) =>
    situation.bagSize === 0 ? valueLastTiles(whole, situation.othersPoints) : valueSubracks(weights, whole),
  );
}

/** A move reduced to what it does: an exchange or a pass has no `play`. */
export interface Option {
  /** Its index in `found`, until the next search. */
  readonly play: number | null;
  readonly score: number;
  readonly kept: readonly number[];
  /** The points that the kept tiles are worth. */
  readonly leave: number;
}

export function optionOf(play: number | null, kept: number): Option {
  return { play, score: play === null ? 0 : found.score(play), kept: tilesIn(kept), leave: leaveOf[kept] / POINT };
}

export function equityOf({ score, leave }: Option): number {
  return score + leave;
}

export function wholeRack({ rack }: Situation): number {
  return (1 << rack.length) - 1;
}

/** The subracks that an exchange may keep. */
export function exchangeLeaves(situation: Situation): number[] {
  const leaves = [];
  for (let kept = wholeRack(situation) - 1; kept >= 0 && situation.mostToExchange > 0; kept--) {
    if (situation.rack.length - SUBRACK_SIZES[kept] <= situation.mostToExchange) leaves.push(kept);
  }
  return leaves;
}

/** The play or exchange with the most equity; a pass only if there is neither. */
export function bestOption(judgement: Judgement, situation: Situation): Option {
  const [play = null] = searchByEquity(judgement, situation, 1);
  let best = play === null ? -Infinity : found.score(play) * POINT + leaveOf[found.kept(play)];
  let keptByExchange = -1;
  for (const kept of exchangeLeaves(situation)) {
    if (leaveOf[kept] > best) best = leaveOf[(keptByExchange = kept)];
  }
  if (keptByExchange !== -1) return optionOf(null, keptByExchange);
  return optionOf(play, play === null ? wholeRack(situation) : found.kept(play));
}
