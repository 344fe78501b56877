import {
  analyze,
  Board,
  deepReview,
  Dictionary,
  formatMove,
  Game,
  parseGCG,
  rankMoves,
  type Analysis,
  type AnalyzeOptions,
} from '../../scrabble';
import { analyzeView } from '../../src/analysis/analyze';
import { momentsOf } from '../../src/analysis/review/moments';
import { replayOf } from '../../src/records/log';
import { Tally } from '../../src/analysis/simulation/tally';
import { Budget } from '../../src/analysis/threads/budget';
import { viewOf } from '../../src/analysis/view';
import { fixture, playedGame, sized } from '../support/helpers';

const record = parseGCG(fixture('gcg/endgame-block.gcg'));
afterEach(() => jest.restoreAllMocks());

const midGame = () => playedGame({ seed: 4, rules: 'tournament' }, ({ history }) => history.length === 6);

function withBag(size: number): Game {
  for (let seed = 1; ; seed++) {
    const game = playedGame({ seed, rules: 'tournament' }, (each) => each.tilesRemaining() <= size);
    if (!game.result && game.tilesRemaining() === size) return game;
  }
}

test('a seed repeats a simulation on any number of threads, and another seed does not', async () => {
  // Each thread indexes its words afresh, which is quicker for a few.
  const dictionary = sized(new Dictionary(new Dictionary().match('???')), undefined);
  const game = Game.fromJSON(midGame().toJSON(), { dictionary });
  const { ofSearches } = Budget;
  jest.spyOn(Budget, 'ofSearches').mockImplementation(() => ofSearches(sized(4000, 10_000)));
  const one = await analyze(game, { seed: 1, threads: 1, limit: 3 });
  expect(one).toMatchObject({ method: 'simulation', exact: false, progress: 1, moves: { length: 3 } });
  expect(await analyze(game, { seed: 1, threads: 3, limit: 3 })).toEqual(one);
  const [other] = (await analyze(game, { seed: 2 })).moves;
  const [{ winChance, error }] = one.moves;
  expect(other.winChance).not.toBe(winChance);
  expect(Math.abs(other.winChance - winChance)).toBeLessThan(5 * error!);
});

test('an abort resolves with the best so far', async () => {
  const stopper = new AbortController();
  const seen: Analysis[] = [];
  const onProgress = (soFar: Analysis) => seen.push(soFar) && soFar.samples > 0 && stopper.abort();
  const { samples, progress } = await analyze(midGame(), { timeMs: 1e6, signal: stopper.signal, onProgress });
  expect([samples >= seen.at(-1)!.samples, samples > 0, progress < 1]).toEqual([true, true, true]);
});

test('with no time it takes one of the best by equity, and claims no proof', async () => {
  const game = midGame();
  const [{ move }] = (await analyze(game, { timeMs: 0 })).moves;
  expect(rankMoves(game, { limit: 6 }).map((ranked) => ranked.move)).toContainEqual(move);
  expect(await analyze(withBag(0), { timeMs: 0, limit: 1 })).toMatchObject({ exact: false, moves: { length: 1 } });
});

test('a pre-endgame tries each tile that the bag may hold', async () => {
  const game = withBag(1);
  const { ofSearches } = Budget;
  jest.spyOn(Budget, 'ofSearches').mockImplementationOnce(() => ofSearches(2000));
  const { method, samples, moves } = await analyze(game, { seed: 1, limit: 1, threads: 1 });
  expect([method, samples]).toEqual(['pre-endgame', new Set(viewOf(game).unseen).size]);
  // So brief a search proves nothing here, and says so.
  expect([moves[0].exact, moves[0].error! > 0]).toEqual([undefined, true]);
});

test('draws are weighed by their ways, and a deeper result replaces a shallower one', () => {
  const figures = (winChance: number) => ({ winChance, lead: 0, utility: 0 });
  const tally = new Tally([figures(0.9)], 8, [6, 2]);
  for (const draw of [0, 1]) tally.set(0, draw, figures(1));
  tally.set(0, 0, figures(0));
  expect([tally.estimates('winChance'), tally.errorOf(0)]).toEqual([[0.25], undefined]);
});

test('a lucky start does not put a move far ahead, and moves are compared on the deals that they share', () => {
  const figures = (winChance: number) => ({ winChance, lead: 0, utility: 0 });
  const tally = new Tally([figures(0.5), figures(0.5), figures(0.5)], 16);
  for (let deal = 0; deal < 16; deal++) tally.set(0, deal, figures(deal < 4 ? 1 : 0));
  for (let deal = 0; deal < 4; deal++) tally.set(1, deal, figures(1));
  expect(tally.estimates('winChance')).toEqual([0.375, 0.375, 0.375]);
});

test('an endgame finds the block, and proves it', async () => {
  const { method, exact, moves } = await analyzeView([...momentsOf(replayOf(record), {})][20].view, {
    limit: 1,
    seed: 1,
    threads: 1,
  });
  expect([method, exact, formatMove(moves[0].move), moves[0].winChance]).toEqual(['endgame', true, 'O12 LEK', 1]);
});

test.each([1, 2, 3, 4])('each line of endgame %i plays out to its margin', async (seed) => {
  const game = playedGame({ seed }, (each) => each.tilesRemaining() === 0);
  const stopper = new AbortController();
  const onProgress = (soFar: Analysis) => soFar.moves[0].line && stopper.abort();
  const { moves } = await analyze(game, { limit: 3, signal: stopper.signal, onProgress });
  const leadIn = ({ players }: Game) => players[game.turn].score - players[1 - game.turn].score;
  for (const { move, margin, line } of moves) {
    const copy = Game.fromJSON(game.toJSON());
    for (const each of line!) copy.play(each);
    expect([line![0], copy.result === null, leadIn(copy) - leadIn(game)]).toEqual([move, false, margin]);
  }
});

test('three players of another edition get a simulation', async () => {
  const game = new Game({ edition: 'spanish', players: ['A', 'B', 'C'], seed: 1 });
  const [{ winChance }] = (await analyze(game, { seed: 1, limit: 1, timeMs: sized(300, undefined) })).moves;
  expect([winChance > 0.2, winChance < 0.6]).toEqual([true, true]);
});

test.each<[AnalyzeOptions, RegExp]>([
  [{ threads: 0 }, /threads/],
  [{ limit: 0 }, /limit/],
  [{ timeMs: -1 }, /timeMs/],
  [{}, /2 of Q/],
])('%j is refused', (options, message) =>
  expect(analyze(`${new Board().toCGP()} QQ/ 0/0 0`, options)).rejects.toMatchObject({
    code: 'BAD_INPUT',
    message: expect.stringMatching(message),
  }),
);

describe('a deep review', () => {
  test('charges a lost game to the move that lost it', async () => {
    const { turns, summaries } = await deepReview(parseGCG(fixture('gcg/sixth-scoreless-turn.gcg')), { timeMs: 0 });
    expect(turns[7]).toMatchObject({ winChance: expect.closeTo(0, 1), alternatives: { length: 3 } });
    expect(turns[7].winChanceLost).toBeGreaterThan(0.05);
    expect(summaries).toMatchObject([
      { name: 'Ann', turns: 4 },
      { name: 'Bob', turns: 4 },
    ]);
  });

  test('passes over unknown racks, and an abort keeps the finished turns', async () => {
    const stopper = new AbortController();
    const onProgress = (done: number) => done === 2 && stopper.abort();
    const { turns } = await deepReview(parseGCG(fixture('gcg/count-and-rackless.gcg')), {
      timeMs: 20,
      signal: stopper.signal,
      onProgress,
    });
    expect(turns.map((turn) => 'winChance' in turn)).toEqual([true, false]);
  });
});
