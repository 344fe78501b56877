// The finder's undo history, and what of it outlasts a reload or a visit.
// The tab keeps the history. The browser keeps the person's own position, which a link never replaces.
import { ENGLISH } from '../../../editions/edition';
import { FINDER_TEXT } from '../../../messages/page/finder';
import { textOf } from '../../../support/errors';
import { attempt, recall, remember } from '../../client/local/storage';
import { linkedListIn } from './linked-list';
import { addressOf, cgpOf, emptyPosition, fits, fromAddress, isEmpty, type FinderPosition } from './position';

const OWN_KEY = 'finder';
const HISTORY_KEY = 'finder-history';
const MOST_KEPT_STEPS = 50;

export interface Step {
  position: FinderPosition;
  /** False for a position from a link, and for all that is made from it. */
  isOwn: boolean;
}

interface KeptStep extends Pick<FinderPosition, 'racks' | 'reply' | 'linkedList'> {
  line: string;
  isOwn: boolean;
}

const lineOf = (position: FinderPosition): string => addressOf(cgpOf(position));

/** Each step is written once, and not again at every keystroke. */
const written = new WeakMap<Step, KeptStep>();

function toKept(step: Step): KeptStep {
  const { racks, reply, linkedList } = step.position;
  const kept = written.get(step) ?? { line: lineOf(step.position), isOwn: step.isOwn, racks, reply, linkedList };
  written.set(step, kept);
  return kept;
}

function fromKept({ line, isOwn, racks, reply, linkedList }: KeptStep): Step {
  return { isOwn, position: { ...fromAddress(line), racks, reply, linkedList } };
}

export function ownPosition(): FinderPosition {
  return attempt(() => fromAddress(recall('localStorage', OWN_KEY) ?? '')) ?? emptyPosition(ENGLISH);
}

/** The position that is out of sight only because the edition now chosen cannot show it. */
export function setAsideIn(steps: readonly Step[]): FinderPosition | undefined {
  const { position, isOwn } = steps[steps.length - 1];
  const at = steps.findLastIndex((step) => !isEmpty(step.position));
  if (at === -1 || at === steps.length - 1 || steps[at].isOwn !== isOwn) return undefined;
  const earlier = steps[at].position;
  return [steps[at + 1].position, position].some(({ edition }) => fits(earlier, edition)) ? undefined : earlier;
}

/** `address` is what the address bar shows for the last step. */
export function keepHistory(steps: readonly Step[], address: string): void {
  const { position, isOwn } = steps[steps.length - 1];
  if (isOwn) remember('localStorage', OWN_KEY, lineOf(setAsideIn(steps) ?? position));
  remember(
    'sessionStorage',
    HISTORY_KEY,
    JSON.stringify({ address, steps: steps.slice(-MOST_KEPT_STEPS).map(toKept) }),
  );
}

function keptHistory(): { address: string; steps: Step[] } | undefined {
  return attempt(() => {
    const kept = JSON.parse(recall('sessionStorage', HISTORY_KEY) ?? '') as { address: string; steps: KeptStep[] };
    return { address: kept.address, steps: kept.steps.map(fromKept) };
  });
}

/** The history to start from. It ends in the position in the address, or else in the person's own. */
export function openHistory(address: string): { steps: Step[]; problem: string } {
  const kept = keptHistory();
  if (kept?.address === address) return { steps: kept.steps, problem: '' };
  const own = ownPosition();
  const earlier = kept?.steps ?? [];
  const last = earlier.at(-1);
  const endsInOwn = last?.isOwn && lineOf(last.position) === lineOf(own);
  const steps = endsInOwn ? earlier : [...earlier, { position: own, isOwn: true }];
  if (address === '') return { steps, problem: '' };
  try {
    const linked = fromAddress(address);
    const position = { ...linked, linkedList: linkedListIn(address, linked.edition) };
    const replacesNothing = isEmpty(own) || lineOf(own) === lineOf(position);
    return { steps: [...(replacesNothing ? earlier : steps), { position, isOwn: replacesNothing }], problem: '' };
  } catch (error) {
    return { steps, problem: FINDER_TEXT.badLink({ cause: textOf(error as Error) }) };
  }
}
