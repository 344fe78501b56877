import { Board, Dictionary, formatMove, type Placement } from '../../scrabble';
import { ENGLISH } from '../../src/editions/edition';
import {
  aim,
  editForm,
  emptyDraft,
  isStray,
  lay,
  layLetter,
  layPlay,
  moveInRack,
  nextDraft,
  nextFreeSquare,
  otherReading,
  placementOf,
  takeBack,
  type Draft,
} from '../../src/web/screens/board-game/draft';
import { typeLetter } from '../../src/web/screens/board-game/typing';
import { boardAfter } from '../support/helpers';

const surface = { edition: ENGLISH, grid: boardAfter('8G CaT').grid };
const rack = [...'SOB?ERS'];
const empty = emptyDraft(ENGLISH, rack);

function written(draft: Draft) {
  const placement = placementOf(draft, surface);
  return typeof placement === 'object' && placement ? formatMove(placement as Placement) : placement;
}

const dropped = (...squares: [number, number][]) =>
  squares.reduce((draft, [row, column], tile) => lay(draft, surface, { row, column, tile, letter: rack[tile] }), empty);

function typed(row: number, column: number, direction: 'across' | 'down', letters: string) {
  const start = aim(empty, surface, { row, column, direction });
  return [...letters].reduce(
    (draft, letter) => layLetter(draft, surface, rack, nextFreeSquare(draft, surface)!, letter, false)!,
    start,
  );
}

test.each<[[number, number][], string | null]>([
  [[], null],
  [[[7, 9]], '8G CATS'],
  [[[8, 7]], 'H8 AS'],
  [
    [
      [8, 6],
      [6, 6],
    ],
    'G7 OCS',
  ],
  [
    [
      [0, 13],
      [0, 14],
    ],
    '1N SO',
  ],
  [
    [
      [7, 9],
      [8, 10],
    ],
    'The tiles must be in one row or one column.',
  ],
  [
    [
      [7, 9],
      [7, 11],
    ],
    'The tiles must not leave a gap.',
  ],
])('tiles dropped on %j are %s', (squares, move) => expect(written(dropped(...squares))).toBe(move));

test('typing skips the tiles already down, and falls back on the blank', () => {
  const draft = typed(7, 5, 'across', 'SY');
  expect([written(draft), draft.form, draft.cursor.column]).toEqual([
    '8F SCATy',
    { word: 'SCATy', row: '8', column: 'F', direction: 'across', coordinates: 'standard' },
    10,
  ]);
  expect(layLetter(draft, surface, rack, { row: 7, column: 10 }, 'Y', false)).toBeNull();
});

test('a blank can be asked for', () =>
  expect(layLetter(empty, surface, rack, { row: 7, column: 9 }, 'S', true)!.laid).toMatchObject([
    { tile: 3, letter: 's' },
  ]));

test('taking a tile back returns the cursor to its square', () => {
  const draft = typed(8, 7, 'down', 'BS');
  expect(takeBack(draft, surface, draft.laid.slice(-1))).toMatchObject({
    cursor: { row: 9, column: 7 },
    form: { word: 'AB' },
  });
});

test('the cursor stays on the board, and there is no square beyond it', () => {
  expect(aim(empty, surface, { row: 15, column: 0, direction: 'down' })).toBe(empty);
  expect(nextFreeSquare(typed(0, 14, 'across', 'S'), surface)).toBeUndefined();
});

test.each([
  [{ word: 'cats', column: '7' }, '8G CATS'],
  [{ word: 'cats', row: '' }, 'Give a row from 1 to 15.'],
  [{ word: 'cats', column: '?' }, 'Give a column from A to O.'],
  [{ word: 'c4' }, 'A word must be made of the letters A to Z, not "c4".'],
])('the form %j replaces the tiles, and is %s', (form, move) =>
  expect(written(editForm(dropped([0, 0]), { row: '8', ...form }))).toBe(move),
);

test('a hint is laid with its own blanks', () =>
  expect(
    written(layPlay(empty, surface, rack, { word: 'SCATS', row: 7, column: 5, direction: 'across', blanks: [4] })),
  ).toBe('8F SCATs'));

test('a tile moves to the place of the one that it is dropped on', () =>
  expect([moveInRack(empty, 0, 2).order.join(''), moveInRack(empty, 6, 1).order.join('')]).toEqual([
    '1203456',
    '0612345',
  ]));

test.each([
  ['spanish', 'CH O RR O C', 'chorro', '8H [CH]O[RR]O'],
  ['spanish', 'CH O RR O', 'chorro', '8H [CH]O[RR]O'],
  ['spanish', 'C O R ?', 'corr', '8H CO[rr]'],
  ['spanish', 'C A CH O ?', 'cacho', '8H CA[CH]O'],
  ['spanish', 'L A LL E ?', 'lalle', '8H LA[LL]E'],
  ['spanish', 'C O R', 'cór', '8H COR'],
  ['spanish', 'C O', 'ch', 'You have no CH left.'],
  ['catalan', 'QU I L·L A', 'quil·la', '8H [QU]I[L·L]A'],
  ['polish', 'Ż Ó Ł Ć', 'żółć', '8H ŻÓŁĆ'],
  ['polish', '?', 'q', 'This edition has no Q.'],
])('in %s, with %s, typing %s gives %s', (edition, tiles, text, move) => {
  const board = new Board({ edition, dictionary: null });
  const held = tiles.split(' ');
  const draft = [...text].reduce<Draft | string>(
    (before, letter) => typeLetter(before as Draft, board, held, letter, false),
    emptyDraft(board.edition, held),
  );
  expect(typeof draft === 'string' ? draft : formatMove(placementOf(draft, board) as Placement)).toBe(move);
});

test.each([
  ['BOKO', 'bok', ['H7 BOK', 'H7 BOOK']],
  ['BOKO', 'book', ['H7 BOOK', 'H7 BOOOK']],
  ['BOK', 'book', ['H7 BOOK']],
  ['BK', 'bok', ['H7 BOK']],
  ['BOX', 'bx', ['H7 BOX']],
])('through the O of TOP, with %s, typing %s can be %j', (tiles, text, readings) => {
  const board = boardAfter('8G TOP');
  const held = [...tiles];
  const draft = [...text].reduce(
    // The screen may swap the readings at any key, and that must not change where they end.
    (before, letter) => typeLetter(otherReading(before), board, held, letter, false) as Draft,
    aim(emptyDraft(ENGLISH, held), board, { row: 6, column: 7, direction: 'down' }),
  );
  const all = draft.other ? [draft, draft.other] : [draft];
  expect(all.map((each) => formatMove(placementOf(each, board) as Placement))).toEqual(readings);
});

test.each<[[number, number][], [number, number], boolean]>([
  [[[2, 2]], [2, 3], false],
  [[[2, 2]], [6, 2], false],
  [[[2, 2]], [3, 3], false],
  [[[2, 2]], [9, 9], true],
  [
    [
      [2, 2],
      [2, 3],
    ],
    [9, 9],
    false,
  ],
  [
    [
      [2, 2],
      [3, 3],
    ],
    [2, 3],
    true,
  ],
])('after tiles on %j, a tap on %j moves the last: %s', (squares, [row, column], moves) => {
  const draft = dropped(...squares);
  expect(isStray(draft, draft.laid.at(-1)!, { row, column })).toBe(moves);
});

test('the tiles that are kept stay as they were arranged', () =>
  expect(nextDraft(ENGLISH, [...'SOSXY'], [...'OSQS']).order).toEqual([1, 0, 2, 3, 4]));

test('a refusal spells a long tile plainly', () =>
  expect(() =>
    new Board({ edition: 'spanish', dictionary: new Dictionary(['coche'], { edition: 'spanish' }) }).play('8H coch'),
  ).toThrow('COCH is not'));
