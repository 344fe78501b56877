// Whether a placement is legal, and what it scores. The rules come in the order of their error codes.
import { BLANK, withoutBrackets, type Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { BOARD } from '../messages/board';
import { listText } from '../messages/formats';
import type { Text } from '../messages/message';
import { quote, ScrabbleError } from '../support/errors';
import { subtractTiles, takeFromRack, type Rack } from '../tiles/rack';
import type { WordSet } from '../words/word-set';
import { BLANK_BIT, cellOf, letterOf, tileOf, type Cells } from './cells';
import { centerOf, isOnBoard, offBoard, squareText } from './layout';
import { spell, type Placement, type Play } from './move';
import { otherDirection, runThrough, scoreRun, totalScore, type ScoredWord } from './scoring';

/** A legal play, with its words and its effects on the board and the rack. */
export interface Ruling {
  play: Play;
  /** The main word, then the cross-words. */
  words: ScoredWord[];
  /** The board with the play on it. */
  cells: Cells;
  /** The tiles that leave the rack. */
  tiles: Tile[];
}

/** Puts the placement's new tiles on `cells`, and returns their squares. */
export function layTiles(edition: Edition, cells: Cells, placement: Placement): number[] {
  const { alphabet, size } = edition;
  const letters = spell(alphabet, placement.word);
  const { row, column } = placement;
  const down = placement.direction === 'down' ? 1 : 0;
  const across = 1 - down;
  const indices = letters.map((_, place) =>
    isOnBoard(edition, row + place * down, column + place * across)
      ? row * size + column + place * (down * size + across)
      : -1,
  );
  const nameOf = (place: number): Text => squareText(row + place * down, column + place * across);

  const gap = letters.findIndex(({ isDown }, place) => isDown && cells[indices[place]] === 0);
  if (gap !== -1) {
    const [square, tile] = [nameOf(gap), alphabet.letters.find((name) => name.includes('·'))];
    throw new ScrabbleError('BAD_INPUT', tile ? BOARD.dotForTile({ square, tile }) : BOARD.nothingThere({ square }));
  }
  if (indices[0] === -1) throw offBoard(edition);
  if (indices.includes(-1)) {
    const word = quote(withoutBrackets(placement.word).toUpperCase());
    throw new ScrabbleError('OUT_OF_BOUNDS', BOARD.runsOff({ word, square: nameOf(0) }));
  }

  const laid: number[] = [];
  letters.forEach(({ letter }, place) => {
    const square = indices[place];
    if (letter === null) return;
    if (cells[square] === 0) {
      cells[square] = cellOf(letter, placement.blanks?.includes(place) ?? false);
      laid.push(square);
    } else if (letter !== letterOf(cells[square])) {
      const [held, tile] = alphabet.namesOf([letterOf(cells[square]), letter]);
      throw new ScrabbleError('SQUARE_TAKEN', BOARD.holdsAnother({ square: nameOf(place), held, tile }));
    }
  });
  return laid;
}

/** The squares of each word formed, the main word first. */
function findRuns(edition: Edition, cells: Cells, laid: readonly number[], placement: Placement): number[][] {
  const main = runThrough(edition, cells, laid[0], placement.direction);
  const runs = main.length > 1 ? [main] : [];
  for (const square of laid) {
    const crossing = runThrough(edition, cells, square, otherDirection(placement.direction));
    if (crossing.length > 1) runs.push(crossing);
  }
  return runs.length > 0 ? runs : [main];
}

function requireContact(edition: Edition, before: Cells, laid: readonly number[], runs: readonly number[][]): void {
  if (runs.some((run) => run.some((square) => before[square] !== 0))) return;
  if (before.some((cell) => cell !== 0)) {
    throw new ScrabbleError('NOT_CONNECTED', BOARD.notConnected);
  }
  const center = centerOf(edition);
  if (!laid.includes(center * edition.size + center)) {
    throw new ScrabbleError('MISSES_CENTER', BOARD.missesCenter({ square: squareText(center, center) }));
  }
}

/** Turns new tiles into blanks, for the letters that the rack lacks, wherever that loses the fewest points. */
function fillInBlanks(
  edition: Edition,
  cells: Cells,
  laid: readonly number[],
  runs: readonly number[][],
  rack: Rack,
): void {
  const letters = laid.map((square) => letterOf(cells[square]));
  const { left, missing } = subtractTiles(rack, letters);
  const scoreWithBlankOn = (square: number): number => {
    const trial = cells.with(square, cells[square] | BLANK_BIT);
    return runs.reduce((sum, run) => sum + scoreRun(edition, trial, run, laid).score, 0);
  };
  for (const letter of missing.slice(0, left.filter((tile) => tile === BLANK).length)) {
    const choices = laid.filter((square) => cells[square] === cellOf(letter, false));
    cells[choices.reduce((best, next) => (scoreWithBlankOn(next) > scoreWithBlankOn(best) ? next : best))] |= BLANK_BIT;
  }
}

function requireWords(
  cells: Cells,
  runs: readonly number[][],
  scored: readonly ScoredWord[],
  words: WordSet | null,
): void {
  if (runs[0].length === 1) throw new ScrabbleError('NOT_A_WORD', BOARD.tooShort, { words: [scored[0].word] });
  if (!words) return;
  const spelling = (run: readonly number[]): Tile[] => run.map((square) => letterOf(cells[square]));
  const isListed = (run: readonly number[]): boolean => words.hasTiles(spelling(run));
  if (runs.every(isListed)) return;
  const unknown = [...new Set(scored.filter((_, at) => !isListed(runs[at])).map(({ word }) => word))];
  const message = BOARD.notWords({ words: listText(unknown.map(withoutBrackets)), count: unknown.length });
  throw new ScrabbleError('NOT_A_WORD', message, { words: unknown });
}

/** Judges a well-formed placement without changing `before`. It throws if the play is illegal. */
export function judge(
  edition: Edition,
  before: Cells,
  placement: Placement,
  allowed: WordSet | null,
  rack?: Rack,
): Ruling {
  const { size, rackSize } = edition;
  const cells = before.slice();
  const laid = layTiles(edition, cells, placement);
  if (laid.length === 0) throw new ScrabbleError('NO_NEW_TILE', BOARD.noNewTile);
  const runs = findRuns(edition, cells, laid, placement);
  requireContact(edition, before, laid, runs);

  if (rack && !placement.blanks) fillInBlanks(edition, cells, laid, runs, rack);
  const tiles = laid.map((square) => tileOf(cells[square]));
  if (rack) takeFromRack(edition, rack, tiles);
  if (laid.length > rackSize) {
    throw new ScrabbleError('NOT_IN_RACK', BOARD.tooManyTiles({ count: laid.length, rackSize }));
  }

  const words = runs.map((run) => scoreRun(edition, cells, run, laid));
  requireWords(cells, runs, words, allowed);

  const [main] = runs;
  const play: Play = {
    word: words[0].word,
    row: Math.floor(main[0] / size),
    column: main[0] % size,
    direction: main[1] === main[0] + 1 ? 'across' : 'down',
    blanks: laid.filter((square) => cells[square] & BLANK_BIT).map((square) => main.indexOf(square)),
    score: totalScore(edition, words, laid.length),
  };
  return { play, words, cells, tiles };
}
