// Equity: a move's score plus the worth of what it leaves, on the rack and on the board. It ranks moves without
// looking ahead.
import type { Cells } from '../../board/cells';
import type { Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import type { FoundPlay } from '../../solver/found-play';
import { moveGenerator, type Equipment, type Valuation } from '../../solver/move-generator';
import { POINT } from '../../solver/rank';
import { sizeOf, tilesIn, wholeOf } from '../../solver/subracks';
import type { Rack } from '../../tiles/rack';
import { lowestBit } from '../../words/graph';
import type { WordSet } from '../../words/word-set';
import { cachedBy } from '../../support/cache';
import { leavesWithDraws, leavesWithTiming } from './draws';
import fitted from './equity-weights.json';
import { openingCost } from './openings';
import { estimatingValuer } from './estimated-leaves';
import { valuerWith, weightsFor, type LeaveValuer, type Weights } from './leaves';

/** What is needed to judge moves. */
export interface Evaluator extends Equipment {
  readonly valueLeaves: LeaveValuer;
}

export function valuerOf(edition: Edition, weights: Weights | null): LeaveValuer {
  return weights ? valuerWith(edition, weights) : estimatingValuer(edition);
}

const valuerFor = cachedBy((edition: Edition) => valuerOf(edition, weightsFor(edition)));

export function evaluatorFor(edition: Edition, words: WordSet, valueLeaves = valuerFor(edition)): Evaluator {
  return { edition, words, valueLeaves };
}

/** One player's turn. */
export interface Situation {
  readonly cells: Cells;
  /** In order. */
  readonly rack: Rack;
  readonly bagSize: number;
  /** The most tiles that the rules allow to be exchanged now. */
  readonly mostToExchange: number;
  /** The points on the other racks. It counts only once the bag is empty, when anyone can work it out. */
  readonly othersPoints: number;
  /** Without them, a move is valued by its score and leave alone, which is quicker. */
  readonly unseen?: readonly Tile[];
}

/** With the bag empty, keeping any tile gives the others another turn, and perhaps the last. */
const COST_OF_STAYING_IN = 10;

/** With the bag empty, leftover tiles count twice in the difference of the scores, under either way of settling. */
export function lastTilesLeave(keptPoints: number, goesOut: boolean, othersPoints: number): number {
  return goesOut ? 2 * othersPoints : -2 * keptPoints - COST_OF_STAYING_IN;
}

function valueLastTiles({ values }: Edition, { rack, othersPoints }: Situation): number[] {
  const points = [0];
  for (let subrack = 1; subrack <= wholeOf(rack); subrack++)
    points.push(points[subrack & (subrack - 1)] + values[rack[lowestBit(subrack)]]);
  return points.map((kept, subrack) => POINT * lastTilesLeave(kept, subrack === 0, othersPoints));
}

/** What counts for a move besides its score. */
export interface Worths extends Valuation {
  /** As `leaves`, for an exchange or a pass. */
  readonly idleLeaves: readonly number[];
}

export function worthsIn({ edition, valueLeaves }: Evaluator, situation: Situation, weights = fitted): Worths {
  const { cells, rack, bagSize, unseen } = situation;
  if (bagSize === 0 || !unseen) {
    const leaves = bagSize === 0 ? valueLastTiles(edition, situation) : valueLeaves(rack);
    return { leaves, idleLeaves: leaves, costOf: undefined };
  }
  const bag = { rack, bagSize, unseen };
  const idleLeaves = leavesWithDraws(edition, valueLeaves, bag, weights.draws);
  const leaves = leavesWithTiming(edition, bag, idleLeaves, weights.draws);
  return { leaves, idleLeaves, costOf: openingCost(edition, cells, weights.openings) };
}

/** A move reduced to what it does: an exchange or a pass has no `play`. */
export interface Option {
  readonly play: FoundPlay | null;
  readonly score: number;
  readonly kept: readonly Tile[];
  /** The rest of its equity. */
  readonly leave: number;
}

export function equityOf({ score, leave }: Option): number {
  return score + leave;
}

export function keepingOnly(rack: Rack, leaves: readonly number[], kept: number): Option {
  return { play: null, score: 0, kept: tilesIn(rack, kept), leave: leaves[kept] / POINT };
}

/** The `limit` plays with the most equity. */
export function playOptions(
  evaluator: Evaluator,
  { cells, rack }: Situation,
  valuation: Valuation,
  limit: number,
): Option[] {
  return moveGenerator()
    .bestPlays(evaluator, cells, rack, limit, valuation)
    .map((play) => ({ play, score: play.score, kept: play.kept, leave: play.leave }));
}

/** The subracks that an exchange may keep, if they are worth more than `least`. The best comes first. */
export function exchangeLeaves(
  { rack, mostToExchange }: Situation,
  leaves: readonly number[],
  least: number,
): number[] {
  const subracks = [];
  for (let kept = wholeOf(rack) - 1; kept >= 0 && mostToExchange > 0; kept--) {
    if (leaves[kept] > least && rack.length - sizeOf(kept) <= mostToExchange) subracks.push(kept);
  }
  return subracks.length > 1 ? subracks.sort((a, b) => leaves[b] - leaves[a]) : subracks;
}

/** The play or exchange with the most equity; a pass only if there is neither. */
export function bestOption(
  evaluator: Evaluator,
  situation: Situation,
  worths = worthsIn(evaluator, situation),
): Option {
  const play = playOptions(evaluator, situation, worths, 1).at(0);
  const kept = exchangeLeaves(situation, worths.idleLeaves, play ? equityOf(play) * POINT : -Infinity).at(0);
  return play && kept === undefined
    ? play
    : keepingOnly(situation.rack, worths.idleLeaves, kept ?? wholeOf(situation.rack));
}
