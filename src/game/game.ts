import {
  badArgument,
  isObject,
  requireInteger,
  requireOptions,
  requireUnfinished,
  type Tiles,
} from '../support/arguments';
import { Board } from '../board/board';
import { requireMove, type Move } from '../board/move';
import { readMove } from '../board/notation';
import type { Edition } from '../editions/edition';
import { orRefusal, ScrabbleError, type Refusal } from '../support/errors';
import { unwrap, wrap } from '../support/boundary';
import { wordsFor, type DictionaryOptions } from '../words/dictionary';
import type { WordSet } from '../words/word-set';
import { SECOND, Stopwatch } from './clock';
import { nothingToChallenge, unlistedAmong, type ChallengeResult } from './consequences';
import { serializeMeta, type Json } from './meta';
import type { Rules } from './rules';
import { openSave, writeSave, type SavedGame } from './saved-game';
import { requireListFor } from './saved-parts';
import { createSetup, type GameOptions } from './setup';
import {
  afterChallenge,
  afterMove,
  afterResigning,
  afterTimeout,
  challengeablePlay,
  firstState,
  statesUpTo,
  timeAllowed,
  unseenBy,
  type Setup,
  type State,
} from './state';
import { historyOf, type GameResult, type Turn, type TurnEvent } from './turn';

/** One player of a {@link Game}. It is a copy: changing it does not change the game. */
export interface GamePlayer {
  name: string;
  score: number;
  rack: string[];
}

/** What {@link Game.check} says of a legal move. */
export interface LegalMove {
  readonly ok: true;
  /** The turn that the move would add to the history. */
  readonly turn: Turn;
}

/** A whole board game for two to four players, with every rule. Nothing that it returns can corrupt it. */
export class Game {
  #setup: Setup;
  /** Read it through `#state`, which looks at the clock first. */
  #lastState: State;
  /** Null without clocks. */
  #stopwatch: Stopwatch | null = null;
  /** The milliseconds that the turn had taken when `#state` was last read. */
  #spent = 0;
  readonly #words: WordSet;
  readonly #meta: string | undefined;

  /** @internal */
  static [unwrap](value: unknown): { setup: Setup; state: State; words: WordSet } {
    if (typeof value !== 'object' || value === null || !(#lastState in value))
      throw badArgument('The game', 'a Game', value);
    return { setup: value.#setup, state: value.#state, words: value.#words };
  }

  /**
   * Shuffles the bag and deals.
   *
   * @throws `BAD_INPUT` for a bad option, or `TOO_LARGE` for a name of over 100 characters or a huge `meta`.
   */
  constructor(options: GameOptions = {}) {
    this.#setup = createSetup(requireOptions(options));
    this.#lastState = firstState(this.#setup);
    this.#words = wordsFor(this.#setup.edition, options.dictionary);
    this.#meta = serializeMeta(options.meta);
    if (this.rules.minutes !== undefined) this.#stopwatch = new Stopwatch(options.now);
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
    const game = new Game({ edition: setup.edition, dictionary, meta: save.meta });
    game.#setup = setup;
    game.#lastState = state;
    if (setup.rules.minutes !== undefined) game.#stopwatch = new Stopwatch(now, save.clock);
    return game;
  }

  /** A copy of the board. */
  get board(): Board {
    return Board[wrap]({ edition: this.#setup.edition, cells: this.#state.course.cells, words: this.#words });
  }

  /** The players, in the order of play. */
  get players(): GamePlayer[] {
    const { course, racks } = this.#state;
    const { names, edition } = this.#setup;
    return names.map((name, seat) => ({
      name,
      score: course.scores[seat],
      rack: edition.alphabet.namesOf(racks[seat]),
    }));
  }

  /** The index in `players` of whoever is to move. */
  get turn(): number {
    return this.#state.course.turn;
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
    return statesUpTo(this.#state).flatMap((state) => state.events);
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
    return this.#meta === undefined ? undefined : (JSON.parse(this.#meta) as Json);
  }

  /** Judges a move for the player whose turn it is, without making it. */
  check(move: Move | string): LegalMove | Refusal {
    return orRefusal(() => ({ ok: true, turn: this.#after(move).events[0] as Turn }));
  }

  /**
   * Makes a move, such as `'8H QUOTA'`, `'-UUV'` or `'-'`, for the player whose turn it is.
   *
   * @throws What {@link Board.play} throws, `BAG_TOO_SMALL` or `GAME_OVER`. Under a challenge rule any words will do,
   * and all but a pass is `BAD_INPUT` after a play that went out.
   */
  play(move: Move | string): Turn {
    return this.#goTo(this.#after(move)).events[0] as Turn;
  }

  /**
   * Swaps tiles for new ones, which takes the turn.
   *
   * @throws `BAD_INPUT`, `NOT_IN_RACK`, `BAG_TOO_SMALL` or `GAME_OVER`.
   */
  exchange(tiles: Tiles): Turn {
    return this.play({ exchange: tiles as string });
  }

  /**
   * Skips the turn. Under a challenge rule, that also accepts a play that went out, and so ends the game.
   *
   * @throws `GAME_OVER`.
   */
  pass(): Turn {
    return this.play({ pass: true });
  }

  /**
   * Challenges the last play, for the player whose turn it is. If it formed a bad word it comes off, and that player
   * still moves. If not, `rules.challenge` says what it costs.
   *
   * @throws `BAD_INPUT` if there is nothing to challenge, or `GAME_OVER`.
   */
  challenge(): ChallengeResult {
    const state = this.#state;
    requireUnfinished(state);
    if (!this.rules.challenge)
      throw new ScrabbleError(
        'BAD_INPUT',
        'There is nothing to challenge: under these rules a bad word is refused at once.',
      );
    const play = challengeablePlay(this.#setup, state);
    if (!play) throw nothingToChallenge();
    const words = unlistedAmong(this.edition, this.#words, play.words);
    this.#goTo(afterChallenge(this.#setup, state, [...words], this.#spent));
    return { upheld: words.length > 0, words };
  }

  /**
   * Ends the game: a player gives up, and the best of the others wins. By default it is the one whose turn it is.
   *
   * @throws `BAD_INPUT` unless `player` is an index in `players`, or `GAME_OVER`.
   */
  resign(options: { player?: number } = {}): Turn {
    const state = this.#state;
    // It once took no options, and so may be an event's handler.
    const { player = state.course.turn } = isObject(options as unknown) ? options : {};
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
    if (!previous) throw new ScrabbleError('BAD_INPUT', 'There is no move to undo.');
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
    const { clocks, course } = this.#state;
    return (clocks[this.#requirePlayer(player)] - (player === course.turn ? this.#spent : 0)) / SECOND;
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

  /** The whole game as plain data, for {@link Game.fromJSON}. */
  toJSON(): SavedGame {
    const state = this.#state;
    const clock = this.#stopwatch ? { spentMs: this.#spent, paused: this.isPaused } : undefined;
    return writeSave(this.#setup, state, this.#words, this.meta, clock);
  }

  #requirePlayer(player: number): number {
    return requireInteger(player, 'The player', 0, this.#setup.names.length - 1);
  }

  #after(move: Move | string): State {
    const { alphabet } = this.#setup.edition;
    const checked = typeof move === 'string' ? readMove(alphabet, move) : requireMove(alphabet, move);
    return afterMove(this.#setup, this.#state, checked, this.#words, this.#spent);
  }

  /** A game sets no timer, so a loss on time is found whenever anyone looks. */
  get #state(): State {
    if (!this.#stopwatch || this.#lastState.result) return this.#lastState;
    this.#spent = this.#stopwatch.read();
    const hasTimeLeft = this.#spent <= timeAllowed(this.#setup, this.#lastState);
    return hasTimeLeft ? this.#lastState : this.#goTo(afterTimeout(this.#setup, this.#lastState));
  }

  #goTo(state: State): State {
    this.#stopwatch?.restart();
    this.#spent = 0;
    return (this.#lastState = state);
  }
}
