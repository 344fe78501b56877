import { Game, Scorekeeper } from '../../scrabble';
import { codeOf } from '../support/helpers';

const dealt = () => new Game({ drawOrder: 'CATUUVEDOGSEEE' });

test('a game takes whatever a player types', () => {
  const game = dealt();
  const turns = ['exchange uuv', 'pass', 'cat 8 G across', 'skip'].map((move) => game.play(move));
  expect(turns).toMatchObject([{ tiles: [...'UUV'] }, { type: 'pass' }, { score: 10 }, { type: 'pass' }]);
});

test('an empty move is no pass', () => expect(codeOf(() => dealt().play(''))).toBe('BAD_INPUT'));

test('a game and a scorekeeper take a word and its square', () => {
  expect(dealt().check('cat', 7, 7, 'down')).toEqual(dealt().check('H8 CAT'));
  expect(dealt().play('cat', 7, 7, 'down').score).toBe(10);
  expect(new Scorekeeper().check('cat', 7, 7, 'down')).toMatchObject({ turn: { score: 10 } });
  expect(new Scorekeeper().play('cat', 7, 7, 'down', { rack: 'AT?' }).score).toBe(4);
});

test("play can be given to an array's forEach", () => {
  const game = dealt();
  ['8H CAT', '-'].forEach(game.play.bind(game));
  expect(game.history).toHaveLength(2);
});

test.each([
  ['[LL]L[L]AEIO', ['LL']],
  ['L[L]AEIOS', ['L', 'L']],
])('with the rack %s, a typed ll exchanges %j', (drawOrder, tiles) =>
  expect(new Game({ edition: 'spanish', drawOrder }).play('exchange ll')).toMatchObject({ tiles }),
);

test.each(['exchange 3', 'Swap 3', '-3'])('a scorekeeper takes %j', (move) =>
  expect(new Scorekeeper().play(move)).toMatchObject({ type: 'exchange', count: 3 }),
);
