import { boardWith, type Board } from '../../board/board';
import { stateOf } from '../../board/board-state';
import { parseCGP, type Position } from '../../board/cgp';
import { refusingIn, requireCoordinates, type Coordinates, type CoordinatesOptions } from '../../board/coordinates';
import type { Direction } from '../../board/move';
import { moveAndOptions, moveFrom, type MoveInput } from '../../board/move-input';
import { editionOf, type Edition } from '../../editions/edition';
import { GAME } from '../../messages/game-rules';
import {
  badArgument,
  isObject,
  requireInteger,
  requireOptions,
  requireUnfinished,
  type Tiles,
} from '../../support/arguments';
import { copyAfter, log, unwrap, wrap } from '../../support/boundary';
import { orRefusal, ScrabbleError, type Refusal } from '../../support/errors';
import { inspect, shownAs } from '../../support/inspect';
import { wordsFor, type DictionaryOptions } from '../../words/dictionary-option';
import type { WordSet } from '../../words/word-set';
import { historyOf, type GameResult, type Turn, type TurnEvent } from '../events';
import type { GameLog } from '../log';
import { parseMeta, serializeMeta, type Json } from '../meta';
import { challengedAmong, nothingToChallenge, unlistedAmong, type ChallengeResult } from '../rules/consequences';
import { rulesStatedIn } from '../rules/cgp-options';
import { isPosition, startOf } from '../rules/position';
import { tournamentWith, type Rules } from '../rules/rules';
import { requireListFor } from '../saved-parts';
import { isTimed, SECOND, Stopwatch, type StopwatchReading } from './clock';
import { openSave, writeSave, type SavedGame } from './saved-game';
import { createSetup, requireNames, type GameOptions } from './setup';
import {
  afterAccepting,
  afterChallenge,
  afterMove,
  afterResigning,
  afterTimeout,
  awaitsAcceptance,
  challengeablePlay,
  eventsUpTo,
  firstState,
  timeAllowed,
  unseenBy,
  type GameData,
  type Setup,
  type State,
} from './state';
import { viewOfState, type GameView } from './view';

/** One player of a {@link Game}. It is a copy: changing it does not change the game. */
export interface GamePlayer {
  name: string;
  score: number;
  rack: string[];
}

/** What a game's `check` says of a legal move. */
export interface LegalMove {
  readonly ok: true;
  /** The turn that the move would add to the history. */
  readonly turn: Turn;
}

/** What the constructor takes under `wrap`, in place of options. */
interface ReadyMade extends GameData {
  readonly meta: string | undefined;
  readonly clock?: StopwatchReading;
}

function dealt(setup: Setup, { dictionary, meta }: GameOptions, words: WordSet | null = null): ReadyMade {
  const state = firstState(setup);
  return { setup, state, words: words ?? wordsFor(setup.edition, dictionary), meta: serializeMeta(meta) };
}

/** A whole board game for two to four players, with every rule. Nothing that it returns can corrupt it. */
export class Game {
  readonly #setup: Setup;
  /** Read it through `#state`, which checks the clock first. */
  #lastState: State;
  /** Null without clocks. */
  readonly #stopwatch: Stopwatch | null;
  /** The milliseconds that the turn had taken when `#state` was last read. */
  #spent = 0;
  readonly #words: WordSet;
  readonly #meta: string | undefined;

  /** @internal */
  static [unwrap](value: unknown): GameData & { spentMs: number } {
    if (typeof value !== 'object' || value === null || !(#lastState in value))
      throw badArgument('The game', 'a Game', value);
    return { setup: value.#setup, state: value.#state, words: value.#words, spentMs: value.#spent };
  }

  static #from(data: ReadyMade, now?: () => number): Game {
    return new Game({ now, [wrap]: data } as GameOptions);
  }

  /**
   * Shuffles the bag and deals.
   *
   * @throws `BAD_INPUT` for a bad option, or `TOO_LARGE` for a name of over 100 characters or a huge `meta`.
   */
  constructor(options: GameOptions = {}) {
    const { setup, state, words, meta, clock } =
      (requireOptions(options) as { [wrap]?: ReadyMade })[wrap] ?? dealt(createSetup(options), options);
    [this.#setup, this.#lastState, this.#words, this.#meta] = [setup, state, words, meta];
    this.#stopwatch = isTimed(setup.rules) ? new Stopwatch(options.now, clock) : null;
  }

  /**
   * Opens what {@link Game.toJSON} returned, or its JSON text. The words already played are not looked up again.
   * A game played with a list of your own needs that `dictionary`. Its clocks go on from where they stood.
   *
   * @throws `BAD_FILE` for a damaged, impossible or newer save, `TOO_LARGE` above 4 MB, or `BAD_INPUT` if the
   * dictionary is missing or does not fit the game's edition.
   */
  static fromJSON(json: unknown, options: DictionaryOptions & Pick<GameOptions, 'now'> = {}): Game {
    const { dictionary, now } = requireOptions(options);
    const { save, setup, state } = openSave(json);
    requireListFor(save.dictionary, dictionary);
    const words = wordsFor(setup.edition, dictionary);
    return Game.#from({ setup, state, words, meta: serializeMeta(save.meta), clock: save.clock }, now);
  }

  /**
   * A game that goes on from a position or a CGP line, whose player to move has seat 0. Missing and partial racks are
   * filled from the unseen tiles. The rules are the tournament's, with any changes that the position's options make,
   * and then those of `rules`.
   *
   * @throws `BAD_FILE` for a bad CGP line, `BAD_INPUT` for a bad option or more of a tile than the set has, or
   * `GAME_OVER` if no move could follow.
   */
  static fromPosition(
    position: (Pick<Position, 'board'> & Partial<Position>) | string,
    options: GameOptions = {},
  ): Game {
    const { dictionary, edition: choice } = requireOptions(options);
    const given = typeof position === 'string' ? parseCGP(position, { edition: choice }) : position;
    if (!isPosition(given)) throw badArgument('The position', 'a CGP line or an object with a board', given);
    const { edition, words } = stateOf(given.board);
    if (!editionOf(choice, edition).playsLike(edition))
      throw new ScrabbleError('BAD_INPUT', GAME.otherEdition({ edition: edition.name }));
    const start = startOf(given, requireNames(options.players).length);
    const rules = tournamentWith(edition, options.rules, rulesStatedIn(given, start.racks.length));
    const setup = createSetup({ ...options, edition, rules }, start);
    return Game.#from(dealt(setup, options, dictionary === undefined ? words : null), options.now);
  }

  /** A copy of the board. */
  get board(): Board {
    return boardWith({ edition: this.#setup.edition, cells: this.#state.publicState.cells, words: this.#words });
  }

  /** The players, in the order of play. */
  get players(): GamePlayer[] {
    const { publicState, racks } = this.#state;
    const { names, edition } = this.#setup;
    return names.map((name, seat) => ({
      name,
      score: publicState.scores[seat],
      rack: edition.alphabet.namesOf(racks[seat]),
    }));
  }

  /** The index in `players` of whoever is to move. */
  get turn(): number {
    return this.#state.publicState.turn;
  }

  /**
   * Every turn so far, with the settlements at the end. A play that was challenged off shows as a pass, a challenge's
   * bonus as part of its play's `score`, and overtime as a settlement of no tiles.
   */
  get history(): readonly Turn[] {
    return historyOf(this.events);
  }

  /** All that has happened, with each withdrawal, bonus and penalty as an event of its own. */
  get events(): readonly TurnEvent[] {
    return eventsUpTo(this.#state);
  }

  /** Whether the player to move may challenge the last play. */
  get canChallenge(): boolean {
    return challengeablePlay(this.#setup, this.#state) !== null;
  }

  /** Whether the clocks have been stopped. */
  get isPaused(): boolean {
    return this.#stopwatch?.isPaused ?? false;
  }

  /** How the game ended, or `null` while it goes on. */
  get result(): GameResult | null {
    return this.#state.result;
  }

  /** Its tiles and board. */
  get edition(): Edition {
    return this.#setup.edition;
  }

  /** The rules in force. */
  get rules(): Rules {
    return this.#setup.rules;
  }

  /** A copy of the `meta` option. */
  get meta(): Json | undefined {
    return parseMeta(this.#meta);
  }

  /** Judges a word at a square for the player whose turn it is, without laying it. Rows and columns count from 0. */
  check(word: string, row: number, column: number, direction: Direction): LegalMove | Refusal;
  /** Judges a move for the player whose turn it is, without making it. */
  check(move: MoveInput, options?: CoordinatesOptions): LegalMove | Refusal;
  check(...given: unknown[]): LegalMove | Refusal {
    return orRefusal(() => ({ ok: true, turn: this.#after(given).events[0] as Turn }));
  }

  /** Lays a word at a square for the player whose turn it is. Rows and columns count from 0. */
  play(word: string, row: number, column: number, direction: Direction): Turn;
  /**
   * Makes a move, such as `'8H QUOTA'`, `'exchange UUV'` or `'pass'`, for the player whose turn it is.
   *
   * @throws What a board's `play` throws, `BAG_TOO_SMALL`, `NO_EXCHANGES_LEFT` or `GAME_OVER`. Under a challenge rule
   * any words will do, and all but a pass is `BAD_INPUT` after a play that ends the game.
   */
  play(move: MoveInput, options?: CoordinatesOptions): Turn;
  play(...given: unknown[]): Turn {
    return this.#goTo(this.#after(given)).events[0] as Turn;
  }

  /**
   * Swaps tiles for new ones, which takes the turn.
   *
   * @throws `BAD_INPUT`, `NOT_IN_RACK`, `BAG_TOO_SMALL`, `NO_EXCHANGES_LEFT` or `GAME_OVER`.
   */
  exchange(tiles: Tiles): Turn {
    return this.play({ exchange: tiles as string });
  }

  /**
   * Skips the turn. Under a challenge rule, that also accepts a play that ends the game.
   *
   * @throws `GAME_OVER`.
   */
  pass(): Turn {
    return this.play({ pass: true });
  }

  /**
   * Challenges the last play, for the player whose turn it is: all of its words, or just these `words`. If one is bad
   * the play comes off, and that player still moves. If not, `rules.challenge` says what it costs.
   *
   * @throws `BAD_INPUT` if there is nothing to challenge or the play did not form a word that is named, or `GAME_OVER`.
   */
  challenge(options: { words?: readonly string[] } = {}): ChallengeResult {
    const state = this.#state;
    requireUnfinished(state);
    if (!this.rules.challenge) throw new ScrabbleError('BAD_INPUT', GAME.noChallenges);
    const play = challengeablePlay(this.#setup, state);
    if (!play) throw nothingToChallenge();
    const challenged = challengedAmong(this.edition, play.words, requireOptions(options).words);
    const words = unlistedAmong(this.edition, this.#words, challenged);
    // If the game's last play stands, the game ended with it, so the challenge takes no time.
    const spent = words.length === 0 && awaitsAcceptance(this.#setup, state) ? 0 : this.#spent;
    this.#goTo(afterChallenge(this.#setup, state, { words: [...words], wordCount: challenged.length }, spent));
    return { upheld: words.length > 0, words };
  }

  /**
   * Ends the game: a player gives up, and the best of the others wins. By default it is the one whose turn it is.
   *
   * @throws `BAD_INPUT` unless `player` is an index in `players`, or `GAME_OVER`.
   */
  resign(options: { player?: number } = {}): Turn {
    const state = this.#state;
    const { player = state.publicState.turn } = requireOptions(options);
    return this.#goTo(afterResigning(this.#setup, state, this.#requirePlayer(player), this.#spent)).events[0] as Turn;
  }

  /**
   * Takes back the last move or challenge, and returns the turn that it made or was about. The bag and the clocks go
   * back to the start of that turn, and a finished game goes on.
   *
   * @throws `BAD_INPUT` before the first move.
   */
  undo(): Turn {
    const { previous, events, step } = this.#state;
    if (!previous) throw new ScrabbleError('BAD_INPUT', GAME.nothingToUndo);
    this.#stopwatch?.read();
    this.#goTo(previous);
    return (step?.kind === 'challenge' ? previous.events : events)[0] as Turn;
  }

  /**
   * A player's time in seconds: negative in overtime, and `Infinity` without a clock.
   *
   * @throws `BAD_INPUT` unless `player` is an index in `players`.
   */
  timeLeft(player: number): number {
    const { clocks, publicState } = this.#state;
    return (clocks[this.#requirePlayer(player)] - (player === publicState.turn ? this.#spent : 0)) / SECOND;
  }

  /** Stops the clocks, if there are any, until {@link Game.resume}. Moves can still be made. */
  pause(): void {
    this.#stopwatch?.pause();
  }

  /** Starts the clocks again. */
  resume(): void {
    this.#stopwatch?.resume();
  }

  /** How many tiles are in the bag. */
  tilesRemaining(): number {
    return this.#state.bag.length;
  }

  /**
   * How many of each tile a player cannot see: those in the bag and on the other racks.
   *
   * @throws `BAD_INPUT` unless `player` is an index in `players`.
   */
  unseen(player: number): Record<string, number> {
    return this.#setup.edition.countTiles(unseenBy(this.#state, this.#requirePlayer(player)), this.rules.blanks > 0);
  }

  /**
   * What a player may see, or with `null` a spectator. It has no other rack and no exchanged tile until the game is
   * over, and never the bag's order, the seed or `meta`.
   *
   * @throws `BAD_INPUT` unless `player` is `null` or an index in `players`.
   */
  viewFor(player: number | null): GameView {
    return viewOfState(this.#setup, this.#state, player === null ? null : this.#requirePlayer(player), this.#clock);
  }

  /** The whole game as plain data, for {@link Game.fromJSON}. It shows every tile, so send players a view instead. */
  toJSON(): SavedGame {
    return writeSave(this.#setup, this.#state, this.#words, this.meta, this.#clock);
  }

  /** @internal */
  [log](): GameLog {
    const { setup, state, words } = Game[unwrap](this);
    const { edition, rules, names, start } = setup;
    const { publicState, racks, bag, result } = state;
    const tiles = { isDealt: true, racks, rackSizes: racks.map(({ length }) => length), bagSize: bag.length };
    const events = eventsUpTo(state);
    return { edition, rules, names, start, words, events, publicState, ...tiles, result, finished: false };
  }

  /** @internal */
  [copyAfter](elapsedMs: number): Game {
    const data = Game[unwrap](this);
    const clock = { spentMs: this.#spent + (this.isPaused ? 0 : Math.round(elapsedMs)), paused: this.isPaused };
    return Game.#from({ ...data, meta: this.#meta, clock }, () => 0);
  }

  /** @internal */
  [inspect](): object {
    const { edition, turn, result, board } = this;
    const players = this.players.map((player) => ({ ...player, rack: edition.alphabet.join(player.rack) }));
    return shownAs('Game', { players, turn, tilesRemaining: this.tilesRemaining(), result, board });
  }

  /** As it was when `#state` was last read. */
  get #clock(): StopwatchReading | undefined {
    return this.#stopwatch ? { spentMs: this.#spent, paused: this.isPaused } : undefined;
  }

  #requirePlayer(player: number): number {
    return requireInteger(player, 'The player', 0, this.#setup.names.length - 1);
  }

  #after(given: readonly unknown[]): State {
    const [input, options] = moveAndOptions<CoordinatesOptions>(given);
    // As the callback of `forEach`, `play` is given an index.
    const coordinates = requireCoordinates(isObject(options) ? options.coordinates : undefined);
    return refusingIn(coordinates, () => this.#afterInput(input, coordinates));
  }

  #afterInput(input: unknown, coordinates: Coordinates): State {
    const state = this.#state;
    // Dropped tiles are judged as they are read, and no move is judged once the game is over.
    if (Array.isArray(input)) requireUnfinished(state);
    const move = moveFrom(
      this.edition,
      state.publicState.cells,
      input,
      state.racks[state.publicState.turn],
      coordinates,
    );
    if ('pass' in move && awaitsAcceptance(this.#setup, state)) return afterAccepting(this.#setup, state);
    return afterMove(this.#setup, state, move, this.#words, this.#spent);
  }

  /** There is no timer, so each read checks for a timeout. If the last play ends the game, a timeout accepts it. */
  get #state(): State {
    if (!this.#stopwatch || this.#lastState.result) return this.#lastState;
    this.#spent = this.#stopwatch.read();
    const [setup, state] = [this.#setup, this.#lastState];
    if (this.#spent <= timeAllowed(setup, state)) return state;
    return this.#goTo(awaitsAcceptance(setup, state) ? afterAccepting(setup, state) : afterTimeout(setup, state));
  }

  #goTo(state: State): State {
    this.#stopwatch?.restart();
    this.#spent = 0;
    return (this.#lastState = state);
  }
}
