// The word finder's positions in the browser's storage. Each has an entry of its own, so tabs keep out of each other's way.
import { FINDER_TEXT } from '../../../messages/page/finder';
import { isObject } from '../../../support/arguments';
import { badFile } from '../../../support/text-file';
import { attempt, forget, idsOf, Slot, storedEntries, type Entry } from './storage';

const VERSION = 1;
/** Where the only position was kept, as in an address, before there were several. */
export const SOLE_POSITION = 'finder';
export const MOST_POSITIONS = 50;
export const LONGEST_POSITION_NAME = 40;

export type PositionSlot = Slot<'position'>;

/** A word list by its fingerprint, which is empty for a built-in one. The name is for when the list is not here. */
export interface NamedList {
  readonly id: string;
  readonly name: string;
}

export interface KeptPosition {
  readonly name: string;
  readonly cgp: string;
  /** Without one, it has the list that new games have. */
  readonly namedList?: NamedList;
  /** The board of an edition from a file, before its premium squares were moved. */
  readonly usualBoard?: readonly string[];
}

export const formatKeptPosition = ({ name, cgp, namedList, usualBoard }: KeptPosition): string =>
  JSON.stringify({ version: VERSION, name, cgp, namedList, usualBoard });

const isText = (value: unknown): value is string => typeof value === 'string';

export function parseKeptPosition(text: string): KeptPosition {
  const json = attempt((): unknown => JSON.parse(text));
  const { version, name, cgp, namedList, usualBoard } = isObject(json) ? json : ({} as Record<string, unknown>);
  const isWhole =
    version === VERSION &&
    isText(name) &&
    name.length <= LONGEST_POSITION_NAME &&
    isText(cgp) &&
    (namedList === undefined || (isObject(namedList) && isText(namedList.id) && isText(namedList.name))) &&
    (usualBoard === undefined || (Array.isArray(usualBoard) && usualBoard.every(isText)));
  if (!isWhole) throw badFile(FINDER_TEXT.damagedPosition);
  return { name, cgp, namedList, usualBoard } as KeptPosition;
}

export const cgpInAddress = (address: string): string => new URLSearchParams(`cgp=${address}`).get('cgp') ?? '';

/** Undefined if it is gone or damaged. */
export const keptIn = (slot: PositionSlot): KeptPosition | undefined =>
  attempt(() => parseKeptPosition(slot.read() ?? ''));

/** Oldest first. */
export const positionSlots = (): PositionSlot[] =>
  idsOf('position')
    .sort()
    .map((id) => new Slot('position', id));

const allKept = (): KeptPosition[] => positionSlots().flatMap((slot) => keptIn(slot) ?? []);

function firstFree(nameWith: (number: number) => string, taken: readonly KeptPosition[]): string {
  for (let number = 1; ; number++) if (!taken.some(({ name }) => name === nameWith(number))) return nameWith(number);
}

export const freeName = (taken = allKept()): string =>
  firstFree((number) => FINDER_TEXT.numberedPosition({ number }), taken);

/** Makes the sole position one of the several. Its old entry goes only once the new one is safely stored. */
export function migrateSolePosition(): void {
  const address = storedEntries().get(SOLE_POSITION);
  if (address === undefined) return;
  const cgp = cgpInAddress(address);
  const slot = positionSlots().find((each) => keptIn(each)?.cgp === cgp) ?? new Slot('position');
  if (slot.read() === null) slot.write(formatKeptPosition({ name: freeName(), cgp }));
  if (!slot.isUnsaved) forget('localStorage', SOLE_POSITION);
}

/**
 * What to store of a backup's positions: all that are not here. One that differs from its namesake gets a number.
 * `sole` is the position of a backup from before there were several.
 */
export function mergePositions(given: readonly { id: string; save: string }[], sole?: string): Entry[] {
  const slots = positionSlots();
  const [ids, texts] = [new Set(slots.map(({ id }) => id)), new Set(slots.map((slot) => slot.read()))];
  const here = allKept();
  const taken = [...here];
  const isSoleNew = sole !== undefined && !here.some(({ cgp }) => cgp === cgpInAddress(sole));
  const old = isSoleNew ? [{ id: '0', save: formatKeptPosition({ name: freeName(), cgp: cgpInAddress(sole) }) }] : [];
  return [...given, ...old].flatMap(({ id, save }) => {
    const kept = attempt(() => parseKeptPosition(save));
    // A copy from an earlier loading of this backup has an id that begins with the original's.
    const isCopied = slots.some((slot) => slot.id.startsWith(`${id}_`) && kept && keptIn(slot)?.cgp === kept.cgp);
    if (texts.has(save) || isCopied) return [];
    const renamed = kept && { ...kept, name: firstFree((number) => numbered(kept.name, number), taken) };
    let free = id;
    for (let copy = 1; ids.has(free) || (free === id && renamed?.name !== kept?.name); copy++) free = `${id}_${copy}`;
    ids.add(free);
    if (renamed) taken.push(renamed);
    return new Slot('position', free).entriesFor(renamed ? formatKeptPosition(renamed) : save);
  });
}

function numbered(name: string, number: number): string {
  const suffix = number === 1 ? '' : ` (${number})`;
  return name.slice(0, LONGEST_POSITION_NAME - suffix.length) + suffix;
}
