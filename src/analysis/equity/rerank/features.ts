// A move as the network sees it: the board that it leaves, the tiles kept, the bag and the lead. Tiles appear only by
// kind and value, so one network serves every edition. The constants here only bring each number near 0 and make it vary
// by about 1, which speeds the training. Any change to a feature needs the network to be trained again.
import { BLANK, type Tile } from '../../../editions/alphabet';
import { POINT } from '../../../solver/rank';
import { subrackWithout, wholeOf } from '../../../solver/subracks';
import { cachedBy } from '../../../support/cache';
import type { MoverView } from '../../view';
import { equityOf, type Evaluator, type ValuedMove } from '../equity';
import type { LeaveValuer } from '../leaves';
import { chanceWith, winModelFor } from '../win-chance';
import { surveysAfter } from './board-survey';
import { BANDS, BEST_HOOKS, BINGOS_THROUGH, GROUPS, LineSurveyor, OWN_LANES, PLAYS, RACK_SIZE } from './line-survey';
import { setFactsOf } from './set-facts';

export const FEATURE_COUNT = 86;
/** A hook is a threat by as much as it makes beyond each of these scores. */
const THREATS = [10, 20, 32];
/** Each size of bag below this has a feature of its own. */
const SMALL_BAG = 9;

/** The value of keeping each tile alone, in points, filled in as tiles are met. */
const tileValuesOf = cachedBy((valueLeaves: LeaveValuer): ((tile: Tile) => number) => {
  const known: number[] = [];
  return (tile) => (known[tile] ??= valueLeaves([tile])[1] / POINT);
});

/** The features of each move, in a two-player game with tiles in the bag. */
export function featuresOf(evaluator: Evaluator, view: MoverView, moves: readonly ValuedMove[]): number[][] {
  const { edition, cells, rack, unseen, bagSize, scores } = view;
  const { values } = edition;
  const letterCount = edition.alphabet.letters.length;
  const { shares, tilts } = setFactsOf(edition);
  const model = winModelFor(edition);
  const surveyor = new LineSurveyor(evaluator, unseen);
  const surveys = surveysAfter(
    edition,
    surveyor,
    cells,
    moves.map(({ play }) => play),
  );
  const leaves = evaluator.valueLeaves(rack);
  const counts = new Array<number>(BLANK + 1).fill(0);
  const valueAlone = tileValuesOf(evaluator.valueLeaves);
  let unseenTilt = 0;
  let worst = unseen[0];
  for (const tile of unseen) {
    counts[tile]++;
    if (valueAlone(tile) < valueAlone(worst)) worst = tile;
    unseenTilt += tilts[tile] / unseen.length;
  }
  /** About the chance that one unseen tile is not on the opponent's rack. */
  const missed = Math.max(0, 1 - RACK_SIZE / (unseen.length + 1));
  const chancesHeld = counts.map((count) => (count === 0 ? 0 : 1 - missed ** count));

  /** How many plays of each length reach each score, and the hooks that the opponent may hold the tile for. */
  function addBoard(features: number[], survey: Float64Array): void {
    for (let group = 0; group < GROUPS; group++) {
      for (let band = BANDS - 1, plays = 0; band >= 0; band--) {
        plays += survey[PLAYS + group * BANDS + band];
        features.push(Math.log(1 + 2 * plays) - (group < GROUPS - 1 ? 0.7 : 0.3) * (BANDS - 1 - band));
      }
    }
    features.push(Math.log(1 + 2 * survey[BINGOS_THROUGH]) - 1, Math.log(1 + 2 * survey[BINGOS_THROUGH + 1]) - 1);
    for (const least of THREATS) {
      let threat = 0;
      for (let letter = 0; letter < letterCount; letter++)
        threat += chancesHeld[letter] * Math.max(0, survey[BEST_HOOKS + letter] - least);
      features.push(Math.sqrt(threat) / 2 - 20 / least);
    }
  }

  /** What the kept tiles could make of the board's hooks. */
  function addHooks(features: number[], survey: Float64Array, kept: readonly Tile[]): void {
    let [best, bestAlone, lanes, dearest, ofDearest, stuck] = [0, 0, 0, 0, 0, 0];
    for (const tile of kept) {
      if (tile === BLANK) continue;
      const made = survey[BEST_HOOKS + tile];
      best = Math.max(best, made);
      bestAlone = Math.max(bestAlone, made * (1 - chancesHeld[tile]));
      lanes = Math.max(lanes, survey[OWN_LANES + tile]);
      if (values[tile] > dearest) [dearest, ofDearest] = [values[tile], made];
      if (made === 0) stuck += values[tile];
    }
    features.push(best / 12 - 1.5, bestAlone / 10 - 1, lanes, dearest / 3 - 1, ofDearest / 12 - 1, stuck / 4);
    features.push(Math.max(0, bestAlone - 20) / 6);
  }

  function addLeave(features: number[], { kept, leaveValue, score, play }: ValuedMove): void {
    const plain = leaves[wholeOf(rack) ^ subrackWithout(rack, kept)] / POINT;
    let [tilt, blanks, repeats, share] = [0, 0, 0, 0];
    kept.forEach((tile, place) => {
      tilt += tilts[tile];
      share += shares[tile];
      blanks += Number(tile === BLANK);
      repeats += Number(tile === kept[place - 1]);
    });
    features.push(plain / 10, (leaveValue - plain) / 2, kept.length / 2 - 1.5, Number(kept.length === 0));
    features.push(tilt, Math.abs(tilt), 2 * blanks, repeats, 10 * share - 1.5, edition.pointsOn(kept) / 4 - 1.5);
    features.push(score / 20 - 1.5, play ? 0 : 2, 10 * unseenTilt * tilt);
  }

  /** The lead, the size of the bag and what is in it. */
  function addProgress(features: number[], move: ValuedMove): void {
    const left = bagSize - (move.play ? rack.length - move.kept.length : 0);
    const chance = chanceWith(model, [scores[0] - scores[1] + equityOf(move) - model.turn], Math.max(0, left));
    const edge = 4 * chance - 2;
    features.push(edge, edge * edge - 1, Math.min(left, 90) / 25 - 1.5, 2 * Math.exp(-Math.max(0, left) / 12));
    for (let size = 0; size < SMALL_BAG; size++) features.push(Math.max(0, left) === size ? 2 : 0);
    features.push(Math.min(0, left) / 2, left <= 0 ? edge : 0, left > 0 && left < RACK_SIZE ? edge : 0);
    features.push(left >= SMALL_BAG && left < 2 * RACK_SIZE ? 1 : 0);
    features.push(10 * unseenTilt, 4 * chancesHeld[BLANK] - 1, surveyor.highPoints - 3.5, 4 * (1 - missed) - 1);
  }

  /** The chances of drawing the worst unseen tile, which may stick at the end, or a blank. */
  function addDraws(features: number[], survey: Float64Array, kept: readonly Tile[]): void {
    const drawn = Math.min(bagSize, rack.length - kept.length) / unseen.length;
    const hook = worst === BLANK ? 0 : survey[BEST_HOOKS + worst];
    features.push(valueAlone(worst) / 3 + 1, drawn * valueAlone(worst), hook / 15 - 1, 4 * drawn * counts[BLANK]);
  }

  return moves.map((move, at) => {
    const features: number[] = [];
    addBoard(features, surveys[at]);
    addHooks(features, surveys[at], move.kept);
    addLeave(features, move);
    addProgress(features, move);
    addDraws(features, surveys[at], move.kept);
    return features;
  });
}
