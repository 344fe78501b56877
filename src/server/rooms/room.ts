// One hosted game in memory: its seats, its revision and who is watching. A runner plays the game itself.
import { say } from '../../messages/message';
import { RUNNER } from '../../messages/news';
import { SERVER } from '../../messages/server';
import type { HostedAction, Update } from '../../session/hosting';
import { Runner, type TurnClock } from '../../session/runner';
import type { Snapshot } from '../../session/snapshot';
import { hasMessage, ScrabbleError } from '../../support/errors';
import { Sequence } from '../../support/sequence';
import { LIMITS } from '../limits';
import { refusal, withStatus } from '../refusal';
import { hashOf } from '../secrets';
import type { NotedClock } from '../store/clocks';
import { writeRoom, type RoomFacts, type Seat } from '../store/saved-room';
import type { HostedGames } from './hosted-games';
import { namesOf, seated } from './seating';

/** What a room needs of its server. */
export interface RoomServices {
  readonly games: HostedGames;
  now(): number;
  write(text: string): Promise<void>;
  /** Null for a game with no time limit ahead. */
  noteClock(clock: NotedClock | null): Promise<unknown>;
  report(error: unknown): void;
}

const COMPUTER_PAUSE_MS = 500;

export class Room {
  readonly #services: RoomServices;
  readonly #watchers = new Set<() => void>();
  /** Seats change only before the game, and a rematch comes only after it, so the runner never stores at the same time. */
  readonly #changes = new Sequence();
  #facts: RoomFacts;
  /** Null until every seat is taken. */
  #runner: Runner | null = null;

  constructor(services: RoomServices, facts: RoomFacts) {
    this.#services = services;
    this.#facts = facts;
  }

  get revision(): number {
    return this.#facts.revision;
  }

  get isClockStopped(): boolean {
    return this.#runner?.isClockStopped ?? false;
  }

  /** Whether nobody is using it, so that it is safe to unload. */
  get isIdle(): boolean {
    return !this.#changes.isBusy && !this.#runner?.isBusy && this.#watchers.size === 0;
  }

  /** The seat that a token holds, or null with no token. */
  seatOf(token: string | undefined): number | null {
    if (token === undefined) return null;
    const seat = this.#seatHeldBy(token);
    if (seat === -1) throw refusal('BAD_TOKEN', SERVER.badToken);
    return seat;
  }

  updateFor(seat: number | null): Update {
    const { revision, kind, seats, edition, rules, dictionary, rematch } = this.#facts;
    const newsText = this.#runner?.snapshot.news ?? [];
    return {
      revision,
      view: this.#runner?.view(seat) ?? null,
      kind,
      seat,
      seats: seats.map(({ name, computer, isTaken }) => ({ name, computer, isTaken })),
      edition,
      rules,
      dictionary,
      news: say(newsText),
      newsText,
      rematch,
      isClockStopped: this.isClockStopped,
      absent: [],
      messages: [],
      proposal: null,
    };
  }

  /** The whole save, which shows every tile. */
  finishedSave(refused = SERVER.notOverToSave): string {
    if (!this.#runner?.snapshot.status.isOver) throw refusal('NOT_OVER', refused);
    return this.#runner.snapshot.save();
  }

  /** Calls back after each change. It returns a function that stops that. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Stores a new room. */
  begin(): Promise<void> {
    return this.#changes.run(() => this.#seat(this.#facts.seats));
  }

  /** Runs a game that is stored already. With no `clock`, it goes on from the times in its save. */
  run(game: Snapshot, clock: TurnClock | null): Promise<void> {
    const { games, now, report, noteClock } = this.#services;
    this.#runner = new Runner(game, {
      clock,
      now,
      computers: this.#facts.seats.map(({ computer }) => computer),
      pauseMs: COMPUTER_PAUSE_MS,
      think: async (snapshot, turn) =>
        snapshot.status.moveCount < LIMITS.moves
          ? games.think(this.#facts, snapshot, turn)
          : { action: { resign: true }, ms: 0 },
      storage: {
        write: (save, uptimeMs) => this.#store({ uptimeMs }, save),
        noteClock: (next) => noteClock(next && { ...next, revision: this.revision }),
      },
      onChange: () => this.#notify(),
      onError: report,
    });
    this.#notify();
    return this.#runner.catchUp();
  }

  /** A token that has joined already gets the same seat again. */
  join(invite: string, name: unknown, token: string): Promise<number> {
    return this.#changes.run(async () => {
      const { seats, inviteHash } = this.#facts;
      if (hashOf(invite) !== inviteHash) throw refusal('WRONG_INVITE', SERVER.wrongInvite);
      if (this.#seatHeldBy(token) !== -1) return this.#seatHeldBy(token);
      const free = seats.findIndex(({ isTaken }) => !isTaken);
      if (free === -1) throw refusal('GAME_FULL', SERVER.gameFull);
      await this.#seat(seated(seats, free, { name: name as string, tokenHash: hashOf(token) }));
      return free;
    });
  }

  /** Takes the seat that a rematch has kept. */
  sitAgain(seat: number): Promise<void> {
    return this.#changes.run(async () => {
      const { seats } = this.#facts;
      if (!seats[seat].isTaken) await this.#seat(seats.with(seat, { ...seats[seat], isTaken: true }));
    });
  }

  /** The id of this game's one rematch, which `create` makes if there is none yet. */
  rematch(create: (facts: RoomFacts) => Promise<string>): Promise<string> {
    return this.#changes.run(async () => {
      const save = this.finishedSave(SERVER.notOverToRematch);
      if (this.#facts.rematch !== null) return this.#facts.rematch;
      const rematch = await create(this.#facts);
      await this.#store({ rematch }, save);
      this.#notify();
      return rematch;
    });
  }

  /** Resolves to what the player sees right after it. */
  async act(seat: number, sent: number, action: HostedAction): Promise<Update> {
    const runner = this.#runner;
    if (!runner) throw refusal('NOT_STARTED', SERVER.notStarted);
    const check = (): void => {
      if (sent !== this.revision) throw refusal('STALE', SERVER.stale({ revision: this.revision, sent }));
      if (runner.snapshot.status.moveCount >= LIMITS.moves && !('resign' in action))
        throw new ScrabbleError('TOO_LARGE', SERVER.tooManyMoves({ most: LIMITS.moves }));
    };
    await runner.act(seat, action, check).catch((error: Error) => {
      if (hasMessage(error, RUNNER.notYourTurn)) throw refusal('NOT_YOUR_TURN', RUNNER.notYourTurn);
      throw hasMessage(error, RUNNER.closed) ? refusal('STALE', RUNNER.closed) : withStatus(422, error);
    });
    return this.updateFor(seat);
  }

  close(): void {
    this.#runner?.close();
  }

  #notify(): void {
    for (const watcher of this.#watchers) watcher();
  }

  #seatHeldBy(token: string): number {
    const hash = hashOf(token);
    return this.#facts.seats.findIndex(({ tokenHash }) => tokenHash === hash);
  }

  async #seat(seats: readonly Seat[]): Promise<void> {
    const { games, now } = this.#services;
    const game = seats.every(({ isTaken }) => isTaken) ? await games.start(this.#facts, namesOf(seats)) : null;
    await this.#store({ seats, uptimeMs: now() }, game && game.save());
    if (game) await this.run(game, null);
    else this.#notify();
  }

  async #store(changes: Partial<RoomFacts>, save: string | null): Promise<void> {
    const facts = { ...this.#facts, ...changes, revision: this.revision + 1 };
    await this.#services.write(writeRoom(facts, save));
    this.#facts = facts;
  }
}
