// Equity: a move's score plus the worth of the tiles it keeps. It ranks moves without looking ahead.
import type { Cells } from '../board/cells';
import type { Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import type { FoundPlay } from '../solver/found-play';
import { moveGenerator, type Equipment } from '../solver/move-generator';
import { POINT } from '../solver/rank';
import { sizeOf, subrackWithout, tilesIn, wholeOf } from '../solver/subracks';
import type { Rack } from '../tiles/rack';
import { lowestBit } from '../words/graph';
import type { WordSet } from '../words/word-set';
import { cachedBy } from '../support/cache';
import { estimatingValuer } from './estimated-leaves';
import { valuerWith, weightsFor, type LeaveValuer, type Weights } from './leaves';

/** What is needed to judge moves. */
export interface Judgement extends Equipment {
  readonly valueLeaves: LeaveValuer;
}

export function valuerOf(edition: Edition, weights: Weights | null): LeaveValuer {
  return weights ? valuerWith(edition, weights) : estimatingValuer(edition);
}

const valuerFor = cachedBy((edition: Edition) => valuerOf(edition, weightsFor(edition)));

export function judgementFor(edition: Edition, words: WordSet, valueLeaves = valuerFor(edition)): Judgement {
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
}

/** With the bag empty, keeping any tile gives the others another turn, and perhaps the last. */
const COST_OF_STAYING_IN = 10;

/** With the bag empty, leftover tiles count twice in the difference of the scores, under either way of settling. */
function valueLastTiles({ values }: Edition, { rack, othersPoints }: Situation): number[] {
  const leaves = [-COST_OF_STAYING_IN * POINT];
  for (let subrack = 1; subrack <= wholeOf(rack); subrack++) {
    leaves.push(leaves[subrack & (subrack - 1)] - 2 * POINT * values[rack[lowestBit(subrack)]]);
  }
  leaves[0] = 2 * POINT * othersPoints;
  return leaves;
}

/** The worth of keeping each subrack, in parts of a point. */
export function leavesIn({ edition, valueLeaves }: Judgement, situation: Situation): number[] {
  return situation.bagSize === 0 ? valueLastTiles(edition, situation) : valueLeaves(situation.rack);
}

/** The points that a rack is worth once some of its tiles have gone. */
export function leaveWithout(judgement: Judgement, situation: Situation, tiles: readonly Tile[]): number {
  return leavesIn(judgement, situation)[subrackWithout(situation.rack, tiles)] / POINT;
}

/** A move reduced to what it does: an exchange or a pass has no `play`. */
export interface Option {
  readonly play: FoundPlay | null;
  readonly score: number;
  readonly kept: readonly Tile[];
  /** The points that the kept tiles are worth. */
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
  judgement: Judgement,
  { cells, rack }: Situation,
  leaves: readonly number[],
  limit: number,
): Option[] {
  return moveGenerator()
    .bestPlays(judgement, cells, rack, limit, leaves)
    .map((play) => ({ play, score: play.score, kept: play.kept, leave: play.leave }));
}

/** The subracks that an exchange may keep. */
export function exchangeLeaves({ rack, mostToExchange }: Situation): number[] {
  const subracks = [];
  for (let kept = wholeOf(rack) - 1; kept >= 0 && mostToExchange > 0; kept--) {
    if (rack.length - sizeOf(kept) <= mostToExchange) subracks.push(kept);
  }
  return subracks;
}

/** The play or exchange with the most equity; a pass only if there is neither. */
export function bestOption(judgement: Judgement, situation: Situation): Option {
  const leaves = leavesIn(judgement, situation);
  const [play] = playOptions(judgement, situation, leaves, 1);
  let best = play ? equityOf(play) * POINT : -Infinity;
  let keptByExchange = -1;
  for (const kept of exchangeLeaves(situation)) {
    if (leaves[kept] > best) best = leaves[(keptByExchange = kept)];
  }
  if (keptByExchange !== -1) return keepingOnly(situation.rack, leaves, keptByExchange);
  return play ?? keepingOnly(situation.rack, leaves, wholeOf(situation.rack));
}
