import { analyze, chooseMove, Edition, Game, rankMoves, review, type Move } from '../../scrabble';
import { viewOf } from '../../src/analysis/view';
import { suggestMoves } from '../../src/computer/hint';
import { positionOf, viewOfLine } from '../../src/training/puzzles/puzzle';
import { codeOf, fixture } from '../support/helpers';

function after(drawOrder: string, moves: string[], rules = {}) {
  const game = new Game({ drawOrder, rules: { stalledRounds: 9, passesToEnd: 3, ...rules }, seed: 1 });
  for (const move of moves) game.play(move);
  return game;
}

const advisers = {
  strong: (game: Game) => chooseMove(game),
  expert: (game: Game) => chooseMove(game, { level: 'expert', seed: 1, timeMs: 100 }),
  hint: (game: Game) => suggestMoves(game, 1)[0],
  rankMoves: (game: Game) => rankMoves(game)[0].move,
  analyze: async (game: Game) => (await analyze(game, { seed: 1, timeMs: 100 })).moves[0].move,
};
const isExchange = (move: Move) => 'exchange' in move;

describe.each(Object.entries(advisers))('%s', (_, advise) => {
  test('makes the last pass in a game that it has won', async () => {
    const game = after('RETAINSEEADLNOAEEIOTN', ['8D RETAINS', '-E', '-', '-']);
    expect(await advise(game)).toEqual({ pass: true });
  });

  test('exchanges a bad rack when behind, since that is no pass', async () =>
    expect(await advise(after('RETAINSUUUIIVW', ['8D RETAINS', '-', '-']))).toHaveProperty('exchange'));

  test('plays that rack when it has no exchange left', async () => {
    const game = after('UUUIIVWRETAINSW', ['-W', '8D RETAINS'], { maxExchanges: 1 });
    expect(await advise(game)).toHaveProperty('word');
  });
});

test.each(['beginner', 'casual', 'strong', 'expert'] as const)('with no play or exchange, %s passes', (level) => {
  const game = after('VVWWBCC', [], { maxExchanges: 0 });
  expect(chooseMove(game, { level, seed: 1, timeMs: 50 })).toEqual({ pass: true });
});

test('an exchange that is not left is neither tried nor advised in review', () => {
  const game = after('UUUIIVW', [], { maxExchanges: 0 });
  expect(codeOf(() => rankMoves(game, { include: ['-UU'] }))).toBe('NO_EXCHANGES_LEFT');
  game.pass();
  expect(isExchange(review(game).turns[0].best)).toBe(false);
});

test('with five in the Spanish bag, exchanges of up to five tiles are ranked', () => {
  const line = fixture('positions/spanish-five-in-bag.cgp').toString();
  const sizes = rankMoves(line, { limit: 1000 }).flatMap(({ move }) =>
    'exchange' in move ? new Edition('spanish').split(move.exchange).length : [],
  );
  expect([...new Set(sizes)].sort()).toEqual([1, 2, 3, 4, 5]);
  expect(rankMoves(line, { limit: 1000, rules: { minBagToExchange: 7 } }).some(({ move }) => isExchange(move))).toBe(
    false,
  );
});

test('the pre-endgame sees that the leader would answer a pass with the last one', async () => {
  const [board, racks] = fixture('positions/one-in-bag.cgp').toString().split(' ');
  const line = `${board} ${racks} 300/340 1 passes-to-end 3; passes 1;`;
  const { method, moves } = await analyze(line, { include: ['-'], seed: 1, timeMs: 300 });
  const pass = moves.find(({ move }) => 'pass' in move)!;
  expect([method, Math.abs(pass.margin) < 20, pass.winChance < 0.1]).toEqual(['pre-endgame', true, true]);
});

test("a puzzle's position keeps the limits and the counts", () => {
  const view = viewOf(after('UUUIIVW', ['-UU', '-', '-V'], { maxExchanges: 2 }));
  const { rules, exchanges } = viewOfLine(positionOf(view), {});
  expect([rules.maxExchanges, rules.passesToEnd, exchanges]).toEqual([2, 3, [0, 2]]);
});
