// One hosted game in memory: its seats, its messages and who is watching. A runner plays the game itself.
import { DAY } from '../../game/play/clock';
import { say } from '../../messages/message';
import { SERVER } from '../../messages/server';
import type { HostedAction, Proposal, Update } from '../../session/hosting';
import type { ChainAction } from '../../session/kinds/chain';
import type { DuplicateAction } from '../../session/kinds/duplicate';
import { Runner, type TurnClock } from '../../session/runner';
import type { Snapshot } from '../../session/snapshot';
import { ScrabbleError } from '../../support/errors';
import { Sequence } from '../../support/sequence';
import { LIMITS } from '../limits';
import { refusal } from '../refusal';
import { hashOf } from '../secrets';
import { standingOf, type RoomFacts, type Seat } from '../store/saved-room';
import { refuseAction } from './action-refusal';
import { Crowd, requireNotRemoved } from './crowd';
import { hostingOf, type HostedGames } from './hosted-games';
import { afterVote, agreedAction, propose } from './proposal';
import { RoomFile, type RoomStorage } from './room-file';
import { namesOf, seated, type holderOf } from './seating';
import { Watchers } from './watchers';

/** What a room needs of its server. */
export interface RoomServices extends RoomStorage {
  readonly games: HostedGames;
  now(): number;
  /** Told of each new revision, with the seats whose people are watching. */
  onRevision(before: RoomFacts, after: RoomFacts, present: readonly number[]): void;
  report(error: unknown): void;
}

const COMPUTER_PAUSE_MS = 500;

export class Room {
  readonly #services: RoomServices;
  readonly #file: RoomFile;
  readonly #watchers = new Watchers();
  /** Everything but the runner's own changes. */
  readonly #changes = new Sequence();
  /** Null until every seat is taken. */
  #runner: Runner | null = null;
  /** Only a duplicate room has one. */
  #crowd: Crowd | null = null;
  #proposal: Proposal | null = null;

  constructor(services: RoomServices, facts: RoomFacts) {
    this.#services = services;
    this.#file = new RoomFile(services, facts, (...change) => services.onRevision(...change, this.#watchers.present));
  }

  get facts(): RoomFacts {
    return this.#file.facts;
  }

  /** Whether nobody is using it, so that it is safe to unload. */
  get isIdle(): boolean {
    return !this.#changes.isBusy && !this.#runner?.isBusy && !this.#crowd?.isBusy && this.#watchers.isEmpty;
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
    return this.facts.seats.findIndex(({ tokenHashes }) => tokenHashes.includes(hash));
  }

  updateFor(seat: number | null): Update {
    const { revision, kind, seats, edition, rules, dictionary, rematch, isHeld, messages } = this.facts;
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
    const save = this.#runner.snapshot.save();
    return hostingOf(this.facts.kind).publicSave?.(save) ?? save;
  }

  /** Calls back when there is a new update for that seat. It returns a function that stops that. */
  watch(watcher: () => void, seat: number | null = null): () => void {
    this.#watchers.add(watcher, seat);
    this.#checkPresence();
    return () => {
      this.#watchers.delete(watcher);
      this.#checkPresence();
    };
  }

  /** Stores a new room, with its game if that has begun. */
  begin(game?: Snapshot): Promise<void> {
    return this.#changes.run(() => this.#seat(this.facts.seats, game));
  }

  /** Runs a game that is stored already. With no `clock`, it goes on from the times in its save. */
  run(game: Snapshot, clock: TurnClock | null): Promise<void> {
    const { games, now, report } = this.#services;
    this.#file.opened(game.save(), { standing: standingOf(game.status), uptimeMs: clock?.startMs ?? now() });
    this.#runner = new Runner(game, {
      clock,
      now,
      isHeld: this.facts.isHeld,
      computers: this.facts.seats.map(({ computer }) => computer),
      pauseMs: COMPUTER_PAUSE_MS,
      think: async (snapshot, turn) =>
        snapshot.status.moveCount < LIMITS.moves
          ? games.think(this.facts, snapshot, turn)
          : { action: { resign: true }, ms: 0 },
      storage: {
        write: (save, uptimeMs, status) =>
          this.#file.revise(
            ({ seats }) => ({
              uptimeMs,
              standing: standingOf(status),
              seats: this.#crowd?.seatsFor(seats, status) ?? seats,
            }),
            save,
          ),
        noteClock: (next) => this.#file.noteClock(next),
      },
      onChange: () => {
        this.#proposal = null;
        this.#notify();
      },
      onError: report,
    });
    if (this.facts.kind === 'duplicate') this.#crowd = new Crowd(this.#runner, this.#file, this.#watchers);
    this.#notify();
    return this.#runner.catchUp();
  }

  /** A token that has joined already gets the same seat again. `onFree` runs just before a seat is given. */
  async join(
    invite: string,
    name: unknown,
    { token, ...holder }: ReturnType<typeof holderOf>,
    onFree: () => Promise<void>,
  ): Promise<number> {
    if (hashOf(invite) !== this.facts.inviteHash) throw refusal('WRONG_INVITE', SERVER.wrongInvite);
    if (this.#crowd) {
      if (this.seatHeldBy(token) === -1) await this.#crowd.join(token, { name: name as string, ...holder }, onFree);
      const seat = this.seatHeldBy(token);
      requireNotRemoved(this.facts.seats[seat]);
      return seat;
    }
    return this.#changes.run(async () => {
      const { seats } = this.facts;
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
      const { seats } = this.facts;
      if (!seats[seat].isTaken) await this.#seat(seats.with(seat, { ...seats[seat], isTaken: true }));
    });
  }

  /** Changes which tokens and which key hold a seat. */
  changeHolder(seat: number, change: (held: Seat) => Seat): Promise<void> {
    return this.#changes.run(async () => {
      if (!(await this.#file.amend(({ seats }) => ({ seats: seats.with(seat, change(seats[seat])) })))) return;
      // A stream whose token no longer holds the seat must end.
      if (this.#crowd) this.#watchers.tellAfter((watching) => (watching === seat ? 0 : Infinity));
      else this.#notify();
    });
  }

  /** The id of this game's one rematch, which `create` makes if there is none yet. */
  rematch(create: () => Promise<string>): Promise<string> {
    return this.#changes.run(async () => {
      const save = this.finishedSave(SERVER.notOverToRematch);
      if (this.facts.rematch !== null) return this.facts.rematch;
      const rematch = await create();
      await this.#file.revise(() => ({ rematch }), save);
      this.#notify();
      return rematch;
    });
  }

  /** Notes the id of another game with the same people. `choose` is given the last one's. */
  another(choose: (last: string | null) => Promise<string>): Promise<string> {
    return this.#changes.run(async () => {
      const another = await choose(this.facts.another);
      await this.#amend({ another });
      return another;
    });
  }

  say(seat: number, text: string): Promise<void> {
    return this.#changes.run(() =>
      this.#amend({ messages: [...this.facts.messages, { seat, text, sentAt: Date.now() }].slice(-LIMITS.messages) }),
    );
  }

  /** A duplicate room needs no revision, since its actions name their round. */
  async act(
    seat: number,
    sent: number | undefined,
    action: HostedAction | ChainAction | DuplicateAction,
  ): Promise<void> {
    if (this.#crowd) return this.#crowd.act(seat, action as DuplicateAction);
    const runner = this.#running;
    const check = (): void => {
      const { revision } = this.facts;
      if (sent !== revision) throw refusal('STALE', SERVER.stale({ revision, sent: Number(sent) }));
      if (runner.snapshot.status.moveCount >= LIMITS.moves && !('resign' in action))
        throw new ScrabbleError('TOO_LARGE', SERVER.tooManyMoves({ most: LIMITS.moves }));
    };
    await runner.act(seat, action, check).catch(refuseAction);
    this.#checkPresence();
  }

  async propose(seat: number, word: string): Promise<void> {
    const [runner, { kind, seats, revision }] = [this.#running, this.facts];
    if (kind !== 'chain') throw new ScrabbleError('BAD_INPUT', 'Only a word chain has words to allow.');
    const proposal = await propose(runner, seats, seat, word).catch(refuseAction);
    if (revision !== this.facts.revision) throw refusal('STALE', SERVER.noProposal);
    this.#proposal = proposal;
    this.#notify();
  }

  async vote(seat: number, word: string, agree: boolean): Promise<void> {
    const proposal = afterVote(this.#proposal, seat, word, agree);
    const action = agreedAction(proposal);
    if (action) return this.act(proposal.seat, this.facts.revision, action);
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

  /** A seat with no key is a program's, which is always there. */
  get #absent(): number[] {
    const there = [...this.#watchers.present, ...this.facts.moved];
    return this.facts.seats.flatMap(({ person }, seat) => (person && !there.includes(seat) ? seat : []));
  }

  #checkPresence(): void {
    if (!this.facts.isHeld) return;
    if (this.#absent.length > 0) return this.#notify();
    const release = async (): Promise<void> => {
      if (!this.facts.isHeld) return;
      this.#file.dropClock();
      await this.#amend({ isHeld: false, uptimeMs: this.#services.now() });
      await this.#runner?.startClock();
    };
    this.#changes.run(release).catch(this.#services.report);
  }

  #notify(): void {
    if (this.#crowd) this.#crowd.announce();
    else this.#watchers.tellNow();
  }

  async #seat(seats: readonly Seat[], begun?: Snapshot): Promise<void> {
    const { games, now } = this.#services;
    const isFull = seats.every(({ isTaken }) => isTaken);
    const game = begun ?? (isFull ? await games.start(this.facts, namesOf(seats)) : null);
    // Someone who has gone to send the link must not lose unseen. A limit of days gives them time to hear of it.
    const isHeld = game !== null && game.status.allowedMs < DAY && seats.some(({ person }) => person);
    await this.#file.revise(
      () => ({ seats, uptimeMs: now(), isHeld, standing: game && standingOf(game.status) }),
      game && game.save(),
    );
    if (game) await this.run(game, null);
    else this.#notify();
    this.#checkPresence();
  }

  async #amend(changes: Partial<RoomFacts>): Promise<void> {
    if (await this.#file.amend(() => changes)) this.#notify();
  }
}
