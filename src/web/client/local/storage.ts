// Games in the browser's storage. Each has a key of its own, "scrabble-kit:KIND:ID", whose value is its saved text.
// Where storage is full or forbidden, a game goes on in memory and is saved as soon as there is room.
import type { KindName } from '../../../session/kind';

/** An `online` game is on a server, and only its ticket is here. A `record` is a GCG file that was opened. */
export type SlotKind = KindName | 'online' | 'record';
/** What another tab did to a game, which stops this one from saving it. */
export type Conflict = 'overtaken' | 'deleted';
/** A key, without the prefix that all of the page's have, and its value. */
export type Entry = readonly [name: string, text: string];

const PREFIX = 'scrabble-kit:';
const SLOT_KEY = new RegExp(`^${PREFIX}(game|chain|scores|duplicate|online|record):(\\w+)$`);
const RETRY_MS = 1000;

/** Saves that did not fit, each with what storage held when it was made. */
const unsaved = new Map<string, { text: string; replaces: string | null }>();
const remembered = new Map<string, string>();
const listeners = new Set<() => void>();
let hasAskedToKeep = false;

/** Runs something that a browser may forbid. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const stored = (key: string): string | null => attempt(() => localStorage.getItem(key)) ?? null;

/** Asks the browser not to clear this site's storage. Some ask the person, so it waits for something to lose. */
export function askToKeepStorage(): void {
  if (!hasAskedToKeep) void attempt(() => navigator.storage.persist().catch(() => false));
  hasAskedToKeep = true;
}

/** A game's newest text. One that is waiting for room is dropped if another tab has changed the game since. */
function latest(key: string): string | null {
  if (unsaved.get(key)?.replaces !== stored(key)) unsaved.delete(key);
  return unsaved.get(key)?.text ?? stored(key);
}

/** Saves whatever is waiting for room, and tells the listeners. */
function catchUp(): void {
  for (const key of [...unsaved.keys()]) {
    const text = latest(key);
    if (text === null || !unsaved.has(key)) continue;
    attempt(() => {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    });
  }
  for (const listener of [...listeners]) listener();
}

/** Starts to follow other tabs, and to retry saves that did not fit. */
export function keepStorageCurrent(): void {
  setInterval(() => unsaved.size > 0 && catchUp(), RETRY_MS);
  addEventListener('pagehide', catchUp);
  addEventListener('beforeunload', (event) => {
    catchUp();
    if (unsaved.size > 0) event.preventDefault();
  });
  addEventListener('storage', ({ key, newValue }) => {
    // This tab may have saved the game in the moment before it heard of the deletion.
    if (key && SLOT_KEY.test(key) && newValue === null) localStorage.removeItem(key);
    catchUp();
  });
}

/** Calls back whenever a saved game may have changed, and returns a function that stops that. */
export function onStorageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A new slot's id. Ids sort by age. */
export const idAt = (time: number): string => `${time.toString(36)}${Math.random().toString(36).slice(2, 6)}`;

/** One game's place in storage, or one of the word finder's positions'. It notices when anyone else has changed what is there. */
export class Slot<Kind extends SlotKind | 'position' = SlotKind> {
  readonly #key: string;
  readonly #clockKey: string;
  readonly #notesKey: string;
  /** The game's text when this slot last read or wrote it. */
  #seen: string | null = null;

  constructor(
    readonly kind: Kind,
    readonly id = idAt(Date.now()),
  ) {
    this.#key = `${PREFIX}${kind}:${id}`;
    this.#clockKey = `${PREFIX}clock:${kind}:${id}`;
    this.#notesKey = `${PREFIX}notes:${kind}:${id}`;
  }

  /** When it was made, as its id tells; 0 for an id from elsewhere. */
  get madeAt(): number {
    return /^[\da-z]{9,12}$/.test(this.id) ? parseInt(this.id.slice(0, 8), 36) : 0;
  }

  /** Whether the latest state, or a note on it, is only in memory. */
  get isUnsaved(): boolean {
    return unsaved.has(this.#key) || unsaved.has(this.#notesKey);
  }

  get conflict(): Conflict | null {
    const text = latest(this.#key);
    return text === this.#seen ? null : text === null ? 'deleted' : 'overtaken';
  }

  read(): string | null {
    return (this.#seen = latest(this.#key));
  }

  /** Saves and returns true, unless there is a conflict. */
  write(text: string): boolean {
    if (this.conflict) return false;
    unsaved.set(this.#key, { text, replaces: stored(this.#key) });
    this.#seen = text;
    attempt(() => localStorage.removeItem(this.#clockKey));
    askToKeepStorage();
    catchUp();
    return true;
  }

  /** The notes on its turns. They go beside the save, so that writing one disturbs no tab that has the game open. */
  readNotes(): string | undefined {
    return latest(this.#notesKey) ?? undefined;
  }

  writeNotes(text: string): void {
    unsaved.set(this.#notesKey, { text, replaces: stored(this.#notesKey) });
    catchUp();
  }

  /** What `storeTogether` takes to put notes here. */
  entriesForNotes(text: string | undefined): Entry[] {
    return text === undefined ? [] : [[this.#notesKey.slice(PREFIX.length), text]];
  }

  /** The time that the turn in hand had taken when it was last on show. */
  get clockMs(): number {
    const [length, elapsedMs] = (stored(this.#clockKey) ?? '').split(' ').map(Number);
    return length === this.#seen?.length && elapsedMs > 0 ? elapsedMs : 0;
  }

  /**
   * It goes beside the save, since a page that is closing cannot wait for the worker. The length ties it to that save.
   * It only ever goes up, so a window that is behind gives no time back.
   */
  noteClock(elapsedMs: number): void {
    if (this.conflict || elapsedMs <= this.clockMs) return;
    attempt(() => localStorage.setItem(this.#clockKey, `${this.#seen?.length} ${elapsedMs}`));
  }

  /** What `storeTogether` takes to put a game here. */
  entriesFor(text: string, clockMs = 0): Entry[] {
    const save: Entry = [this.#key.slice(PREFIX.length), text];
    return clockMs > 0 ? [save, [this.#clockKey.slice(PREFIX.length), `${text.length} ${clockMs}`]] : [save];
  }

  remove(): void {
    Slot.removeAll([this]);
  }

  static removeAll(slots: readonly Slot<SlotKind | 'position'>[]): void {
    for (const slot of slots) {
      for (const key of [slot.#key, slot.#clockKey, slot.#notesKey]) {
        unsaved.delete(key);
        attempt(() => localStorage.removeItem(key));
      }
    }
    catchUp();
  }
}

/** Everything of the page's that is in `localStorage`, by name. */
export function storedEntries(): Map<string, string> {
  const entries = attempt(() => Object.entries<string>(localStorage)) ?? [];
  return new Map(entries.flatMap(([key, text]) => (key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), text]] : [])));
}

/** Stores them all and returns true, or else changes nothing. */
export function storeTogether(entries: readonly Entry[]): boolean {
  const replaced: [key: string, text: string | null][] = [];
  try {
    for (const [name, text] of entries) {
      const before = stored(PREFIX + name);
      localStorage.setItem(PREFIX + name, text);
      replaced.unshift([PREFIX + name, before]);
    }
  } catch {
    for (const [key, text] of replaced) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
    return false;
  }
  askToKeepStorage();
  catchUp();
  return true;
}

const allKeys = (): string[] => [...new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()])];

export function idsOf(kind: string): string[] {
  const start = `${PREFIX}${kind}:`;
  return allKeys().flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
}

/** Those of games. */
export function allSlots(): Slot[] {
  const matches = allKeys().map((key) => SLOT_KEY.exec(key));
  return matches.flatMap((match) => (match ? new Slot(match[1] as SlotKind, match[2]) : []));
}

/** Something small to remember: for good, or for this tab alone. Losing it does no harm. */
export function remember(area: 'localStorage' | 'sessionStorage', name: string, text: string): void {
  remembered.set(name, text);
  // If the new text does not fit, the old must not come back after a reload.
  attempt(() => window[area].removeItem(PREFIX + name));
  attempt(() => window[area].setItem(PREFIX + name, text));
}

export function forget(area: 'localStorage' | 'sessionStorage', name: string): void {
  remembered.delete(name);
  attempt(() => window[area].removeItem(PREFIX + name));
}

export function recall(area: 'localStorage' | 'sessionStorage', name: string): string | undefined {
  return remembered.get(name) ?? attempt(() => window[area].getItem(PREFIX + name)) ?? undefined;
}

/** As storage has it now, whichever tab wrote it. */
export const recallShared = (name: string): string | null => stored(PREFIX + name);
