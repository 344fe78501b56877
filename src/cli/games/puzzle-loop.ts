// Solving one puzzle at the prompt.
import { isEndgame } from '../../analysis/endgame/position';
import { boardWith } from '../../board/board';
import type { Move } from '../../board/move';
import { looksLikeMove } from '../../board/notation';
import type { Edition } from '../../editions/edition';
import { offlineMeaning } from '../../meanings/definitions';
import { say, type Text } from '../../messages/message';
import { PUZZLES } from '../../messages/puzzles';
import { PUZZLE_LINES } from '../../messages/terminal-puzzles';
import { printable, ScrabbleError } from '../../support/errors';
import { viewOfPuzzle, type ListOptions, type Puzzle } from '../../training/puzzles/puzzle';
import { attempt, hintsFor, taskOf, type Attempt } from '../../training/puzzles/solving';
import { drawBoard } from '../terminal/draw-board';
import { print } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { wrap } from '../terminal/text';

const tell = (text: Text): void => print(wrap(printable(say(text))));

function draw(puzzle: Puzzle, list: ListOptions, reply?: Move): Edition {
  const view = viewOfPuzzle(puzzle, list);
  const { edition, cells, rack, unseen, scores, bagSize } = view;
  const panel = [
    '',
    ...(puzzle.kind === 'top' ? [] : [PUZZLE_LINES.scores({ scores: scores.join(' to ') })]),
    PUZZLE_LINES.bag({ count: bagSize }),
    ...(isEndgame(view) ? [PUZZLE_LINES.theirRack({ tiles: edition.alphabet.write(unseen) })] : []),
  ];
  const marked = reply && 'word' in reply ? { blanks: [], score: 0, ...reply } : undefined;
  print(['', ...drawBoard(boardWith({ edition, cells, words: null }), { marked, panel }), '']);
  print(PUZZLE_LINES.rack({ tiles: edition.alphabet.namesOf(rack).join(' ') }));
  return edition;
}

/** Asks until the move is right or the answer is asked for. It is null if the person quits. */
async function solveTurn(
  prompt: Prompt,
  puzzle: Puzzle,
  list: ListOptions,
): Promise<(Attempt & { gaveUp: boolean }) | null> {
  const hints = hintsFor(puzzle);
  for (let hintsGiven = 0; ;) {
    const line = await prompt.ask(PUZZLE_LINES.prompt);
    const command = line?.toLowerCase();
    if (line === null || command === 'quit') return null;
    if (command === 'answer') return { ...attempt(puzzle, puzzle.answer, list), gaveUp: true };
    if (command === 'hint') tell(hints.slice(0, ++hintsGiven));
    else if (!looksLikeMove(line)) tell(PUZZLE_LINES.help);
    else {
      try {
        const tried = attempt(puzzle, line, list);
        if (tried.solved) return { ...tried, gaveUp: false };
        tell(tried.news);
      } catch (error) {
        if (!(error instanceof ScrabbleError)) throw error;
        tell(error.message);
      }
    }
  }
}

/** Resolves to false if the person quits before the end. */
export async function solvePuzzle(prompt: Prompt, first: Puzzle, list: ListOptions): Promise<boolean> {
  const { language } = draw(first, list);
  tell(taskOf(first));
  tell(PUZZLE_LINES.help);
  for (let puzzle = first; ;) {
    const turn = await solveTurn(prompt, puzzle, list);
    if (!turn) return false;
    const { move, news, next, reply, gaveUp } = turn;
    tell([gaveUp ? PUZZLES.answerIs : next ? PUZZLES.right : PUZZLES.solved, news]);
    if ('word' in move && language === 'english') {
      const meaning = offlineMeaning(move.word.toLowerCase());
      if (meaning) tell(`${move.word}: ${meaning}`);
    }
    if (!next) return true;
    draw((puzzle = next), list, reply);
  }
}
