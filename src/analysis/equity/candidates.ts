// The moves worth considering, the most equity first.
import type { Cells } from '../../board/cells';
import type { Move, Play } from '../../board/move';
import { judge } from '../../board/referee';
import type { Edition } from '../../editions/edition';
import { toPlay } from '../../solver/found-play';
import type { Valuation } from '../../solver/move-generator';
import { POINT } from '../../solver/rank';
import { tilesIn, wholeOf } from '../../solver/subracks';
import { vocabularyOf } from '../../words/vocabulary';
import type { MoverView } from '../view';
import {
  equityOf,
  exchangeLeaves,
  keepingOnly,
  playsByEquity,
  valuationIn,
  type Evaluator,
  type Situation,
  type ValuedMove,
} from './equity';
import { scorelessLeaves, stallsAfter } from './stalling';

export interface Candidate extends ValuedMove {
  readonly move: Move;
}

/** Says whether the computer may form a word, which is in upper case. */
export type WordFilter = (word: string) => boolean;

export const anyWord: WordFilter = () => true;
export function inoffensiveIn(edition: Edition): WordFilter {
  return (word) => !vocabularyOf(edition).isOffensive(word);
}

export function formsOnly(edition: Edition, cells: Cells, play: Play, isAllowed: WordFilter): boolean {
  if (isAllowed === anyWord) return true;
  return isAllowed(play.word) && judge(edition, cells, play, null).words.every(({ word }) => isAllowed(word));
}

function withMove({ play, score, kept, leaveValue }: ValuedMove, move: Move): Candidate {
  return { play, score, kept, leaveValue, move };
}

function bestPlays(
  evaluator: Evaluator,
  situation: Situation,
  valuation: Valuation,
  count: number,
  isAllowed: WordFilter,
): Candidate[] {
  const { edition } = evaluator;
  // Few plays are ever filtered out, so ask for just enough, and ask again for more if that falls short.
  for (let limit = count; ; limit *= 8) {
    const found = playsByEquity(evaluator, situation, valuation, limit);
    const plays: Candidate[] = [];
    for (const valued of found) {
      const move = valued.play && plays.length < count && toPlay(edition, valued.play);
      if (move && formsOnly(edition, situation.cells, move, isAllowed)) plays.push(withMove(valued, move));
    }
    if (plays.length === count || found.length < limit) return plays;
  }
}

/** The move that keeps a subrack and lays nothing: an exchange, or a pass. */
function keeping({ edition }: Evaluator, { rack }: Situation, leaves: readonly number[], kept: number): Candidate {
  const exchange = edition.alphabet.write(tilesIn(rack, wholeOf(rack) ^ kept));
  return withMove(keepingOnly(rack, leaves, kept), exchange === '' ? { pass: true } : { exchange });
}

export function passing(evaluator: Evaluator, situation: Situation): Candidate {
  return keeping(evaluator, situation, valuationIn(evaluator, situation).idleLeaves, wholeOf(situation.rack));
}

/** At least one move, and at most `count`. A pass comes only if there is nothing else, or if it ends the game. */
export function candidatesFor(
  evaluator: Evaluator,
  view: MoverView,
  count: number,
  isAllowed: WordFilter,
): Candidate[] {
  const valuation = valuationIn(evaluator, view);
  const candidates = bestPlays(evaluator, view, valuation, count, isAllowed);
  const leaves = scorelessLeaves(view, valuation.idleLeaves);
  const toBeat = candidates.length < count ? -Infinity : equityOf(candidates[count - 1]) * POINT;
  const pass = (): Candidate => keeping(evaluator, view, leaves, wholeOf(view.rack));
  if (stallsAfter(view, 1)) candidates.push(pass());
  const exchanges = new Set<string>();
  for (const kept of exchangeLeaves(view, leaves, toBeat)) {
    if (exchanges.size === count) break;
    const tiles = tilesIn(view.rack, kept).join();
    if (!exchanges.has(tiles)) candidates.push(keeping(evaluator, view, leaves, kept));
    exchanges.add(tiles);
  }
  if (candidates.length === 0) return [pass()];
  return candidates.sort((a, b) => equityOf(b) - equityOf(a)).slice(0, count);
}

/** The play that scores most, whatever it keeps, or else a pass. */
export function topScoring(evaluator: Evaluator, situation: Situation, isAllowed: WordFilter): Candidate {
  const noLeaveValues = new Array<number>(wholeOf(situation.rack) + 1).fill(0);
  const [top] = bestPlays(evaluator, situation, { leaves: noLeaveValues }, 1, isAllowed);
  return top ?? keeping(evaluator, situation, noLeaveValues, wholeOf(situation.rack));
}
