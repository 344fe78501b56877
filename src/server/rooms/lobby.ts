// All the hosted games: making them, keeping the busy ones in memory, and clearing the old ones away.
import { mkdir } from 'node:fs/promises';
import type { HostedKind } from '../../session/hosting';
import type { ListLabel } from '../../session/word-lists';
import { causeOf } from '../../support/callbacks';
import { plural, ScrabbleError } from '../../support/errors';
import { describeFileError } from '../../support/file-errors';
import { Clocks } from '../store/clocks';
import { createReferees, type Referee } from './referees';
import { HttpRefusal, noSuchGame, refusal } from '../refusal';
import type { NewGame } from '../routes/requests';
import { readRoom, type RoomFacts } from '../store/saved-room';
import { firstSeats, namesOf, rematchSeats } from './seating';
import { hashOf, isId, newId, newInvite, newToken } from '../secrets';
import { Store } from '../store/store';
import { Room, type Surroundings } from './room';
import { Uptime } from '../store/uptime';
import { UptimeFile } from '../store/uptime-file';

export interface LobbyOptions {
  folder: string;
  mostGames: number;
  keepDays?: number;
  /** The word list that new games use, which must be stored in the folder. */
  list?: ListLabel;
  warn: (message: string) => void;
  /** Called if another server takes the folder over. */
  onLost: () => void;
}

const SWEEP_MS = 5000;
const IDLE_MS = 60_000;
/** With more than this in memory, an idle game goes at the next sweep. */
const CROWD = 1000;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

interface Resident {
  loading: Promise<Room>;
  table?: Room;
  usedAt: number;
}

export class Lobby {
  readonly #options: LobbyOptions;
  readonly #store: Store;
  readonly #uptime: Uptime;
  readonly #clocks: Clocks;
  readonly #referees: Record<HostedKind, Referee>;
  readonly #residents = new Map<string, Resident>();
  /** The games in the folder, and those on their way there. */
  readonly #ids = new Set<string>();
  #isFailing = false;

  private constructor(options: LobbyOptions, store: Store, uptime: Uptime, clocks: Clocks) {
    this.#options = options;
    this.#store = store;
    this.#uptime = uptime;
    this.#clocks = clocks;
    this.#referees = createReferees(options.folder, options.list);
  }

  get folder(): string {
    return this.#options.folder;
  }

  static async open(options: LobbyOptions): Promise<Lobby> {
    await mkdir(options.folder, { recursive: true, mode: 0o700 });
    const store = new Store(options.folder);
    const file = await UptimeFile.open(options.folder);
    const uptime = await Uptime.claim(file, options.onLost);
    const lobby = new Lobby(options, store, uptime, await Clocks.open(file, store, () => uptime.now()));
    await store.clearLeftovers();
    await lobby.#clearOld();
    setInterval(() => lobby.#putAwayIdle(), SWEEP_MS).unref();
    setInterval(() => lobby.#clearOld().catch((error) => lobby.#report(error)), HOUR_MS).unref();
    return lobby;
  }

  async create(asked: NewGame): Promise<{ id: string; token: string; seat: number; invite: string }> {
    const { kind, name } = asked;
    const [token, invite] = [newToken(), newInvite()];
    const seats = firstSeats(kind, asked.seats, asked.computers, { name, tokenHash: hashOf(token) });
    const terms = await this.#referees[kind].terms(asked, namesOf(seats));
    return { id: await this.#add({ kind, ...terms, seats, inviteHash: hashOf(invite) }), token, seat: 0, invite };
  }

  /** Offers a rematch, or accepts one. */
  async rematch(table: Room, token: string): Promise<{ id: string; seat: number }> {
    const id = await table.rematch((facts) =>
      this.#add({ ...facts, seats: rematchSeats(facts.seats), inviteHash: null }),
    );
    const next = await this.table(id);
    const seat = next.seatOf(token) as number;
    await next.sitAgain(seat);
    return { id, seat };
  }

  async table(id: string): Promise<Room> {
    if (!isId(id)) throw noSuchGame();
    const resident = this.#residents.get(id) ?? this.#admit(id, this.#open(id));
    resident.usedAt = performance.now();
    return resident.loading;
  }

  #admit(id: string, loading: Promise<Room>): Resident {
    const resident: Resident = { loading, usedAt: performance.now() };
    this.#residents.set(id, resident);
    loading.then(
      (table) => (resident.table = table),
      () => this.#residents.delete(id),
    );
    return resident;
  }

  async #add(facts: Omit<RoomFacts, 'revision' | 'uptimeMs' | 'rematch'>): Promise<string> {
    const { mostGames } = this.#options;
    if (this.#ids.size >= mostGames) await this.#recount().catch((error) => this.#report(error));
    if (this.#ids.size >= mostGames)
      throw refusal(
        'SERVER_FULL',
        `This server keeps ${plural(mostGames, 'game')} at most. Its owner can clear old ones away.`,
      );
    const id = newId();
    // Storing it makes it revision 0.
    const table = new Room(
      this.#surroundings(id, facts.kind),
      { ...facts, revision: -1, uptimeMs: 0, rematch: null },
      null,
    );
    this.#ids.add(id);
    try {
      await this.#admit(
        id,
        table.begin().then(() => table),
      ).loading;
      return id;
    } catch (error) {
      this.#ids.delete(id);
      throw error;
    }
  }

  async #open(id: string): Promise<Room> {
    try {
      return await this.#load(id);
    } catch (error) {
      await this.#clocks.forgetIfRunning(id);
      throw error;
    }
  }

  async #load(id: string): Promise<Room> {
    const text = await this.#store.read(id);
    if (text === null) throw noSuchGame();
    try {
      const { facts, save } = readRoom(text);
      const game = save && (await this.#referees[facts.kind].open(facts, save));
      const clock = await this.#clocks.of(id, facts.revision);
      const table = new Room(this.#surroundings(id, facts.kind), facts, game, clock);
      await table.resume();
      this.#ids.add(id);
      return table;
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      this.#options.warn(`${this.#store.pathOf(id)}: ${error.message}`);
      throw refusal('SERVER_ERROR', `The server cannot open this game. ${error.message}`);
    }
  }

  #surroundings(id: string, kind: HostedKind): Surroundings {
    return {
      referee: this.#referees[kind],
      now: () => this.#uptime.now(),
      write: (text) => this.#write(id, text),
      noteClock: (clock) => this.#clocks.note(id, clock),
      report: (error) => this.#report(error),
    };
  }

  async #write(id: string, text: string): Promise<void> {
    try {
      await this.#store.write(id, text);
      this.#isFailing = false;
    } catch (error) {
      const { code = 'it failed' } = error as NodeJS.ErrnoException;
      const cause = describeFileError(code);
      if (!this.#isFailing) this.#options.warn(`Cannot write in ${this.#store.folder}: ${cause}. Moves are refused.`);
      this.#isFailing = true;
      throw refusal('NOT_SAVED', `The server could not store that: ${cause}. Nothing has changed, so try again later.`);
    }
  }

  /** A refusal has been told already, or is no fault. */
  #report(error: unknown): void {
    if (!(error instanceof HttpRefusal)) this.#options.warn(`A hosted game failed: ${causeOf(error)}.`);
  }

  #putAwayIdle(): void {
    const usedBefore = performance.now() - (this.#residents.size > CROWD ? SWEEP_MS : IDLE_MS);
    for (const [id, { table, usedAt }] of this.#residents) {
      if (!table?.isIdle || usedAt > usedBefore) continue;
      table.close();
      this.#residents.delete(id);
    }
  }

  /** The folder's owner may have deleted games, or added some. */
  async #recount(): Promise<void> {
    // A game that is still being stored may be missing from the listing.
    const settled = [...this.#ids].filter((id) => !this.#residents.has(id) || this.#residents.get(id)?.table);
    const stored = await this.#store.ids();
    for (const id of settled) this.#ids.delete(id);
    for (const id of stored) this.#ids.add(id);
  }

  async #clearOld(): Promise<void> {
    const { keepDays = Infinity, warn } = this.#options;
    for (const id of keepDays === Infinity ? [] : await this.#store.ids()) {
      const changedAt = (await this.#store.changedAt(id)) ?? Infinity;
      if (changedAt >= Date.now() - keepDays * DAY_MS || this.#residents.has(id)) continue;
      await this.#store.remove(id);
      const day = new Date(changedAt).toISOString().slice(0, 10);
      warn(`Cleared ${this.#store.pathOf(id)}, last changed on ${day} (--keep-days ${keepDays}).`);
    }
    await this.#recount();
    await this.#clocks.keepOnly((id) => this.#ids.has(id) || this.#residents.has(id));
  }
}
