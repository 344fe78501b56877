import { chooseMove, Game, parseGCG, rankMoves, review } from '../../scrabble';
import { suggestMoves } from '../../src/computer/hint';
import { fixture } from '../support/helpers';

function after(drawOrder: string, moves: string[]) {
  const game = new Game({ drawOrder, rules: 'tournament', seed: 1 });
  for (const move of moves) game.play(move);
  return game;
}

const passes = (count: number) => new Array(count).fill('-');
const advisers = {
  strong: (game: Game) => chooseMove(game),
  expert: (game: Game) => chooseMove(game, { level: 'expert', seed: 1, timeMs: 200 }),
  hint: (game: Game) => suggestMoves(game, 1)[0],
  rankMoves: (game: Game) => rankMoves(game)[0].move,
};

describe.each(Object.entries(advisers))('%s', (_, advise) => {
  test('plays a word rather than lose by the last scoreless turn', () =>
    expect(advise(after('RETAINSOUUIIVWEEADLNOU', ['8D RETAINS', 'F8 TO', ...passes(5)]))).toHaveProperty('word'));

  test('plays a word rather than let the leader end the game', () =>
    expect(advise(after('RETAINSUUUIIVW', ['8D RETAINS', ...passes(4)]))).toHaveProperty('word'));

  test('ends a game that it has won', () => {
    const game = after('RETAINSEEADLNOAEEIOTN', ['8D RETAINS', ...passes(5)]);
    game.play(advise(game));
    expect(game.result).toMatchObject({ winners: [0] });
  });
});

test('well before the limit, a bad rack is still exchanged', () =>
  expect(chooseMove(after('RETAINSUUUIIVW', ['8D RETAINS', ...passes(2)]))).toHaveProperty('exchange'));

test('review charges a losing exchange, and not a winning pass', () => {
  const lastOf = (name: string) => review(parseGCG(fixture(`gcg/${name}.gcg`))).turns.at(-1)!;
  const losing = lastOf('sixth-scoreless-turn');
  expect(['word' in losing.best, losing.equityLost > 100, lastOf('winning-pass').equityLost]).toEqual([true, true, 0]);
});
