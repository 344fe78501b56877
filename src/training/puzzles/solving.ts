// A person's try at a puzzle, and its hints, as the terminal and the page both tell them.
import { rowsOf, type Grid } from '../../board/cells';
import { squareText } from '../../board/layout';
import { lettersOf, type Move } from '../../board/move';
import type { MoveInput } from '../../board/move-input';
import { formatWord, playText } from '../../board/notation';
import { cellsAfter } from '../../solver/found-play';
import type { Text } from '../../messages/message';
import { PUZZLES } from '../../messages/puzzles';
import { weigh } from './check-puzzle';
import { continuation } from './endgame';
import { positionOf, type ListOptions, type Puzzle } from './puzzle';
import { weighTop } from './top-puzzle';

export interface Attempt {
  readonly solved: boolean;
  readonly move: Move;
  /** What the move was worth, and what followed it. */
  readonly news: Text;
  /** The board after the move and any replies. */
  readonly grid: Grid;
  /** In an endgame: the computer's last move, and the solver's next turn unless the game is over. */
  readonly reply?: Move;
  readonly next?: Puzzle;
}

const scoreText = (move: Move, score: number): Text =>
  'word' in move ? PUZZLES.scores({ move: playText(move), score }) : PUZZLES.scoresNothing;

function attemptTop(puzzle: Puzzle, given: MoveInput, options: ListOptions): Attempt {
  const { view, move, score, pointsLost: points, cells } = weighTop(puzzle, given, options);
  const news = [scoreText(move, score), points > 0 ? PUZZLES.belowTop({ points }) : ''];
  return { solved: points === 0, move, grid: rowsOf(view.edition, cells), news };
}

export function attempt(puzzle: Puzzle, given: MoveInput, options: ListOptions): Attempt {
  if (puzzle.kind === 'top') return attemptTop(puzzle, given, options);
  const { solved, pointsLost, evaluator, view, tried } = weigh(puzzle, given, options);
  const { edition, cells } = view;
  const { move, play, score } = tried;
  const scored = scoreText(move, score);
  const grid = rowsOf(edition, play ? cellsAfter(edition, cells, play) : cells);
  if (!solved) {
    const loss = puzzle.kind === 'endgame' ? PUZZLES.endsWorse : PUZZLES.worthLess;
    return { solved, move, grid, news: [scored, loss({ points: pointsLost })] };
  }
  if (puzzle.kind !== 'endgame') return { solved, move, grid, news: scored };

  const { replies, next, state } = continuation(evaluator, view, tried);
  const told = replies.map((reply) => ('word' in reply ? PUZZLES.reply({ move: playText(reply) }) : PUZZLES.passes));
  const [yours, theirs] = state.scores;
  return {
    solved,
    move,
    grid: rowsOf(edition, state.cells),
    news: [scored, ...told, next ? PUZZLES.yourMove : PUZZLES.finalScore({ yours, theirs })],
    reply: replies.at(-1),
    ...(next && { next: { position: positionOf(next.view), kind: 'endgame', answer: next.answer.move } }),
  };
}

/** Each gives more away: the square, the length, and then the word. */
export function hintsFor({ answer }: Puzzle): Text[] {
  if (!('word' in answer)) return [PUZZLES.hintPass];
  const square = squareText(answer.row, answer.column);
  return [
    answer.direction === 'across' ? PUZZLES.hintAcross({ square }) : PUZZLES.hintDown({ square }),
    PUZZLES.hintLength({ count: lettersOf(answer).length }),
    PUZZLES.hintWord({ word: formatWord(answer) }),
  ];
}

export function taskOf({ kind }: Puzzle): Text {
  return {
    bingo: PUZZLES.findBingo,
    'best-play': PUZZLES.findBestPlay,
    endgame: PUZZLES.playEndgame,
    top: PUZZLES.findTop,
  }[kind];
}
