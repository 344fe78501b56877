import { boardWith, type Board } from '../../board/board';
import { readDropped } from '../../board/dropped';
import type { Direction, Move } from '../../board/move';
import { moveAndOptions, type MoveInput } from '../../board/move-input';
import type { Edition, EditionOptions } from '../../editions/edition';
import { hasBuiltInList } from '../../editions/named';
import {
  badArgument,
  isObject,
  requireBoolean,
  requireInteger,
  requireOptions,
  requireUnfinished,
  type Tiles,
} from '../../support/arguments';
import { unwrap } from '../../support/boundary';
import { inspect, shownAs } from '../../support/inspect';
import { inContext, orRefusal, ScrabbleError, type Refusal } from '../../support/errors';
import type { Dictionary } from '../../words/dictionary';
import { editionWith, wordsFor } from '../../words/dictionary-option';
import { nothingToChallenge, type ChallengeResult } from '../consequences';
import { withCorrection } from './correction';
import { parseMeta, serializeMeta, type Json } from '../meta';
import { resolveRules, type Rules, type RulesName } from '../rules';
import { requireListFor } from '../saved-parts';
import { readScores, sheetFrom, writeScores, type SavedScores } from './saved-scores';
import { requireNames } from '../setup';
import {
  afterEntry,
  emptySheet,
  lastPlayOn,
  sheetsUpTo,
  tilesOff,
  type Entry,
  type Sheet,
  type SheetSetup,
} from './sheet';
import { exchangeEntry, finishEntry, moveEntry } from './entries';
import type { GameResult, TurnEvent } from '../turn';

/** Options of a {@link Scorekeeper}. */
export interface ScorekeeperOptions extends EditionOptions {
  /** Two to four names, in the order of play. */
  players?: readonly string[];
  /** As for a {@link Game}, but the set has its blanks unless `blanks` says otherwise, and no clock is kept. */
  rules?: RulesName | Partial<Rules>;
  /** The list that flags words and decides challenges: by default the built-in one, if there is one. `null` is none. */
  dictionary?: Dictionary | null;
  /** Anything of your own to save with the scores. */
  meta?: Json;
}

/** Options of a scorekeeper's entries. */
export interface EntryOptions {
  /** The tiles that the player held, which a review needs. Its blanks fill in for the letters that it lacks. */
  rack?: Tiles;
}

/** What a scorekeeper's `check` says of a move that could be entered. */
export interface LegalEntry {
  readonly ok: true;
  readonly turn: TurnEvent;
}

function rulesForTable(edition: Edition, given: ScorekeeperOptions['rules']): Rules {
  const { blanks, goingOut, minBagToExchange, stalledRounds, challenge } = resolveRules(edition, given);
  const saysBlanks = isObject(given) && given.blanks !== undefined;
  return resolveRules(edition, {
    blanks: saysBlanks ? blanks : edition.blanks,
    goingOut,
    minBagToExchange,
    stalledRounds,
    challenge,
  });
}

/** Keeps the score of two to four people at a real board. It deals nothing, and takes their word for what they hold. */
export class Scorekeeper {
  readonly #setup: SheetSetup;
  readonly #meta: string | undefined;
  #sheet: Sheet;

  /** @internal */
  static [unwrap](value: unknown): { setup: SheetSetup; sheet: Sheet } {
    if (typeof value !== 'object' || value === null || !(#sheet in value))
      throw badArgument('The game', 'a Scorekeeper', value);
    return { setup: value.#setup, sheet: value.#sheet };
  }

  /**
   * Starts with an empty board.
   *
   * @throws `BAD_INPUT` for a bad option, or `TOO_LARGE` for a name of over 100 characters or a huge `meta`.
   */
  constructor(options: ScorekeeperOptions = {}) {
    const { players, rules, dictionary, meta } = requireOptions(options);
    const edition = editionWith(options.edition, dictionary);
    const hasList = dictionary === undefined ? hasBuiltInList(edition.language) : dictionary !== null;
    const words = hasList ? wordsFor(edition, dictionary ?? undefined) : null;
    this.#setup = { edition, names: requireNames(players), rules: rulesForTable(edition, rules), words };
    this.#sheet = emptySheet(this.#setup);
    this.#meta = serializeMeta(meta);
  }

  /**
   * Opens what {@link Scorekeeper.toJSON} returned, or its JSON text. Scores kept with a list of your own need that
   * `dictionary`.
   *
   * @throws `BAD_FILE` for a damaged, impossible or newer save, `TOO_LARGE` above 4 MB, or `BAD_INPUT` if the
   * dictionary is missing or does not fit the edition.
   */
  static fromJSON(json: unknown, options: Pick<ScorekeeperOptions, 'dictionary'> = {}): Scorekeeper {
    const { dictionary } = requireOptions(options);
    const save = readScores(json);
    requireListFor(save.dictionary, dictionary);
    const { rules, meta } = save;
    const players = save.players.map(({ name }) => name);
    const { edition } = inContext(
      'BAD_FILE',
      'This saved game is damaged',
      () => new Scorekeeper({ edition: save.edition, players, rules, dictionary: null }),
    );
    const keeper = new Scorekeeper({
      edition,
      players,
      rules,
      meta,
      dictionary: dictionary === undefined && !save.dictionary ? null : dictionary,
    });
    keeper.#sheet = sheetFrom(keeper.#setup, save);
    return keeper;
  }

  /** A copy of the board. */
  get board(): Board {
    const { edition, words } = this.#setup;
    return boardWith({ edition, cells: this.#sheet.course.cells, words });
  }

  /** The players, in the order of play. */
  get players(): { name: string; score: number }[] {
    return this.#setup.names.map((name, seat) => ({ name, score: this.#sheet.course.scores[seat] }));
  }

  /** The index in `players` of whoever is to move. */
  get turn(): number {
    return this.#sheet.course.turn;
  }

  /** All that has happened. A `rack` is empty where none was given. */
  get events(): readonly TurnEvent[] {
    return sheetsUpTo(this.#sheet).flatMap(({ events }) => events);
  }

  /** How the game ended, or `null` until {@link Scorekeeper.finish}. */
  get result(): GameResult | null {
    return this.#sheet.result;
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

  /** Scores a word at a square without entering it. Rows and columns count from 0. */
  check(word: string, row: number, column: number, direction: Direction, options?: EntryOptions): LegalEntry | Refusal;
  /** Scores a move without entering it. */
  check(move: MoveInput, options?: EntryOptions): LegalEntry | Refusal;
  check(...given: unknown[]): LegalEntry | Refusal {
    return orRefusal(() => ({ ok: true, turn: afterEntry(this.#setup, this.#sheet, this.#entryOf(given)).events[0] }));
  }

  /** Enters a word at a square. Rows and columns count from 0. */
  play(word: string, row: number, column: number, direction: Direction, options?: EntryOptions): TurnEvent;
  /**
   * Enters a move, such as `'8H QUoTA'`, `'exchange UUV'`, `'exchange 3'` or `'pass'`. A word outside the list is
   * accepted, and named in the event's `unlistedWords`.
   *
   * @throws What a board's `play` throws, `BAD_INPUT` for more of a tile than the set has, `BAG_TOO_SMALL` or
   * `GAME_OVER`.
   */
  play(move: MoveInput, options?: EntryOptions): TurnEvent;
  play(...given: unknown[]): TurnEvent {
    return this.#enter(this.#entryOf(given))[0];
  }

  /**
   * Enters an exchange of these tiles, or of this many.
   *
   * @throws `BAD_INPUT`, `NOT_IN_RACK`, `BAG_TOO_SMALL` or `GAME_OVER`.
   */
  exchange(tiles: Tiles | number, options: EntryOptions = {}): TurnEvent {
    return this.#enter(exchangeEntry(this.edition, tiles, requireOptions(options).rack))[0];
  }

  /**
   * Enters a pass.
   *
   * @throws `GAME_OVER`.
   */
  pass(options: EntryOptions = {}): TurnEvent {
    return this.play({ pass: true }, options);
  }

  /**
   * Challenges the last play. The list decides, unless the table has decided by its own and says so in `upheld`.
   * Under the `void` rule, a challenge in vain costs nothing.
   *
   * @throws `BAD_INPUT` if there is nothing to challenge, or neither a list nor `upheld`; or `GAME_OVER`.
   */
  challenge(options: { upheld?: boolean } = {}): ChallengeResult {
    const { upheld: ruling } = requireOptions(options);
    requireUnfinished(this);
    const play = lastPlayOn(this.#sheet);
    if (!play) throw nothingToChallenge();
    if (ruling === undefined && !this.#setup.words)
      throw new ScrabbleError('BAD_INPUT', 'There is no word list to decide this. Say whether the play comes off.');
    const words = [...(play.unlistedWords ?? [])];
    const upheld = ruling === undefined ? words.length > 0 : requireBoolean(ruling, 'upheld');
    this.#enter({ kind: 'challenge', upheld });
    return { upheld, words };
  }

  /**
   * Ends the game, given each player's leftover tiles. Whoever has none went out. If nobody has any, none are counted.
   *
   * @throws `BAD_INPUT` for tiles that cannot be left, or `GAME_OVER`.
   */
  finish(leftovers: readonly Tiles[]): GameResult {
    this.#enter(finishEntry(this.#setup, leftovers));
    return this.result as GameResult;
  }

  /**
   * Takes back the last entry, which may be a challenge or the finish, and returns the events that went with it.
   *
   * @throws `BAD_INPUT` before the first entry.
   */
  undo(): readonly TurnEvent[] {
    const { previous, events } = this.#sheet;
    if (!previous) throw new ScrabbleError('BAD_INPUT', 'There is no entry to undo.');
    this.#sheet = previous;
    return [...events];
  }

  /**
   * Replaces the play, exchange or pass at this index of `events`, and scores all that followed it again. Its rack
   * stays if it still fits. A challenge that went by the list goes by the list again.
   *
   * @throws What `play` throws, or `BAD_INPUT` if a later entry would no longer fit.
   */
  correct(event: number, move: Move | string, options: EntryOptions = {}): TurnEvent {
    const wrong = this.events.at(requireInteger(event, 'The event', 0));
    const entry = moveEntry(this.edition, move, requireOptions(options).rack);
    const { sheet, turn } = withCorrection(this.#setup, this.#sheet, wrong, entry, options.rack === undefined);
    this.#sheet = sheet;
    return turn;
  }

  /** How many of each tile are not on the board. */
  unseen(): Record<string, number> {
    return this.edition.countTiles(tilesOff(this.#setup, this.#sheet.course.cells), this.rules.blanks > 0);
  }

  /** All the entries as plain data, for {@link Scorekeeper.fromJSON}. */
  toJSON(): SavedScores {
    return writeScores(this.#setup, this.#sheet, this.meta);
  }

  /** @internal */
  [inspect](): object {
    const { edition, players, turn, result, board } = this;
    return shownAs('Scorekeeper', { edition: edition.name, players, turn, result, board });
  }

  #entryOf(given: readonly unknown[]): Entry {
    const [input, options] = moveAndOptions<EntryOptions>(given);
    const move = Array.isArray(input) ? readDropped(this.edition, this.#sheet.course.cells, input) : input;
    return moveEntry(this.edition, move as Move | string, requireOptions(options).rack);
  }

  #enter(entry: Entry): readonly TurnEvent[] {
    this.#sheet = afterEntry(this.#setup, this.#sheet, entry);
    return this.#sheet.events;
  }
}
