// All the hosted games: making them, keeping the busy ones in memory, and clearing the old ones away.
import { mkdir } from 'node:fs/promises';
import { DAY } from '../../game/play/clock';
import { MOST_PLAYERS } from '../../game/rules/rules';
import { SERVER } from '../../messages/server';
import type { HostedTerms } from '../../session/hosting';
import type { Snapshot } from '../../session/snapshot';
import type { ListLabel } from '../../session/word-lists';
import { causeOf } from '../../support/callbacks';
import { orRefusal, ScrabbleError, textOf } from '../../support/errors';
import { MyGames } from '../people/my-games';
import { Push } from '../people/push';
import { HttpRefusal, refusal } from '../refusal';
import type { NewRoom } from '../routes/requests';
import { hashOf, isId, newId, newInvite } from '../secrets';
import { Clocks } from '../store/clocks';
import { People } from '../store/people';
import { dueAt, readRoom, type RoomFacts } from '../store/saved-room';
import { Store } from '../store/store';
import { Uptime } from '../store/uptime';
import { UptimeFile } from '../store/uptime-file';
import { withoutHost } from './crowd';
import { HostedGames } from './hosted-games';
import { Room, type RoomServices } from './room';
import { firstSeats, holderOf, namesOf } from './seating';

export interface LobbyOptions {
  folder: string;
  mostGames: number;
  keepDays?: number;
  /** The word list that new games use, which must be stored in the folder. */
  list?: ListLabel;
  /** The server's public address, if it has one. */
  origin?: string;
  /** How notifications are sent. */
  post?: typeof fetch;
  warn: (message: string) => void;
  /** Called if another server takes the folder over. */
  onLost: () => void;
}

const SWEEP_MS = 5000;
const IDLE_MS = 60_000;
/** With more than this in memory, an idle game goes at the next sweep. */
const CROWD = 1000;
const HOUR_MS = 3_600_000;
/** Push services ask for a contact, and Apple's refuses one on localhost. */
const NO_CONTACT = 'mailto:nobody@example.org';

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
  /** The uptime at which each game that is out of memory has a deadline. */
  readonly #alarms = new Map<string, number>();
  readonly myGames: MyGames;

  private constructor(options: LobbyOptions, store: Store, uptime: Uptime, clocks: Clocks) {
    this.#options = options;
    this.#store = store;
    this.#uptime = uptime;
    this.#clocks = clocks;
    this.#games = new HostedGames(options.folder, options.list);
    const push = new Push(store, options.origin?.startsWith('https:') ? options.origin : NO_CONTACT, options.post);
    this.myGames = new MyGames(this, new People(store), push, MOST_PLAYERS * options.mostGames);
  }

  get folder(): string {
    return this.#options.folder;
  }

  static async open(options: LobbyOptions): Promise<Lobby> {
    await mkdir(options.folder, { recursive: true, mode: 0o700 });
    const store = new Store(options.folder, options.warn);
    const file = await UptimeFile.open(options.folder);
    const uptime = await Uptime.claim(file, options.onLost);
    const lobby = new Lobby(options, store, uptime, await Clocks.open(file, store, () => uptime.now()));
    await store.clearLeftovers();
    await lobby.#clearOld();
    lobby.#setAlarms().catch((error) => lobby.#report(error));
    setInterval(() => lobby.#sweep(), SWEEP_MS).unref();
    setInterval(() => lobby.#clearOld().catch((error) => lobby.#report(error)), HOUR_MS).unref();
    return lobby;
  }

  async create(asked: NewRoom): Promise<{ id: string; token: string; seat: number; invite: string }> {
    const { kind, name, key } = asked;
    const [id, invite] = [newId(), newInvite()];
    const { token, ...holder } = holderOf(id, key);
    const seats = firstSeats(kind, asked.seats, asked.computers, { name, ...holder });
    const { terms, game } = await this.#games.prepare(asked, namesOf(seats));
    const begun = kind === 'duplicate' ? await withoutHost(game) : undefined;
    await this.add(id, { kind, ...terms, seats, inviteHash: hashOf(invite) }, begun);
    return { id, token, seat: 0, invite };
  }

  async join(id: string, invite: string, name: string, key?: string): Promise<{ token: string; seat: number }> {
    const holder = holderOf(id, key);
    const seat = await (await this.room(id)).join(invite, name, holder, () => this.myGames.add(holder.person, id));
    return { token: holder.token, seat };
  }

  async factsOf(id: string): Promise<RoomFacts | null> {
    const facts = this.inMemory(id)?.facts ?? (await this.#storedFacts(id));
    // Time or a computer may have to move it on first.
    const isBehind =
      facts && (dueAt(facts) < this.#uptime.now() || facts.standing?.toAct.some((seat) => facts.seats[seat].computer));
    return isBehind
      ? this.room(id).then(
          (room) => room.facts,
          () => null,
        )
      : facts;
  }

  /** A damaged game is reported when someone opens it. */
  async #storedFacts(id: string): Promise<RoomFacts | null> {
    const text = await this.#store.read(id);
    const read = text === null ? null : orRefusal(() => readRoom(text));
    return read && 'facts' in read ? read.facts : null;
  }

  async room(id: string): Promise<Room> {
    if (!isId(id)) throw refusal('NOT_FOUND', SERVER.noSuchGame);
    const loaded = this.#loaded.get(id) ?? this.#admit(id, this.#open(id));
    loaded.usedAt = performance.now();
    return loaded.loading;
  }

  inMemory(id: string): Room | undefined {
    return this.#loaded.get(id)?.room;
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

  /** Stores a new room, with its game if that has begun. */
  async add(
    id: string,
    facts: HostedTerms & Pick<RoomFacts, 'kind' | 'seats' | 'inviteHash'>,
    game?: Snapshot,
  ): Promise<void> {
    const { mostGames } = this.#options;
    if (this.#ids.size >= mostGames) await this.#recount().catch((error) => this.#report(error));
    if (this.#ids.size >= mostGames) throw refusal('SERVER_FULL', SERVER.full({ count: mostGames }));
    // Storing it makes it revision 0.
    const room = new Room(this.#servicesFor(id), {
      ...facts,
      revision: -1,
      uptimeMs: 0,
      changedAt: 0,
      rematch: null,
      isHeld: false,
      moved: [],
      another: null,
      messages: [],
      standing: null,
    });
    this.#ids.add(id);
    try {
      for (const { person } of facts.seats) await this.myGames.add(person, id);
      await this.#admit(
        id,
        room.begin(game).then(() => room),
      ).loading;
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
      write: (text) => this.#store.write(id, text),
      onRevision: (...change) =>
        void this.myGames
          .notify(id, ...change)
          .catch((error) => this.#options.warn(`A notification failed: ${causeOf(error)}.`)),
      noteClock: (clock) => this.#clocks.note(id, clock),
      report: (error) => this.#report(error),
    };
  }

  /** A refusal is left out: it was logged where it arose, or is no fault of the server's. */
  #report(error: unknown): void {
    if (!(error instanceof HttpRefusal)) this.#options.warn(`A hosted game failed: ${causeOf(error)}.`);
  }

  /** So that people hear of a loss on time in a game that nobody has open. */
  async #setAlarms(): Promise<void> {
    for (const id of this.#clocks.ids) {
      const facts = await this.#storedFacts(id);
      if (facts && (await this.#clocks.of(id, facts.revision))) this.#setAlarm(id, facts);
    }
  }

  #setAlarm(id: string, facts: RoomFacts): void {
    if (dueAt(facts) < Infinity && facts.seats.some(({ person }) => person)) this.#alarms.set(id, dueAt(facts));
  }

  /** Opens the games whose time is up, and unloads the idle ones. */
  #sweep(): void {
    const now = this.#uptime.now();
    for (const [id, due] of this.#alarms)
      if (due < now && this.#alarms.delete(id)) this.room(id).catch((error) => this.#report(error));
    const usedBefore = performance.now() - (this.#loaded.size > CROWD ? SWEEP_MS : IDLE_MS);
    for (const [id, { room, usedAt }] of this.#loaded) {
      if (!room?.isIdle || usedAt > usedBefore) continue;
      room.close();
      this.#setAlarm(id, room.facts);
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
      if (changedAt >= Date.now() - keepDays * DAY || this.#loaded.has(id)) continue;
      await this.#store.remove(id);
      const day = new Date(changedAt).toISOString().slice(0, 10);
      warn(`Cleared ${this.#store.pathOf(id)}, last changed on ${day} (--keep-days ${keepDays}).`);
    }
    await this.#recount();
    if (keepDays < Infinity)
      await this.myGames
        .clearOld(Date.now() - keepDays * DAY, (id) => this.#ids.has(id))
        .catch((error) => this.#report(error));
    await this.#clocks.keepOnly((id) => this.#ids.has(id) || this.#loaded.has(id));
  }
}
