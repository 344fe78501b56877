// The one secret that holds a person's seats, and what is still to be told to the server about it.
import { attempt } from '../local/storage';

/** `next-key` is a replacement that the server has not confirmed. `other-keys` hold games that have yet to join `key`. */
type Name = 'key' | 'next-key' | 'other-keys' | 'forgotten';
type ListName = 'other-keys' | 'forgotten';

/** What a full or forbidden storage did not take. */
const unsaved = new Map<Name, string>();

/** Storage is read each time, since another tab may have changed it. */
export function readNote(name: Name): string | undefined {
  return unsaved.get(name) ?? attempt(() => localStorage.getItem(`scrabble-kit:${name}`)) ?? undefined;
}

/** Returns whether the change will outlast the page. */
export function writeNote(name: Name, text: string | undefined): boolean {
  const item = `scrabble-kit:${name}`;
  unsaved.delete(name);
  if (text === undefined) attempt(() => localStorage.removeItem(item));
  else attempt(() => localStorage.setItem(item, text));
  if (text !== undefined && readNote(name) !== text) unsaved.set(name, text);
  return !unsaved.has(name);
}

export function readList(name: ListName): string[] {
  const list: unknown = attempt(() => JSON.parse(readNote(name) ?? ''));
  return Array.isArray(list) ? list.filter((item) => typeof item === 'string') : [];
}

export function addToList(name: ListName, items: readonly string[]): void {
  if (items.length > 0) writeNote(name, JSON.stringify([...new Set([...readList(name), ...items])]));
}

export function dropFromList(name: ListName, items: readonly string[]): void {
  const left = readList(name).filter((item) => !items.includes(item));
  writeNote(name, left.length > 0 ? JSON.stringify(left) : undefined);
}

export const isKey = (text = ''): boolean => /^[!-~]{32,200}$/.test(text);

export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The person's key, which is made when it is first needed. */
export function ownKey(): string {
  if (!isKey(readNote('key'))) writeNote('key', readList('other-keys').find(isKey) ?? newKey());
  return readNote('key') as string;
}

/** Takes another device's key. The games of this one's then join it. */
export function adoptKey(key: string): void {
  const own = [readNote('key'), readNote('next-key')].filter(isKey) as string[];
  if (own[0] === key) return;
  addToList('other-keys', own);
  writeNote('next-key', undefined);
  writeNote('key', key);
}

/** Enough of a key to tell it from this browser's others. */
export const markOf = (key: string): string => key.slice(0, 8);
