// The words that newly laid tiles form, and their points.
import type { Edition } from '../editions/edition';
import { letterOf, tileOf, type Cells } from './cells';
import type { Direction } from './move';

/** A word that a play forms, with its points before any bingo bonus. */
export interface ScoredWord {
  readonly word: string;
  readonly score: number;
}

export function otherDirection(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}

/** The squares of the unbroken run of tiles through a square. */
export function runThrough({ size }: Edition, cells: Cells, square: number, direction: Direction): number[] {
  const step = direction === 'across' ? 1 : size;
  const first = direction === 'across' ? square - (square % size) : square % size;
  const last = first + (size - 1) * step;
  let start = square;
  while (start > first && cells[start - step] !== 0) start -= step;
  let end = square;
  while (end <= last && cells[end] !== 0) end += step;
  const run = new Array<number>((end - start) / step);
  for (let place = 0; place < run.length; place++) run[place] = start + place * step;
  return run;
}

/** Premiums count only under the tiles in `laid`. */
export function scoreRun(edition: Edition, cells: Cells, run: readonly number[], laid: readonly number[]): ScoredWord {
  let points = 0;
  let wordFactor = 1;
  let word = '';
  let previous = '';
  for (const square of run) {
    const name = edition.alphabet.letters[letterOf(cells[square])];
    word += edition.alphabet.writeAfter(previous, name);
    previous = name;
    const isNew = laid.includes(square);
    points += edition.values[tileOf(cells[square])] * (isNew ? edition.letterFactors[square] : 1);
    if (isNew) wordFactor *= edition.wordFactors[square];
  }
  return { word, score: points * wordFactor };
}

export function totalScore({ rackSize, bingoBonus }: Edition, words: readonly ScoredWord[], tilesLaid: number): number {
  return words.reduce((sum, { score }) => sum + score, tilesLaid === rackSize ? bingoBonus : 0);
}
