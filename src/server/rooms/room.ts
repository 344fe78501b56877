// One hosted game in memory: its seats, its messages and who is watching. A runner plays the game itself.
import { isDeepStrictEqual } from 'node:util';
import { DAY } from '../../game/play/clock';
import { say } from '../../messages/message';
import { RUNNER } from '../../messages/news';
import { SERVER } from '../../messages/server';
import type { HostedAction, Proposal, Update } from '../../session/hosting';
import type { ChainAction } from '../../session/kinds/chain';
import { Runner, type TurnClock } from '../../session/runner';
import type { Snapshot } from '../../session/snapshot';
import { hasMessage, ScrabbleError } from '../../support/errors';
import { Sequence } from '../../support/sequence';
import { LIMITS } from '../limits';
import { refusal, withStatus } from '../refusal';
import { hashOf } from '../secrets';
import type { NotedClock } from '../store/clocks';
import { standingOf, writeRoom, type RoomFacts, type Seat } from '../store/saved-room';
import type { HostedGames } from './hosted-games';
import { afterVote, agreedAction, propose } from './proposal';
import { namesOf, seated, type holderOf } from './seating';

/** What a room needs of its server. */
export interface RoomServices {
  readonly games: HostedGames;
  now(): number;
  write(text: string): Promise<void>;
  /** Null for a game with no time limit ahead. */
  noteClock(clock: NotedClock | null): Promise<unknown>;
  /** Told of each new revision, with the seats whose people are watching. */
  onRevision(before: RoomFacts, after: RoomFacts, present: readonly number[]): void;
  report(error: unknown): void;
}

const COMPUTER_PAUSE_MS = 500;

/** The status for a refusal of the runner's. */
function refusalOfAction(error: Error): unknown {
  if (hasMessage(error, RUNNER.notYourTurn)) return refusal('NOT_YOUR_TURN', RUNNER.notYourTurn);
  return hasMessage(error, RUNNER.closed) ? refusal('STALE', RUNNER.closed) : withStatus(422, error);
}

export class Room {
  readonly #services: RoomServices;
  /** Each with its seat, or null for a spectator. */
  readonly #watchers = new Map<() => void, number | null>();
  /** Everything but the runner's own changes. */
  readonly #changes = new Sequence();
  readonly #writes = new Sequence();
  #facts: RoomFacts;
  #save: string | null = null;
  #clock: TurnClock | null = null;
  /** Null until every seat is taken. */
  #runner: Runner | null = null;
  #proposal: Proposal | null = null;
  #updateCount = 0;

  constructor(services: RoomServices, facts: RoomFacts) {
    this.#services = services;
    this.#facts = facts;
  }

  get facts(): RoomFacts {
    return this.#facts;
  }

  /** It rises with anything that an update shows, where the revision rises only with the game and its seats. */
  get updateCount(): number {
    return this.#updateCount;
  }

  /** Whether nobody is using it, so that it is safe to unload. */
  get isIdle(): boolean {
    return !this.#changes.isBusy && !this.#runner?.isBusy && this.#watchers.size === 0;
  }

  /** The seat that a token holds, or null with no token. */
  seatOf(token: string | undefined): number | null {
    if (token === undefined) return null;
    const seat = this.seatHeldBy(token);
    if (seat === -1) throw refusal('BAD_TOKEN', SERVER.badToken);
    return seat;
  }

  /** -1 if it holds none. */
  seatHeldBy(token: string): number {
    const hash = hashOf(token);
    return this.#facts.seats.findIndex(({ tokenHashes }) => tokenHashes.includes(hash));
  }

  updateFor(seat: number | null): Update {
    const { revision, kind, seats, edition, rules, dictionary, rematch, isHeld, messages } = this.#facts;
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
      isClockStopped: this.#runner?.isClockStopped ?? false,
      absent: isHeld ? this.#absent : [],
      messages: seat === null ? [] : messages,
      proposal: this.#proposal,
    };
  }

  /** The whole save, which shows every tile. */
  finishedSave(refused = SERVER.notOverToSave): string {
    if (!this.#runner?.snapshot.status.isOver) throw refusal('NOT_OVER', refused);
    return this.#runner.snapshot.save();
  }

  /** Calls back after each change. It returns a function that stops that. */
  watch(watcher: () => void, seat: number | null = null): () => void {
    this.#watchers.set(watcher, seat);
    this.#checkPresence();
    return () => {
      this.#watchers.delete(watcher);
      this.#checkPresence();
    };
  }

  /** Stores a new room. */
  begin(): Promise<void> {
    return this.#changes.run(() => this.#seat(this.#facts.seats));
  }

  /** Runs a game that is stored already. With no `clock`, it goes on from the times in its save. */
  run(game: Snapshot, clock: TurnClock | null): Promise<void> {
    const { games, now, report } = this.#services;
    this.#save = game.save();
    this.#facts = { ...this.#facts, standing: standingOf(game.status), uptimeMs: clock?.startMs ?? now() };
    this.#runner = new Runner(game, {
      clock,
      now,
      isHeld: this.#facts.isHeld,
      computers: this.#facts.seats.map(({ computer }) => computer),
      pauseMs: COMPUTER_PAUSE_MS,
      think: async (snapshot, turn) =>
        snapshot.status.moveCount < LIMITS.moves
          ? games.think(this.#facts, snapshot, turn)
          : { action: { resign: true }, ms: 0 },
      storage: {
        write: (save, uptimeMs, status) => this.#revise({ uptimeMs, standing: standingOf(status) }, save),
        noteClock: (next) => this.#noteClock(next),
      },
      onChange: () => {
        this.#proposal = null;
        this.#notify();
      },
      onError: report,
    });
    this.#notify();
    return this.#runner.catchUp();
  }

  /** A token that has joined already gets the same seat again. `onFree` runs just before a seat is given. */
  join(
    invite: string,
    name: unknown,
    { token, ...holder }: ReturnType<typeof holderOf>,
    onFree: () => Promise<void>,
  ): Promise<number> {
    return this.#changes.run(async () => {
      const { seats, inviteHash } = this.#facts;
      if (hashOf(invite) !== inviteHash) throw refusal('WRONG_INVITE', SERVER.wrongInvite);
      if (this.seatHeldBy(token) !== -1) return this.seatHeldBy(token);
      const free = seats.findIndex(({ isTaken }) => !isTaken);
      if (free === -1) throw refusal('GAME_FULL', SERVER.gameFull);
      const taken = seated(seats, free, { name: name as string, ...holder });
      await onFree();
      await this.#seat(taken);
      return free;
    });
  }

  /** Takes a seat that was kept for one of the players of an earlier game. */
  accept(seat: number): Promise<void> {
    return this.#changes.run(async () => {
      const { seats } = this.#facts;
      if (!seats[seat].isTaken) await this.#seat(seats.with(seat, { ...seats[seat], isTaken: true }));
    });
  }

  /** Changes which tokens and which key hold a seat. */
  changeHolder(seat: number, change: (held: Seat) => Seat): Promise<void> {
    return this.#changes.run(async () => {
      const seats = this.#facts.seats.with(seat, change(this.#facts.seats[seat]));
      if (!isDeepStrictEqual(seats, this.#facts.seats)) await this.#amend({ seats });
    });
  }

  /** The id of this game's one rematch, which `create` makes if there is none yet. */
  rematch(create: () => Promise<string>): Promise<string> {
    return this.#changes.run(async () => {
      const save = this.finishedSave(SERVER.notOverToRematch);
      if (this.#facts.rematch !== null) return this.#facts.rematch;
      const rematch = await create();
      await this.#revise({ rematch }, save);
      this.#notify();
      return rematch;
    });
  }

  /** Notes the id of another game with the same people. `choose` is given the last one's. */
  another(choose: (last: string | null) => Promise<string>): Promise<string> {
    return this.#changes.run(async () => {
      const another = await choose(this.#facts.another);
      await this.#amend({ another });
      return another;
    });
  }

  say(seat: number, text: string): Promise<void> {
    return this.#changes.run(() =>
      this.#amend({ messages: [...this.#facts.messages, { seat, text, sentAt: Date.now() }].slice(-LIMITS.messages) }),
    );
  }

  async act(seat: number, sent: number, action: HostedAction | ChainAction): Promise<void> {
    const runner = this.#running;
    const check = (): void => {
      const { revision } = this.#facts;
      if (sent !== revision) throw refusal('STALE', SERVER.stale({ revision, sent }));
      if (runner.snapshot.status.moveCount >= LIMITS.moves && !('resign' in action))
        throw new ScrabbleError('TOO_LARGE', SERVER.tooManyMoves({ most: LIMITS.moves }));
    };
    await runner.act(seat, action, check).catch((error) => Promise.reject(refusalOfAction(error)));
    this.#checkPresence();
  }

  async propose(seat: number, word: string): Promise<void> {
    const [runner, { kind, seats, revision }] = [this.#running, this.#facts];
    if (kind !== 'chain') throw new ScrabbleError('BAD_INPUT', 'Only a word chain has words to allow.');
    const proposal = await propose(runner, seats, seat, word).catch((error) => Promise.reject(refusalOfAction(error)));
    if (revision !== this.#facts.revision) throw refusal('STALE', SERVER.noProposal);
    this.#proposal = proposal;
    this.#notify();
  }

  async vote(seat: number, word: string, agree: boolean): Promise<void> {
    const proposal = afterVote(this.#proposal, seat, word, agree);
    const action = agreedAction(proposal);
    if (action) return this.act(proposal.seat, this.#facts.revision, action);
    this.#proposal = proposal;
    this.#notify();
  }

  close(): void {
    this.#runner?.close();
  }

  get #running(): Runner {
    if (!this.#runner) throw refusal('NOT_STARTED', SERVER.notStarted);
    return this.#runner;
  }

  get #present(): number[] {
    return [...this.#watchers.values()].flatMap((seat) => seat ?? []);
  }

  /** A seat with no key is a program's, which is always there. */
  get #absent(): number[] {
    const there = [...this.#present, ...this.#facts.moved];
    return this.#facts.seats.flatMap(({ person }, seat) => (person && !there.includes(seat) ? seat : []));
  }

  #checkPresence(): void {
    if (!this.#facts.isHeld) return;
    if (this.#absent.length > 0) return this.#notify();
    const release = async (): Promise<void> => {
      if (!this.#facts.isHeld) return;
      this.#clock = null;
      await this.#amend({ isHeld: false, uptimeMs: this.#services.now() });
      await this.#runner?.startClock();
    };
    this.#changes.run(release).catch(this.#services.report);
  }

  #notify(): void {
    this.#updateCount++;
    for (const watcher of this.#watchers.keys()) watcher();
  }

  #noteClock(clock: TurnClock | null): Promise<unknown> {
    this.#clock = clock;
    return this.#services.noteClock(clock && { ...clock, revision: this.#facts.revision });
  }

  async #seat(seats: readonly Seat[]): Promise<void> {
    const { games, now } = this.#services;
    const game = seats.every(({ isTaken }) => isTaken) ? await games.start(this.#facts, namesOf(seats)) : null;
    // Someone who has gone to send the link must not lose unseen. A limit of days gives them time to hear of it.
    const isHeld = game !== null && game.status.allowedMs < DAY && seats.some(({ person }) => person);
    await this.#revise(
      { seats, uptimeMs: now(), isHeld, standing: game && standingOf(game.status) },
      game && game.save(),
    );
    if (game) await this.run(game, null);
    else this.#notify();
    this.#checkPresence();
  }

  /** Stores a new revision. */
  #revise(changes: Partial<RoomFacts>, save: string | null): Promise<void> {
    return this.#writes.run(async () => {
      const before = this.#facts;
      const isHeld = (changes.isHeld ?? before.isHeld) && !changes.standing?.result;
      const movers = changes.standing?.moveCount === before.standing?.moveCount ? [] : (before.standing?.toAct ?? []);
      const moved = isHeld ? [...new Set([...before.moved, ...movers])] : [];
      await this.#write(
        { ...before, ...changes, isHeld, moved, revision: before.revision + 1, changedAt: Date.now() },
        save,
      );
      this.#services.onRevision(before, this.#facts, this.#present);
    });
  }

  /** Stores a change that makes no move stale. */
  #amend(changes: Partial<RoomFacts>): Promise<void> {
    return this.#writes.run(async () => {
      await this.#write({ ...this.#facts, ...changes }, this.#save);
      // A clock's note names the file's date, which has just changed.
      await this.#noteClock(this.#clock);
      this.#notify();
    });
  }

  async #write(facts: RoomFacts, save: string | null): Promise<void> {
    await this.#services.write(writeRoom(facts, save));
    [this.#facts, this.#save] = [facts, save];
  }
}
