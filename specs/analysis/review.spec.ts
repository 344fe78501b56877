import { chooseMove, formatGCG, formatMove, Game, parseGCG, review } from '../../scrabble';
import { momentsOf } from '../../src/analysis/review/moments';
import { replayOf } from '../../src/records/log';
import { biggestMisses, reviewedTurn } from '../../src/analysis/review/review';
import { chancesAfter, finalChances } from '../../src/analysis/review/swings';
import { fixture, playedGame } from '../support/helpers';

test('the strong computer loses nothing while the bag has tiles', () => {
  const game = new Game({ seed: 3, rules: 'tournament' });
  while (game.tilesRemaining() > 0) game.play(chooseMove(game));
  const { turns } = review(game);
  expect(turns).toHaveLength(game.history.filter(({ type }) => type !== 'settle').length);
  expect(
    turns.filter(({ equityLost, rackKnown, best, played }) => equityLost > 0 || !rackKnown || best !== played),
  ).toEqual([]);
});

test('a missed bingo is the biggest miss', () => {
  const game = new Game({ drawOrder: 'QUOTERSAEIIOUV', seed: 1 });
  for (const move of ['8H TO', '-IIUV', '-']) game.play(move);
  const reviewed = review(game);
  const [miss] = biggestMisses(reviewed, 0);
  expect([miss.event, formatMove(miss.played), formatMove(miss.best)]).toEqual([
    0,
    '8H TO',
    expect.stringMatching(/^8D (QUOTERS|QUESTOR)$/),
  ]);
  expect(miss.equityLost).toBeGreaterThan(50);
});

test.each(['home', 'tournament'] as const)('a %s game and its record get the same review', (rules) => {
  const game = playedGame({ seed: 8, rules });
  expect(review(parseGCG(formatGCG(game)))).toEqual(review(game));
});

test('says where a rack is only partly known', () =>
  expect(review(parseGCG(fixture('gcg/count-and-rackless.gcg'))).turns.map(({ rackKnown }) => rackKnown)).toEqual([
    true,
    false,
    false,
    false,
  ]));

test('a play that was challenged off counts as a lost turn', () => {
  const [phony] = review(parseGCG(fixture('gcg/phony-opening.gcg'))).turns;
  expect(phony.equityLost).toBeGreaterThan(20);
});

describe('an endgame is searched', () => {
  const text = String(fixture('gcg/endgame-block.gcg'));

  test('so a block that wins is the best move', () =>
    expect(review(parseGCG(text)).turns[20]).toMatchObject({ played: { word: 'LEK' }, equityLost: 0 }));

  test('so a higher score that loses is a miss', () => {
    const turn21 = (gcg: string) => [...momentsOf(replayOf(parseGCG(gcg)), {})][20];
    // Only the whole record shows that this game had no blanks.
    const sack = { ...turn21(text.replace(/O12 L\.K[^]*/, '5D SACK')), view: turn21(text).view };
    const { best, equityLost } = reviewedTurn(sack, () => true);
    expect([formatMove(best), equityLost > 10]).toEqual(['O12 LEK', true]);
  });
});

test('marks words outside its list, and tells which list the record names', () =>
  expect(review(parseGCG('#lexicon NWL23\n#player1 a\n#player2 b\n>a: 8H TAC\n>b: J8 .AT'))).toEqual({
    lexicon: 'NWL23',
    turns: [
      expect.objectContaining({ unlistedWords: ['TAC'] }),
      expect.not.objectContaining({ unlistedWords: expect.anything() }),
    ],
  }));

test("the graph's chances are by seat, add up to one, and follow a bingo", () => {
  const game = new Game({ players: ['A', 'B', 'C'], drawOrder: 'AEIIUUVQUOTERS', seed: 1 });
  for (const move of ['-', '8B QUOTERS']) game.play(move);
  const [before, after] = chancesAfter([...momentsOf(replayOf(game), {})]);
  expect(after.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  expect([after[1] > 0.5, before[1] < 0.5]).toEqual([true, true]);
  expect(finalChances([9, 5, 5], 0)).toEqual([0, 0.5, 0.5]);
});

test('once an endgame is lost, the graph does not swing back with each turn', () => {
  const chances = chancesAfter([...momentsOf(replayOf(parseGCG(fixture('gcg/endgame-block.gcg'))), {})]);
  expect(chances.slice(20).map(([first]) => first)).toEqual([1, 1, 1, 1, 1]);
});
