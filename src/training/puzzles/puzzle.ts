// What a puzzle is, and how its position is written and read.
import { viewOfPosition } from '../../analysis/subject';
import type { MoverView } from '../../analysis/view';
import { isEndgame } from '../../analysis/endgame/position';
import { boardWith } from '../../board/board';
import { stateOf } from '../../board/board-state';
import { formatCGP, parseCGP } from '../../board/cgp';
import type { Move } from '../../board/move';
import { optionsCounting, optionsStating } from '../../game/rules/cgp-options';
import { badArgument, isObject, requireOneOf, requireString } from '../../support/arguments';
import { wordsFor, type DictionaryOptions } from '../../words/dictionary-option';
import type { WordSet } from '../../words/word-set';
import { asksForTop, viewOfTop } from './top-position';

/** What a puzzle asks for: a play of the whole rack, the best of the other plays, or best play with the bag empty. */
export type PuzzleKind = 'bingo' | 'best-play' | 'endgame';

export const PUZZLE_KINDS: readonly PuzzleKind[] = ['bingo', 'best-play', 'endgame'];

/** A position with a move that is clearly best. It is plain JSON. */
export interface Puzzle {
  /** A CGP line, which names its edition. It has the other rack only in an endgame. */
  readonly position: string;
  /** A `'top'` comes from a game of duplicate, and asks for the top score. */
  readonly kind: PuzzleKind | 'top';
  readonly answer: Move;
}

export function positionOf(view: MoverView): string {
  const { edition, rules, cells, rack, unseen, scores, scorelessTurns } = view;
  const racks = scores.map((_, seat) => (seat === 0 ? rack : isEndgame(view) ? unseen : []));
  return formatCGP({
    board: boardWith({ edition, cells, words: null }),
    racks: racks.map((tiles) => edition.alphabet.write(tiles)),
    scores,
    scorelessTurns,
    options: { ...optionsStating(edition, rules, scores.length), ...optionsCounting(view, rules) },
  });
}

export interface ListOptions extends DictionaryOptions {
  /** The list of the game that the puzzle came from. A `dictionary` outranks it. */
  words?: WordSet | null;
}

export function viewOfLine(line: string, { dictionary, words }: ListOptions): MoverView {
  const position = parseCGP(line);
  if (asksForTop(position))
    return viewOfTop(position, (dictionary === undefined && words) || wordsFor(position.board.edition, dictionary));
  const board = words ? boardWith({ ...stateOf(position.board), words }) : position.board;
  return viewOfPosition({ ...position, board }, { dictionary });
}

/** Checks the form of a caller's puzzle, and reads its position. */
export function viewOfPuzzle(puzzle: Puzzle, options: ListOptions): MoverView {
  if (!isObject(puzzle as unknown)) throw badArgument('The puzzle', 'an object with a position and an answer', puzzle);
  requireOneOf(puzzle.kind, "The puzzle's kind", [...PUZZLE_KINDS, 'top']);
  if (!isObject(puzzle.answer as unknown)) throw badArgument("The puzzle's answer", 'a move', puzzle.answer);
  return viewOfLine(requireString(puzzle.position, "The puzzle's position"), options);
}
