// Equity is a move's score, plus the value of its leave, less the cost of the openings that it makes on the board. It
// ranks moves without looking ahead.
import fitted from './equity-weights.json';
import type { Cells } from '../../board/cells';
import type { Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import type { FoundPlay } from '../../solver/found-play';
import { moveGenerator, type SearchContext, type Valuation } from '../../solver/move-generator';
import { POINT } from '../../solver/rank';
import { sizeOf, tilesIn, wholeOf } from '../../solver/subracks';
import { cachedBy } from '../../support/cache';
import { subtractTiles, type Rack } from '../../tiles/rack';
import { lowestBit } from '../../words/graph';
import type { WordSet } from '../../words/word-set';
import { leavesWithDraws, leavesWithTiming } from './draws';
import { estimatingValuer } from './estimated-leaves';
import { valuerWith, weightsFor, type LeaveValuer, type Weights } from './leaves';
import { openingCost } from './openings';

/** An edition, its words and its leave values: all that is needed to work out equity. */
export interface Evaluator extends SearchContext {
  readonly valueLeaves: LeaveValuer;
}

export function valuerOf(edition: Edition, weights: Weights | null): LeaveValuer {
  return weights ? valuerWith(edition, weights) : estimatingValuer(edition);
}

const valuerFor = cachedBy((edition: Edition) => valuerOf(edition, weightsFor(edition)));

export function evaluatorFor(edition: Edition, words: WordSet, valueLeaves = valuerFor(edition)): Evaluator {
  return { edition, words, valueLeaves };
}

/** What a move's equity depends on, besides the move itself. */
export interface Situation {
  readonly cells: Cells;
  /** Sorted. */
  readonly rack: Rack;
  readonly bagSize: number;
  /** The most tiles that the rules allow to be exchanged now. */
  readonly mostToExchange: number;
  /** The points on the other racks. It counts only once the bag is empty, when anyone can work it out. */
  readonly othersPoints: number;
  /** If omitted, draws and openings are ignored, and a move is valued by score and leave alone, which is quicker. */
  readonly unseen?: readonly Tile[];
  /** Unseen tiles that are known to be on the next player's rack, and so cannot be drawn. */
  readonly opponentHolds?: readonly Tile[];
}

/** With the bag empty, keeping any tile gives the others another turn, and perhaps the last. */
const COST_OF_STAYING_IN = 10;

/** The leave value once the bag is empty. Under all rules, leftover tiles move the spread by twice their points. */
export function endgameLeaveValue(keptPoints: number, goesOut: boolean, othersPoints: number): number {
  return goesOut ? 2 * othersPoints : -2 * keptPoints - COST_OF_STAYING_IN;
}

function endgameLeaveValues({ values }: Edition, { rack, othersPoints }: Situation): number[] {
  const points = [0];
  for (let subrack = 1; subrack <= wholeOf(rack); subrack++)
    points.push(points[subrack & (subrack - 1)] + values[rack[lowestBit(subrack)]]);
  return points.map((kept, subrack) => POINT * endgameLeaveValue(kept, subrack === 0, othersPoints));
}

export interface TurnValuation extends Valuation {
  /** Like `leaves`, but for an exchange or a pass, which does not shrink the bag. */
  readonly idleLeaves: readonly number[];
}

export function valuationIn(
  { edition, valueLeaves }: Evaluator,
  situation: Situation,
  weights = fitted,
): TurnValuation {
  const { cells, rack, bagSize, unseen, opponentHolds } = situation;
  if (bagSize === 0 || !unseen) {
    const leaves = bagSize === 0 ? endgameLeaveValues(edition, situation) : valueLeaves(rack);
    return { leaves, idleLeaves: leaves, costOf: undefined };
  }
  const bag = { rack, bagSize, unseen };
  const drawable = opponentHolds ? { ...bag, unseen: subtractTiles(unseen, opponentHolds).left } : bag;
  const idleLeaves = leavesWithDraws(edition, valueLeaves, drawable, weights.draws);
  const leaves = leavesWithTiming(edition, bag, idleLeaves, weights.draws);
  return { leaves, idleLeaves, costOf: openingCost(edition, cells, weights.openings) };
}

/** A move with its equity, in tile numbers instead of text. An exchange or a pass has no `play`. */
export interface ValuedMove {
  readonly play: FoundPlay | null;
  readonly score: number;
  readonly kept: readonly Tile[];
  /** Its equity less its score, in points. */
  readonly leaveValue: number;
}

export function equityOf({ score, leaveValue }: ValuedMove): number {
  return score + leaveValue;
}

export function keepingOnly(rack: Rack, leaves: readonly number[], kept: number): ValuedMove {
  return { play: null, score: 0, kept: tilesIn(rack, kept), leaveValue: leaves[kept] / POINT };
}

/** The `limit` plays with the most equity. */
export function playsByEquity(
  evaluator: Evaluator,
  { cells, rack }: Situation,
  valuation: Valuation,
  limit: number,
): ValuedMove[] {
  return moveGenerator()
    .bestPlays(evaluator, cells, rack, limit, valuation)
    .map((play) => ({ play, score: play.score, kept: play.kept, leaveValue: play.leaveValue }));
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
export function bestByEquity(
  evaluator: Evaluator,
  situation: Situation,
  valuation = valuationIn(evaluator, situation),
): ValuedMove {
  const play = playsByEquity(evaluator, situation, valuation, 1).at(0);
  const kept = exchangeLeaves(situation, valuation.idleLeaves, play ? equityOf(play) * POINT : -Infinity).at(0);
  if (play && kept === undefined) return play;
  return keepingOnly(situation.rack, valuation.idleLeaves, kept ?? wholeOf(situation.rack));
}
