import { boardWith, type Board } from '../../board/board';
import { refusingIn, requireCoordinates, type CoordinatesOptions } from '../../board/coordinates';
import { readDropped } from '../../board/dropped';
import type { Direction, Move } from '../../board/move';
import { moveAndOptions, type MoveInput } from '../../board/move-input';
import type { Edition, EditionOptions } from '../../editions/edition';
import { hasBuiltInList } from '../../editions/named';
import { SHEET } from '../../messages/score-sheet';
import { SAVED } from '../../messages/saved-file';
import { badArgument, requireBoolean, requireOptions, requireUnfinished, type Tiles } from '../../support/arguments';
import { copyAfter, log, unwrap, wrap } from '../../support/boundary';
import { inspect, shownAs } from '../../support/inspect';
import { inContext, orRefusal, ScrabbleError, type Refusal } from '../../support/errors';
import { subtractTiles } from '../../tiles/rack';
import type { Dictionary } from '../../words/dictionary';
import { editionWith, wordsFor } from '../../words/dictionary-option';
import { challengedAmong, nothingToChallenge, type ChallengeResult } from '../rules/consequences';
import type { GameLog } from '../log';
import { parseMeta, serializeMeta, type Json } from '../meta';
import { resolveRules, type Rules, type RulesName } from '../rules/rules';
import { requireListFor } from '../saved-parts';
import { requireNames } from '../play/setup';
import { frozen, type GameResult, type TurnEvent } from '../events';
import { afterEntry } from './after-entry';
import {
  placeBefore,
  placeOf,
  placeOfMove,
  withChallenge,
  withInserted,
  withOldRack,
  withRemoved,
  withReplaced,
  withTurnsInOrder,
} from './correction';
import { exchangeEntry, finishEntry, penaltyEntry, requireSeat, typedEntry } from './entries';
import { readScores, sheetFrom, writeScores, type SavedScores } from './saved-scores';
import {
  bagSizeAt,
  challengeableSheet,
  emptySheet,
  knownRacks,
  playOn,
  sheetsUpTo,
  tilesHeldBy,
  tilesOff,
  type ChallengeEntry,
  type SheetEntry,
  type MoveEntry,
  type Sheet,
  type SheetSetup,
} from './sheet';
import { afterUndo, withCorrection, type UndoableSheet } from './undo';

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
export interface EntryOptions extends CoordinatesOptions {
  /** The tiles that the player held, which a review needs. Its blanks fill in for the letters that it lacks. */
  rack?: Tiles;
  /** Whose turn it was, as an index in `players`. By default it is whoever was to move. */
  player?: number;
}

/** Options of a scorekeeper's `challenge`. */
export interface ChallengeOptions {
  /** The words challenged. By default they are all that the play formed. */
  words?: readonly string[];
  /** The challenger, as an index in `players`. By default it is whoever was to move. */
  player?: number;
  /** Whether the play comes off, if the table decided that by its own dictionary. */
  upheld?: boolean;
  /** An earlier play, as an index in `events`. This challenge then replaces any that it had. */
  event?: number;
}

/** What a scorekeeper's `check` says of a move that could be entered. */
export interface LegalEntry {
  readonly ok: true;
  readonly turn: TurnEvent;
}

function rulesForTable(edition: Edition, given: ScorekeeperOptions['rules']): Rules {
  const { goingOut, minBagToExchange, stalledRounds, passesToEnd, maxExchanges, challenge } = resolveRules(
    edition,
    given,
  );
  const { blanks = edition.blanks } = typeof given === 'object' ? given : {};
  return resolveRules(edition, {
    blanks,
    goingOut,
    minBagToExchange,
    stalledRounds,
    passesToEnd,
    maxExchanges,
    challenge,
  });
}

/** What the constructor takes under `wrap`, in place of options. */
interface ReadyMade {
  readonly setup: SheetSetup;
  readonly scores: UndoableSheet;
  readonly meta: string | undefined;
}

function begun({ players, rules, dictionary, meta, edition: choice }: ScorekeeperOptions): ReadyMade {
  const edition = editionWith(choice, dictionary);
  const hasList = dictionary === undefined ? hasBuiltInList(edition.language) : dictionary !== null;
  const words = hasList ? wordsFor(edition, dictionary ?? undefined) : null;
  const setup = { edition, names: requireNames(players), rules: rulesForTable(edition, rules), words };
  return { setup, scores: { sheet: emptySheet(setup), corrections: [] }, meta: serializeMeta(meta) };
}

/** Keeps the score of two to four people at a real board. It deals nothing, and takes their word for what they hold. */
export class Scorekeeper {
  readonly #setup: SheetSetup;
  readonly #meta: string | undefined;
  #scores: UndoableSheet;

  /** @internal */
  static [unwrap](value: unknown): UndoableSheet & { setup: SheetSetup } {
    if (typeof value !== 'object' || value === null || !(#scores in value))
      throw badArgument('The game', 'a Scorekeeper', value);
    return { setup: value.#setup, ...value.#scores };
  }

  /**
   * Starts with an empty board.
   *
   * @throws `BAD_INPUT` for a bad option, or `TOO_LARGE` for a name of over 100 characters or a huge `meta`.
   */
  constructor(options: ScorekeeperOptions = {}) {
    const { setup, scores, meta } = (requireOptions(options) as { [wrap]?: ReadyMade })[wrap] ?? begun(options);
    [this.#setup, this.#scores, this.#meta] = [setup, scores, meta];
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
    const players = save.players.map(({ name }) => name);
    const { setup, meta } = inContext('BAD_FILE', SAVED.damaged, () => begun({ ...save, players, dictionary: null }));
    const hasList = dictionary === undefined ? save.dictionary !== null : dictionary !== null;
    const withList = { ...setup, words: hasList ? wordsFor(setup.edition, dictionary ?? undefined) : null };
    const scores = { sheet: sheetFrom(withList, save), corrections: save.corrections };
    return new Scorekeeper({ [wrap]: { setup: withList, scores, meta } } as ScorekeeperOptions);
  }

  /** A copy of the board. */
  get board(): Board {
    const { edition, words } = this.#setup;
    return boardWith({ edition, cells: this.#sheet.publicState.cells, words });
  }

  /** The players, in the order of play. */
  get players(): { name: string; score: number }[] {
    return this.#setup.names.map((name, seat) => ({ name, score: this.#sheet.publicState.scores[seat] }));
  }

  /** The index in `players` of whoever is to move. */
  get turn(): number {
    return this.#sheet.publicState.turn;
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
    return orRefusal(() => ({ ok: true, turn: this.#after(given).events[0] }));
  }

  /** Enters a word at a square. Rows and columns count from 0. */
  play(word: string, row: number, column: number, direction: Direction, options?: EntryOptions): TurnEvent;
  /**
   * Enters a move, such as `'8H QUoTA'`, `'exchange UUV'`, `'exchange 3'` or `'pass'`. A word outside the list is
   * accepted, and named in the event's `unlistedWords`. A lone small letter is a blank, as in `'8H Ox'` or `'H8 .x'`,
   * unless the rack or the set has none left.
   *
   * @throws What a board's `play` throws, `BAD_INPUT` for more of a tile than the set has, `BAG_TOO_SMALL`,
   * `NO_EXCHANGES_LEFT` or `GAME_OVER`.
   */
  play(move: MoveInput, options?: EntryOptions): TurnEvent;
  play(...given: unknown[]): TurnEvent {
    this.#scores = { ...this.#scores, sheet: this.#after(given) };
    return this.#sheet.events[0];
  }

  /**
   * Enters an exchange of these tiles, or of this many.
   *
   * @throws `BAD_INPUT`, `NOT_IN_RACK`, `BAG_TOO_SMALL`, `NO_EXCHANGES_LEFT` or `GAME_OVER`.
   */
  exchange(tiles: Tiles | number, options: EntryOptions = {}): TurnEvent {
    return this.#enter(exchangeEntry(this.#setup, tiles, requireOptions(options)))[0];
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
   * Under the `void` rule, a challenge in vain costs nothing. Under `double`, it costs the challenger's own next turn.
   *
   * @throws `BAD_INPUT` if there is nothing to challenge, or neither a list nor `upheld`; or `GAME_OVER`.
   */
  challenge(options: ChallengeOptions = {}): ChallengeResult {
    const { upheld: ruling, words: named, player, event } = requireOptions(options);
    const sheets = sheetsUpTo(this.#sheet);
    if (event === undefined) requireUnfinished(this);
    else if (!playOn(sheets[placeOf(sheets, event)])) throw new ScrabbleError('BAD_INPUT', SHEET.notAPlay);
    if (event === undefined && !challengeableSheet(this.#sheet)) throw nothingToChallenge();
    const at = event === undefined ? sheets.findLastIndex(playOn) : placeOf(sheets, event);
    const play = playOn(sheets[at]) as TurnEvent & { type: 'play' };
    if (ruling === undefined && !this.#setup.words) throw new ScrabbleError('BAD_INPUT', SHEET.noList);

    const challenged = challengedAmong(this.edition, play.words, named).map(({ word }) => word);
    const words = challenged.filter((word) => play.unlistedWords?.includes(word));
    const upheld = ruling === undefined ? words.length > 0 : requireBoolean(ruling, 'upheld');
    const next = sheets.at(at + 1)?.entry;
    const oldChallenger = next?.kind === 'challenge' ? next.player : undefined;
    const entry: ChallengeEntry = {
      kind: 'challenge',
      upheld,
      player: player === undefined ? oldChallenger : requireSeat(this.#setup, player),
      wordCount: named && challenged.length,
    };
    if (next) this.#correctTo(withChallenge(this.#setup, sheets, at, entry));
    else this.#enter(entry);
    return { upheld, words };
  }

  /**
   * Takes up to 1,000 points from a player, for overtime or else for an `overdraw`. After the finish it can change the
   * winner.
   *
   * @throws `BAD_INPUT`.
   */
  penalize(player: number, points: number, options: { overdraw?: boolean } = {}): TurnEvent {
    return this.#enter(penaltyEntry(this.#setup, player, points, requireOptions(options).overdraw))[0];
  }

  /**
   * Ends the game, given each player's leftover tiles. Whoever has none went out. If nobody has any, none are counted.
   * They must be what the plays have left, unless you `insist`, as for a set that has lost a tile.
   *
   * @throws `BAD_INPUT` naming the difference, or `GAME_OVER`.
   */
  finish(leftovers: readonly Tiles[], options: { insist?: boolean } = {}): GameResult {
    this.#enter(finishEntry(this.#setup, leftovers, requireOptions(options).insist));
    return this.result as GameResult;
  }

  /**
   * Takes back the last thing done, be it an entry or a correction, and returns the events that went with it.
   *
   * @throws `BAD_INPUT` if nothing has been done.
   */
  undo(): readonly TurnEvent[] {
    const { events } = this;
    this.#scores = afterUndo(this.#setup, this.#scores);
    const textsOf = (all: readonly TurnEvent[]): string[] => all.map((event) => JSON.stringify(event));
    const gone = subtractTiles(textsOf(events), textsOf(this.events)).left;
    return gone.map((text) => frozen(JSON.parse(text) as TurnEvent));
  }

  /**
   * Replaces the play, exchange or pass at this index of `events`, and scores all that followed it again. Its player
   * stays unless you give another, and so does its rack if that still fits. Like every correction, it leaves each later
   * turn with its player and each challenge with its ruling.
   *
   * @throws What `play` throws, or `BAD_INPUT` if a later entry would no longer fit.
   */
  correct(event: number, move: Move | string, options: EntryOptions = {}): TurnEvent {
    const sheets = sheetsUpTo(this.#sheet);
    const at = placeOfMove(sheets, event);
    const old = sheets[at];
    const { rack, player = old.events[0].player, coordinates } = requireOptions(options);
    return refusingIn(requireCoordinates(coordinates), () => {
      const typed = typedEntry(this.#setup, old.previous, move, { rack, player, coordinates });
      const entry = rack === undefined ? withOldRack(this.#setup, old, typed) : typed;
      return this.#correctTo(withReplaced(this.#setup, sheets, at, entry))[at].events[0];
    });
  }

  /**
   * Enters a forgotten turn before this index of `events`.
   *
   * @throws What `play` throws, or `BAD_INPUT` if a later entry would no longer fit.
   */
  insert(event: number, move: Move | string, options: EntryOptions = {}): TurnEvent {
    const sheets = sheetsUpTo(this.#sheet);
    const at = placeBefore(sheets, event);
    const before = sheets.at(at)?.previous ?? this.#sheet;
    return refusingIn(requireCoordinates(requireOptions(options).coordinates), () => {
      const entry = typedEntry(this.#setup, before, move, options);
      return this.#correctTo(withInserted(this.#setup, sheets, at, before, entry))[at].events[0];
    });
  }

  /**
   * Removes what is at this index of `events`: a turn with any challenge of it, a penalty, or the finish.
   *
   * @throws `BAD_INPUT` for any other event, or if a later entry would no longer fit.
   */
  remove(event: number): void {
    const sheets = sheetsUpTo(this.#sheet);
    this.#correctTo(withRemoved(this.#setup, sheets, placeOf(sheets, event)));
  }

  /**
   * Removes the challenge of the play at this index of `events`.
   *
   * @throws `BAD_INPUT` if it has none, or if a later entry would no longer fit.
   */
  removeChallenge(event: number): void {
    const sheets = sheetsUpTo(this.#sheet);
    this.#correctTo(withChallenge(this.#setup, sheets, placeOfMove(sheets, event), null));
  }

  /**
   * Removes the finish, even one that counted no tiles and so has no event.
   *
   * @throws `BAD_INPUT` if there is none.
   */
  removeFinish(): void {
    const sheets = sheetsUpTo(this.#sheet);
    const at = sheets.findIndex(({ entry }) => entry.kind === 'finish');
    if (at === -1) throw new ScrabbleError('BAD_INPUT', SHEET.noFinish);
    this.#correctTo(withRemoved(this.#setup, sheets, at));
  }

  /**
   * Gives the turn at this index of `events` to another player. With `onward`, the later turns then go round in order,
   * which mends those that a forgotten or extra turn gave to the wrong players.
   *
   * @throws `BAD_INPUT` for any other event, or if a later entry would no longer fit.
   */
  reassign(event: number, player: number, options: { onward?: boolean } = {}): void {
    const { onward = false } = requireOptions(options);
    const sheets = sheetsUpTo(this.#sheet);
    const at = placeOfMove(sheets, event);
    requireSeat(this.#setup, player);
    this.#correctTo(
      requireBoolean(onward, 'onward')
        ? withTurnsInOrder(this.#setup, sheets, at, player)
        : withReplaced(this.#setup, sheets, at, { ...(sheets[at].entry as MoveEntry), player }),
    );
  }

  /** How many of each tile are not on the board. */
  unseen(): Record<string, number> {
    return this.edition.countTiles(tilesOff(this.#setup, this.#sheet.publicState.cells), this.rules.blanks > 0);
  }

  /** All the entries as plain data, for {@link Scorekeeper.fromJSON}. */
  toJSON(): SavedScores {
    return writeScores(this.#setup, this.#sheet, this.#scores.corrections, this.meta);
  }

  /** @internal */
  [log](): GameLog {
    const { setup, sheet } = Scorekeeper[unwrap](this);
    const { publicState, result } = sheet;
    const tiles = {
      isDealt: false,
      racks: knownRacks(setup, sheet),
      rackSizes: setup.names.map((_, seat) => tilesHeldBy(setup, sheet, seat)),
      bagSize: bagSizeAt(setup, publicState),
    };
    return { ...setup, events: this.events, publicState, ...tiles, result, finished: result?.reason === 'stalled' };
  }

  /** @internal */
  [copyAfter](): Scorekeeper {
    const data = { setup: this.#setup, scores: this.#scores, meta: this.#meta };
    return new Scorekeeper({ [wrap]: data } as ScorekeeperOptions);
  }

  /** @internal */
  [inspect](): object {
    const { edition, players, turn, result, board } = this;
    return shownAs('Scorekeeper', { edition: edition.name, players, turn, result, board });
  }

  get #sheet(): Sheet {
    return this.#scores.sheet;
  }

  #after(given: readonly unknown[]): Sheet {
    const [input, options] = moveAndOptions<EntryOptions>(given);
    return refusingIn(requireCoordinates(requireOptions(options).coordinates), () => {
      const move = Array.isArray(input) ? readDropped(this.edition, this.#sheet.publicState.cells, input) : input;
      return afterEntry(this.#setup, this.#sheet, typedEntry(this.#setup, this.#sheet, move as Move | string, options));
    });
  }

  #enter(entry: SheetEntry): readonly TurnEvent[] {
    this.#scores = { ...this.#scores, sheet: afterEntry(this.#setup, this.#sheet, entry) };
    return this.#sheet.events;
  }

  #correctTo(sheet: Sheet): Sheet[] {
    this.#scores = withCorrection(this.#setup, this.#scores, sheet);
    return sheetsUpTo(sheet);
  }
}
