// All the hosted games: making them, keeping the busy ones in memory, and clearing the old ones away.
import { mkdir } from 'node:fs/promises';
import { SERVER } from '../../messages/server';
import type { ListLabel } from '../../session/word-lists';
import { causeOf } from '../../support/callbacks';
import { ScrabbleError, textOf } from '../../support/errors';
import { describeFileError } from '../../support/file-errors';
import { HttpRefusal, refusal } from '../refusal';
import type { NewRoom } from '../routes/requests';
import { hashOf, isId, newId, newInvite, newToken } from '../secrets';
import { Clocks } from '../store/clocks';
import { readRoom, type RoomFacts } from '../store/saved-room';
import { Store } from '../store/store';
import { Uptime } from '../store/uptime';
import { UptimeFile } from '../store/uptime-file';
import { HostedGames } from './hosted-games';
import { Room, type RoomServices } from './room';
import { firstSeats, namesOf, rematchSeats } from './seating';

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

interface LoadedRoom {
  loading: Promise<Room>;
  room?: Room;
  usedAt: number;
}

export class Lobby {
  readonly #options: LobbyOptions;
  readonly #store: Store;
  readonly #uptime: Uptime;
  readonly #clocks: Clocks;
  readonly #games: HostedGames;
  readonly #loaded = new Map<string, LoadedRoom>();
  /** The games in the folder, and those on their way there. */
  readonly #ids = new Set<string>();
  #isFailing = false;

  private constructor(options: LobbyOptions, store: Store, uptime: Uptime, clocks: Clocks) {
    this.#options = options;
    this.#store = store;
    this.#uptime = uptime;
    this.#clocks = clocks;
    this.#games = new HostedGames(options.folder, options.list);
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
    setInterval(() => lobby.#unloadIdle(), SWEEP_MS).unref();
    setInterval(() => lobby.#clearOld().catch((error) => lobby.#report(error)), HOUR_MS).unref();
    return lobby;
  }

  async create(asked: NewRoom): Promise<{ id: string; token: string; seat: number; invite: string }> {
    const { kind, name } = asked;
    const [token, invite] = [newToken(), newInvite()];
    const seats = firstSeats(kind, asked.seats, asked.computers, { name, tokenHash: hashOf(token) });
    const terms = await this.#games.terms(asked, namesOf(seats));
    return { id: await this.#add({ kind, ...terms, seats, inviteHash: hashOf(invite) }), token, seat: 0, invite };
  }

  /** Offers a rematch, or accepts one. */
  async rematch(room: Room, token: string): Promise<{ id: string; seat: number }> {
    const id = await room.rematch((facts) =>
      this.#add({ ...facts, seats: rematchSeats(facts.seats), inviteHash: null }),
    );
    const next = await this.room(id);
    const seat = next.seatOf(token) as number;
    await next.sitAgain(seat);
    return { id, seat };
  }

  async room(id: string): Promise<Room> {
    if (!isId(id)) throw refusal('NOT_FOUND', SERVER.noSuchGame);
    const loaded = this.#loaded.get(id) ?? this.#admit(id, this.#open(id));
    loaded.usedAt = performance.now();
    return loaded.loading;
  }

  #admit(id: string, loading: Promise<Room>): LoadedRoom {
    const loaded: LoadedRoom = { loading, usedAt: performance.now() };
    this.#loaded.set(id, loaded);
    loading.then(
      (room) => (loaded.room = room),
      () => this.#loaded.delete(id),
    );
    return loaded;
  }

  async #add(facts: Omit<RoomFacts, 'revision' | 'uptimeMs' | 'rematch'>): Promise<string> {
    const { mostGames } = this.#options;
    if (this.#ids.size >= mostGames) await this.#recount().catch((error) => this.#report(error));
    if (this.#ids.size >= mostGames) throw refusal('SERVER_FULL', SERVER.full({ count: mostGames }));
    const id = newId();
    // Storing it makes it revision 0.
    const room = new Room(this.#servicesFor(id), { ...facts, revision: -1, uptimeMs: 0, rematch: null });
    this.#ids.add(id);
    try {
      await this.#admit(
        id,
        room.begin().then(() => room),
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
    if (text === null) throw refusal('NOT_FOUND', SERVER.noSuchGame);
    try {
      const { facts, save } = readRoom(text);
      const room = new Room(this.#servicesFor(id), facts);
      if (save) await room.run(await this.#games.open(facts, save), await this.#clocks.of(id, facts.revision));
      this.#ids.add(id);
      return room;
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      this.#options.warn(`${this.#store.pathOf(id)}: ${error.message}`);
      throw refusal('SERVER_ERROR', SERVER.cannotOpen({ cause: textOf(error) }));
    }
  }

  #servicesFor(id: string): RoomServices {
    return {
      games: this.#games,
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
      throw refusal('NOT_SAVED', SERVER.notSaved({ cause }));
    }
  }

  /** A refusal is left out: it was logged where it arose, or is no fault of the server's. */
  #report(error: unknown): void {
    if (!(error instanceof HttpRefusal)) this.#options.warn(`A hosted game failed: ${causeOf(error)}.`);
  }

  #unloadIdle(): void {
    const usedBefore = performance.now() - (this.#loaded.size > CROWD ? SWEEP_MS : IDLE_MS);
    for (const [id, { room, usedAt }] of this.#loaded) {
      if (!room?.isIdle || usedAt > usedBefore) continue;
      room.close();
      this.#loaded.delete(id);
    }
  }

  /** The folder's owner may have deleted games, or added some. */
  async #recount(): Promise<void> {
    // A game that is still being stored may be missing from the listing.
    const settled = [...this.#ids].filter((id) => !this.#loaded.has(id) || this.#loaded.get(id)?.room);
    const stored = await this.#store.ids();
    for (const id of settled) this.#ids.delete(id);
    for (const id of stored) this.#ids.add(id);
  }

  async #clearOld(): Promise<void> {
    const { keepDays = Infinity, warn } = this.#options;
    for (const id of keepDays === Infinity ? [] : await this.#store.ids()) {
      const changedAt = (await this.#store.changedAt(id)) ?? Infinity;
      if (changedAt >= Date.now() - keepDays * DAY_MS || this.#loaded.has(id)) continue;
      await this.#store.remove(id);
      const day = new Date(changedAt).toISOString().slice(0, 10);
      warn(`Cleared ${this.#store.pathOf(id)}, last changed on ${day} (--keep-days ${keepDays}).`);
    }
    await this.#recount();
    await this.#clocks.keepOnly((id) => this.#ids.has(id) || this.#loaded.has(id));
  }
}
