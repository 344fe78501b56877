// Judging a solver's move.
import { isEndgame } from '../../analysis/endgame/position';
import type { Candidate } from '../../analysis/equity/candidates';
import { evaluatorFor, type Evaluator } from '../../analysis/equity/equity';
import { candidatesNamed } from '../../analysis/equity/given-moves';
import type { MoverView } from '../../analysis/view';
import type { MoveInput } from '../../board/move-input';
import { requireOptions } from '../../support/arguments';
import type { DictionaryOptions } from '../../words/dictionary-option';
import { equityLost } from './clear-play';
import { marginLost } from './endgame';
import { viewOfPuzzle, type ListOptions, type Puzzle } from './puzzle';
import { weighTop } from './top-puzzle';

/** What {@link checkPuzzle} says of a move. */
export interface PuzzleResult {
  readonly solved: boolean;
  /** How much less the move is worth than the answer: in equity, or in an endgame, of the final margin, or for a top, in score. */
  readonly pointsLost: number;
}

export interface Weighed extends PuzzleResult {
  readonly evaluator: Evaluator;
  readonly view: MoverView;
  readonly tried: Candidate;
}

export function weigh(puzzle: Puzzle, move: MoveInput, options: ListOptions): Weighed {
  const view = viewOfPuzzle(puzzle, options);
  const evaluator = evaluatorFor(view.edition, view.words);
  // The same move named twice is listed once.
  const [answer, tried = answer] = candidatesNamed(evaluator, view, [puzzle.answer, move]);
  const pointsLost =
    tried === answer ? 0 : isEndgame(view) ? marginLost(evaluator, view, answer, tried) : equityLost(answer, tried);
  return { solved: pointsLost === 0, pointsLost, evaluator, view, tried };
}

/**
 * Judges a move in a puzzle. Any move that is as good as the answer solves it. A puzzle that was made with a word list
 * of your own needs that `dictionary`.
 *
 * @throws What a game's `play` throws for an illegal move, `BAD_FILE` for a bad position, or `BAD_INPUT`.
 */
export function checkPuzzle(puzzle: Puzzle, move: MoveInput, options: DictionaryOptions = {}): PuzzleResult {
  const list = { dictionary: requireOptions(options).dictionary };
  const { pointsLost } = (puzzle?.kind === 'top' ? weighTop : weigh)(puzzle, move, list);
  return { solved: pointsLost === 0, pointsLost };
}
