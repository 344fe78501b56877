// What a Board holds. It is kept here, and not in a private field, so that the rest of the library can read it too.
import type { Edition, EditionOptions } from '../editions/edition';
import { BOARD } from '../messages/board';
import { badArgument, requireOptions, type Tiles } from '../support/arguments';
import { cachedBy } from '../support/cache';
import { orRefusal, ScrabbleError, type Refusal } from '../support/errors';
import { requireRack } from '../tiles/rack';
import type { Dictionary } from '../words/dictionary';
import { editionWith, wordsFor } from '../words/dictionary-option';
import type { WordSet } from '../words/word-set';
import { emptyCells, rowsOf, type Cells, type Grid } from './cells';
import { refusingIn, requireCoordinates, type CoordinatesOptions } from './coordinates';
import type { Play } from './move';
import { moveAndOptions, moveFrom } from './move-input';
import { judge, type Ruling } from './referee';
import type { ScoredWord } from './scoring';

/** Options of a {@link Board}. */
export interface BoardOptions extends EditionOptions {
  /** The words allowed: by default the built-in list. With `null`, any two or more letters are a word. */
  dictionary?: Dictionary | null;
}

/** Options of a board's `canPlay`, `check` and `play`. */
export interface PlayOptions extends CoordinatesOptions {
  /** The tiles that the play must come from. Without it, any rackful will do. */
  rack?: Tiles;
}

/** What a board's `check` says of a legal play. */
export interface LegalPlay {
  readonly ok: true;
  readonly play: Play;
  /** The main word, then each cross-word. */
  readonly words: readonly ScoredWord[];
}

/** A board's contents. Immutable: a play gives its board a new state. */
export interface BoardState {
  readonly edition: Edition;
  readonly cells: Cells;
  /** Null if the board has no dictionary, and so accepts any word. */
  readonly words: WordSet | null;
}

const states = new WeakMap<object, BoardState>();

export function setState(board: object, state: BoardState): void {
  states.set(board, state);
}

/** A board's state. Throws for anything that is not a Board. */
export function stateOf(board: object): BoardState {
  const state = states.get(board);
  if (!state) throw badArgument('The board', 'a Board', board);
  return state;
}

const sharedEmptyCells = cachedBy(emptyCells);

export function emptyState(options: BoardOptions): BoardState {
  const { dictionary, edition: choice } = requireOptions(options);
  const edition = editionWith(choice, dictionary);
  const words = dictionary === null ? null : wordsFor(edition, dictionary);
  return { edition, cells: sharedEmptyCells(edition), words };
}

export const gridOf = cachedBy(({ edition, cells }: BoardState): Grid =>
  Object.freeze(rowsOf(edition, cells).map((row) => Object.freeze(row))),
);

/** Judges the arguments of a board's `play`. It throws if the play is illegal. */
export function judgePlay({ edition, cells, words }: BoardState, given: readonly unknown[]): Ruling {
  const [input, options] = moveAndOptions<PlayOptions>(given);
  const { rack } = requireOptions(options);
  const held = rack === undefined ? undefined : requireRack(edition, rack);
  const coordinates = requireCoordinates(options.coordinates);
  return refusingIn(coordinates, () => {
    const move = moveFrom(edition, cells, input, undefined, coordinates);
    if (!('word' in move)) throw new ScrabbleError('BAD_INPUT', BOARD.onlyWords);
    return judge(edition, cells, move, words, held);
  });
}

export function checkPlay(state: BoardState, given: readonly unknown[]): LegalPlay | Refusal {
  return orRefusal(() => {
    const { play, words } = judgePlay(state, given);
    return { ok: true, play, words };
  });
}
