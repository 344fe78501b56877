// The position that this tab has open: one that the browser keeps, or one from a link, which replaces none.
import { FINDER_TEXT } from '../../../messages/page/finder';
import { textOf } from '../../../support/errors';
import { preferredEdition } from '../../app/language/preferred-edition';
import {
  cgpInAddress,
  formatKeptPosition,
  freeName,
  keptIn,
  migrateSolePosition,
  positionSlots,
  type PositionSlot,
} from '../../client/local/kept-positions';
import { attempt, recall, remember, Slot } from '../../client/local/storage';
import { fromKept, keepHistory, keptHistory, setAsideIn, toKept, type Steps } from './history';
import { listInAddress, listOf, listSuffix } from './named-list';
import { addressOf, emptyPosition, fromCgp, type FinderPosition } from './position';

const LAST_OPENED = 'finder-last';
const IN_THIS_TAB = 'finder-tab';

/** Why a position is not kept. It also stands for an id. */
export type Unkept = 'linked' | 'deleted';

export const linkOf = (position: FinderPosition): string =>
  addressOf(toKept(position).cgp) + listSuffix(listOf(position));

const textFor = (name: string, steps: Steps): string =>
  formatKeptPosition({ ...toKept(setAsideIn(steps) ?? steps[steps.length - 1]), name });

export class OpenPosition {
  private constructor(
    private home: PositionSlot | Unkept,
    /** Empty until it is first stored. */
    public name: string,
    public steps: Steps,
  ) {}

  /** It is stored at its first change, or by `save`. */
  static fresh(steps: Steps, name = ''): OpenPosition {
    return new OpenPosition(new Slot('position'), name, steps);
  }

  static unkept(why: Unkept, steps: Steps): OpenPosition {
    return new OpenPosition(why, '', steps);
  }

  /** Undefined if it is gone or damaged. */
  static kept(id: string): OpenPosition | undefined {
    const open = new OpenPosition(new Slot('position', id), '', keptHistory(id));
    return open.follow() && !open.unkept ? open : undefined;
  }

  get id(): string {
    return typeof this.home === 'string' ? this.home : this.home.id;
  }

  get unkept(): Unkept | undefined {
    return typeof this.home === 'string' ? this.home : undefined;
  }

  /** Whether storage has no room for it. */
  get isUnsaved(): boolean {
    return typeof this.home !== 'string' && this.home.isUnsaved;
  }

  get position(): FinderPosition {
    return this.steps[this.steps.length - 1];
  }

  /** Takes in what was done to it elsewhere, and returns whether there was anything. */
  follow(): boolean {
    if (typeof this.home === 'string' || !this.home.conflict) return false;
    const kept = keptIn(this.home);
    const position = kept && attempt(() => fromKept(kept));
    if (!kept || !position) {
      this.home = 'deleted';
      return true;
    }
    this.name = kept.name;
    const isOnShow = this.steps.length > 0 && textFor('', this.steps) === textFor('', [position]);
    if (!isOnShow) this.steps = [...this.steps, position];
    return true;
  }

  /** A first position that has not been touched has the edition of the page's language, even after a switch. */
  followLanguage(): void {
    const isUntouched = !this.unkept && this.name === '';
    if (isUntouched && this.position.edition !== preferredEdition()) this.steps = [emptyPosition(preferredEdition())];
  }

  /** Returns false, and follows instead, if the change was made to a position that another tab has changed since. */
  change(steps: Steps): boolean {
    const before = this.steps;
    this.follow();
    if (this.steps !== before) return false;
    this.steps = steps;
    this.save();
    return true;
  }

  save(): void {
    if (typeof this.home === 'string') return;
    this.name ||= freeName();
    this.home.write(textFor(this.name, this.steps));
  }

  /** Notes what a reload, or the next visit, comes back to. */
  note(): void {
    keepHistory(this.id, this.steps);
    // If it could not be saved, the address is newer than what is stored.
    remember('sessionStorage', IN_THIS_TAB, this.isUnsaved ? '' : `${this.id} ${linkOf(this.position)}`);
    if (!this.unkept) remember('localStorage', LAST_OPENED, this.id);
  }
}

/** The one that was last open, and then the newest. */
function likeliestFirst(): PositionSlot[] {
  const [slots, last] = [positionSlots().reverse(), recall('localStorage', LAST_OPENED)];
  return [...slots.filter(({ id }) => id === last), ...slots.filter(({ id }) => id !== last)];
}

export function openOwn(): OpenPosition {
  for (const { id } of likeliestFirst()) {
    const open = OpenPosition.kept(id);
    if (open) return open;
  }
  return OpenPosition.fresh([emptyPosition(preferredEdition())]);
}

function reopen(address: string): OpenPosition | undefined {
  const [id, link] = (recall('sessionStorage', IN_THIS_TAB) ?? '').split(' ');
  if (link !== address) return undefined;
  const steps = keptHistory(id);
  if (id === 'linked' || id === 'deleted') return steps.length > 0 ? OpenPosition.unkept(id, steps) : undefined;
  return OpenPosition.kept(id);
}

function openLink(address: string): OpenPosition {
  const given = fromCgp(cgpInAddress(address));
  const position = { ...given, namedList: listInAddress(address, given.edition) };
  const slots = likeliestFirst();
  const same = slots
    .filter((slot) => keptIn(slot)?.cgp === toKept(position).cgp)
    .map(({ id }) => OpenPosition.kept(id))
    .find((open) => open && linkOf(open.position) === linkOf(position));
  if (same) return same;
  if (slots.length > 0) return OpenPosition.unkept('linked', [position]);
  const first = OpenPosition.fresh([position]);
  first.save();
  return first;
}

/** The position in an address, or else the person's own. */
export function openAt(address: string): { open: OpenPosition; problem: string } {
  migrateSolePosition();
  if (address === '') return { open: openOwn(), problem: '' };
  try {
    return { open: reopen(address) ?? openLink(address), problem: '' };
  } catch (error) {
    return { open: openOwn(), problem: FINDER_TEXT.badLink({ cause: textOf(error as Error) }) };
  }
}
