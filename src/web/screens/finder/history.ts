// A position's undo history. The tab keeps one for each position, so that it outlasts a reload or a switch.
import type { Edition } from '../../../editions/edition';
import { boardRowsOf } from '../../../editions/own-board';
import type { KeptPosition } from '../../client/local/kept-positions';
import { attempt, forget, recall, remember } from '../../client/local/storage';
import { cgpOf, emptyPosition, fits, fromCgp, inEdition, isEmpty, type FinderPosition } from './position';
import { hasOwnPremiums, usualEditionOf, withPremiums } from './premiums';

const MOST_KEPT_STEPS = 50;

/** Oldest first. The last is the position on show. */
export type Steps = readonly FinderPosition[];

type KeptStep = Omit<KeptPosition, 'name'> & Partial<Pick<FinderPosition, 'racks' | 'reply'>>;

/** Each step is written once, and not again at every keystroke. */
const written = new WeakMap<FinderPosition, KeptStep>();

export function toKept(position: FinderPosition): KeptStep {
  const { racks, reply, namedList, usualBoard } = position;
  const kept = written.get(position) ?? { cgp: cgpOf(position), racks, reply, namedList, usualBoard };
  written.set(position, kept);
  return kept;
}

export function fromKept({ cgp, racks, reply, namedList, usualBoard }: KeptStep): FinderPosition {
  const position = { ...fromCgp(cgp), namedList, usualBoard, ...(racks && { racks, reply }) };
  // A board that no edition can have is refused here, and not once it is on show.
  usualEditionOf(position);
  return position;
}

const keyOf = (id: string): string => `finder-history:${id}`;

export function keepHistory(id: string, steps: Steps): void {
  remember('sessionStorage', keyOf(id), JSON.stringify(steps.slice(-MOST_KEPT_STEPS).map(toKept)));
}

export function keptHistory(id: string): Steps {
  return attempt(() => (JSON.parse(recall('sessionStorage', keyOf(id)) ?? '') as KeptStep[]).map(fromKept)) ?? [];
}

export const forgetHistory = (id: string): void => forget('sessionStorage', keyOf(id));

const hasSizeOf = (position: FinderPosition, { size }: Edition): boolean => position.edition.size === size;

function lastLost(
  steps: Steps,
  has: (step: FinderPosition) => boolean,
  suits: typeof fits,
): FinderPosition | undefined {
  const at = steps.findLastIndex(has);
  if (at === -1 || at === steps.length - 1) return undefined;
  return [steps[at + 1], steps[steps.length - 1]].some(({ edition }) => suits(steps[at], edition))
    ? undefined
    : steps[at];
}

/** The position that is out of sight only because the edition now chosen cannot show its tiles or its premium squares. */
export function setAsideIn(steps: Steps): FinderPosition | undefined {
  const withTiles = lastLost(steps, (step) => !isEmpty(step), fits);
  return withTiles ?? (isEmpty(steps[steps.length - 1]) ? lastLost(steps, hasOwnPremiums, hasSizeOf) : undefined);
}

/** Arrow keys choose each edition on the way, so tiles and premium squares come back with the next that can show them. */
export function afterChoosing(steps: Steps, edition: Edition): FinderPosition {
  const withTiles = steps.findLast((step) => fits(step, edition));
  const moved = withTiles ? inEdition(withTiles, edition) : emptyPosition(edition);
  const laidOut = steps.findLast((step) => hasSizeOf(step, edition));
  // An edition from a file is chosen for its board as much as for anything.
  const keepsPremiums = laidOut && hasOwnPremiums(laidOut) && typeof edition.choice === 'string';
  return keepsPremiums ? withPremiums(moved, boardRowsOf(laidOut.edition)) : moved;
}
