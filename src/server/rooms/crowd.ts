// What a duplicate room adds to a hosted game: people join and are removed while it runs, and hundreds act at once.
import { MOST_ENTRANTS } from '../../game/duplicate/players';
import { MOST_IN_DUPLICATE } from '../../game/duplicate/rules';
import { DUPLICATE } from '../../messages/duplicate';
import { GENERAL } from '../../messages/general';
import { SERVER } from '../../messages/server';
import type { Status } from '../../session/kind';
import { ARBITER, type DuplicateAction } from '../../session/kinds/duplicate';
import type { Runner } from '../../session/runner';
import type { Snapshot } from '../../session/snapshot';
import { ScrabbleError } from '../../support/errors';
import { LIMITS } from '../limits';
import { refusal, withStatus } from '../refusal';
import type { Seat } from '../store/saved-room';
import { refuseAction } from './action-refusal';
import type { RoomFile } from './room-file';
import { seatBeside } from './seating';
import type { Watchers } from './watchers';

/** How long others' slips and joins gather before a stream hears of them. */
const GATHER_MS = 750;
/** With more seats than this, a player hears of them only with the next update that is for everyone. */
const MOST_KEPT_POSTED = 40;

/** The host runs the game, and does not play in it. */
export const withoutHost = (game: Snapshot): Promise<Snapshot> =>
  game.after(0, { seat: ARBITER, action: { remove: ARBITER } });

export function requireNotRemoved({ isRemoved }: Seat): void {
  if (isRemoved) throw refusal('REMOVED', SERVER.removed);
}

/** It differs when a round has closed or run out of time, or the clock has stopped. */
function stageOf({ snapshot: { status }, isClockStopped }: Runner): string {
  return [status.moveCount, status.allowedMs < Infinity, isClockStopped].join();
}

export class Crowd {
  /** Those whose seats are still to be stored, by their token. */
  readonly #joining = new Map<string, { seat: Seat; stored: Promise<void> }>();
  /** The seats that have acted since the last change. */
  readonly #acted = new Set<number>();
  #stage: string;

  constructor(
    readonly runner: Runner,
    readonly file: RoomFile,
    readonly watchers: Watchers,
  ) {
    this.#stage = stageOf(runner);
  }

  get isBusy(): boolean {
    return this.#joining.size > 0;
  }

  /** Resolves once the newcomer's seat is stored. `onFree` runs first, if there is room for them. */
  join(token: string, newcomer: Partial<Seat>, onFree: () => Promise<void>): Promise<void> {
    const earlier = this.#joining.get(token);
    if (earlier) return earlier.stored;
    const { seats } = this.file.facts;
    const names = new Set(seats.map(({ name }) => name));
    const everyone = [...seats, ...this.#newcomers.filter(({ name }) => !names.has(name))];
    const seat = seatBeside(everyone, newcomer);
    this.#requireRoom(everyone);
    const stored = onFree()
      .then(() => this.runner.actInBatch(ARBITER, { join: seat.name }).catch(refuseAction))
      .finally(() => this.#joining.delete(token));
    this.#joining.set(token, { seat, stored });
    return stored;
  }

  act(seat: number, action: DuplicateAction): Promise<void> {
    const check = (): void => {
      requireNotRemoved(this.file.facts.seats[seat]);
      // A save that grew without end could not be opened again.
      if ('move' in action && this.file.saveLength > LIMITS.roomCharacters)
        throw new ScrabbleError('TOO_LARGE', 'This room has stored all the slips that it can. The host must end it.');
      this.#acted.add(seat);
    };
    return this.runner.actInBatch(seat, action, check).catch(refuseAction);
  }

  /** The seats that go with a game's players, so that one write has both. */
  seatsFor(seats: readonly Seat[], { names, playing }: Status): Seat[] {
    const [newcomers, stillIn] = [this.#newcomers, new Set(playing).add(ARBITER)];
    return names.map((name, at) => {
      const seat = seats[at] ?? newcomers.find((newcomer) => newcomer.name === name);
      return stillIn.has(at) ? seat : { ...seat, isRemoved: true };
    });
  }

  /** Tells everyone what the host or the clock did. A slip or a join matters at once only to the host. */
  announce(): void {
    const stage = stageOf(this.runner);
    const isForAll = stage !== this.#stage || this.#acted.has(ARBITER);
    const isSmall = this.file.facts.seats.length <= MOST_KEPT_POSTED;
    const { present } = this.watchers;
    // The device that sent a slip has the update as its answer.
    const hasOtherDevice = (seat: number): boolean => present.indexOf(seat) !== present.lastIndexOf(seat);
    this.watchers.tellAfter((seat) => {
      if (isForAll || seat === ARBITER) return 0;
      return seat === null || isSmall || (this.#acted.has(seat) && hasOtherDevice(seat)) ? GATHER_MS : Infinity;
    });
    this.#stage = stage;
    this.#acted.clear();
  }

  get #newcomers(): Seat[] {
    return [...this.#joining.values()].map(({ seat }) => seat);
  }

  #requireRoom(everyone: readonly Seat[]): void {
    if (this.runner.snapshot.status.isOver) throw withStatus(409, new ScrabbleError('GAME_OVER', GENERAL.gameOver));
    if (everyone.filter(({ isRemoved }, at) => at !== ARBITER && !isRemoved).length >= MOST_IN_DUPLICATE)
      throw refusal('GAME_FULL', DUPLICATE.full({ most: MOST_IN_DUPLICATE }));
    if (everyone.length >= MOST_ENTRANTS) throw refusal('GAME_FULL', DUPLICATE.tooManyJoined({ most: MOST_ENTRANTS }));
  }
}
