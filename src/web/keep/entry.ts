// A play as it is being entered: where it starts, its whole word, and which of its letters are blanks.
import type { Grid } from '../../board/cells';
import { centerOf } from '../../board/layout';
import { squaresOf, type Direction, type Placement } from '../../board/move';
import { withoutBrackets } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import type { TurnEvent } from '../../game/turn';
import type { LetterOnSquare, Square } from '../parts/squares';

export interface Entry {
  cursor: Square & { direction: Direction };
  /** Whether the square was chosen, so that another tap on it turns the word. */
  isAimed: boolean;
  word: string;
  /** Places in the word. */
  blanks: readonly number[];
  rack: string;
  /** The event that it replaces. */
  corrects: number | null;
}

export function emptyEntry(edition: Edition): Entry {
  const cursor = { row: centerOf(edition), column: centerOf(edition), direction: 'across' } as const;
  return { cursor, isAimed: false, word: '', blanks: [], rack: '', corrects: null };
}

export function entryFor(edition: Edition, event: TurnEvent, corrects: number): Entry {
  const entry = { ...emptyEntry(edition), rack: edition.alphabet.join(event.rack), corrects };
  if (event.type !== 'play') return entry;
  const { word, row, column, direction, blanks } = event.play;
  // Brackets stay only where the longest tile would not be the right one.
  const isPlain = edition.alphabet.spell(withoutBrackets(word))?.join() === edition.alphabet.spell(word)?.join();
  return { ...entry, cursor: { row, column, direction }, word: isPlain ? withoutBrackets(word) : word, blanks };
}

/** The letters that land on empty squares, in lower case for a blank. */
export function newLettersOf(
  { alphabet }: Edition,
  grid: Grid,
  { cursor, word, blanks }: Entry,
): (LetterOnSquare & { place: number })[] {
  const letters = alphabet.namesOf(alphabet.spell(word.trim()) ?? []);
  return squaresOf({ ...cursor, word }, letters.length)
    .map((square, place) => ({
      ...square,
      place,
      letter: blanks.includes(place) ? letters[place].toLowerCase() : letters[place],
    }))
    .filter(({ row, column }) => grid[row]?.[column] === null);
}

/** Null while there is no word. Case marks no blank, since a phone chooses its own. */
export function placementOf(edition: Edition, grid: Grid, entry: Entry): Placement | null {
  const blanks = newLettersOf(edition, grid, entry).flatMap(({ place }) => (entry.blanks.includes(place) ? place : []));
  const word = entry.word.trim();
  return word === '' ? null : { ...entry.cursor, word, ...(blanks.length > 0 && { blanks }) };
}
