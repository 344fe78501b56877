import { Board, Dictionary } from '../../scrabble';
import { boardAfter, codeOf } from '../support/helpers';

const afterCat = () => boardAfter('8G CAT');

describe('scoring', () => {
  test.each([
    ['8D QUOTA', 48],
    ['8F QUOTA', 28],
    ['8H QUOTA', 30],
    ['H4 JUMBO', 48],
    ['H8 JUMBO', 34],
    ['8G CAT', 10],
    ['8D qUOTA', 8],
    ['8B ACADEMY', 82],
  ])('opening %s scores %i', (move, score) => expect(new Board().play(move).score).toBe(score));

  test.each(['8G CATS', '8G ...S', 'J8 S', '8J S', '8G (CAT)S'])('after CAT, %s is one play worth 6', (move) =>
    expect(afterCat().play(move)).toEqual({
      word: 'CATS',
      row: 7,
      column: 6,
      direction: 'across',
      blanks: [],
      score: 6,
    }),
  );

  test.each(['H7 BAD', 'H7 B.D', 'H7 B(a)D', 'H7 BaD'])('%s plays through a blank for 5', (move) =>
    expect(boardAfter('8G CaT').play(move)).toEqual({
      word: 'BAD',
      row: 6,
      column: 7,
      direction: 'down',
      blanks: [],
      score: 5,
    }),
  );

  test('cross-words count, each with the premium under its new tile', () =>
    expect(afterCat().check('9H HO')).toMatchObject({
      play: { score: 14 },
      words: [
        { word: 'HO', score: 6 },
        { word: 'AH', score: 5 },
        { word: 'TO', score: 3 },
      ],
    }));

  test('two word premiums multiply', () => {
    const board = Board.parse('4EE9/15/15/15/15/15/15/15/15/15/15/15/15/15/15', { dictionary: null });
    expect(board.play('1A AAAA..AA').score).toBe(9 * 9);
  });

  test('a blank fills in where it costs least', () => {
    expect(new Board().play('8D KAYAK', { rack: '?aaky' })).toMatchObject({ blanks: [4], score: 32 });
    expect(new Board().play('8H KAYAK', { rack: [...'?AAKY'] })).toMatchObject({ blanks: [0], score: 32 });
    expect(new Board().play('8G CAT', { rack: 'CAT?' }).blanks).toEqual([]);
  });

  test('case means nothing in a placement', () =>
    expect(new Board().play({ word: 'cAt', row: 7, column: 7, direction: 'down' }).blanks).toEqual([]));
});

describe('legality', () => {
  test.each([
    ['8A JUMBO', 'MISSES_CENTER', /H8/],
    ['8H A', 'NOT_A_WORD', /two letters/],
    ['8M JUMBO', 'OUT_OF_BOUNDS', /runs off/],
    ['16A CAT', 'OUT_OF_BOUNDS', /off the board/],
    ['8H C.T', 'BAD_INPUT', /no tile on I8/],
    ['8H ELEPHANT', 'NOT_IN_RACK', /8 tiles/],
    ['-', 'BAD_INPUT', /only words/],
  ])('opening %s is %s', (move, code, message) =>
    expect(new Board().check(move)).toMatchObject({ ok: false, code, message: expect.stringMatching(message) }),
  );

  test.each([
    ['8J SO', 'NOT_A_WORD', /CATSO/],
    ['9G ZA', 'NOT_A_WORD', /CZ/],
    ['9J DOG', 'NOT_CONNECTED', /touch/],
    ['8G DOG', 'SQUARE_TAKEN', /G8 already holds C/],
    ['8G CAT', 'NO_NEW_TILE', /already/],
  ])('after CAT, %s is %s, and changes nothing', (move, code, message) => {
    const board = afterCat();
    expect(board.check(move)).toMatchObject({ ok: false, code, message: expect.stringMatching(message) });
    expect(codeOf(() => board.play(move))).toBe(code);
    expect(board.toCGP()).toBe(afterCat().toCGP());
  });

  test('the rack is checked before the dictionary, and needs no tile for letters already down', () => {
    expect(afterCat().check('8G CATZ', { rack: 'S' })).toMatchObject({
      code: 'NOT_IN_RACK',
      message: 'The rack has no Z.',
    });
    expect(afterCat().check('8G CATs', { rack: 'S' })).toMatchObject({ message: 'The rack has no blank.' });
    expect(afterCat().check('8G CATS', { rack: 'S' }).ok).toBe(true);
  });

  test('a word does not wrap round the edge', () => {
    const board = Board.parse('13AT/15/15/15/15/15/15/15/15/15/15/15/15/15/15');
    expect(board.check('2A SO')).toMatchObject({ code: 'NOT_CONNECTED' });
  });

  test('canPlay answers yes or no, even to nonsense', () => {
    const board = new Board();
    expect(board.canPlay('quota', 7, 3, 'across')).toBe(true);
    expect([
      board.canPlay('qu0ta', 7, 3, 'across'),
      board.canPlay('cat', 7.5, 7, 'down'),
      board.canPlay('cat', 7, 7, 'up' as 'down'),
    ]).toEqual([false, false, false]);
  });

  test('the dictionary can be replaced, or turned off', () => {
    expect(new Board({ dictionary: new Dictionary(['xq']) }).check('8H CAT').ok).toBe(false);
    expect(new Board({ dictionary: null }).check('8H XQ').ok).toBe(true);
  });
});

test('the grid is frozen, shows blanks in lower case, and a clone is independent', () => {
  const board = boardAfter('8G CaT');
  board.clone().play('8G CATS');
  expect(board.grid[7].slice(5, 10)).toEqual([null, 'C', 'a', 'T', null]);
  expect(() => ((board.grid[0] as string[])[0] = 'X')).toThrow(TypeError);
});

describe('a word and its square, as four arguments', () => {
  test('work for canPlay, check and play alike', () => {
    const board = new Board();
    expect(board.canPlay('cat', 7, 7, 'across')).toBe(true);
    expect(board.check('cat', 7, 7, 'across')).toEqual(board.check('8H CAT'));
    expect(board.play('cat', 7, 7, 'across')).toMatchObject({ word: 'CAT', row: 7, column: 7, score: 10 });
    expect(board.check('dog', 0, 0, 'down')).toMatchObject({ ok: false, code: 'NOT_CONNECTED' });
  });

  test('can be followed by a rack', () => {
    expect(new Board().play('cat', 7, 7, 'down', { rack: 'AT?' })).toMatchObject({ blanks: [0], score: 4 });
    expect(new Board().canPlay('cat', 7, 7, 'down', { rack: 'AT' })).toBe(false);
  });

  test('say which is missing', () => expect(() => new Board().play('cat', 7, 7, undefined!)).toThrow(/direction/));
});

test('canPlay takes a move as text too', () =>
  expect(['8H CAT', 'cat 8 H down', '1A CAT', 'pass'].map((move) => new Board().canPlay(move))).toEqual([
    true,
    true,
    false,
    false,
  ]));
