// A move in the making: tiles on the board, or a word in the form. Each step is a function from one draft to the next.
// The worker, not this file, checks whether the move is legal.
import type { Grid } from '../../../board/cells';
import type { Coordinates } from '../../../board/coordinates';
import { lineUp } from '../../../board/dropped';
import { centerOf, columnText, isOnBoard, rowText } from '../../../board/layout';
import { lettersOf, squaresOf, type Direction, type Placement } from '../../../board/move';
import { formatWord, parseColumn, readWord } from '../../../board/notation';
import { BLANK_NAME, withoutBrackets } from '../../../editions/alphabet';
import type { Edition } from '../../../editions/edition';
import { LARGEST_BOARD } from '../../../editions/spec';
import { say, type Text } from '../../../messages/message';
import { GAME_TEXT } from '../../../messages/page/game';
import { languageFacts } from '../../app/language/wording';
import { isAt, type LetterOnSquare, type Square } from '../../parts/squares';

/** The board that a draft is laid on. */
export interface Surface {
  edition: Edition;
  grid: Grid;
}

/** A rack tile on the board. `tile` is its index in the rack. */
export interface Laid extends LetterOnSquare {
  tile: number;
}

export interface Form {
  word: string;
  row: string;
  column: string;
  direction: Direction;
  /** The notation of `row` and `column`, which a change of language may leave behind. */
  coordinates?: Coordinates;
}

export interface Draft {
  /** The rack's indices in the order that the player has arranged them. */
  order: number[];
  laid: Laid[];
  /** The tile that has been tapped, and waits for a square. */
  held: number | null;
  cursor: Square & { direction: Direction };
  /** Whether the player has chosen a square, so that tapped tiles go straight to it. */
  isAiming: boolean;
  form: Form;
  /** The letters typed so far of a tile that has several, and whether the last tile laid is made of them. */
  typing?: { text: string; isLaid: boolean; prefersBlank: boolean };
  /** The letters on the board that the cursor has passed over, or starts on, and that may still be typed. */
  passed?: string;
  /** Whether every typed letter is a tile from the rack, even one that the cursor has just passed on the board. */
  isLiteral?: boolean;
  /** What the same keys make when read the other way: B O K through an O is BOK, or else BOOK. */
  other?: Draft;
  /** Whether the player picked this reading over the other. */
  isChosen?: boolean;
}

/** Any step but typing settles how the keys so far are read. */
const SETTLED = { typing: undefined, isLiteral: undefined, other: undefined, isChosen: undefined };

function formAt({ row, column, direction }: Draft['cursor'], word = ''): Form {
  const { coordinates } = languageFacts();
  return { word, row: say(rowText(row)), column: say(columnText(column)), direction, coordinates };
}

/** The form with its row and column as the page names them now. */
export function shownForm(form: Form): Form {
  const { coordinates } = languageFacts();
  if (coordinates === (form.coordinates ?? 'standard')) return form;
  const renamed = (typed: string, nameOf: (line: number) => Text): string => {
    const line = parseColumn(typed.trim()) ?? -1;
    return line >= 0 && line < LARGEST_BOARD ? say(nameOf(line)) : '';
  };
  return { ...form, row: renamed(form.row, rowText), column: renamed(form.column, columnText), coordinates };
}

export function emptyDraft(edition: Edition, rack: readonly string[]): Draft {
  const cursor = { row: centerOf(edition), column: centerOf(edition), direction: 'across' } as const;
  return { order: [...rack.keys()], laid: [], held: null, cursor, isAiming: false, form: formAt(cursor) };
}

/** An empty draft for a new rack, in which the tiles that were kept stay as they were arranged. */
export function nextDraft(edition: Edition, rack: readonly string[], arranged: readonly string[]): Draft {
  const kept: number[] = [];
  for (const letter of arranged) {
    const tile = rack.findIndex((each, at) => each === letter && !kept.includes(at));
    if (tile !== -1) kept.push(tile);
  }
  return { ...emptyDraft(edition, rack), order: [...new Set([...kept, ...rack.keys()])] };
}

export function otherReading(draft: Draft, isChosen = false): Draft {
  const { other, order } = draft;
  return other ? { ...other, order, isChosen, other: { ...draft, other: undefined } } : draft;
}

/** The laid tiles as a placement, or what stops them from being one. */
function placementOfTiles({ laid, cursor }: Draft, { edition, grid }: Surface): Placement | string {
  const tiles = laid.map(({ row, column, letter }) => ({
    row,
    column,
    tile: letter,
    blank: letter !== letter.toUpperCase(),
  }));
  try {
    return lineUp(edition, grid, tiles, cursor.direction);
  } catch (error) {
    return (error as Error).message;
  }
}

/** The draft as a placement; a string if it cannot be read as one, or null if it is empty. */
export function placementOf(draft: Draft, surface: Surface): Placement | string | null {
  if (draft.laid.length > 0) return placementOfTiles(draft, surface);
  const { word, row, column, direction } = draft.form;
  if (word.trim() === '') return null;
  const { alphabet, size } = surface.edition;
  // Either may be a letter or a number, so this reads both notations.
  const [rowIndex, columnIndex] = [parseColumn(row.trim()), parseColumn(column.trim())];
  if (rowIndex === null) return GAME_TEXT.giveRow({ first: rowText(0), last: rowText(size - 1) });
  if (columnIndex === null) return GAME_TEXT.giveColumn({ first: columnText(0), last: columnText(size - 1) });
  try {
    return { row: rowIndex, column: columnIndex, direction, ...readWord(alphabet, word.trim()) };
  } catch (error) {
    return (error as Error).message;
  }
}

/** The form always spells out the tiles on the board. */
function withLaid(draft: Draft, laid: Laid[], surface: Surface): Draft {
  const next = { ...draft, laid, held: null, ...SETTLED, passed: undefined };
  const placement = laid.length > 0 ? placementOfTiles(next, surface) : '';
  return {
    ...next,
    form:
      typeof placement === 'string' ? formAt(next.cursor) : formAt(placement, withoutBrackets(formatWord(placement))),
  };
}

export function editForm(draft: Draft, change: Partial<Form>): Draft {
  return { ...draft, ...SETTLED, laid: [], held: null, isAiming: false, form: { ...shownForm(draft.form), ...change } };
}

/** The unbroken run of the board's own letters from a square on, less the first few squares. */
function lettersFrom({ edition, grid }: Surface, start: Draft['cursor'], skipped = 0): string {
  const letters = squaresOf({ ...start, word: '' }, edition.size + 1)
    .slice(skipped)
    .map(({ row, column }) => grid[row]?.[column] ?? '');
  return letters.slice(0, letters.indexOf('')).join('').toUpperCase();
}

export function aim(draft: Draft, surface: Surface, cursor: Draft['cursor']): Draft {
  if (!isOnBoard(surface.edition, cursor.row, cursor.column)) return draft;
  return {
    ...draft,
    cursor,
    isAiming: true,
    ...SETTLED,
    passed: lettersFrom(surface, cursor),
    form: draft.laid.length > 0 ? draft.form : formAt(cursor, draft.form.word),
  };
}

export function isFree({ laid }: Draft, surface: Surface, { row, column }: Square): boolean {
  return surface.grid[row]?.[column] === null && !laid.some(isAt(row, column));
}

/** The first free square from the cursor on. */
export function nextFreeSquare(draft: Draft, surface: Surface): Square | undefined {
  return squaresOf({ ...draft.cursor, word: '' }, surface.edition.size).find((square) =>
    isFree(draft, surface, square),
  );
}

export function lay(draft: Draft, surface: Surface, tile: Laid): Draft {
  const next = withLaid(draft, [...draft.laid.filter((other) => other.tile !== tile.tile), tile], surface);
  const beyond =
    nextFreeSquare({ ...next, cursor: { ...draft.cursor, row: tile.row, column: tile.column } }, surface) ?? tile;
  if (!draft.isAiming) return next;
  const passed = lettersFrom(surface, { ...tile, direction: draft.cursor.direction }, 1);
  return { ...next, passed, cursor: { ...draft.cursor, row: beyond.row, column: beyond.column } };
}

const areInLine = (squares: readonly Square[]): boolean =>
  squares.every(({ row }) => row === squares[0].row) || squares.every(({ column }) => column === squares[0].column);

/**
 * After taps on a square, a tile and another square: whether the first was a slip, and the tile is meant for the second.
 * That is so only if they cannot be part of one play. A square just beside the line is more likely the slip itself.
 */
export function isStray({ laid }: Draft, tile: Laid, square: Square): boolean {
  const others = laid.filter((each) => each !== tile);
  if (others.length > 0) return !areInLine(laid) && areInLine([...others, square]);
  return Math.min(Math.abs(tile.row - square.row), Math.abs(tile.column - square.column)) > 1;
}

export function takeBack(draft: Draft, surface: Surface, tiles: readonly Laid[]): Draft {
  const [first = draft.cursor] = tiles;
  const cursor = { ...draft.cursor, row: first.row, column: first.column };
  return withLaid(
    { ...draft, cursor },
    draft.laid.filter((tile) => !tiles.includes(tile)),
    surface,
  );
}

export function moveInRack(draft: Draft, tile: number, target: number): Draft {
  const order = draft.order.filter((other) => other !== tile).toSpliced(draft.order.indexOf(target), 0, tile);
  return { ...draft, order, held: null };
}

/** Lays a letter with its own tile, or else a blank; null if the rack has neither. */
export function layLetter(
  draft: Draft,
  surface: Surface,
  rack: readonly string[],
  square: Square,
  letter: string,
  prefersBlank: boolean,
): Draft | null {
  const find = (wanted: string): number[] =>
    draft.order.filter((tile) => rack[tile] === wanted && !draft.laid.some((laid) => laid.tile === tile));
  const [tile] = prefersBlank ? [...find(BLANK_NAME), ...find(letter)] : [...find(letter), ...find(BLANK_NAME)];
  return tile === undefined
    ? null
    : lay(draft, surface, { ...square, tile, letter: rack[tile] === BLANK_NAME ? letter.toLowerCase() : letter });
}

/** A draft with a whole play laid out, as for a hint. */
export function layPlay(draft: Draft, surface: Surface, rack: readonly string[], play: Placement): Draft {
  return lettersOf(play).reduce(
    (before, { letter, ...square }) =>
      (isFree(before, surface, square) &&
        layLetter(before, surface, rack, square, letter.toUpperCase(), letter !== letter.toUpperCase())) ||
      before,
    { ...draft, laid: [], isAiming: false } as Draft,
  );
}
