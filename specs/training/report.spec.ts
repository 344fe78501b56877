import { Dictionary, Game, parseGCG, report, review } from '../../scrabble';
import { trendPoints } from '../../src/training/report/trend';
import { codeOf, fixture, playedGame, sized, someMove } from '../support/helpers';

const recordOf = (...lines: string[]) => parseGCG(['#player1 a Ann Lee', '#player2 b Bob', ...lines].join('\n'));
const listOf = (words: string) => new Dictionary(words.split(' '));
const annIn = (words: string, ...lines: string[]) =>
  report([recordOf(...lines)], { player: 'a', dictionary: listOf(words) }).players[0];

test('it names the game, turn and word of each missed bingo', () => {
  const found = recordOf('>a: AEINRST 8D RETAINS +66 66');
  const missed = recordOf('>b: QUVVWWX - +0 0', '>a: AEINRST 8G RAT +6 6');
  const [ann] = report([found, missed], { player: 'ANN  lee', dictionary: listOf('retains rat') }).players;
  expect(ann).toMatchObject({ name: 'Ann Lee', games: 2, bingos: 1, turns: 2 });
  expect(ann.missedBingos).toEqual([{ game: 1, event: 1, word: 'RETAINS' }]);
});

test('a bingo that is challenged off is not found, and its word is listed', () => {
  const ann = annIn('retains', '>a: AEINRST 8D RETIANS +66 66', '>a: AEINRST -- -66 0');
  expect(ann).toMatchObject({ bingos: 0, unlistedWords: [{ game: 0, event: 0, word: 'RETIANS' }] });
  expect(ann.missedBingos.map(({ word }) => word)).toEqual(['RETAINS']);
});

test.each([
  ['wordKnowledge', 'retains rat', 'AEINRST 8G RAT +6 6'],
  ['wordKnowledge', 'zax at', 'AEINTXZ 8G AT +4 4'],
  ['placement', 'zebra', 'ABERSTZ 8F ZEBRA +32 32'],
  ['placement', 'zebra bar', 'ABERSTZ 8G BAR +10 10'],
  ['leave', 'zit zits', 'AEINSTZ 8E ZITS +26 26'],
  ['exchange', 'zebra', 'ABERSTZ -Z +0 0'],
])('a loss is put down to %s with the words %s', (kind, words, turn) => {
  const { byKind, byStage, equityLost } = annIn(words, `>a: ${turn}`);
  expect(equityLost).toBeGreaterThan(0);
  expect(byKind).toMatchObject({ [kind]: { turns: 1, equityLost } });
  expect(byStage.opening).toEqual({ turns: 1, equityLost });
});

test('a turn with no known rack is counted, and not judged', () => {
  const ann = annIn('retains rat', '>a: AEINRT 8G RAT +6 6', '>b: Q - +0 0', '>a: AEINRST -3 +0 6');
  expect(ann).toMatchObject({ unknownRacks: 2, turns: 0, equityLost: 0, equityLostPerTurn: 0, missedBingos: [] });
});

test('before the endgame it agrees with review, and both divisions add up to the whole', () => {
  const game = playedGame({ players: ['Ann', 'Bob'], seed: 3 });
  const dictionary = sized(listOf('at it on re in to'), undefined);
  const { turns } = review(game, { dictionary });
  for (const [seat, player] of report([game], { dictionary }).players.entries()) {
    const sum = (losses: { equityLost: number }[]) => losses.reduce((all, { equityLost }) => all + equityLost, 0);
    const own = turns.filter((turn) => turn.player === seat);
    const { endgame, ...earlier } = player.byStage;
    expect(player).toMatchObject({ turns: own.length, meanScore: game.players[seat].score });
    expect(player.wins).toBe(Number(game.result?.winners.join() === String(seat)));
    expect(sum(Object.values(earlier))).toBeCloseTo(sum(own.slice(0, own.length - endgame.turns)));
    expect(sum(Object.values(player.byKind))).toBeCloseTo(player.equityLost);
    expect(player.byKind.endgame.equityLost).toBe(endgame.equityLost);
    expect(player.equityLostPerTurn).toBeCloseTo(player.equityLost / own.length);
  }
});

test('whoever resigns loses, and an unfinished game has no result and no part in the mean', () => {
  const resigned = new Game({ players: ['ann lee', 'Cy'], seed: 1 });
  resigned.play(someMove(resigned));
  resigned.resign({ player: 0 });
  const { players } = report(new Set([recordOf('>a: AEINRST 8D RETAINS +66 66'), resigned]));
  expect(players.map(({ name, games, wins, losses }) => [name, games, wins, losses])).toEqual([
    ['Ann Lee', 2, 0, 1],
    ['Bob', 1, 0, 0],
    ['Cy', 1, 1, 0],
  ]);
  expect(players[0].meanScore).toBe(resigned.players[0].score);
  expect(players[0].trend.map(({ outcome }) => outcome)).toEqual(['unfinished', 'loss']);
});

test('a draw is no win', () => {
  const { players } = report([parseGCG(fixture('gcg/draw.gcg'))], { dictionary: listOf('at') });
  expect(players).toMatchObject([0, 1].map(() => ({ wins: 0, draws: 1, losses: 0 })));
});

test('an unknown player has no report, and one game is not a list', () => {
  const record = recordOf('>a: AEINRST 8G RAT +6 6');
  expect(report([record], { player: 'Cy' })).toEqual({ players: [] });
  expect(codeOf(() => report(record as never))).toBe('BAD_INPUT');
});

test('the trend groups games evenly, weighs them by their turns, and leaves out those not judged', () => {
  const trend = [1, 3, 0, 2, 2].map((turns, game) => ({
    game,
    outcome: 'win' as const,
    score: 0,
    turns,
    equityLost: turns && 6 + game,
  }));
  expect(trendPoints(trend, 2)).toEqual([
    { first: 1, last: 2, equityLostPerTurn: 13 / 4 },
    { first: 4, last: 5, equityLostPerTurn: 19 / 4 },
  ]);
});
