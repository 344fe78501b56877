// Whether a position makes a puzzle.
import { isEndgame } from '../../analysis/endgame/position';
import { inoffensiveIn, type Candidate, type WordFilter } from '../../analysis/equity/candidates';
import { evaluatorFor, type Evaluator } from '../../analysis/equity/equity';
import { stallsAfter } from '../../analysis/equity/stalling';
import type { MoverView } from '../../analysis/view';
import { parseCGP } from '../../board/cgp';
import { PUZZLES } from '../../messages/puzzles';
import { ScrabbleError } from '../../support/errors';
import type { DictionaryOptions } from '../../words/dictionary-option';
import { isConfirmed, widestLead } from './clear-play';
import { provenPlay } from './endgame';
import { positionOf, viewOfLine, type Puzzle, type PuzzleKind } from './puzzle';
import { asksForTop } from './top-position';
import { topAt } from './top-puzzle';

const PROOF_SEARCHES = 4000;

interface Wanted {
  readonly isAllowed: WordFilter;
  /** It is asked before the simulation, which it may save. */
  readonly accepts?: (answer: Candidate, kind: PuzzleKind) => boolean;
  /** The most to spend on proving an endgame. */
  readonly searches?: number;
}

export function puzzleAt(evaluator: Evaluator, seen: MoverView, wanted: Wanted): Puzzle | null {
  const { isAllowed, accepts = (): boolean => true, searches = PROOF_SEARCHES } = wanted;
  // The solver does not see the last play, so nothing may be inferred from it.
  const view = { ...seen, lastPlay: null };
  if (stallsAfter(view, 2)) return null;
  if (isEndgame(view)) {
    const answer = provenPlay(evaluator, view, isAllowed, searches);
    return answer && accepts(answer, 'endgame')
      ? { position: positionOf(view), kind: 'endgame', answer: answer.move }
      : null;
  }
  const contest = view.bagSize > 0 && widestLead(evaluator, view, isAllowed);
  if (!contest) return null;
  const kind = view.rack.length === view.edition.rackSize && contest.best.kept.length === 0 ? 'bingo' : 'best-play';
  if (!accepts(contest.best, kind) || !isConfirmed(evaluator, view, contest)) return null;
  return { position: positionOf(view), kind, answer: contest.best.move };
}

/** Works out the answer again, so that a puzzle can be shared by its position alone. */
export function sharedPuzzle(position: string, options: DictionaryOptions): Puzzle {
  const view = viewOfLine(position, options);
  const parsed = parseCGP(position);
  if (asksForTop(parsed)) return { position, kind: 'top', answer: topAt(parsed, view) };
  const puzzle = puzzleAt(evaluatorFor(view.edition, view.words), view, { isAllowed: inoffensiveIn(view.edition) });
  if (!puzzle) throw new ScrabbleError('BAD_INPUT', PUZZLES.noClearAnswer);
  return puzzle;
}
