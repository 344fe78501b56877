// Whether a placement is legal, and what it scores. The rules come in the order of their error codes.
import { quote, ScrabbleError } from '../support/errors';
import { subtractTiles, type Rack } from '../tiles/rack';
import { BLANK, RACK_SIZE } from '../tiles/tile-set';
import type { Dictionary } from '../words/dictionary';
import { BLANK_BIT, letterOf, tileOf, type Cells } from './cells';
import { BOARD_SIZE, CENTER, COLUMN_LETTERS, isOnBoard, squareName } from './layout';
import { spell, squaresOf, type Placement, type Play } from './move';
import { otherDirection, runThrough, scoreRun, totalScore, type ScoredWord } from './scoring';

/** A legal play and all that follows from it. */
export interface Ruling {
  play: Play;
  /** The main word, then the cross-words. */
  words: ScoredWord[];
  /** The board with the play on it. */
  cells: Cells;
  /** The tiles that leave the rack. */
  tiles: string[];
}

/** Puts the placement's new tiles on `cells`, and returns their squares. */
function layTiles(cells: Cells, placement: Placement): number[] {
  const letters = spell(placement.word);
  const squares = squaresOf(placement, letters.length);
  const indices = squares.map(({ row, column }) => (isOnBoard(row, column) ? row * BOARD_SIZE + column : -1));
  const nameOf = (place: number): string => squareName(squares[place].row, squares[place].column);

  const gap = letters.findIndex(({ isDown }, place) => isDown && cells[indices[place]] === 0);
  if (gap !== -1) throw new ScrabbleError('BAD_INPUT', `There is no tile on ${nameOf(gap)} to play through.`);
  if (indices[0] === -1) {
    const extent = `rows 1 to ${BOARD_SIZE} and columns A to ${COLUMN_LETTERS.at(-1)}`;
    throw new ScrabbleError('OUT_OF_BOUNDS', `That square is off the board, which has ${extent}.`);
  }
  if (indices.includes(-1)) {
    throw new ScrabbleError(
      'OUT_OF_BOUNDS',
      `${quote(placement.word.toUpperCase())} runs off the board from ${nameOf(0)}.`,
    );
  }

  const laid: number[] = [];
  letters.forEach(({ letter }, place) => {
    const square = indices[place];
    if (cells[square] === 0) {
      cells[square] = letter.charCodeAt(0) | (placement.blanks?.includes(place) ? BLANK_BIT : 0);
      laid.push(square);
    } else if (letter !== '.' && letter !== letterOf(cells[square])) {
      throw new ScrabbleError(
        'SQUARE_TAKEN',
        `${nameOf(place)} already holds ${letterOf(cells[square])}, not ${letter}.`,
      );
    }
  });
  if (laid.length === 0)
    throw new ScrabbleError('NO_NEW_TILE', 'Those tiles are already there. Lay at least one more.');
  return laid;
}

/** The squares of each word formed, the main word first. */
function findRuns(cells: Cells, laid: readonly number[], placement: Placement): number[][] {
  const main = runThrough(cells, laid[0], placement.direction);
  const crossing = laid.map((square) => runThrough(cells, square, otherDirection(placement.direction)));
  const runs = [main, ...crossing].filter((run) => run.length > 1);
  return runs.length > 0 ? runs : [main];
}

function requireContact(before: Cells, laid: readonly number[], runs: readonly number[][]): void {
  if (runs.some((run) => run.some((square) => before[square] !== 0))) return;
  if (before.some((cell) => cell !== 0)) {
    throw new ScrabbleError('NOT_CONNECTED', 'The word must touch a tile that is already on the board.');
  }
  if (!laid.includes(CENTER * BOARD_SIZE + CENTER)) {
    throw new ScrabbleError(
      'MISSES_CENTER',
      `The first word must cover the centre square, ${squareName(CENTER, CENTER)}.`,
    );
  }
}

/** Turns new tiles into blanks, for the letters that the rack lacks, wherever that loses the fewest points. */
function fillInBlanks(cells: Cells, laid: readonly number[], runs: readonly number[][], rack: Rack): void {
  const { left, missing } = subtractTiles(
    rack.tiles,
    laid.map((square) => letterOf(cells[square])),
  );
  const scoreWithBlankOn = (square: number): number => {
    const trial = cells.slice();
    trial[square] |= BLANK_BIT;
    return totalScore(
      runs.map((run) => scoreRun(trial, run, laid)),
      laid.length,
    );
  };
  for (const letter of missing.slice(0, left.filter((tile) => tile === BLANK).length)) {
    const choices = laid.filter((square) => cells[square] === letter.charCodeAt(0));
    cells[choices.reduce((best, next) => (scoreWithBlankOn(next) > scoreWithBlankOn(best) ? next : best))] |= BLANK_BIT;
  }
}

function requireWords(words: readonly ScoredWord[], dictionary: Dictionary | null): void {
  if (words[0].word.length === 1) throw new ScrabbleError('NOT_A_WORD', 'A word needs at least two letters.');
  const unknown = [...new Set(words.map(({ word }) => word).filter((word) => dictionary?.isValidWord(word) === false))];
  if (unknown.length > 0) {
    throw new ScrabbleError(
      'NOT_A_WORD',
      `${unknown.join(' and ')} ${unknown.length > 1 ? 'are' : 'is'} not in the dictionary.`,
    );
  }
}

/** Judges a well-formed placement without changing `before`. It throws if the play is illegal. */
export function judge(before: Cells, placement: Placement, dictionary: Dictionary | null, rack?: Rack): Ruling {
  const cells = before.slice();
  const laid = layTiles(cells, placement);
  const runs = findRuns(cells, laid, placement);
  requireContact(before, laid, runs);

  if (rack && !placement.blanks) fillInBlanks(cells, laid, runs, rack);
  const tiles = laid.map((square) => tileOf(cells[square]));
  rack?.without(tiles);
  if (laid.length > RACK_SIZE) {
    throw new ScrabbleError('NOT_IN_RACK', `That takes ${laid.length} tiles, but a rack holds only ${RACK_SIZE}.`);
  }

  const words = runs.map((run) => scoreRun(cells, run, laid));
  requireWords(words, dictionary);

  const [main] = runs;
  const play: Play = {
    word: words[0].word,
    row: Math.floor(main[0] / BOARD_SIZE),
    column: main[0] % BOARD_SIZE,
    direction: main[1] === main[0] + 1 ? 'across' : 'down',
    blanks: laid.filter((square) => cells[square] & BLANK_BIT).map((square) => main.indexOf(square)),
    score: totalScore(words, laid.length),
  };
  return { play, words, cells, tiles };
}
