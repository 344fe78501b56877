import { boardWith, type Board } from '../../board/board';
import type { LegalPlay } from '../../board/board-state';
import type { Cells } from '../../board/cells';
import { refusingIn, requireCoordinates, type Coordinates, type CoordinatesOptions } from '../../board/coordinates';
import type { Placement, Play } from '../../board/move';
import type { MoveInput, PlayInput } from '../../board/move-input';
import { readMove, writeMove } from '../../board/notation';
import type { Edition, EditionOptions } from '../../editions/edition';
import { DUPLICATE } from '../../messages/duplicate';
import { GENERAL } from '../../messages/general';
import { SAVED } from '../../messages/saved-file';
import { badArgument, requireInteger, requireOptions, requireString, type Tiles } from '../../support/arguments';
import { copyAfter, unwrap, wrap } from '../../support/boundary';
import { requireClock } from '../../support/callbacks';
import { inContext, orRefusal, ScrabbleError, type Refusal } from '../../support/errors';
import { inspect, shownAs } from '../../support/inspect';
import type { Dictionary } from '../../words/dictionary';
import { editionWith, wordsFor } from '../../words/dictionary-option';
import { parseMeta, serializeMeta, type Json } from '../meta';
import { SECOND } from '../play/clock';
import { requireListFor } from '../saved-parts';
import { readDraw, unplayedOn, writeDraw, type Draw } from './draw';
import { entrant, entrantsNamed, requirePlayer, requirePlaying, requireRoomFor, slipsWith } from './players';
import { duplicateRules, type DuplicateRules } from './rules';
import { readDuplicate, stateFrom, writeDuplicate, type SavedDuplicate } from './saved-duplicate';
import type { DuplicateSetup } from './setup';
import { checkedSheet, type SheetRound } from './sheet';
import { readSlip, readTop } from './slips';
import {
  emptyState,
  marksFor,
  playingIn,
  scoreIn,
  withDraw,
  withNextDraw,
  withTop,
  withTypedDrawOf,
  type ClosedRound,
  type DuplicateState,
} from './state';
import { ruleOn, tiedTops } from './tops';
import {
  msLeftIn,
  phaseOf,
  roundFrom,
  standingsIn,
  sumOfTops,
  totalOf,
  viewOf,
  type DuplicatePhase,
  type DuplicateRound,
  type DuplicateStanding,
  type DuplicateView,
} from './view';

/** Options of a {@link Duplicate}. */
export interface DuplicateOptions extends EditionOptions, Partial<DuplicateRules> {
  /** From 1 to 200 names. The default is one player. */
  players?: readonly string[];
  /** By default the built-in list. With `null` any word stands, and each top must be given. */
  dictionary?: Dictionary | null;
  /** Any whole number. With the same words and rules, a seed gives the same game, whatever anyone plays. */
  seed?: number;
  /** The racks and tops of a game to play again. */
  sheet?: readonly SheetRound[];
  /** The time in milliseconds. The default is `Date.now`. */
  now?: () => number;
  /** Anything of your own to save with the game. */
  meta?: Json;
}

/** How a {@link Duplicate} ended. */
export interface DuplicateResult {
  /** Whoever has the best total, as indices in `players`. */
  readonly winners: readonly number[];
  readonly sumOfTops: number;
  /** The tiles that were never laid. Nothing is deducted for them. */
  readonly unplayed: readonly string[];
}

/** What the constructor takes under `wrap`, in place of options. */
interface ReadyMade {
  readonly setup: DuplicateSetup;
  readonly state: DuplicateState;
  readonly meta: string | undefined;
  readonly now: () => number;
}

function setupFrom(options: DuplicateOptions): DuplicateSetup {
  const { dictionary, seed, sheet } = options;
  const edition = editionWith(options.edition, dictionary);
  const setup = {
    edition,
    words: dictionary === null ? null : wordsFor(edition, dictionary),
    rules: duplicateRules(edition, options),
    seed: seed === undefined ? undefined : requireInteger(seed, 'The seed'),
  };
  return sheet === undefined ? setup : { ...setup, sheet: checkedSheet(setup, sheet) };
}

function begun(options: DuplicateOptions): ReadyMade {
  const { players = ['Player 1'], meta, now } = options;
  const setup = setupFrom(options);
  const state = withNextDraw(setup, emptyState(setup, entrantsNamed(players)));
  return { setup, state, meta: serializeMeta(meta), now: requireClock(now) };
}

const coordinatesIn = (options: CoordinatesOptions): Coordinates =>
  requireCoordinates(requireOptions(options).coordinates);

/** Everyone looks for the top score with the same rack. Each scores their own play, and the top is laid for all. */
export class Duplicate {
  readonly #setup: DuplicateSetup;
  readonly #meta: string | undefined;
  readonly #now: () => number;
  #stored: DuplicateState;
  /** When `#stored` had the right time. */
  #storedAt: number;

  /** @internal */
  static [unwrap](value: unknown): { setup: DuplicateSetup; state: DuplicateState } {
    if (typeof value !== 'object' || value === null || !(#stored in value))
      throw badArgument('The game', 'a Duplicate', value);
    return { setup: value.#setup, state: value.#state };
  }

  /**
   * Draws the first rack.
   *
   * @throws `BAD_INPUT` for a bad option, or `TOO_LARGE` for a name of over 100 characters or a huge `meta`.
   */
  constructor(options: DuplicateOptions = {}) {
    const { setup, state, meta, now } = (requireOptions(options) as { [wrap]?: ReadyMade })[wrap] ?? begun(options);
    [this.#setup, this.#stored, this.#meta, this.#now, this.#storedAt] = [setup, state, meta, now, now()];
  }

  /**
   * Opens what {@link Duplicate.toJSON} returned, or its JSON text. A game with a list of your own needs that
   * `dictionary`. The clock goes on from where it was saved.
   *
   * @throws `BAD_FILE` for a damaged, impossible or newer save, `TOO_LARGE` above 4 MB, or `BAD_INPUT` if the
   * dictionary is missing or does not fit the edition.
   */
  static fromJSON(json: unknown, options: Pick<DuplicateOptions, 'dictionary' | 'now'> = {}): Duplicate {
    const { dictionary, now } = requireOptions(options);
    const save = readDuplicate(json);
    requireListFor(save.dictionary, dictionary);
    const { bare, players, meta } = inContext('BAD_FILE', SAVED.damaged, () => {
      const { alphabet } = editionWith(save.edition, null);
      const sheet = save.sheet?.map(({ rack, top }) => ({ rack, top: readMove(alphabet, top, { strict: true }) }));
      const { edition, rules, seed } = save;
      return {
        bare: setupFrom({ ...rules, edition, seed, sheet: sheet as SheetRound[], dictionary: null }),
        players: requireRoomFor(save.players.map(({ name, isPlaying }) => entrant(name, isPlaying))),
        meta: serializeMeta(save.meta),
      };
    });
    const hasList = dictionary === undefined ? save.dictionary !== null : dictionary !== null;
    const setup = { ...bare, words: hasList ? wordsFor(bare.edition, dictionary ?? undefined) : null };
    return Duplicate.#of({ setup, state: stateFrom(setup, players, save), meta, now: requireClock(now) });
  }

  static #of(parts: ReadyMade): Duplicate {
    return new Duplicate({ [wrap]: parts } as DuplicateOptions);
  }

  /** The round in hand, counted from 1. When the game is over, it is the last one. */
  get round(): number {
    return this.#stored.past.length + (this.#stored.draw ? 1 : 0);
  }

  /** Where the round in hand stands. */
  get phase(): DuplicatePhase {
    return phaseOf(this.#setup, this.#state);
  }

  /** Everyone's tiles, with the leftovers first. It is empty when the game is over. */
  get rack(): string[] {
    return this.edition.alphabet.namesOf(this.#stored.draw?.rack ?? []);
  }

  /** A copy of the board. */
  get board(): Board {
    const { edition, words } = this.#setup;
    return boardWith({ edition, cells: this.#stored.cells, words });
  }

  /** Everyone who has joined, in that order. */
  get players(): { name: string; total: number; isPlaying: boolean }[] {
    const state = this.#stored;
    return state.players.map(({ name, isPlaying }, player) => ({ name, total: totalOf(state, player), isPlaying }));
  }

  /** Those who are playing, the best first. */
  get standings(): DuplicateStanding[] {
    return standingsIn(this.#stored);
  }

  /** The rounds that have closed. */
  get rounds(): DuplicateRound[] {
    return structuredClone(this.#stored.past.map((round) => roundFrom(this.#setup, round)));
  }

  /** How the game ended, or `null` while it goes on. */
  get result(): DuplicateResult | null {
    const state = this.#stored;
    if (state.draw) return null;
    const { standings } = this;
    return {
      winners: standings.filter(({ total }) => total === standings[0].total).map(({ player }) => player),
      sumOfTops: sumOfTops(state),
      unplayed: this.edition.alphabet.namesOf(unplayedOn(this.#setup, state.cells)),
    };
  }

  /** Its tiles and board. */
  get edition(): Edition {
    return this.#setup.edition;
  }

  /** The rules in force. */
  get rules(): DuplicateRules {
    return this.#setup.rules;
  }

  /** The seed that it was given, if any. */
  get seed(): number | undefined {
    return this.#setup.seed;
  }

  /** A copy of what was given as `meta`. */
  get meta(): Json | undefined {
    return parseMeta(this.#meta);
  }

  /** The seconds that are left in this round, or `Infinity` with no clock. */
  timeLeft(): number {
    return Math.max(0, msLeftIn(this.#setup, this.#state)) / SECOND;
  }

  /** The tiles that are neither on the board nor on the rack. */
  tilesRemaining(): number {
    return unplayedOn(this.#setup, this.#stored.cells).length - this.rack.length;
  }

  /**
   * Lets someone join, with 0 for the rounds that they missed. It returns their index in `players`.
   *
   * @throws `BAD_INPUT` for a bad name or a 201st player, or `GAME_OVER`.
   */
  addPlayer(name: string): number {
    const state = this.#open;
    this.#state = { ...state, players: requireRoomFor([...state.players, entrant(name)]) };
    return state.players.length;
  }

  /**
   * Takes a player out of the standings, with any slip in this round. The others keep their indices.
   *
   * @throws `BAD_INPUT` for anyone who is not playing.
   */
  removePlayer(player: number): void {
    const state = this.#state;
    const removed = { ...state.players[requirePlaying(state, player)], isPlaying: false };
    this.#state = { ...state, players: state.players.with(player, removed), slips: slipsWith(state, player, null) };
  }

  /**
   * Puts real tiles in place of this round's draw, as `'RUZXTEU'` or `'RU+ZXTEU'`. The round begins afresh, without
   * the slips for the old rack.
   *
   * @throws `BAD_INPUT` for a draw of the wrong size or that the bag cannot supply, or `GAME_OVER`.
   */
  setRack(tiles: Tiles): void {
    const state = this.#open;
    if (this.#setup.sheet) throw new ScrabbleError('BAD_INPUT', DUPLICATE.fromSheet);
    this.#state = withDraw(this.#setup, state, readDraw(this.edition.alphabet, tiles));
  }

  /**
   * Starts a round that is waiting or paused.
   *
   * @throws `BAD_INPUT` if nobody is playing, or `GAME_OVER`.
   */
  startRound(): void {
    const state = this.#open;
    if (playingIn(state).length === 0) throw new ScrabbleError('BAD_INPUT', DUPLICATE.nobodyPlays);
    this.#state = { ...state, phase: 'running' };
  }

  /**
   * Stops the clock, hides the rack from every view, and takes no slip until {@link Duplicate.startRound}.
   *
   * @throws `BAD_INPUT` if the round has not started, or `GAME_OVER`.
   */
  pause(): void {
    this.#state = { ...this.#started, phase: 'paused' };
  }

  /** What a play would score if its words are good. It does not look them up, so it gives nothing away. */
  check(play: PlayInput, options: CoordinatesOptions = {}): LegalPlay | Refusal {
    return orRefusal(() => {
      const { cells, draw } = this.#started;
      const { play: scored, words } = ruleOn(this.#setup, cells, draw.rack, this.#readTop(play, cells, draw, options));
      return { ok: true, play: scored, words };
    });
  }

  /**
   * Hands in a player's slip, in place of any earlier one. It stays secret until the round closes, when an illegal
   * play scores 0. If it may arrive late, give the `round` and `draw` of the view that it answers.
   *
   * @throws `ROUND_CLOSED` if that round has closed, run out of time or been given another draw, `GAME_OVER`, or
   * `BAD_INPUT` for a bad player, for what is no play or pass at all, or while the round waits or is paused.
   */
  submit(player: number, move: MoveInput, options: CoordinatesOptions & { round?: number; draw?: string } = {}): void {
    const coordinates = coordinatesIn(options);
    const { round: meant, draw } = options;
    if (meant !== undefined && requireInteger(meant, 'The round', 1) <= this.#stored.past.length)
      throw new ScrabbleError('ROUND_CLOSED', DUPLICATE.roundClosed({ round: meant }));
    const [state, { round }] = [this.#started, this];
    requirePlaying(state, player);
    if (meant !== undefined && meant > round)
      throw new ScrabbleError('BAD_INPUT', DUPLICATE.notStarted({ round: meant }));
    if (msLeftIn(this.#setup, state) < 0) throw new ScrabbleError('ROUND_CLOSED', DUPLICATE.timeUp({ round }));
    if (state.phase === 'paused') throw new ScrabbleError('BAD_INPUT', DUPLICATE.paused);
    if (draw !== undefined && requireString(draw, 'The draw') !== writeDraw(this.edition.alphabet, state.draw))
      throw new ScrabbleError('ROUND_CLOSED', DUPLICATE.otherDraw);
    const slip = refusingIn(coordinates, () => readSlip(this.#setup, state.cells, state.draw.rack, move, coordinates));
    this.#state = { ...state, slips: slipsWith(state, player, slip) };
  }

  /** The plays that tie for this round's top, for an arbiter. The first is the one that would be laid. */
  tops(): Play[] {
    const { cells, draw, past } = this.#stored;
    if (!draw) return [];
    const printed = this.#setup.sheet?.[past.length].top;
    return printed ? [ruleOn(this.#setup, cells, draw.rack, printed).play] : tiedTops(this.#setup, cells, draw.rack);
  }

  /**
   * Marks the slips, lays the top and draws again. A `top` that is given is laid whatever its words or score. `scores`
   * are by player, with any solo.
   *
   * @throws As a board's `play` does for a `top` that the rack cannot lay, `GAME_OVER`, or `BAD_INPUT` if there is no
   * top or the round has not started.
   */
  closeRound(options: CoordinatesOptions & { top?: PlayInput } = {}): { top: Play; scores: number[] } {
    const [setup, state] = [this.#setup, this.#started];
    const { cells, draw } = state;
    const { top: given } = requireOptions(options);
    if (given !== undefined && setup.sheet) throw new ScrabbleError('BAD_INPUT', DUPLICATE.fromSheet);
    const top = given === undefined ? this.tops().at(0) : this.#readTop(given, cells, draw, options);
    if (!top) throw new ScrabbleError('BAD_INPUT', setup.words ? DUPLICATE.noPlay : DUPLICATE.needsTop);
    this.#state = withNextDraw(setup, withTop(setup, state, draw, top, marksFor(setup, state, draw, top)));
    const closed = this.#stored.past.at(-1) as ClosedRound;
    return { top: structuredClone(closed.top), scores: state.players.map((_, player) => scoreIn(closed, player)) };
  }

  /**
   * Lays another of the last round's tied tops in place of the one that was laid, and draws again. A typed draw stays
   * if the leftovers do. With no word list it can be any play. It needs `autoStart: false`, since the next round
   * must still be waiting.
   *
   * @throws As a board's `play` does, `GAME_OVER`, or `BAD_INPUT` if it is too late or the play is no tied top.
   */
  changeTop(top: PlayInput, options: CoordinatesOptions = {}): void {
    const [setup, state] = [this.#setup, this.#open];
    const last = state.past.at(-1);
    if (setup.sheet) throw new ScrabbleError('BAD_INPUT', DUPLICATE.fromSheet);
    if (!last || state.phase !== 'waiting') throw new ScrabbleError('BAD_INPUT', DUPLICATE.topIsFixed);
    const { cellsBefore: cells, draw } = last;
    const chosen = this.#readTop(top, cells, draw, options);
    if (setup.words && !tiedTops(setup, cells, draw.rack).some((play) => writeMove(play) === writeMove(chosen)))
      throw new ScrabbleError('BAD_INPUT', DUPLICATE.notTied);
    const before = { ...state, cells, past: state.past.slice(0, -1) };
    this.#state = withTypedDrawOf(setup, state, withNextDraw(setup, withTop(setup, before, draw, chosen, last)));
  }

  /**
   * Ends the game with the rounds that have closed, as when a class runs out of time.
   *
   * @throws `GAME_OVER`.
   */
  finish(): void {
    this.#state = { ...this.#open, draw: null, isTyped: false, slips: [], phase: 'waiting', spentMs: 0 };
  }

  /**
   * What a player may see, or with `null` a spectator.
   *
   * @throws `BAD_INPUT` for a bad player.
   */
  viewFor(player: number | null): DuplicateView {
    const state = this.#state;
    return structuredClone(viewOf(this.#setup, state, player === null ? null : requirePlayer(state, player)));
  }

  /** The game as plain data. It has the open round's slips and any seed, so keep it from the players. */
  toJSON(): SavedDuplicate {
    return writeDuplicate(this.#setup, this.#state, this.meta);
  }

  /** @internal */
  [copyAfter](elapsedMs: number): Duplicate {
    return Duplicate.#of({ setup: this.#setup, state: this.#stateAfter(elapsedMs), meta: this.#meta, now: () => 0 });
  }

  /** @internal */
  [inspect](): object {
    const { edition, round, rack, standings, board } = this;
    return shownAs('Duplicate', { edition: edition.name, round, rack: rack.join(' '), standings, board });
  }

  #stateAfter(moreMs: number): DuplicateState {
    const state = this.#stored;
    if (this.rules.secondsPerRound === null || state.phase !== 'running' || !state.draw) return state;
    return { ...state, spentMs: state.spentMs + Math.max(0, this.#now() - this.#storedAt) + moreMs };
  }

  get #state(): DuplicateState {
    return this.#stateAfter(0);
  }

  set #state(state: DuplicateState) {
    [this.#stored, this.#storedAt] = [state, this.#now()];
  }

  get #open(): DuplicateState & { draw: Draw } {
    const state = this.#state;
    if (!state.draw) throw new ScrabbleError('GAME_OVER', GENERAL.gameOver);
    return { ...state, draw: state.draw };
  }

  get #started(): DuplicateState & { draw: Draw } {
    const state = this.#open;
    if (state.phase === 'waiting') throw new ScrabbleError('BAD_INPUT', DUPLICATE.notStarted({ round: this.round }));
    return state;
  }

  #readTop(given: unknown, cells: Cells, { rack }: Draw, options: CoordinatesOptions): Placement {
    const coordinates = coordinatesIn(options);
    return refusingIn(coordinates, () => readTop(this.#setup, cells, rack, given, coordinates));
  }
}
