// The equity that a full rack makes, beyond that of other racks on the same board. It is a weight for the rack's bingo
// class, plus two sums mixed by how often that class plays all its tiles: one for such turns, over the rack's tiles and
// pairs, and one for the other turns, over its triples too.
import type { Tile } from '../../src/editions/alphabet';
import type { SearchContext } from '../../src/solver/move-generator';
import type { Random } from '../../src/support/random';
import { BINGO_CLASSES, bingoClassifier } from './bingo-classes';
import { Descent } from './descent';
import type { RackIndex } from './rack-index';
import { RACKS_PER_BOARD, type RackSamples } from './rack-samples';

const EPOCHS = 4;
const LEARNING_RATE = 0.4;
const SNAPSHOTS = 200;
/** A weight is pulled towards zero as if this many more samples had shown it to be zero. */
const SHRINKAGE = { class: 1, tile: 5, pair: 100, triple: 600 };
const MOST_TERMS = 256;

/** A rack's value is the sum of the weights at `indices`, each times its share. */
interface Terms {
  readonly indices: Int32Array;
  readonly shares: Float64Array;
  count: number;
}

function createTerms(): Terms {
  return { indices: new Int32Array(MOST_TERMS), shares: new Float64Array(MOST_TERMS), count: 0 };
}

function sumOf({ indices, shares, count }: Terms, weights: Float64Array): number {
  let sum = 0;
  for (let term = 0; term < count; term++) sum += shares[term] * weights[indices[term]];
  return sum;
}

export class RackModel {
  readonly #index: RackIndex;
  readonly #classOf: (rack: readonly Tile[]) => number;
  readonly #bingoRates = new Float64Array(BINGO_CLASSES);
  readonly #shrinkage: Float64Array;
  readonly #terms = createTerms();
  #weights: Float64Array;

  constructor(context: SearchContext, index: RackIndex) {
    const { kinds } = index;
    this.#index = index;
    this.#classOf = bingoClassifier(context, index);
    this.#shrinkage = Float64Array.from([
      ...new Array<number>(BINGO_CLASSES).fill(SHRINKAGE.class),
      ...new Array<number>(2 * kinds).fill(SHRINKAGE.tile),
      ...new Array<number>(2 * kinds ** 2).fill(SHRINKAGE.pair),
      ...new Array<number>(kinds ** 3).fill(SHRINKAGE.triple),
    ]);
    this.#weights = new Float64Array(this.#shrinkage.length);
  }

  valueOf(rack: readonly Tile[]): number {
    return sumOf(this.#read(rack, this.#terms), this.#weights);
  }

  /** Each fit starts from the weights of the one before. */
  fit(samples: RackSamples, random: Random): void {
    this.#countBingos(samples);
    const uses = new Float64Array(this.#weights.length);
    for (let sample = 0; sample < samples.length; sample++) {
      const { indices, count } = this.#read(samples.rackAt(sample), this.#terms);
      for (let term = 0; term < count; term++) uses[indices[term]]++;
    }
    const pulls = uses.map((count, at) => this.#shrinkage[at] / count);
    const descent = new Descent(this.#weights, LEARNING_RATE);
    const racks = Array.from({ length: RACKS_PER_BOARD }, createTerms);
    const boards = samples.length / RACKS_PER_BOARD;
    const order = Int32Array.from({ length: boards }, (_, board) => board);
    for (let turn = 0; turn < EPOCHS * boards; turn++) {
      const [at, other] = [turn % boards, (turn % boards) + random(boards - (turn % boards))];
      [order[at], order[other]] = [order[other], order[at]];
      const first = order[at] * RACKS_PER_BOARD;
      const errors = racks.map(
        (terms, i) =>
          sumOf(this.#read(samples.rackAt(first + i), terms), descent.weights) - samples.equities[first + i],
      );
      const boardLuck = errors.reduce((sum, error) => sum + error) / errors.length;
      racks.forEach(({ indices, shares, count }, i) => {
        for (let term = 0; term < count; term++) {
          const index = indices[term];
          descent.step(index, shares[term] * (errors[i] - boardLuck) + pulls[index] * descent.weights[index]);
        }
      });
      if (turn >= (EPOCHS / 2) * boards && turn % Math.ceil(boards / SNAPSHOTS) === 0) descent.snapshot();
    }
    this.#weights = descent.mean();
  }

  #countBingos(samples: RackSamples): void {
    const counts = new Float64Array(BINGO_CLASSES).fill(1);
    const bingos = new Float64Array(BINGO_CLASSES).fill(0.5);
    for (let sample = 0; sample < samples.length; sample++) {
      const bingoClass = this.#classOf(samples.rackAt(sample));
      counts[bingoClass]++;
      if (samples.kept[sample] === 0) bingos[bingoClass]++;
    }
    this.#bingoRates.set(bingos.map((count, at) => count / counts[at]));
  }

  #read(rack: readonly Tile[], terms: Terms): Terms {
    const index = this.#index;
    const { kinds } = index;
    const { indices, shares } = terms;
    const pairs = BINGO_CLASSES + 2 * kinds;
    const triples = pairs + 2 * kinds ** 2;
    let count = 0;
    const add = (at: number, share: number): void => {
      indices[count] = at;
      shares[count++] = share;
    };
    add(this.#classOf(rack), 1);
    const rate = this.#bingoRates[indices[0]];
    for (let third = 0; third < rack.length; third++) {
      const c = index.kindOf(rack[third]);
      add(BINGO_CLASSES + 2 * c, rate);
      add(BINGO_CLASSES + 2 * c + 1, 1 - rate);
      for (let second = 0; second < third; second++) {
        const pair = c * kinds + index.kindOf(rack[second]);
        add(pairs + 2 * pair, rate);
        add(pairs + 2 * pair + 1, 1 - rate);
        for (let first = 0; first < second; first++) add(triples + pair * kinds + index.kindOf(rack[first]), 1 - rate);
      }
    }
    terms.count = count;
    return terms;
  }
}
