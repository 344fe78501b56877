// The moves worth considering, the most equity first.
import type { Cells } from '../board/cells';
import type { Move, Play } from '../board/move';
import { judge } from '../board/referee';
import { found, leaveOf } from '../solver/found';
import { tileName, tilesIn } from '../solver/subracks';
import { isOffensive } from '../words/vocabulary';
import {
  equityOf,
  exchangeLeaves,
  optionOf,
  searchByEquity,
  wholeRack,
  type Judgement,
  type Option,
  type Situation,
} from './equity';
import { WEIGHT_COUNT } from './leaves';

export interface Candidate extends Option {
  readonly move: Move;
  /** The board after the move. */
  readonly cells: Cells;
}

/** Says whether the computer may form a word, which is in upper case. */
export type WordFilter = (word: string) => boolean;

export const isInoffensive: WordFilter = (word) => !isOffensive(word);

export function formsOnly(cells: Cells, play: Play, isAllowed: WordFilter): boolean {
  return isAllowed(play.word) && judge(cells, play, null).words.every(({ word }) => isAllowed(word));
}

function bestPlays(judgement: Judgement, situation: Situation, count: number, isAllowed: WordFilter): Candidate[] {
  // Few plays are ever filtered out, so it pays to ask for no more than are needed, and again if that falls short.
  for (let limit = count; ; limit *= 8) {
    const indices = searchByEquity(judgement, situation, limit);
    const plays: Candidate[] = [];
    for (const index of indices) {
      const move = found.toPlay(index);
      if (plays.length === count || !formsOnly(situation.cells, move, isAllowed)) continue;
      const cells = situation.cells.slice();
      found.lay(index, cells);
      plays.push({ ...optionOf(index, found.kept(index)), move, cells });
    }
    if (plays.length === count || indices.length < limit) return plays;
  }
}

/** The move that keeps a subrack of the latest search's rack and lays nothing: an exchange, or a pass. */
export function keeping(situation: Situation, kept: number): Candidate {
  const exchange = tilesIn(wholeRack(situation) ^ kept)
    .map(tileName)
    .join('');
  return { ...optionOf(null, kept), move: exchange === '' ? { pass: true } : { exchange }, cells: situation.cells };
}

/** At least one move, and at most `count`. A pass comes only if there is nothing else. */
export function candidatesFor(
  judgement: Judgement,
  situation: Situation,
  count: number,
  isAllowed: WordFilter,
): Candidate[] {
  const candidates = bestPlays(judgement, situation, count, isAllowed);
  const exchanges = new Set<string>();
  for (const kept of exchangeLeaves(situation).sort((a, b) => leaveOf[b] - leaveOf[a])) {
    if (exchanges.size === count) break;
    const tiles = tilesIn(kept).join();
    if (!exchanges.has(tiles)) candidates.push(keeping(situation, kept));
    exchanges.add(tiles);
  }
  if (candidates.length === 0) return [keeping(situation, wholeRack(situation))];
  return candidates.sort((a, b) => equityOf(b) - equityOf(a)).slice(0, count);
}

const NO_WEIGHTS = new Int16Array(WEIGHT_COUNT);

/** The play that scores most, whatever it keeps, or else a pass. */
export function topScoring({ tables }: Judgement, situation: Situation, isAllowed: WordFilter): Candidate {
  return candidatesFor(
    { tables, weights: NO_WEIGHTS },
    { ...situation, bagSize: Infinity, mostToExchange: 0 },
    1,
    isAllowed,
  )[0];
}
