import { analyze, Board, Dictionary, formatMove, Game, rankMoves, type AnalyzeOptions } from '../../scrabble';
import { Budget } from '../../src/analysis/threads/budget';
import { fixture } from '../support/helpers';

const QUOTA = '15/15/15/15/15/15/15/5QUOTA5/15/15/15/15/15/15/15';
const position = `${QUOTA} AEIUUTV/ 0/48 0`;
const empty = new Board().toCGP();
const { ofSearches } = Budget;
const quickly = (searches: number) => jest.spyOn(Budget, 'ofSearches').mockImplementation(() => ofSearches(searches));
const textsOf = (moves: readonly { move: Parameters<typeof formatMove>[0] }[]) =>
  moves.map(({ move }) => formatMove(move));
const oneInBag = fixture('positions/one-in-bag.cgp').toString();
const ONE = { seed: 1, threads: 1 };

afterEach(() => jest.restoreAllMocks());

describe('a move that is asked about', () => {
  test('is listed beyond the limit, once however it is written', async () => {
    const include = ['J8 AT', 'j8 .t', 'pass', 'exchange VA', { exchange: 'AV' }];
    const { moves } = await analyze(position, { include, limit: 1, timeMs: 0 });
    for (const listed of [moves, rankMoves(position, { include, limit: 1 })])
      expect(textsOf(listed.slice(1)).sort()).toEqual(['-', '-AV', 'J8 AT']);
    expect(moves.map(({ included }) => included)).toEqual([undefined, true, true, true]);
  });

  test('has the equity that it has in the whole list, and is not listed twice', () => {
    const all = rankMoves(position, { limit: 40 });
    expect(rankMoves(position, { limit: 0, include: textsOf(all) })).toEqual(all);
    expect(rankMoves(position, { limit: 40, include: textsOf(all) })).toEqual(all);
  });

  test.each<[AnalyzeOptions, string, RegExp]>([
    [{ include: ['J8 AV'] }, 'NOT_A_WORD', /AV/],
    [{ include: ['J8 AX'] }, 'NOT_IN_RACK', /X/],
    [{ include: ['1A RAT'] }, 'NOT_CONNECTED', /./],
    [{ include: ['exchange Z'] }, 'NOT_IN_RACK', /Z/],
    [{ include: ['exchange V'], rules: { minBagToExchange: 99 } }, 'BAG_TOO_SMALL', /99/],
    [{ include: ['nonsense'] }, 'BAD_INPUT', /nonsense/],
    [{ include: new Array(101).fill('pass') }, 'BAD_INPUT', /up to 100/],
    [{ opponentHolds: 'Q' }, 'BAD_INPUT', /cannot hold Q: none is unseen/],
    [{ opponentHolds: 'ZZ' }, 'BAD_INPUT', /of Z: only 1 is unseen/],
    [{ opponentHolds: 'EEEEEEEE' }, 'BAD_INPUT', /has 7 tiles, so cannot hold 8/],
    [{ opponentHolds: '?', rules: 'home' }, 'BAD_INPUT', /cannot hold \?/],
  ])('%j is refused', async (options, code, message) => {
    const refusal = expect.objectContaining({ code, message: expect.stringMatching(message) });
    await expect(analyze(position, options)).rejects.toEqual(refusal);
    expect(() => rankMoves(position, options)).toThrow(refusal);
  });
});

test('a game keeps its own rules', () =>
  expect(() => rankMoves(new Game({ seed: 1 }), { rules: 'tournament' })).toThrow(/its own rules/));

test('with the whole other rack known, the reply is certain', async () => {
  quickly(200);
  const options = { ...ONE, limit: 1, opponentHolds: 'AEINRST', include: ['pass'] };
  const { outlook } = (await analyze(`${empty} UUVVWWC/ 0/0 0`, options)).moves.find(({ included }) => included)!;
  expect(outlook!.reply).toMatchObject({ bingoChance: 1, commonest: [{ share: 1, score: outlook!.reply.meanScore }] });
});

test('tiles that the opponent holds cannot be drawn, which lowers the worth of an exchange', () => {
  const equityWith = (opponentHolds: string) =>
    rankMoves(position, { limit: 0, include: ['-V'], opponentHolds })[0].equity;
  expect(equityWith('??SSSS')).toBeLessThan(equityWith('UVWWY'));
});

describe('a reason', () => {
  const reasonFor = async (cgp: string, move: string, options: AnalyzeOptions = {}) =>
    (await analyze(cgp, { ...ONE, limit: 1, include: [move], ...options })).moves.find(({ included }) => included)!
      .reason;

  test('sets the leave against the score', async () => {
    quickly(2000);
    expect(await reasonFor(`${empty} AEINRST/ 0/0 0`, 'pass')).toMatch(
      /^Scores \d+ fewer than .*, but keeps AEINRST: you bingo next turn \d\d+% of the time instead of \d+%\. It wins .* against/,
    );
  });

  test('names the square that a move opens', async () => {
    quickly(1000);
    // Only QZ takes a hook, and a play on it reaches the triple word square.
    const dictionary = new Dictionary(['QZ', 'QX', 'QZA', 'AEIOUAEI', 'AEIOUAE']);
    expect(await reasonFor(`${empty} QZXJVVW/ 0/0 0`, '8G QZ', { dictionary, opponentHolds: 'AEIOUAE' })).toMatch(
      /^Scores 4 more than 8. QX, but opens [A-O]\d+, where the reply averages \d+\./,
    );
  });

  test('says when two moves cannot be told apart', async () => {
    quickly(200);
    const dictionary = new Dictionary(['QX']);
    const rules = { minBagToExchange: 99, stalledRounds: 99 };
    const { moves } = await analyze(`${empty} QXJVVWW/ 0/0 0`, { ...ONE, dictionary, rules, limit: 2 });
    expect(moves[0].reason).toMatch(
      /^Scores the same as .* QX\. The difference in winning chance is within the error\.$/,
    );
  });
});

test('with one tile in the bag, a move far down the order by equity is found and proven', async () => {
  const { method, moves } = await analyze(oneInBag, { ...ONE, limit: 1, include: ['13L FINI'] });
  expect(textsOf(rankMoves(oneInBag, { limit: 20 }))).not.toContain('13L FIAR');
  expect([method, textsOf(moves)]).toEqual(['pre-endgame', ['13L FIAR', '13L FINI']]);
  expect(moves).toMatchObject([
    { winChance: 6 / 8, exact: true },
    {
      winChance: 3 / 8,
      exact: true,
      reason: expect.stringMatching(
        /does worse if the bag holds \w or .*37.5% of the time against 75.0%, which is proven/,
      ),
    },
  ]);
});

test("with the opponent's rack known too, only one draw is left", async () => {
  quickly(500);
  const unseen = Object.entries(Game.fromPosition(oneInBag).unseen(0)).flatMap(([tile, count]) =>
    new Array(count).fill(tile),
  );
  expect(await analyze(oneInBag, { ...ONE, opponentHolds: unseen.slice(1) })).toMatchObject({ samples: 1 });
});

test('an exchange that ends the game is not proven, since what it draws is only sampled', async () => {
  quickly(1500);
  const lastTurn = oneInBag.replace('2S12', '15').replace('422/410 0', '422/422 5');
  const { moves } = await analyze(lastTurn, { ...ONE, rules: { minBagToExchange: 1 }, include: ['-F'] });
  expect(moves.find(({ included }) => included)).toMatchObject({ error: expect.any(Number), outlook: {} });
  expect(moves.find(({ included }) => included)).not.toHaveProperty('exact');
});

test('in a game that is all but won, the reason goes on to the margin', async () => {
  quickly(1500);
  const { moves } = await analyze(`${QUOTA} EFHRSTY/ 600/48 0`, { ...ONE, limit: 1, include: ['pass'] });
  expect(moves[1].reason).toMatch(/within the error\. It ends \d+ points worse on average\.$/);
});

test('a few deals give no reason but the score', async () => {
  quickly(60);
  const { moves } = await analyze(`${QUOTA} EFHRSTY/ 0/48 0`, { ...ONE, limit: 1, include: ['K4 THYRSE'] });
  expect(moves[1].reason).toMatch(/^Scores \d+ more than \w+ \w+\. /);
});
