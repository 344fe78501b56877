import { BLANK_BIT, letterOf, type Cells } from '../board/cells';
import type { Direction, Play } from '../board/move';
import type { Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { blankPlaces } from './public-plays';

/** A play in the form that the analysis uses: tile numbers instead of text. */
export interface FoundPlay {
  /** The square of the word's first letter. */
  readonly row: number;
  readonly column: number;
  readonly direction: Direction;
  /** The cell of each letter of the word. Only the blanks that this play lays are marked. */
  readonly letters: readonly number[];
  readonly score: number;
  /** The tiles left on the rack, sorted. */
  readonly kept: readonly Tile[];
  /** The value of those tiles in points, less the cost of the openings that the play makes. */
  readonly leaveValue: number;
}

export function cellsAfter({ size }: Edition, before: Cells, { row, column, direction, letters }: FoundPlay): Cells {
  const cells = before.slice();
  const stride = direction === 'across' ? 1 : size;
  for (let place = 0; place < letters.length; place++) cells[row * size + column + place * stride] ||= letters[place];
  return cells;
}

export function toPlay({ alphabet }: Edition, { row, column, direction, letters, score }: FoundPlay): Play {
  let blanks = 0;
  for (let place = 0; place < letters.length; place++) if (letters[place] & BLANK_BIT) blanks |= 1 << place;
  const word = alphabet.write(letters.map(letterOf));
  return { word, row, column, direction, blanks: blankPlaces(blanks), score };
}
