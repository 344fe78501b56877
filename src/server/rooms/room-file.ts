// What is on disk for one hosted game. Writes go one at a time, and its facts change only once they are stored.
import { isDeepStrictEqual } from 'node:util';
import type { TurnClock } from '../../session/runner';
import { Sequence } from '../../support/sequence';
import type { NotedClock } from '../store/clocks';
import { writeRoom, type RoomFacts } from '../store/saved-room';

export interface RoomStorage {
  write(text: string): Promise<void>;
  /** Null for a game with no time limit ahead. */
  noteClock(clock: NotedClock | null): Promise<unknown>;
}

/** It is given the facts as they are when its turn to be written comes, so that it undoes no other change. */
type Change = (facts: RoomFacts) => Partial<RoomFacts>;

export class RoomFile {
  readonly #writes = new Sequence();
  #facts: RoomFacts;
  #save: string | null = null;
  #clock: TurnClock | null = null;

  constructor(
    readonly storage: RoomStorage,
    facts: RoomFacts,
    readonly onRevision: (before: RoomFacts, after: RoomFacts) => void,
  ) {
    this.#facts = facts;
  }

  get facts(): RoomFacts {
    return this.#facts;
  }

  get saveLength(): number {
    return this.#save?.length ?? 0;
  }

  /** Takes in a game that is stored already, with what opening it showed. */
  opened(save: string, found: Partial<RoomFacts>): void {
    [this.#save, this.#facts] = [save, { ...this.#facts, ...found }];
  }

  noteClock(clock: TurnClock | null): Promise<unknown> {
    this.#clock = clock;
    return this.storage.noteClock(clock && { ...clock, revision: this.#facts.revision });
  }

  /** So that the next write does not note a clock which is about to be replaced. */
  dropClock(): void {
    this.#clock = null;
  }

  /** Stores a new revision. */
  revise(change: Change, save: string | null): Promise<void> {
    return this.#writes.run(async () => {
      const before = this.#facts;
      const changes = change(before);
      const isHeld = (changes.isHeld ?? before.isHeld) && !changes.standing?.result;
      const movers = changes.standing?.moveCount === before.standing?.moveCount ? [] : (before.standing?.toAct ?? []);
      const moved = isHeld ? [...new Set([...before.moved, ...movers])] : [];
      await this.#write(
        { ...before, ...changes, isHeld, moved, revision: before.revision + 1, changedAt: Date.now() },
        save,
      );
      this.onRevision(before, this.#facts);
    });
  }

  /** Stores a change that makes no move stale. Resolves to whether anything changed. */
  amend(change: Change): Promise<boolean> {
    return this.#writes.run(async () => {
      const facts = { ...this.#facts, ...change(this.#facts) };
      if (isDeepStrictEqual(facts, this.#facts)) return false;
      await this.#write(facts, this.#save);
      // A clock's note names the file's date, which has just changed.
      await this.noteClock(this.#clock);
      return true;
    });
  }

  async #write(facts: RoomFacts, save: string | null): Promise<void> {
    await this.storage.write(writeRoom(facts, save));
    [this.#facts, this.#save] = [facts, save];
  }
}
