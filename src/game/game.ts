import { badArgument, requireInteger, requireOptions, type Tiles } from '../support/arguments';
import { Board } from '../board/board';
import { requireMove, type Move } from '../board/move';
import { readMove } from '../board/notation';
import type { Edition } from '../editions/edition';
import { orRefusal, ScrabbleError, type Refusal } from '../support/errors';
import { unwrap, wrap } from '../support/boundary';
import { wordsFor, type DictionaryOptions } from '../words/dictionary';
import type { WordSet } from '../words/word-set';
import { serializeMeta, type Json } from './meta';
import type { Rules } from './rules';
import { openSave, writeSave, type SavedGame } from './saved-game';
import { createSetup, type GameOptions } from './setup';
import { afterMove, afterResigning, firstState, statesUpTo, unseenBy, type Setup, type State } from './state';
import type { GameResult, Turn } from './turn';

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
  #state: State;
  readonly #words: WordSet;
  readonly #meta: string | undefined;

  /** @internal */
  static [unwrap](value: unknown): { setup: Setup; state: State; words: WordSet } {
    if (typeof value !== 'object' || value === null || !(#state in value))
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
    this.#state = firstState(this.#setup);
    this.#words = wordsFor(this.#setup.edition, options.dictionary);
    this.#meta = serializeMeta(options.meta);
  }

  /**
   * Opens what {@link Game.toJSON} returned, or its JSON text. The words already played are not looked up again.
   * A game played with a list of your own needs that `dictionary`.
   *
   * @throws `BAD_FILE` for a damaged, impossible or newer save, `TOO_LARGE` above 4 MB, or `BAD_INPUT` if the
   * dictionary is missing or does not fit the game's edition.
   */
  static fromJSON(json: unknown, options: DictionaryOptions = {}): Game {
    const { dictionary } = requireOptions(options);
    const { save, setup, state } = openSave(json);
    if (!save.dictionary.builtIn && dictionary === undefined) {
      const list = `its own list of ${save.dictionary.size} words`;
      throw new ScrabbleError('BAD_INPUT', `This game was played with ${list}. Give that dictionary to open it.`);
    }
    const game = new Game({ edition: setup.edition, dictionary, meta: save.meta });
    game.#setup = setup;
    game.#state = state;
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

  /** Every turn so far, with the settlements at the end. */
  get history(): readonly Turn[] {
    return statesUpTo(this.#state).flatMap((state) => state.turns);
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
    return orRefusal(() => ({ ok: true, turn: this.#after(move).turns[0] }));
  }

  /**
   * Makes a move, such as `'8H QUOTA'`, `'-UUV'` or `'-'`, for the player whose turn it is.
   *
   * @throws What {@link Board.play} throws, `BAG_TOO_SMALL` or `GAME_OVER`.
   */
  play(move: Move | string): Turn {
    this.#state = this.#after(move);
    return this.#state.turns[0];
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
   * Skips the turn.
   *
   * @throws `GAME_OVER`.
   */
  pass(): Turn {
    return this.play({ pass: true });
  }

  /**
   * Ends the game: the player whose turn it is gives up, and the best of the others wins.
   *
   * @throws `GAME_OVER`.
   */
  resign(): Turn {
    this.#state = afterResigning(this.#setup, this.#state);
    return this.#state.turns[0];
  }

  /**
   * Takes back the last move and returns its turn. The bag is restored too, and a finished game goes on.
   *
   * @throws `BAD_INPUT` before the first move.
   */
  undo(): Turn {
    const { previous, turns } = this.#state;
    if (!previous) throw new ScrabbleError('BAD_INPUT', 'There is no move to undo.');
    this.#state = previous;
    return turns[0];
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
    requireInteger(player, 'The player', 0, this.#setup.names.length - 1);
    return this.#setup.edition.countTiles(unseenBy(this.#state, player), this.rules.blanks > 0);
  }

  /** The whole game as plain data, for {@link Game.fromJSON}. */
  toJSON(): SavedGame {
    return writeSave(this.#setup, this.#state, this.#words, this.meta);
  }

  #after(move: Move | string): State {
    const { alphabet } = this.#setup.edition;
    const checked = typeof move === 'string' ? readMove(alphabet, move) : requireMove(alphabet, move);
    return afterMove(this.#setup, this.#state, checked, this.#words);
  }
}
