// The saved form of a game: how it started, and its moves. Opening one plays the moves again, which proves that it
// is possible. docs/formats.md describes the format; every released version must keep opening.
import * as v from 'valibot';
import { readMove, writeMove } from '../board/notation';
import { byNumber, type Alphabet, type Tile } from '../editions/alphabet';
import { editionOf } from '../editions/edition';
import type { EditionSpec } from '../editions/spec';
import { inContext, ScrabbleError } from '../support/errors';
import type { WordSet } from '../words/word-set';
import { damagedSave, readSave } from '../support/saved-file';
import type { Json } from './meta';
import type { Rules } from './rules';
import { createSetup } from './setup';
import { afterMove, afterResigning, firstState, statesUpTo, type Setup, type State } from './state';
import { moveOf } from './turn';

/** A game as plain data, from {@link Game.toJSON}. docs/formats.md describes each field. */
export interface SavedGame {
  format: 'scrabble-kit/game';
  version: number;
  players: { name: string; score: number; rack: string }[];
  /** From version 2 on. A game without one is in English. */
  edition?: string | EditionSpec;
  rules: Rules;
  dictionary: { builtIn: boolean; size: number; fingerprint: string };
  seed: number;
  tiles: string;
  chosenTiles: number;
  moves: { move: string; score: number; bag?: string }[];
  meta?: Json;
}

const FORMAT = 'scrabble-kit/game';
/** A game that needs nothing of a later version is saved in an earlier one, which earlier releases can open. */
const [FIRST_VERSION, EDITION_VERSION] = [1, 2];
const LONGEST_BAG = 20_000;
const RESIGN = 'resign';

const schema = (): v.GenericSchema<SavedGame> => {
  const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const tiles = v.pipe(v.string(), v.maxLength(LONGEST_BAG));
  return v.object({
    format: v.literal(FORMAT),
    version: v.picklist([FIRST_VERSION, EDITION_VERSION]),
    edition: v.optional(v.custom<EditionSpec>(() => true)),
    players: v.array(v.object({ name: v.string(), score: v.number(), rack: tiles })),
    rules: v.object({
      blanks: count,
      goingOut: v.picklist(['transfer', 'double']),
      minBagToExchange: count,
      stalledRounds: count,
    }),
    dictionary: v.object({ builtIn: v.boolean(), size: count, fingerprint: v.string() }),
    seed: v.number(),
    tiles,
    chosenTiles: count,
    moves: v.array(v.object({ move: v.string(), score: v.number(), bag: v.optional(tiles) })),
    meta: v.optional(v.custom<Json>(() => true)),
  });
};

export function writeSave(setup: Setup, state: State, words: WordSet, meta: Json | undefined): SavedGame {
  const { alphabet, choice } = setup.edition;
  return {
    format: FORMAT,
    ...(choice === 'english' ? { version: FIRST_VERSION } : { version: EDITION_VERSION, edition: choice }),
    players: setup.names.map((name, seat) => ({
      name,
      score: state.course.scores[seat],
      rack: alphabet.write(state.racks[seat]),
    })),
    rules: { ...setup.rules },
    dictionary: { builtIn: words.builtIn !== null, size: words.size(), fingerprint: words.fingerprint() },
    seed: setup.seed,
    tiles: alphabet.write(setup.tiles),
    chosenTiles: setup.chosenTiles,
    moves: statesUpTo(state).map(({ turns: [turn], bag }) => {
      const move = moveOf(alphabet, turn);
      // With the bag written out, a save does not depend on how any release shuffles.
      const mixedBag = turn.type === 'exchange' ? { bag: alphabet.write(bag) } : {};
      return { move: move ? writeMove(move) : RESIGN, score: turn.score, ...mixedBag };
    }),
    ...(meta === undefined ? {} : { meta }),
  };
}

function areSameTiles(alphabet: Alphabet, saved: string, tiles: readonly Tile[]): boolean {
  return alphabet.read(saved)?.sort(byNumber).join() === tiles.toSorted(byNumber).join();
}

function replayMove(before: State, saved: SavedGame['moves'][number], setup: Setup): State {
  const { alphabet } = setup.edition;
  // Words are not looked up again, so that a game outlives changes to its dictionary.
  const state =
    saved.move === RESIGN
      ? afterResigning(setup, before)
      : afterMove(setup, before, readMove(alphabet, saved.move, true), null);
  const [turn] = state.turns;
  if (turn.score !== saved.score) throw new ScrabbleError('BAD_FILE', `It scores ${turn.score}, not ${saved.score}.`);
  if (turn.type !== 'exchange') return state;
  if (saved.bag === undefined || !areSameTiles(alphabet, saved.bag, state.bag)) {
    throw new ScrabbleError('BAD_FILE', 'The bag after it has the wrong tiles.');
  }
  return { ...state, bag: alphabet.require(saved.bag, 'The bag') };
}

export function openSave(json: unknown): { save: SavedGame; setup: Setup; state: State } {
  const save = readSave(json, FORMAT, EDITION_VERSION, schema());
  const { players, rules, seed, tiles, chosenTiles } = save;
  if (save.version === EDITION_VERSION && save.edition === undefined) throw damagedSave('edition is missing');
  const edition = inContext('BAD_FILE', 'This saved game is damaged', () =>
    editionOf(save.version === FIRST_VERSION ? undefined : save.edition),
  );
  if (!edition.alphabet.read(tiles)) throw damagedSave(`tiles has some that the ${edition.name} edition lacks`);
  const setup = inContext('BAD_FILE', 'This saved game is impossible', () => ({
    ...createSetup({ players: players.map(({ name }) => name), edition, rules, seed, drawOrder: tiles }),
    chosenTiles,
  }));
  if (edition.alphabet.read(tiles)?.length !== setup.tiles.length) throw damagedSave('some of its tiles are missing');
  if (chosenTiles > setup.tiles.length) throw damagedSave('chosenTiles is not valid');

  const state = save.moves.reduce(
    (before, saved, index) =>
      inContext('BAD_FILE', `Move ${index + 1} of this saved game is impossible`, () =>
        replayMove(before, saved, setup),
      ),
    firstState(setup),
  );
  players.forEach(({ score, rack }, seat) => {
    if (score !== state.course.scores[seat] || !areSameTiles(edition.alphabet, rack, state.racks[seat])) {
      throw damagedSave(`the score or rack of player ${seat + 1} does not follow from the moves`);
    }
  });
  return { save, setup, state };
}
