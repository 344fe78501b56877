// Trains the leave values by self-play and writes their pack: npm run train -- [EDITION] [GAMES]
//
// A leave is worth the equity of the next turn it leads to, less that of a fresh rack. The computer plays itself, and
// on each board several leaves are filled up from the unplayed tiles and given their best move. Comparing them on
// the same board takes the board's luck out. The weights are fitted to those differences by gradient descent, and
// each generation plays with the weights of the one before. It is seeded, and starts from all zeros.
import { bestByEquity, equityOf, evaluatorFor, type Evaluator } from '../src/analysis/equity/equity';
import { valuerWith, WEIGHT_SHIFT, WeightLayout, type Weights } from '../src/analysis/equity/leaves';
import { afterMove, situationAt, simStateFor, type SimState } from '../src/analysis/simulation/sim-state';
import { byNumber } from '../src/editions/alphabet';
import { editionOf } from '../src/editions/edition';
import { startingState } from '../src/game/rules/public-state';
import { resolveRules } from '../src/game/rules/rules';
import { packFile } from '../src/platform/packs';
import { POINT } from '../src/solver/rank';
import { createRandom, shuffled } from '../src/support/random';
import { subtractTiles } from '../src/tiles/rack';
import { builtInWords } from '../src/words/word-set';
import { writeData } from './data/files';

const [name = 'english', lastGames = '14000'] = process.argv.slice(2);
const GAMES_BY_GENERATION = [500, 800, 1200, 2000, Number(lastGames)];
const LEAVES_PER_BOARD = 8;
const EPOCHS = 8;
const LEARNING_RATE = 0.5;
/** Each weight is pulled towards zero as if this many more samples had shown it to be zero. */
const SHRINKAGE = 150;

const edition = editionOf(name);
const { rackSize } = edition;
const rules = resolveRules(edition, 'tournament');
const layout = new WeightLayout(edition);
const random = createRandom(1);

/** The leaves tried on one board, and the equity that each led to. */
type Trial = { leave: number[]; equity: number }[];

function tryLeaves(evaluator: Evaluator, state: SimState, recentLeaves: (readonly number[])[]): Trial {
  const unplayed = [...state.bag, ...state.racks.flat()];
  return Array.from({ length: LEAVES_PER_BOARD }, (_, index) => {
    // Mostly leaves that a player chose, where precision matters; the rest at random, so that bad ones are known too.
    const chosen = recentLeaves[index % 3 === 0 ? -1 : random(recentLeaves.length || 1)];
    const isPossible = chosen && subtractTiles(unplayed, chosen).missing.length === 0;
    const leave = isPossible ? [...chosen] : shuffled(unplayed, random).slice(0, random(rackSize + 1));
    const rack = [...leave, ...shuffled(subtractTiles(unplayed, leave).left, random)].slice(0, rackSize);
    const best = bestByEquity(evaluator, { ...situationAt(state), rack: rack.sort(byNumber) });
    if (recentLeaves.push(best.kept) > 200) recentLeaves.shift();
    return { leave: leave.sort(byNumber), equity: equityOf(best) };
  });
}

function selfPlay(evaluator: Evaluator, games: number): Trial[] {
  const trials: Trial[] = [];
  const recentLeaves: (readonly number[])[] = [];
  for (let game = 0; game < games; game++) {
    const bag = shuffled(edition.allTiles(rules.blanks), random);
    const start = simStateFor(
      { edition, rules, ...startingState(edition, 2) },
      [bag.splice(0, rackSize), bag.splice(0, rackSize)],
      bag,
    );
    const afterBest = (state: SimState): SimState =>
      afterMove(state, bestByEquity(evaluator, situationAt(state)), random);
    for (let state = afterBest(start); state.bag.length > 0 && !state.isOver; state = afterBest(state)) {
      trials.push(tryLeaves(evaluator, state, recentLeaves));
    }
  }
  return trials;
}

/** Ridge regression by AdaGrad, averaged over the later epochs. */
function fit(trials: readonly Trial[]): Weights {
  const uses = new Float64Array(layout.count);
  for (const { leave } of trials.flat()) for (const feature of layout.featuresOf(leave)) uses[feature]++;
  const weights = new Float64Array(layout.count);
  const squares = new Float64Array(layout.count).fill(1);
  const sums = new Float64Array(layout.count);
  let snapshots = 0;

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    shuffled(trials, random).forEach((trial, index) => {
      // The empty leave is worth zero by definition, so it has no weights.
      const features = trial.map(({ leave }) => (leave.length > 0 ? layout.featuresOf(leave) : []));
      const errors = trial.map(({ equity }, i) =>
        features[i].reduce((sum, feature) => sum + weights[feature], -equity),
      );
      const boardLuck = errors.reduce((sum, error) => sum + error) / errors.length;
      features.forEach((ofLeave, i) => {
        for (const feature of ofLeave) {
          const gradient = errors[i] - boardLuck + (SHRINKAGE * weights[feature]) / uses[feature];
          squares[feature] += gradient ** 2;
          weights[feature] -= (LEARNING_RATE * gradient) / Math.sqrt(squares[feature]);
        }
      });
      if (epoch < EPOCHS / 2 || index % 500 !== 0) return;
      weights.forEach((weight, feature) => (sums[feature] += weight));
      snapshots++;
    });
  }
  return Int16Array.from(sums, (sum) => Math.round((sum / snapshots) * POINT * 2 ** WEIGHT_SHIFT));
}

function summarize(weights: Weights): string {
  const value = (leave: string): number =>
    layout
      .featuresOf(edition.alphabet.require(leave, 'A leave').sort(byNumber))
      .reduce((sum, feature) => sum + weights[feature], 0) /
    POINT /
    2 ** WEIGHT_SHIFT;
  return ['?', 'S', 'Z', 'E', 'Q', 'QU', 'UU', 'ERS', 'AEINST', 'ERS?']
    .filter((leave) => edition.alphabet.read(leave))
    .map((leave) => `${leave} ${value(leave).toFixed(1)}`)
    .join(', ');
}

let weights: Weights = new Int16Array(layout.count);
for (const games of GAMES_BY_GENERATION) {
  weights = fit(selfPlay(evaluatorFor(edition, builtInWords(edition), valuerWith(edition, weights)), games));
  console.log(`${games} games: ${summarize(weights)}`);
  writeData(packFile('leaves', name), new Uint8Array(weights.buffer));
}
