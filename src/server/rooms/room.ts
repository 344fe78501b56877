// One hosted game in memory. Its changes go one at a time, and each is on disk before anyone can see it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Action, SeatAction, Snapshot, Update } from '../../session/hosting';
import { ScrabbleError } from '../../support/errors';
import type { TurnClock } from '../store/clocks';
import { LIMITS } from '../limits';
import type { Referee } from './referees';
import { refusal, withStatus } from '../refusal';
import { writeRoom, type Seat, type RoomFacts } from '../store/saved-room';
import { namesOf, seated } from './seating';
import { hashOf } from '../secrets';

/** What a table needs of its server. */
export interface Surroundings {
  readonly referee: Referee;
  now(): number;
  write(text: string): Promise<void>;
  /** Null for a game with no time limit ahead. */
  noteClock(clock: TurnClock | null): Promise<unknown>;
  report(error: unknown): void;
}

/** Long enough to see one's own move land before the computer answers, unless its time is short. */
const COMPUTER_PAUSE_MS = 500;
const SHARE_OF_TIME_TO_PAUSE = 0.01;
const RETRY_MS = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Room {
  readonly #world: Surroundings;
  readonly #watchers = new Set<() => void>();
  #facts: RoomFacts;
  /** Null until every seat is taken. */
  #game: Snapshot | null;
  /** Set from when a change could not be stored until one is, so that nobody loses on time to the server. */
  #stoppedAfterMs: number | null;
  #queue: Promise<unknown> = Promise.resolve();
  #tasks = 0;
  #timer?: NodeJS.Timeout;
  #isClosed = false;

  /** With no `clock`, the game goes on from the times in its save. */
  constructor(world: Surroundings, facts: RoomFacts, game: Snapshot | null, clock: TurnClock | null = null) {
    this.#world = world;
    this.#game = game;
    this.#facts = { ...facts, uptimeMs: this.#turnStart(clock?.startMs ?? Infinity, facts.seats, game) };
    this.#stoppedAfterMs = clock?.stoppedAfterMs ?? null;
    this.#schedule();
  }

  get revision(): number {
    return this.#facts.revision;
  }

  get isClockStopped(): boolean {
    return this.#stoppedAfterMs !== null;
  }

  /** Whether nobody is using it, so that it is safe to unload. */
  get isIdle(): boolean {
    return this.#tasks === 0 && this.#watchers.size === 0;
  }

  /** The seat that a token holds, or null with no token. */
  seatOf(token: string | undefined): number | null {
    if (token === undefined) return null;
    const seat = this.#seatHeldBy(token);
    if (seat === -1) throw refusal('BAD_TOKEN', 'That token holds no seat in this game.');
    return seat;
  }

  updateFor(seat: number | null): Update {
    const { revision, kind, seats, edition, rules, dictionary, rematch } = this.#facts;
    return {
      revision,
      view: this.#game?.viewFor(seat, this.#elapsedMs) ?? null,
      kind,
      seat,
      seats: seats.map(({ name, computer, isTaken }) => ({ name, computer, isTaken })),
      edition,
      rules,
      dictionary,
      news: this.#game?.news ?? '',
      rematch,
      isClockStopped: this.isClockStopped,
    };
  }

  /** The whole save, which shows every tile. */
  finishedSave(): object {
    if (!this.#game?.isOver) throw refusal('NOT_OVER', 'A game can be downloaded and reviewed once it is over.');
    return this.#game.save();
  }

  /** Calls back after each change. It returns a function that stops that. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Stores a new table. */
  begin(): Promise<void> {
    return this.#inOrder(() => this.#seat(this.#facts.seats));
  }

  /** Takes up a table that was read from disk. */
  async resume(): Promise<void> {
    await this.#inOrder(() => this.#noteClock());
    await this.#catchUp();
  }

  /** A token that has joined already gets the same seat again. */
  join(invite: string, name: unknown, token: string): Promise<number> {
    return this.#inOrder(async () => {
      const { seats, inviteHash } = this.#facts;
      if (hashOf(invite) !== inviteHash) throw refusal('WRONG_INVITE', 'That is not the invitation to this game.');
      if (this.#seatHeldBy(token) !== -1) return this.#seatHeldBy(token);
      const free = seats.findIndex(({ isTaken }) => !isTaken);
      if (free === -1) throw refusal('GAME_FULL', 'Every seat in this game is taken. You can still watch.');
      await this.#seat(seated(seats, free, { name: name as string, tokenHash: hashOf(token) }));
      return free;
    });
  }

  /** Takes the seat that a rematch has kept. */
  sitAgain(seat: number): Promise<void> {
    return this.#inOrder(async () => {
      const { seats } = this.#facts;
      if (!seats[seat].isTaken) await this.#seat(seats.with(seat, { ...seats[seat], isTaken: true }));
    });
  }

  /** The id of this game's one rematch, which `create` makes if there is none yet. */
  rematch(create: (facts: RoomFacts) => Promise<string>): Promise<string> {
    return this.#inOrder(async () => {
      if (!this.#game?.isOver) throw refusal('NOT_OVER', 'Finish this game before you ask for a rematch.');
      const { rematch } = this.#facts;
      if (rematch !== null) return rematch;
      const id = await create(this.#facts);
      await this.#commit({ rematch: id }, this.#game);
      return id;
    });
  }

  /** Resolves to what the player sees right after it. */
  act(seat: number, revision: number, action: Action): Promise<Update> {
    return this.#inOrder(async () => {
      await this.#applyDeadlines();
      const game = this.#game;
      if (!game) throw refusal('NOT_STARTED', 'The game starts when every seat is taken.');
      if (revision !== this.revision)
        throw refusal(
          'STALE',
          `The game is at revision ${this.revision}, not ${revision}. Look again before you move.`,
        );
      if (!game.isOver && seat !== game.turn && !('resign' in action))
        throw refusal('NOT_YOUR_TURN', 'It is not your turn.');
      await this.#apply(game, { seat, action }).catch((error) => Promise.reject(withStatus(422, error)));
      return this.updateFor(seat);
    });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  /** Stores whatever time has decided. If that fails, it tries again by itself. */
  #catchUp(): Promise<void> {
    return this.#inOrder(() => this.#applyDeadlines()).then(
      () => this.#watchDeadline(),
      (error) => {
        this.#world.report(error);
        this.#watchDeadline(RETRY_MS);
      },
    );
  }

  get #elapsedMs(): number {
    return this.#stoppedAfterMs ?? this.#world.now() - this.#facts.uptimeMs;
  }

  get #isTimed(): boolean {
    return this.#game !== null && this.#game.allowedMs < Infinity;
  }

  #noteClock(): Promise<unknown> {
    const { revision, uptimeMs: startMs } = this.#facts;
    return this.#world.noteClock(this.#isTimed ? { revision, startMs, stoppedAfterMs: this.#stoppedAfterMs } : null);
  }

  async #stopClock(elapsedMs: number): Promise<void> {
    if (!this.#isTimed || this.isClockStopped || this.#isClosed) return;
    this.#stoppedAfterMs = elapsedMs;
    for (const watcher of this.#watchers) watcher();
    await this.#noteClock();
  }

  #seatHeldBy(token: string): number {
    const hash = hashOf(token);
    return this.#facts.seats.findIndex(({ tokenHash }) => tokenHash === hash);
  }

  /** A computer cannot think while its game is out of memory, so it is not charged for that. */
  #turnStart(uptimeMs: number, seats: readonly Seat[], game: Snapshot | null): number {
    return game && seats[game.turn].computer ? this.#world.now() : Math.min(uptimeMs, this.#world.now());
  }

  #busyWith<Result>(work: Promise<Result>): Promise<Result> {
    this.#tasks++;
    return work.finally(() => this.#tasks--);
  }

  #inOrder<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#busyWith(this.#queue.then(task));
    this.#queue = result.catch(() => {});
    return result;
  }

  async #seat(seats: readonly Seat[]): Promise<void> {
    const isFull = seats.every(({ isTaken }) => isTaken);
    await this.#commit({ seats }, isFull ? await this.#world.referee.start(this.#facts, namesOf(seats)) : null);
  }

  async #apply(game: Snapshot, act: SeatAction): Promise<void> {
    if (game.moveCount >= LIMITS.moves && !('resign' in act.action))
      throw new ScrabbleError('TOO_LARGE', `A hosted game can have ${LIMITS.moves} moves. Someone must now resign.`);
    const elapsedMs = Math.min(this.#elapsedMs, game.allowedMs);
    await this.#commit({}, await game.after(elapsedMs, act), elapsedMs);
  }

  /** One at a time, since the turn may come to a computer. */
  async #applyDeadlines(): Promise<void> {
    while (this.#game && this.#elapsedMs > this.#game.allowedMs) {
      const overdueMs = this.#game.allowedMs + 1;
      const next = await this.#game.after(overdueMs);
      // The next turn began at the deadline, which may be long past.
      const elapsedMs = this.#elapsedMs;
      await this.#commit({ uptimeMs: Math.max(0, this.#world.now() - (elapsedMs - overdueMs)) }, next, elapsedMs);
    }
  }

  /** If the change cannot be stored, the clock stops at `elapsedMs`. */
  async #commit(
    { uptimeMs = Infinity, ...changes }: Partial<RoomFacts>,
    game: Snapshot | null,
    elapsedMs = this.#elapsedMs,
  ): Promise<void> {
    if (this.#isClosed) throw refusal('STALE', 'The game was put away just now. Look again before you move.');
    const changed = { ...this.#facts, ...changes, revision: this.revision + 1 };
    const facts = { ...changed, uptimeMs: this.#turnStart(uptimeMs, changed.seats, game) };
    try {
      await this.#world.write(writeRoom(facts, game && game.save()));
    } catch (error) {
      await this.#stopClock(elapsedMs);
      throw error;
    }
    this.#facts = facts;
    this.#game = game;
    this.#stoppedAfterMs = null;
    for (const watcher of this.#watchers) watcher();
    this.#schedule();
    await this.#noteClock();
  }

  #schedule(): void {
    this.#watchDeadline();
    const game = this.#game;
    const level = game && !game.isOver && this.#facts.seats[game.turn].computer;
    if (level) void this.#busyWith(this.#playComputer(game, level));
  }

  #watchDeadline(leastMs = 0): void {
    clearTimeout(this.#timer);
    const leftMs = (this.#game?.allowedMs ?? Infinity) - this.#elapsedMs;
    if (this.isClockStopped && leftMs >= 0) return;
    const waitMs = Math.max(leastMs, leftMs + 1);
    if (!this.#isClosed && waitMs < LONGEST_TIMER_MS) this.#timer = setTimeout(() => void this.#catchUp(), waitMs);
  }

  async #playComputer(game: Snapshot, level: string): Promise<void> {
    const pause = sleep(Math.min(COMPUTER_PAUSE_MS, game.allowedMs * SHARE_OF_TIME_TO_PAUSE));
    let action: Action | null = game.moveCount < LIMITS.moves ? null : { resign: true };
    while (this.#game === game && !this.#isClosed) {
      try {
        const chosen: Action | null = (action ??= await this.#world.referee.think(
          this.#facts,
          game.save(),
          level,
          this.#elapsedMs,
        ));
        await pause;
        await this.#inOrder(async () => {
          await this.#applyDeadlines();
          if (this.#game === game && chosen) await this.#apply(game, { seat: game.turn, action: chosen });
        });
      } catch (error) {
        this.#world.report(error);
        await this.#inOrder(async () => this.#game === game && this.#stopClock(this.#elapsedMs));
        await sleep(RETRY_MS);
      }
    }
  }
}
