// How a lead turns into a chance of winning: a logistic curve that steepens as the bag empties. Its numbers are fitted
// to each edition's self-play by tools/fit-win-chances.ts.
import type { Edition } from '../../editions/edition';
import { variantOf } from '../../editions/packs';
import fitted from './win-models.json';

export interface WinModel {
  /** The points that having the next turn is worth. */
  readonly turn: number;
  /** The share of a leave's value that shows in the final score. */
  readonly leave: number;
  /** The mean value of the opponent's leave at level scores. A randomly dealt rack lacks it, so rollouts add it. */
  readonly held: number;
  /** What each point of the mover's lead adds to that: someone who scores little tends to keep more. */
  readonly heldPerPoint: number;
  /** The curve's scale is `swing * √(bag + racks)` points. */
  readonly swing: number;
  readonly racks: number;
}

const MODELS: Readonly<Record<string, WinModel>> = fitted;

/** An edition with no model of its own uses the English one. */
export function winModelFor(edition: Edition): WinModel {
  return MODELS[variantOf('leaves', edition) ?? 'english'] ?? MODELS.english;
}

/** The points that multiply the odds by e. */
function scaleOf({ swing, racks }: WinModel, bagSize: number): number {
  return swing * Math.sqrt(bagSize + racks);
}

/** The chance of finishing ahead of every other player, given the lead that is expected over each. */
export function chanceWith(model: WinModel, leads: readonly number[], bagSize: number): number {
  return 1 / leads.reduce((odds, lead) => odds + Math.exp(-lead / scaleOf(model, bagSize)), 1);
}

/** The inverse of `chanceWith`, for one opponent. It is infinite for a certainty. */
export function leadFor(model: WinModel, chance: number, bagSize: number): number {
  return scaleOf(model, bagSize) * Math.log(chance / (1 - chance));
}
