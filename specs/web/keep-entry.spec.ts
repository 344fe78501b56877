import { Board } from '../../scrabble';
import { editionOf, ENGLISH } from '../../src/editions/edition';
import { emptyEntry, withRackBlanks, withWord } from '../../src/web/screens/keep/entry';

test.each([
  ['OX', [1], 'FOX', 1, [2]],
  ['OX', [1], 'fox', 3, [2]],
  ['FOX', [0, 2], 'FX', 1, [0, 1]],
  ['FOX', [1], 'FX', 1, []],
  ['FOX', [1, 2], 'FIX', 2, [2]],
  ['FOX', [2], 'FOXY', 4, [2]],
  ['TO', [1], 'TOO', 2, [2]],
  ['TO', [1], 'TOO', 3, [1]],
  ['TOO', [2], 'TO', 1, [1]],
  ['TOO', [2], 'TO', 2, []],
])('%s with blanks at %j, typed into %s with the caret at %i, has them at %j', (word, blanks, typed, caret, moved) =>
  expect(withWord(ENGLISH, { word, blanks }, typed, caret).blanks).toEqual(moved),
);

test('a mark stays on its tile when two letters before it become one tile', () =>
  expect(withWord(editionOf('spanish'), { word: 'COSA', blanks: [2] }, 'CHOSA', 2).blanks).toEqual([2]));

test("a rack's blank is shown where it fills in, but an old rack's does not fill in", () => {
  const entry = { ...emptyEntry(ENGLISH), word: 'FIX', rack: 'FOXAB?E' };
  const { grid } = new Board();
  expect(withRackBlanks(ENGLISH, grid, entry).blanks).toEqual([1]);
  expect(withRackBlanks(ENGLISH, grid, { ...entry, hasOldRack: true }).blanks).toEqual([]);
});
