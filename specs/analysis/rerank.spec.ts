import { chooseMove, Edition, Game, type GameOptions } from '../../scrabble';
import { anyWord, candidatesFor } from '../../src/analysis/equity/candidates';
import { equityOf, evaluatorFor } from '../../src/analysis/equity/equity';
import { surveysAfter } from '../../src/analysis/equity/rerank/board-survey';
import { FEATURE_COUNT, featuresOf } from '../../src/analysis/equity/rerank/features';
import { HookFinder } from '../../src/analysis/equity/rerank/hooks';
import { BANDS, GROUPS, LineSurveyor, PLAYS } from '../../src/analysis/equity/rerank/line-survey';
import { networkOf } from '../../src/analysis/equity/rerank/network';
import { correctionsFor, rivalsAmong } from '../../src/analysis/equity/rerank/rerank';
import { viewOf } from '../../src/analysis/view';
import { cellOf } from '../../src/board/cells';
import { ENGLISH } from '../../src/editions/edition';
import { cellsAfter } from '../../src/solver/found-play';
import { createRandom } from '../../src/support/random';
import { builtInWords } from '../../src/words/word-set';
import { Learner } from '../../tools/rerank/learner';

/** Each turn of a game of strong against itself, with its best moves by equity. */
function turnsOf(options: GameOptions) {
  const game = new Game({ rules: 'tournament', seed: 1, ...options });
  const turns = [];
  while (!game.result) {
    const view = viewOf(game);
    const evaluator = evaluatorFor(view.edition, view.words);
    turns.push({ view, evaluator, moves: candidatesFor(evaluator, view, 8, anyWord) });
    game.play(chooseMove(game, { level: 'strong' }));
  }
  return turns;
}

const withBag = (options: GameOptions) => turnsOf(options).filter(({ view }) => view.bagSize > 0);

test.each(['A_', '_A', 'CA_', '_ATE', 'C_T', 'PL_NTS', 'QX_'])('the hooks of %s are those of the word list', (text) => {
  const { alphabet } = ENGLISH;
  const words = builtInWords(ENGLISH);
  const cells = Uint8Array.from(text, (name) => (name === '_' ? 0 : cellOf(alphabet.letters.indexOf(name), false)));
  const finder = new HookFinder({ edition: ENGLISH, words }, ENGLISH.allTiles(2));
  const { letters } = finder.at(cells, 0, text.indexOf('_'), text.length - 1, 1);
  expect(alphabet.letters.filter((_, letter) => letters & (1 << letter))).toEqual(
    alphabet.letters.filter((name) => words.has(text.replace('_', name))),
  );
});

function bestOf(...[evaluator, view, moves]: Parameters<typeof correctionsFor>) {
  const values = correctionsFor(evaluator, view, moves).map((correction, at) => equityOf(moves[at]) + correction);
  return moves[values.indexOf(Math.max(...values.slice(0, rivalsAmong(moves).length)))];
}

describe.each(['english', 'super', 'spanish'])('in %s', (edition) => {
  test('surveying only the lines that a play changes is like surveying the whole board', () => {
    for (const { view, evaluator, moves } of withBag({ edition })) {
      const surveyor = new LineSurveyor(evaluator, view.unseen);
      const plays = moves.map(({ play }) => play);
      const surveys = surveysAfter(view.edition, surveyor, view.cells, plays).map((survey) => [...survey]);
      plays.forEach((play, at) => {
        const cells = play ? cellsAfter(view.edition, view.cells, play) : view.cells;
        const [whole] = surveysAfter(view.edition, surveyor, cells, [null]);
        expect(Math.max(...whole.map((part, index) => Math.abs(part - surveys[at][index])))).toBeLessThan(1e-6);
      });
    }
  });

  test('every move has all its features, and none is far from zero', () => {
    const features = withBag({ edition }).flatMap(({ view, evaluator, moves }) => featuresOf(evaluator, view, moves));
    expect(new Set(features.map(({ length }) => length))).toEqual(new Set([FEATURE_COUNT]));
    expect(features.flat().filter((feature) => !(Math.abs(feature) < 20))).toEqual([]);
  });

  test('only the close moves are corrected, and sometimes another comes first', () => {
    const changed = withBag({ edition }).filter(({ view, evaluator, moves }) => {
      expect(correctionsFor(evaluator, view, moves).slice(rivalsAmong(moves).length).filter(Boolean)).toEqual([]);
      return bestOf(evaluator, view, moves) !== moves[0];
    });
    expect(changed.length).toBeGreaterThan(0);
  });
});

test('a player who is behind leaves more room for bingos than one who is ahead', () => {
  const turns = [1, 2, 3].flatMap((seed) => withBag({ seed }));
  const roomWith = (lead: number) =>
    turns.reduce((sum, { view, evaluator, moves }) => {
      const best = bestOf(evaluator, { ...view, scores: [200 + lead - equityOf(moves[0]), 200] }, moves);
      const [survey] = surveysAfter(view.edition, new LineSurveyor(evaluator, view.unseen), view.cells, [best.play]);
      return survey.subarray(PLAYS + (GROUPS - 1) * BANDS, PLAYS + GROUPS * BANDS).reduce((a, b) => a + b, sum);
    }, 0);
  expect(roomWith(-70)).toBeGreaterThan(roomWith(90));
});

test.each([
  ['once the bag is empty', () => turnsOf({}).filter(({ view }) => view.bagSize === 0)],
  ['for three players', () => turnsOf({ players: ['A', 'B', 'C'], rules: 'home' })],
  ['for another size of rack', () => turnsOf({ edition: new Edition({ rackSize: 6 }) })],
  ['near a stall', () => withBag({}).map((turn) => ({ ...turn, view: { ...turn.view, scorelessTurns: 4 } }))],
])('equity stands %s', (_, turns) => {
  const corrections = turns().flatMap(({ view, evaluator, moves }) => correctionsFor(evaluator, view, moves));
  expect(new Set(corrections)).toEqual(new Set([0]));
});

test('the network learns what no weighted sum can, whatever a group shares', () => {
  const random = createRandom(1);
  const learner = new Learner([2, 12, 1], random);
  for (let step = 0; step < 4000; step++) {
    const inputs = Array.from({ length: 3 }, () => [random(2), random(2)]);
    const shared = random(100);
    const targets = Float32Array.from(inputs, ([a, b]) => shared + (a ^ b));
    learner.add({ features: Float32Array.from(inputs.flat()), targets, weight: 1 });
    learner.step(0.01 * (1 - step / 4000), 0);
  }
  const network = networkOf(learner.layers, 2);
  const beyondZeros = (inputs: number[]) => Math.abs(Math.round(10 * (network(inputs) - network([0, 0]))));
  expect([beyondZeros([0, 1]), beyondZeros([1, 0]), beyondZeros([1, 1])]).toEqual([10, 10, 0]);
});
