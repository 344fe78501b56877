// Games in the browser's storage. Each has a key of its own, "scrabble-kit:KIND:ID", whose value is its saved text.
// Where storage is full or forbidden, games go on in memory.

export type Kind = 'game' | 'chain';

const PREFIX = 'scrabble-kit:';
const inMemory = new Map<string, string>();

export const NOT_SAVED = "This browser's storage is full or switched off, so this game will be lost if you reload.";

/** Runs something that a browser may forbid. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** One game's place in storage. It notices when another tab has written there. */
export class Slot {
  readonly #key: string;
  /** What storage held when this tab last looked. */
  #seen: string | null = null;

  constructor(
    readonly kind: Kind,
    // Ids sort by age.
    readonly id = `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`,
  ) {
    this.#key = `${PREFIX}${kind}:${id}`;
  }

  /** Whether the latest state is only in memory. */
  get isUnsaved(): boolean {
    return inMemory.has(this.#key);
  }

  read(): string | null {
    this.#seen = this.#stored();
    return inMemory.get(this.#key) ?? this.#seen;
  }

  /** Saves, unless another tab has saved this game since it was read. Then it returns false. */
  write(text: string): boolean {
    const stored = this.#stored();
    if (stored !== null && stored !== this.#seen) {
      inMemory.delete(this.#key);
      return false;
    }
    inMemory.set(this.#key, text);
    attempt(() => {
      localStorage.setItem(this.#key, text);
      this.#seen = text;
      inMemory.delete(this.#key);
    });
    return true;
  }

  /** Reads, and changes the text harmlessly so that any other tab with this game notices and stops saving. */
  claim(): string | null {
    const text = this.read();
    if (text !== null) this.write(`${text} `);
    return text;
  }

  remove(): void {
    inMemory.delete(this.#key);
    attempt(() => localStorage.removeItem(this.#key));
  }

  /** Calls back when another tab saves this game, and returns a function that stops watching. */
  watch(onChange: () => void): () => void {
    const listener = ({ key, newValue }: StorageEvent): void => {
      if (key === this.#key && newValue !== null && this.#stored() !== this.#seen) onChange();
    };
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  }

  #stored(): string | null {
    return attempt(() => localStorage.getItem(this.#key)) ?? null;
  }
}

/** Every saved game, the newest first. */
export function allSlots(): Slot[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...inMemory.keys()]);
  const matches = [...keys].map((key) => new RegExp(`^${PREFIX}(game|chain):(\\w+)$`).exec(key));
  return matches
    .flatMap((match) => (match ? new Slot(match[1] as Kind, match[2]) : []))
    .sort((a, b) => b.id.localeCompare(a.id));
}

/** Something small to remember: for good, or for this tab alone. Losing it does no harm. */
export function remember(area: 'localStorage' | 'sessionStorage', name: string, text: string): void {
  inMemory.set(name, text);
  attempt(() => window[area].setItem(PREFIX + name, text));
}

export function recall(area: 'localStorage' | 'sessionStorage', name: string): string | undefined {
  return inMemory.get(name) ?? attempt(() => window[area].getItem(PREFIX + name)) ?? undefined;
}
