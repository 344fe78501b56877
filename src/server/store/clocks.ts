// The clock of each timed game in progress, whether or not the game is in memory. A game's own file says when its turn
// began, but not whether it has been in the folder ever since, and it cannot be changed on a full disk. So each clock
// has a line in the uptime file, which names the very file that it belongs to. A file with no such line, such as one
// from a backup, goes on from the times that it holds. So a line that is lost only ever gives a player time back.
import type { TurnClock } from '../../session/runner';
import { readRoom } from './saved-room';
import type { Store } from './store';
import type { UptimeFile } from './uptime-file';

export interface NotedClock extends TurnClock {
  readonly revision: number;
}

interface ClockLine extends NotedClock {
  readonly line: number;
  /** When the game's file was last written. */
  readonly changedAt: number;
}

/** It holds the uptime file's version and identity. Version 1 has only the uptime, and is filled in from the games. */
const HEADING_LINE = 1;
const HEADING = 'version 2';
const CLOCK_LINE = /^([\da-f]{20}) (\d+) (\d+) (\d+|running) (\d+)$/;

export class Clocks {
  readonly #file: UptimeFile;
  readonly #store: Store;
  readonly #now: () => number;
  readonly #noted = new Map<string, ClockLine>();
  readonly #freeLines: number[] = [];
  #nextLine = HEADING_LINE + 1;

  private constructor(file: UptimeFile, store: Store, now: () => number) {
    this.#file = file;
    this.#store = store;
    this.#now = now;
  }

  static async open(file: UptimeFile, store: Store, now: () => number): Promise<Clocks> {
    const clocks = new Clocks(file, store, now);
    const [heading = '', ...lines] = (await file.readLines()).slice(HEADING_LINE);
    for (const text of lines) clocks.#readLine(text);
    const ownHeading = `${HEADING} ${await file.identity()}`;
    if (heading === ownHeading) return clocks;

    const saved: boolean[] = [];
    if (heading.startsWith(HEADING)) {
      // The whole folder was copied, which can change the date of every file in it.
      for (const [id, clock] of clocks.#noted) saved.push(await clocks.note(id, clock));
    } else {
      const unnoted = (await store.ids()).filter((id) => !clocks.#noted.has(id));
      for (const id of unnoted) saved.push(await clocks.note(id, await clocks.#clockInFile(id)));
    }
    // Without its heading, the next start does this again.
    if (saved.every(Boolean)) await clocks.#write(HEADING_LINE, ownHeading);
    return clocks;
  }

  get ids(): string[] {
    return [...this.#noted.keys()];
  }

  /** The clock of a game whose file has just been read, or null if that is not the file that was stored. */
  async of(id: string, revision: number): Promise<TurnClock | null> {
    const clock = this.#noted.get(id);
    if (clock?.revision !== revision) return null;
    return clock.stoppedAfterMs !== null || clock.changedAt === (await this.#changedAt(id)) ? clock : null;
  }

  /** Records a game's clock, or with null that it has none. Resolves to whether that reached the disk. */
  async note(id: string, clock: NotedClock | null): Promise<boolean> {
    if (!clock) return this.#forget(id);
    const { revision, startMs, stoppedAfterMs } = clock;
    const changedAt = await this.#changedAt(id);
    const line = this.#noted.get(id)?.line ?? this.#freeLines.pop() ?? this.#nextLine++;
    this.#noted.set(id, { revision, startMs, stoppedAfterMs, line, changedAt });
    return this.#write(line, `${id} ${revision} ${startMs} ${stoppedAfterMs ?? 'running'} ${changedAt}`);
  }

  /** Nobody can move in a game that does not open, so the turn in hand is not charged for. */
  async forgetIfRunning(id: string): Promise<void> {
    if (this.#noted.get(id)?.stoppedAfterMs === null) await this.#forget(id);
  }

  async keepOnly(isKept: (id: string) => boolean): Promise<void> {
    for (const id of [...this.#noted.keys()]) if (!isKept(id)) await this.#forget(id);
  }

  async #forget(id: string): Promise<boolean> {
    const line = this.#noted.get(id)?.line;
    if (line === undefined) return true;
    this.#noted.delete(id);
    const isSaved = await this.#write(line, '');
    this.#freeLines.push(line);
    return isSaved;
  }

  #readLine(text: string): void {
    const line = this.#nextLine++;
    const [, id, ...fields] = CLOCK_LINE.exec(text) ?? [];
    const [revision, startMs, stoppedAfterMs, changedAt] = fields.map((field) => Number(field));
    if (!id || this.#noted.has(id)) this.#freeLines.push(line);
    else {
      const stopped = Number.isNaN(stoppedAfterMs) ? null : stoppedAfterMs;
      // After a kill, the uptime can be a second behind.
      const start = Math.min(startMs, this.#now());
      this.#noted.set(id, { revision, startMs: start, stoppedAfterMs: stopped, line, changedAt });
    }
  }

  /** What a game's own file says. If the game proves to be over, its line is freed when it is next opened. */
  async #clockInFile(id: string): Promise<NotedClock | null> {
    try {
      const { facts, save } = readRoom((await this.#store.read(id)) ?? '');
      if (!save || (facts.kind === 'game' && !('minutes' in facts.rules))) return null;
      return { revision: facts.revision, startMs: Math.min(facts.uptimeMs, this.#now()), stoppedAfterMs: null };
    } catch {
      // A damaged game is reported when someone opens it.
      return null;
    }
  }

  async #changedAt(id: string): Promise<number> {
    return Math.floor((await this.#store.changedAt(id).catch(() => 0)) ?? 0);
  }

  #write(line: number, text: string): Promise<boolean> {
    return this.#file.writeLine(line, text).then(
      () => true,
      () => false,
    );
  }
}
