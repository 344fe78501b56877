// The words that newly laid tiles form, and their points.
import { BINGO_BONUS, RACK_SIZE } from '../tiles/tile-set';
import { CELL_VALUES, letterOf, type Cells } from './cells';
import { BOARD_SIZE, LETTER_FACTORS, WORD_FACTORS } from './layout';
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
export function runThrough(cells: Cells, square: number, direction: Direction): number[] {
  const step = direction === 'across' ? 1 : BOARD_SIZE;
  const first = direction === 'across' ? square - (square % BOARD_SIZE) : square % BOARD_SIZE;
  const last = first + (BOARD_SIZE - 1) * step;
  let start = square;
  while (start > first && cells[start - step] !== 0) start -= step;
  const run = [];
  for (let next = start; next <= last && cells[next] !== 0; next += step) run.push(next);
  return run;
}

/** Premiums count only under the tiles in `laid`. */
export function scoreRun(cells: Cells, run: readonly number[], laid: readonly number[]): ScoredWord {
  let word = '';
  let points = 0;
  let wordFactor = 1;
  for (const square of run) {
    const isNew = laid.includes(square);
    word += letterOf(cells[square]);
    points += CELL_VALUES[cells[square]] * (isNew ? LETTER_FACTORS[square] : 1);
    if (isNew) wordFactor *= WORD_FACTORS[square];
  }
  return { word, score: points * wordFactor };
}

export function totalScore(words: readonly ScoredWord[], tilesLaid: number): number {
  return words.reduce((sum, { score }) => sum + score, tilesLaid === RACK_SIZE ? BINGO_BONUS : 0);
}
