// What one line of the board offers to a rack of unseen tiles, estimated without looking for words. Each stretch of
// squares that a play could fill gets a typical score, and a guess at how many of the rack's words would fit it.
import { letterOf, tileOf, type Cells } from '../../../board/cells';
import { MOST_LETTERS, type Tile } from '../../../editions/alphabet';
import { LARGEST_BOARD } from '../../../editions/edition';
import type { SearchContext } from '../../../solver/move-generator';
import { lowestBit } from '../../../words/graph';
import { HookFinder } from './hooks';
import { FIRST, INNER, LAST, letterSharesOf } from './letter-shares';
import { setFactsOf, type SetFacts } from './set-facts';

/** By the number of tiles laid: about how many words a rack makes, and the group that such plays are counted in. */
const WORDS_OF_RACK = [0, 3, 10, 22, 26, 15, 4.5, 0.7];
const GROUP_OF = [0, 0, 0, 1, 1, 2, 2, 3];
export const GROUPS = 4;
export const RACK_SIZE = WORDS_OF_RACK.length - 1;
/** A play is shared between the two of these scores that it lies between. A bingo's bonus is left out. */
const BAND_SCORES = [6, 12, 17, 23, 30, 38, 48, 62, 90];
export const BANDS = BAND_SCORES.length;
const TOP_SCORE = BAND_SCORES[BANDS - 1];
const BAND_AT = Float64Array.from({ length: TOP_SCORE }, (_, score) => {
  const band = BAND_SCORES.findLastIndex((least) => least <= score);
  return band < 0 ? 0 : band + (score - BAND_SCORES[band]) / (BAND_SCORES[band + 1] - BAND_SCORES[band]);
});
/** Multiplies the share of a letter that is played through: for a lone tile, and for each further one in a run. */
const [FIT_OF_TILE, FIT_IN_RUN] = [10, 2.5];
const LEAST_FIT = 0.002;
/** A short word through a hook reaches this far for a word premium. */
const REACH = 3;

// The parts of a survey. Those before BEST_HOOKS add up over the lines.
/** The plays expected in each group and band. */
export const PLAYS = 0;
/** The bingos expected through a vowel and through a consonant. */
export const BINGOS_THROUGH = PLAYS + GROUPS * BANDS;
/** For each letter, the room for bingos that it can hook, counting most where few other tiles can. */
export const OWN_LANES = BINGOS_THROUGH + 2;
/** For each letter, the most that it makes as a hook. */
export const BEST_HOOKS = OWN_LANES + MOST_LETTERS;
export const SURVEY_LENGTH = BEST_HOOKS + MOST_LETTERS;

// By place in the line. A fit is the share of a rack's words that the square allows as their first, inner or last letter.
const [firstFits, innerFits, lastFits, points, crossPoints, wordFactorAt] = Array.from(
  { length: 6 },
  () => new Float64Array(LARGEST_BOARD),
);
const hooks = new Int32Array(LARGEST_BOARD);

export class LineSurveyor {
  readonly #context: SearchContext;
  readonly #set: SetFacts;
  readonly #hooks: HookFinder;
  readonly #shares: Float64Array;
  readonly #usualPoints: number;
  /** The points of the tile that a player would put on a letter premium. */
  readonly highPoints: number;

  constructor(context: SearchContext, unseen: readonly Tile[]) {
    const { edition, words } = context;
    const { values } = edition;
    const sum = edition.pointsOn(unseen);
    this.#context = context;
    this.#set = setFactsOf(edition);
    this.#hooks = new HookFinder(context, unseen);
    this.#shares = letterSharesOf(words);
    this.#usualPoints = sum / unseen.length;
    this.highPoints = unseen.reduce((squares, tile) => squares + values[tile] * values[tile], 0) / (sum || 1);
  }

  /** Adds a line to the survey in `out`. The rows are numbered first, and then the columns. */
  survey(cells: Cells, line: number, out: Float64Array): void {
    const { size, values, letterFactors, wordFactors } = this.#context.edition;
    const isRow = line < size;
    const across = isRow ? line : line - size;
    const start = isRow ? across * size : across;
    const along = isRow ? 1 : size;
    const outwards = isRow ? size : 1;
    const shares = this.#shares;
    let filled = 0;
    let hooked = 0;
    for (let place = 0, square = start; place < size; place++, square += along) {
      const cell = cells[square];
      crossPoints[place] = 0;
      if (cell !== 0) {
        const fit = place > 0 && cells[square - along] ? FIT_IN_RUN : FIT_OF_TILE;
        firstFits[place] = fit * shares[FIRST + letterOf(cell)];
        innerFits[place] = fit * shares[INNER + letterOf(cell)];
        lastFits[place] = fit * shares[LAST + letterOf(cell)];
        points[place] = values[tileOf(cell)];
        wordFactorAt[place] = 1;
        filled |= 1 << place;
        continue;
      }
      wordFactorAt[place] = wordFactors[square];
      let from = square;
      let to = square;
      let others = 0;
      for (let other = across - 1; other >= 0 && cells[from - outwards]; other--)
        others += values[tileOf(cells[(from -= outwards)])];
      for (let other = across + 1; other < size && cells[to + outwards]; other++)
        others += values[tileOf(cells[(to += outwards)])];
      if (from < to) {
        const hook = this.#hooks.at(cells, from, square, to, outwards);
        hooks[place] = hook.letters;
        firstFits[place] = hook.first;
        innerFits[place] = hook.inner;
        lastFits[place] = hook.last;
        points[place] = letterFactors[square] * hook.points;
        crossPoints[place] = wordFactors[square] * (others + points[place]);
        hooked |= 1 << place;
      } else {
        firstFits[place] = innerFits[place] = lastFits[place] = 1;
        points[place] = this.#usualPoints + (letterFactors[square] - 1) * this.highPoints;
      }
    }
    // An empty board is open at its middle.
    const middle = across === size >> 1 && filled === 0 ? 1 << across : 0;
    if ((filled | hooked | middle) === 0) return;
    this.#addPlays(cells, start, along, filled, filled | hooked | middle, out);
    for (let rest = hooked; rest !== 0; rest &= rest - 1)
      this.#addHook(lowestBit(rest), start + lowestBit(rest) * along, filled, out);
  }

  #addPlays(cells: Cells, start: number, along: number, filled: number, touching: number, out: Float64Array): void {
    const { size } = this.#context.edition;
    const { tilts } = this.#set;
    for (let from = 0; from < size - 1; from++) {
      if ((filled << 1) & (1 << from) || ((touching >> from) & ((2 << RACK_SIZE) - 1)) === 0) continue;
      let fit = firstFits[from];
      let laid = 1 - ((filled >> from) & 1);
      let main = points[from];
      let factor = wordFactorAt[from];
      let crosses = crossPoints[from];
      for (let to = from + 1; to < size && fit > LEAST_FIT; fit *= innerFits[to++]) {
        laid += 1 - ((filled >> to) & 1);
        if (laid > RACK_SIZE) break;
        main += points[to];
        factor *= wordFactorAt[to];
        crosses += crossPoints[to];
        const span = (2 << to) - (1 << from);
        if ((touching & span) === 0 || (filled >> (to + 1)) & 1) continue;
        const plays = fit * lastFits[to] * WORDS_OF_RACK[laid];
        const band = BAND_AT[Math.min(TOP_SCORE - 1, (main * factor + crosses) | 0)];
        const slot = PLAYS + GROUP_OF[laid] * BANDS + (band | 0);
        const upper = plays * (band - (band | 0));
        out[slot] += plays - upper;
        out[slot + 1] += upper;
        if (laid < RACK_SIZE || (filled & span) === 0) continue;
        const through = letterOf(cells[start + lowestBit(filled & span) * along]);
        out[BINGOS_THROUGH + (tilts[through] > 0 ? 0 : 1)] += plays;
      }
    }
  }

  #addHook(place: number, square: number, filled: number, out: Float64Array): void {
    const { size, values, letterFactors, wordFactors } = this.#context.edition;
    if (hooks[place] === 0) return;
    let room = 1;
    let factor = 1;
    for (let step = -1; step <= 1; step += 2) {
      let fit = 1;
      for (let far = 1, other = place + step; far < RACK_SIZE && other >= 0 && other < size; far++, other += step) {
        fit *= innerFits[other];
        if (fit < 0.1 || filled & (1 << other)) break;
        room++;
        if (far <= REACH) factor = Math.max(factor, wordFactorAt[other]);
      }
    }
    const own = wordFactors[square];
    const others = crossPoints[place] - own * points[place];
    const main = room > 1 ? own * factor : 0;
    const lane = room < RACK_SIZE ? 0 : Math.max(0, 1 - 2 * innerFits[place] - lastFits[place]);
    for (let rest = hooks[place]; rest !== 0; rest &= rest - 1) {
      const letter = lowestBit(rest);
      const made =
        others +
        values[letter] * letterFactors[square] * (own + main) +
        main * Math.min(room - 1, REACH) * this.#usualPoints;
      if (made > out[BEST_HOOKS + letter]) out[BEST_HOOKS + letter] = made;
      out[OWN_LANES + letter] += lane;
    }
  }
}
