import fc from 'fast-check';
import { Game, rankMoves, review } from '../../scrabble';
import fitted from '../../src/analysis/equity/equity-weights.json';
import { openingCost } from '../../src/analysis/equity/openings';
import { evaluatorFor, valuationIn } from '../../src/analysis/equity/equity';
import { valuerWith, WEIGHT_SHIFT, WeightLayout } from '../../src/analysis/equity/leaves';
import { Edition, ENGLISH } from '../../src/editions/edition';
import { POINT } from '../../src/solver/rank';
import { subrackWithout, tilesIn } from '../../src/solver/subracks';
import { inOrder } from '../../src/tiles/rack';
import { builtInWords } from '../../src/words/word-set';
import { RidgeRegression } from '../../tools/ridge';
import { holds, playedGame, sized } from '../support/helpers';

const tilesOf = (text: string) => inOrder(ENGLISH.alphabet.require(text, 'Tiles'));

/** The points that keeping some of a rack is worth after a play. */
function worthOf(kept: string, played: string, unseen: string) {
  const rack = tilesOf(kept + played);
  const { leaves } = valuationIn(evaluatorFor(ENGLISH, builtInWords(ENGLISH)), {
    cells: new Uint8Array(225),
    rack,
    bagSize: unseen.length - 7,
    mostToExchange: 0,
    othersPoints: 0,
    unseen: tilesOf(unseen),
  });
  return leaves[subrackWithout(rack, tilesOf(played))] / POINT;
}

test('a leave is valued in play as it was in training, for any size of rack', () =>
  holds(
    fc.property(fc.stringMatching(/^[A-Z?]{1,9}$/), (text) => {
      const edition = new Edition({ rackSize: 9 });
      const layout = new WeightLayout(edition);
      const weights = Int16Array.from({ length: layout.count }, (_, at) => ((at * 7919) % 2001) - 1000);
      const rack = tilesOf(text);
      const sumOf = (subrack: number) =>
        layout.featuresOf(tilesIn(rack, subrack)).reduce((sum, at) => sum + weights[at], 0);
      const leaves = valuerWith(edition, weights)(rack);
      expect(leaves).toEqual(leaves.map((_, subrack) => (subrack === 0 ? 0 : sumOf(subrack) >> WEIGHT_SHIFT)));
    }),
    sized(5, 15),
  ));

test('vowels are worth more when consonants are left to draw, and a Q when a U is', () => {
  const [consonants, vowels] = ['BCDGLLMNNNPRRRSTTTTVEAOI', 'AAAAEEEEEEIIIIOOOONRTDLS'];
  expect(worthOf('AEI', 'FHWY', consonants)).toBeGreaterThan(worthOf('AEI', 'FHWY', vowels) + 5);
  expect(worthOf('Q', 'FHWYBC', `${consonants}UUU`) - worthOf('K', 'FHWYBC', `${consonants}UUU`)).toBeGreaterThan(
    worthOf('Q', 'FHWYBC', `${consonants}OOO`) - worthOf('K', 'FHWYBC', `${consonants}OOO`),
  );
});

test('it is better to leave one tile in the bag than to empty it', () =>
  expect(worthOf('DLT', 'FHWY', 'AEIONRTAEIOS')).toBeGreaterThan(worthOf('DLT', 'FHWY', 'AEIONRTAEIS') + 2));

test('a vowel costs equity beside a triple word square, and more between two', () => {
  const costOf = openingCost(ENGLISH, new Uint8Array(225), fitted.openings);
  const [plain, beside, between] = [
    [4, 11],
    [1, 7],
    [1, 0],
  ].map(([row, column]) => costOf(row, column, true, tilesOf('E')[0]));
  expect([plain < beside, beside < between]).toEqual([true, true]);
});

test('a review values the move made as rankMoves does', () => {
  const game = new Game({ seed: 6, rules: 'tournament' });
  const losses = [];
  while (game.tilesRemaining() > 0) {
    const [best, , third] = rankMoves(game, { limit: 3 });
    losses.push(expect.closeTo(best.equity - third.equity, 0));
    game.play(third.move);
  }
  expect(review(game).turns.map(({ equityLost }) => equityLost)).toEqual(losses);
});

test('the best few by equity are the start of the whole ranking, in any edition', () =>
  holds(
    fc.property(fc.integer(), fc.constantFrom('english', 'friends', 'french'), fc.nat(22), (seed, edition, turns) => {
      const game = playedGame({ seed, edition, rules: { blanks: 1 } }, ({ history }) => history.length === turns);
      fc.pre(!game.result);
      expect(rankMoves(game, { limit: 4 })).toEqual(rankMoves(game, { limit: Infinity }).slice(0, 4));
    }),
    sized(3, 8),
  ));

test('the fit finds weights from the differences within groups alone', () => {
  const regression = new RidgeRegression(2, 1e-9);
  const group = (luck: number, ...samples: number[][]) =>
    regression.add(samples.map((features) => ({ features, target: luck + 3 * features[0] - 2 * features[1] })));
  group(100, [1, 0], [0, 0], [2, 1]);
  group(-7, [0, 1], [1, 3]);
  expect(regression.solve()).toEqual([expect.closeTo(3, 6), expect.closeTo(-2, 6)]);
});
