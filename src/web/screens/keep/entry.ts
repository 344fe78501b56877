// A play as it is being entered: where it starts, its whole word, and which of its letters are blanks.
import { cellsOf, type Grid } from '../../../board/cells';
import { centerOf } from '../../../board/layout';
import { squaresOf, type Direction, type Placement } from '../../../board/move';
import { judge } from '../../../board/referee';
import { withoutBrackets } from '../../../editions/alphabet';
import type { Edition } from '../../../editions/edition';
import type { TurnEvent } from '../../../game/events';
import { readRack } from '../../../game/scorekeeper/entries';
import type { Mending } from '../../../session/kinds/scores';
import { orRefusal } from '../../../support/errors';
import type { LetterOnSquare, Square } from '../../parts/squares';

export interface EntryDraft {
  cursor: Square & { direction: Direction };
  /** Whether the square was chosen, so that another tap on it turns the word. */
  isAimed: boolean;
  word: string;
  /** Indices of the blanks in the word. */
  blanks: readonly number[];
  rack: string;
  /** Whether `rack` is still that of the turn being corrected, which is kept only if the new move fits it. */
  hasOldRack: boolean;
  /** Undefined for whoever is to move. */
  player?: number;
  mends: Mending | null;
}

export type NewLetter = LetterOnSquare & { place: number; isBlank: boolean };

export function emptyEntry(edition: Edition): EntryDraft {
  const cursor = { row: centerOf(edition), column: centerOf(edition), direction: 'across' } as const;
  return { cursor, isAimed: false, word: '', blanks: [], rack: '', hasOldRack: false, mends: null };
}

export function entryFor(edition: Edition, event: TurnEvent, index: number): EntryDraft {
  const entry: EntryDraft = {
    ...emptyEntry(edition),
    rack: edition.alphabet.join(event.rack),
    hasOldRack: true,
    player: event.player,
    mends: { kind: 'correct', event: index },
  };
  if (event.type !== 'play') return entry;
  const { word, row, column, direction, blanks } = event.play;
  // Brackets stay only where the longest tile would not be the right one.
  const isPlain = edition.alphabet.spell(withoutBrackets(word))?.join() === edition.alphabet.spell(word)?.join();
  return { ...entry, cursor: { row, column, direction }, word: isPlain ? withoutBrackets(word) : word, blanks };
}

/**
 * A new word, with each blank's mark still on its tile. The mark of a tile that is deleted or replaced goes with it.
 * The `caret` tells which of two equal letters was typed or deleted.
 */
export function withWord(
  { alphabet }: Edition,
  entry: Pick<EntryDraft, 'word' | 'blanks'>,
  word: string,
  caret = word.length,
): Pick<EntryDraft, 'word' | 'blanks'> {
  const tilesOf = (text: string): string[] => alphabet.split(alphabet.fold(text.trim()).toUpperCase());
  const [old, now] = [tilesOf(entry.word), tilesOf(word)];
  const growth = now.length - old.length;
  const beforeEdit = tilesOf(word.slice(0, caret)).length - Math.max(0, growth);
  let [sameAtStart, sameAtEnd] = [0, 0];
  while (sameAtStart < beforeEdit && old[sameAtStart] === now[sameAtStart]) sameAtStart++;
  const mostAtEnd = Math.min(old.length, now.length) - sameAtStart;
  while (sameAtEnd < mostAtEnd && old.at(-1 - sameAtEnd) === now.at(-1 - sameAtEnd)) sameAtEnd++;
  const blanks = entry.blanks.flatMap((place) =>
    place < sameAtStart ? place : place >= old.length - sameAtEnd ? place + growth : [],
  );
  return { word, blanks };
}

/** Marks the letters that the rack can supply only with a blank, so that the player sees them as blanks. */
export function withRackBlanks(edition: Edition, grid: Grid, entry: EntryDraft): EntryDraft {
  const placement = placementOf(edition, grid, entry);
  if (!placement || placement.blanks || entry.rack.trim() === '') return entry;
  const judged = orRefusal(() => ({
    ok: true as const,
    ...judge(edition, cellsOf(edition, grid), placement, null, readRack(edition, entry.rack)),
  }));
  if (!judged.ok) return entry;
  const { row, column, direction, blanks } = judged.play;
  // The whole word may begin before the typed one. If it runs the other way, one tile was laid.
  const shift = placement.row - row + placement.column - column;
  const places =
    direction === placement.direction
      ? blanks.map((place) => place - shift)
      : blanks.map(() => newLettersOf(edition, grid, entry)[0].place);
  return { ...entry, blanks: places };
}

/** The letters that land on empty squares, in lower case for a blank. */
export function newLettersOf({ alphabet }: Edition, grid: Grid, { cursor, word, blanks }: EntryDraft): NewLetter[] {
  const letters = alphabet.namesOf(alphabet.spell(word.trim()) ?? []);
  return squaresOf({ ...cursor, word }, letters.length)
    .map((square, place) => ({
      ...square,
      place,
      isBlank: blanks.includes(place),
      letter: blanks.includes(place) ? letters[place].toLowerCase() : letters[place],
    }))
    .filter(({ row, column }) => grid[row]?.[column] === null);
}

/** Null while there is no word. Blanks are not inferred from case, which phones change, or from an old rack. */
export function placementOf(edition: Edition, grid: Grid, entry: EntryDraft): Placement | null {
  const blanks = newLettersOf(edition, grid, entry).flatMap(({ place }) => (entry.blanks.includes(place) ? place : []));
  const word = entry.word.trim();
  return word === '' ? null : { ...entry.cursor, word, ...((blanks.length > 0 || entry.hasOldRack) && { blanks }) };
}
