import fc from 'fast-check';
import { formatMove, Game, parseMove, Scorekeeper } from '../../scrabble';
import { codeOf, holds } from '../support/helpers';

test.each([
  ['8H QUOTA', { word: 'QUOTA', row: 7, column: 7, direction: 'across' }],
  [' a15   cat ', { word: 'CAT', row: 14, column: 0, direction: 'down' }],
  ['8H Cat', { word: 'CAT', row: 7, column: 7, direction: 'across' }],
  ['8H (QU)OtA', { word: '(QU)OTA', row: 7, column: 7, direction: 'across', blanks: [3] }],
  ['8G (CAT)s', { word: '(CAT)S', row: 7, column: 6, direction: 'across', blanks: [3] }],
  ['8G (C)at', { word: '(C)AT', row: 7, column: 6, direction: 'across' }],
  ['8H Ox', { word: 'OX', row: 7, column: 7, direction: 'across' }],
  ['-uuv?', { exchange: 'UUV?' }],
  ['-', { pass: true }],
  [' Pass ', { pass: true }],
  ['skip', { pass: true }],
  ['exchange UUV', { exchange: 'UUV' }],
  ['SWAP u, u v', { exchange: 'UUV' }],
  ['- u ?', { exchange: 'U?' }],
  ['quota 8 H across', { word: 'QUOTA', row: 7, column: 7, direction: 'across' }],
  ['QUoTA, 8, 4, d', { word: 'QUOTA', row: 7, column: 3, direction: 'down', blanks: [2] }],
  ['swap 8 H down', { word: 'SWAP', row: 7, column: 7, direction: 'down' }],
  ['8H pass', { word: 'PASS', row: 7, column: 7, direction: 'across' }],
])('reads %s', (text, move) => expect(parseMove(text)).toEqual(move));

test('strict reading takes all lower case for blanks', () =>
  expect(parseMove('8H Cat', { strict: true })).toMatchObject({ blanks: [1, 2] }));

test.each([
  '',
  'CAT',
  '8H',
  '88 CAT',
  '8H CAT DOG',
  '8H C(AT',
  '8H ()',
  '8H CAFÉ',
  '-4',
  'exchange',
  'exchange ,',
  'pass 8H',
  'cat 8 H',
  'cat 8 H up',
  'cat 8 H across now',
])('refuses %j', (text) => expect(codeOf(() => parseMove(text))).toBe('BAD_INPUT'));

test('a square off the board has no name', () =>
  expect(codeOf(() => formatMove({ word: 'AT', row: 0, column: 21, direction: 'down' }))).toBe('OUT_OF_BOUNDS'));

test('reading and writing are inverse', () =>
  holds(
    fc.property(
      fc.stringMatching(/^((1[0-5]|[1-9])[A-O]|[A-O](1[0-5]|[1-9])) [A-Za-z.]{1,15}$|^-[A-Z?]{0,7}$/),
      (text) => {
        expect(formatMove(parseMove(text, { strict: true }))).toBe(text);
      },
    ),
  ));

describe('French coordinates', () => {
  const french = { coordinates: 'french' } as const;

  test.each([
    ['H4 QUOTA', '8D QUOTA'],
    ['4h QUoTA', 'D8 QUoTA'],
    ['A15 (C)AT', '1O (C)AT'],
    ['quota H 4 across', '8D QUOTA'],
    ['swap, 8, 4, d', 'D8 SWAP'],
    ['-UUV', '-UUV'],
  ])('%s is %s', (text, standard) => {
    const move = parseMove(text, french);
    expect(move).toEqual(parseMove(standard));
    expect(parseMove(formatMove(move, french), french)).toEqual(move);
  });

  test('a letter first is across', () =>
    expect(['8D CAT', 'D8 CAT'].map((text) => formatMove(parseMove(text), french))).toEqual(['H4 CAT', '4H CAT']));

  test.each([
    ['quota 8 H across', 'Write "H4 QUOTA" across, "4H QUOTA" down'],
    ['H4 DOGS', 'H6 already holds C, not G.'],
    ['A14 CATS', 'runs off the board from A14.'],
    ['P1 CAT', 'rows A to O and columns 1 to 15'],
  ])('the refusal of %s speaks them too', (text, message) => {
    const game = new Game({ drawOrder: 'CATSDOGCATSDOG' });
    game.play('H6 CAT', french);
    const refusal = { ok: false, message: expect.stringContaining(message) };
    const keeper = new Scorekeeper();
    keeper.play('H6 CAT', french);
    expect([game, game.board, keeper].map((each) => each.check(text, french))).toMatchObject(Array(3).fill(refusal));
  });

  test("a scorekeeper's entries and corrections take them", () => {
    const keeper = new Scorekeeper();
    keeper.play('H6 CAT', french);
    keeper.correct(0, 'H7 CAT', french);
    keeper.insert(1, '9H (T)O', french);
    expect(keeper.toJSON().entries).toMatchObject([{ move: '8G CAT' }, { move: 'I8 .O' }]);
    expect(() => keeper.correct(1, 'H7 DOG', french)).toThrow('H7 already holds C');
  });

  test('no other coordinates are known', () => {
    const german = { coordinates: 'german' as 'french' };
    const calls = [
      () => parseMove('-', german),
      () => formatMove({ pass: true }, german),
      () => new Game().play('-', german),
      () => new Scorekeeper().play('-', german),
    ];
    for (const call of calls) expect(call).toThrow(/coordinates must be/);
  });
});
