import fc from 'fast-check';
import { Board, findPlays, Game, Scorekeeper, WordChain } from '../../scrabble';
import { lettersOf } from '../../src/board/move';
import { createRandom, shuffled } from '../../src/support/random';
import { boardAfter, codeOf, holds, playedGame, refusalOf, sized } from '../support/helpers';

/** Such as "7,9,S", with a star for a blank. */
const tiles = (...marks: string[]) =>
  marks.map((mark) => {
    const [row, column, tile, star] = mark.split(',');
    return { row: Number(row), column: Number(column), tile, ...(star && { blank: true }) };
  });

test('the new tiles of any legal play, in any order, are that play', () =>
  holds(
    fc.property(fc.integer(), fc.nat(14), fc.constantFrom('english', 'spanish'), (seed, turns, edition) => {
      const game = playedGame({ seed, edition, rules: 'tournament' }, ({ history }) => history.length >= turns);
      const { board } = game;
      const random = createRandom(seed);
      for (const play of shuffled(findPlays(board, game.players[game.turn].rack, { limit: 200 }), random).slice(
        0,
        20,
      )) {
        const dropped = lettersOf(play)
          .filter(({ row, column }) => !board.grid[row][column])
          .map(({ letter, ...square }) => ({ ...square, tile: letter, blank: letter !== letter.toUpperCase() }));
        expect(game.check(shuffled(dropped, random))).toMatchObject({ turn: { play } });
      }
    }),
    sized(3, 10),
  ));

test('a lone tile reads the way that makes a word, and only the flag makes a blank', () => {
  expect(boardAfter('8G CAT').play(tiles('7,9,s'))).toMatchObject({ word: 'CATS', direction: 'across', blanks: [] });
  expect(boardAfter('8G CAT').play(tiles('8,8,O,*'))).toMatchObject({ word: 'TO', direction: 'down', blanks: [1] });
  expect(boardAfter('8G CAT').check(tiles('7,9,S'), { rack: '?' })).toMatchObject({ code: 'NOT_IN_RACK' });
  expect(new Scorekeeper().play(tiles('7,7,A', '7,8,T')).score).toBe(4);
});

test('two tiles stay two where one tile has both their letters', () =>
  expect(new Board({ edition: 'spanish', dictionary: null }).play(tiles('7,7,C', '7,8,H', '7,9,ch')).score).toBe(24));

test.each([
  [[], 'BAD_INPUT', /at least one/],
  [['7,9,S', '8,10,O'], 'BAD_INPUT', /one row or one column/],
  [['7,9,S', '7,11,O'], 'BAD_INPUT', /gap/],
  [['7,9,S', '7,9,O'], 'BAD_INPUT', /one square/],
  [['7,9,?'], 'BAD_INPUT', /blank: true/],
  [['7,9,SO'], 'BAD_INPUT', /one of the letters/],
  [['7,15,S'], 'OUT_OF_BOUNDS', /off the board/],
  [['7,8,T', '7,9,S'], 'SQUARE_TAKEN', /I8/],
  [['0,0,A', '0,1,T'], 'NOT_CONNECTED', /touch/],
])('%j is refused', (marks, code, message) =>
  expect(boardAfter('8G CAT').check(tiles(...marks))).toEqual({
    ok: false,
    code,
    message: expect.stringMatching(message),
  }),
);

test('a finished game judges no tiles', () => {
  const game = new Game();
  game.resign();
  expect(codeOf(() => game.play(tiles('7,99,A')))).toBe('GAME_OVER');
});

test('a refusal lists each bad word once, and no good one', () => {
  expect(boardAfter('8G CAT').check('9H HX')).toMatchObject({ code: 'NOT_A_WORD', words: ['HX', 'TX'] });
  expect(refusalOf(() => new Board().play('8H ZZQ')).words).toEqual(['ZZQ']);
  expect(new WordChain({ range: sized('french', 'three') }).check('zzq')).toMatchObject({
    code: 'NOT_A_WORD',
    words: ['zzq'],
  });
  expect(refusalOf(() => new Board().play('1A CAT'))).not.toHaveProperty('words');
});
