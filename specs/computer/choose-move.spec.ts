import fc from 'fast-check';
import {
  chooseMove,
  chooseMoveAsync,
  Dictionary,
  findPlays,
  formatMove,
  Game,
  type Level,
  parseCGP,
  review,
} from '../../scrabble';
import { Budget, finish } from '../../src/analysis/threads/budget';
import { candidatesFor } from '../../src/analysis/equity/candidates';
import { equityOf, evaluatorFor } from '../../src/analysis/equity/equity';
import { suggestMoves } from '../../src/computer/hint';
import { likelyLeaves } from '../../src/analysis/simulation/likely-racks';
import { playPair, summarize } from '../../src/computer/match';
import { gameKind } from '../../src/session/kinds/game';
import { snapshotOf } from '../../src/session/snapshot';
import { viewOf } from '../../src/analysis/view';
import { ENGLISH } from '../../src/editions/edition';
import { builtInWords } from '../../src/words/word-set';
import { createRandom } from '../../src/support/random';
import { vocabularyOf } from '../../src/words/vocabulary';
import { codeOf, gameOptions, holds, playedGame, sized } from '../support/helpers';

const LEVELS: Level[] = ['beginner', 'casual', 'strong', 'expert'];
const evaluator = evaluatorFor(ENGLISH, builtInWords(ENGLISH));
const midGame = (seed: number, turns: number) =>
  playedGame({ seed, rules: 'tournament' }, ({ history }) => history.length === turns);

// The expert's full second of work would make these specs slow, and they hold for any amount.
const ofSearches = Budget.ofSearches;
beforeEach(() => jest.spyOn(Budget, 'ofSearches').mockImplementation(() => ofSearches(80)));
afterEach(() => jest.restoreAllMocks());

test.each(LEVELS)('%s plays legal moves to the end, for two to four players', (level) =>
  holds(
    fc.property(gameOptions, (options) => {
      const game = new Game(options);
      while (!game.result) game.play(chooseMove(game, { level, seed: 1 }));
      expect(game.history.filter(({ type }) => type === 'play').length).toBeGreaterThan(12);
      expect(codeOf(() => chooseMove(game, { level }))).toBe('GAME_OVER');
    }),
    sized(1, 2),
  ),
);

test.each(LEVELS)("%s cannot see the other rack or the bag's order, and repeats by seed", (level) => {
  const [own, drawn] = ['AEGNRTU', 'IOS'];
  const moves = ['QZXJKVV' + drawn + 'EEEE', 'SSBLAEI' + drawn + 'UUVW', 'DDEOOPM' + drawn + '??'].map(
    (hidden, seed) => {
      const game = new Game({ rules: 'tournament', seed, drawOrder: own + hidden });
      game.play('8G RUN');
      game.pass();
      const view = viewOf(game);
      return [{ ...view, words: view.words.fingerprint() }, formatMove(chooseMove(game, { level, seed: 5 }))];
    },
  );
  expect(moves).toEqual([moves[0], moves[0], moves[0]]);
});

test.each(LEVELS)("%s uses the game's own dictionary, and exchanges or passes when stuck", (level) => {
  const options = { dictionary: new Dictionary(['xqz']), drawOrder: 'XQZAAAAEEEEIII' };
  const [game, noExchanges] = [new Game(options), new Game({ ...options, rules: { minBagToExchange: 99 } })];
  for (const each of [game, noExchanges]) each.play(chooseMove(each, { level }));
  expect(noExchanges.history[0]).toMatchObject({ play: { word: 'XQZ' } });
  expect(chooseMove(game, { level })).toHaveProperty('exchange');
  expect(chooseMove(noExchanges, { level })).toEqual({ pass: true });
});

test.each(LEVELS)('%s forms no obscenity, even as a cross-word, unless allowed', (level) => {
  const game = new Game({
    dictionary: new Dictionary(['hit', 'shit', 'so']),
    drawOrder: 'HITAAAASOEEEEE',
    rules: { minBagToExchange: 99 },
  });
  game.play('8H HIT');
  expect(chooseMove(game, { level })).toEqual({ pass: true });
  expect(
    findPlays(game.board, 'SO')
      .map(({ word }) => word)
      .sort(),
  ).toEqual(['SHIT', 'SO']);
  expect(chooseMove(game, { level: level === 'expert' ? 'strong' : level, allowOffensive: true })).toHaveProperty(
    'word',
  );
});

test.each([
  ['beginner', 20],
  ['casual', 35],
] as const)('%s forms only common words', (level, vocabulary) => {
  const game = new Game({ seed: 4 });
  while (!game.result) game.play(chooseMove(game, { level, seed: 1 }));
  const words = game.history
    .flatMap((turn) => (turn.type === 'play' ? turn.words : []))
    .map(({ word }) => word.toLowerCase());
  expect(words.filter((word) => !vocabularyOf(ENGLISH).commonWords(vocabulary).has(word))).toEqual([]);
});

test('strong gives up equity to win a close endgame, and only a close one', () => {
  const moveAt = (scores: string) => {
    const board =
      'QI5AVRUGA2/AtREMBLE1E5/T8P2J2/1EpINAOI1A1SO2/1LOTO2DRIFTY2/9R1UP2/6OVUM1DA2/6NONAGED2/F6W1N5/OB1WINGS7/UR1I11/EE1TRISECTS4/TICH11/1DAY11/2A12';
    return formatMove(chooseMove(Game.fromPosition(parseCGP(`${board} IKOEZNE/EHXELL ${scores} 0`))));
  };
  expect([moveAt('360/370'), moveAt('460/370')]).toEqual(['1D ZE', '11K OZEKI']);
});

test('strong exchanges a dreadful rack, and does not waste a blank', () => {
  expect(chooseMove(new Game({ drawOrder: 'UUUIIIT' }))).toHaveProperty('exchange');
  const move = chooseMove(new Game({ drawOrder: '?VVWOOU', rules: 'tournament' }));
  expect(formatMove(move)).not.toMatch(/[a-z?]/);
});

test('the pruned search finds the best equity of all plays', () =>
  holds(
    fc.property(fc.integer(), fc.nat(26), (seed, turns) => {
      const game = midGame(seed, turns);
      fc.pre(!game.result);
      const equities = (count: number) => candidatesFor(evaluator, viewOf(game), count, () => true).map(equityOf);
      const view = viewOf(game);
      fc.pre(findPlays(game.board, game.players[game.turn].rack).length < 4000 && view.rack.length > 0);
      expect(equities(3)).toEqual(equities(100_000).slice(0, 3));
    }),
    sized(4, 12),
  ));

test('a seed gives the expert the same move on several threads as on one', async () => {
  jest.spyOn(Budget, 'ofSearches').mockImplementation(() => ofSearches(600));
  const game = playedGame({ seed: 3 }, (each) => each.tilesRemaining() <= 12);
  const options = { level: 'expert', seed: 1 } as const;
  expect(await chooseMoveAsync(game, { ...options, threads: 2 })).toEqual(chooseMove(game, options));
});

test('the expert infers that a modest play hid no bingo', () => {
  const game = new Game({ drawOrder: 'HAVEERT', seed: 1 });
  game.play('8G HAVE');
  const guesses = finish(likelyLeaves(evaluator, viewOf(game), ofSearches(4000), createRandom(1)));
  expect(guesses.length).toBeGreaterThan(10);
  const racks = guesses.map((leave) => `HAVE${ENGLISH.alphabet.write(leave)}`);
  expect(racks.flatMap((rack) => new Dictionary().wordsFrom(rack, { exact: true }))).toEqual([]);
});

test.each([4, 99])('the expert stops when its clock says so, %i turns in', (turns) => {
  const game = playedGame({ seed: 2 }, (each) => each.history.length === turns || each.tilesRemaining() === 0);
  let time = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (time += 0.25));
  expect(game.check(chooseMove(game, { level: 'expert', timeMs: 300, seed: 1 })).ok).toBe(true);
  expect(time).toBeGreaterThan(100);
  expect(time).toBeLessThanOrEqual(300);
  expect(game.check(chooseMove(game, { level: 'expert', timeMs: 0 })).ok).toBe(true);
});

test('a hint has the top score, and offers different words', () => {
  const hints = suggestMoves(new Game({ drawOrder: 'QUOTAES' }), 3).map(formatMove);
  expect(hints.map((hint) => new Game().board.play(hint).score)).toContain(
    findPlays(new Game().board, 'QUOTAES')[0].score,
  );
  expect(new Set(hints.map((hint) => hint.split(' ')[1])).size).toBe(3);
});

test.each([1, 2, 3])('a review finds no fault in a game of first hints, with seed %i', (seed) => {
  const game = new Game({ seed, rules: seed === 1 ? 'home' : 'tournament' });
  while (!game.result) game.play(suggestMoves(game, 1)[0]);
  expect(review(game).turns.filter(({ equityLost }) => equityLost > 0)).toEqual([]);
});

test("undo takes back the computer's reply too", async () => {
  const game = new Game({ meta: { computers: ['casual', null] } });
  for (let turn = 0; turn < 3; turn++) game.pass();
  const undone = await snapshotOf(gameKind, game).undone();
  const { computers, toAct, moveCount } = undone.status;
  expect([computers, ...toAct, moveCount]).toEqual([['casual', null], 1, 1]);
  await expect(undone.undone()).rejects.toMatchObject({ code: 'BAD_INPUT' });
});

describe('a match', () => {
  test('swaps seats on the same tiles', () => {
    const [first, second] = playPair({ levels: ['greedy', 'greedy'], rules: 'home', seed: 1 }, 0, new Dictionary());
    expect(first).not.toEqual(second);
    expect(second).toEqual(first.toReversed());
  });

  test("gives Wilson's interval, with a draw as half a win", () => {
    const summary = summarize([...new Array(59).fill([2, 1]), ...new Array(39).fill([0, 1]), [1, 1], [1, 1]]);
    expect(summary).toMatchObject({ wins: [59, 39], draws: 2, winRate: 0.6, meanScores: [1.2, 1] });
    expect(summary.interval).toEqual([expect.closeTo(0.502, 3), expect.closeTo(0.6906, 3)]);
  });
});
