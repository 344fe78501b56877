// The saved form of a game: how it started, and its moves. Opening one plays the moves again, which proves that it
// is possible. docs/formats.md describes the format; every released version must keep opening.
import * as v from 'valibot';
import { formatMove, parseMove } from '../board/notation';
import { inContext, ScrabbleError } from '../support/errors';
import { allTiles } from '../tiles/tile-set';
import { graphOf, isBuiltIn, type Dictionary } from '../words/dictionary';
import { fingerprint } from '../words/graph';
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
  rules: Rules;
  dictionary: { builtIn: boolean; size: number; fingerprint: string };
  seed: number;
  tiles: string;
  chosenTiles: number;
  moves: { move: string; score: number; bag?: string }[];
  meta?: Json;
}

const FORMAT = 'scrabble-kit/game';
const VERSION = 1;
const RESIGN = 'resign';

const schema = (): v.GenericSchema<SavedGame> => {
  const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const tiles = v.pipe(v.string(), v.regex(/^[A-Z?]{0,200}$/));
  return v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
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

const fingerprints = new WeakMap<object, { size: number; fingerprint: string }>();

export function describeDictionary(dictionary: Dictionary): SavedGame['dictionary'] {
  const graph = graphOf(dictionary);
  const facts = fingerprints.get(graph) ?? { size: dictionary.size, fingerprint: fingerprint(graph) };
  fingerprints.set(graph, facts);
  return { builtIn: isBuiltIn(dictionary), ...facts };
}

export function writeSave(setup: Setup, state: State, dictionary: Dictionary, meta: Json | undefined): SavedGame {
  return {
    format: FORMAT,
    version: VERSION,
    players: setup.names.map((name, seat) => ({
      name,
      score: state.scores[seat],
      rack: state.racks[seat].tiles.join(''),
    })),
    rules: { ...setup.rules },
    dictionary: describeDictionary(dictionary),
    seed: setup.seed,
    tiles: setup.tiles.join(''),
    chosenTiles: setup.chosenTiles,
    moves: statesUpTo(state).map(({ turns: [turn], bag }) => {
      const move = moveOf(turn);
      // With the bag written out, a save does not depend on how any release shuffles.
      const mixedBag = turn.type === 'exchange' ? { bag: bag.join('') } : {};
      return { move: move ? formatMove(move) : RESIGN, score: turn.score, ...mixedBag };
    }),
    ...(meta === undefined ? {} : { meta }),
  };
}

const sorted = (tiles: Iterable<string>): string => [...tiles].sort().join('');

function replayMove(before: State, saved: SavedGame['moves'][number], setup: Setup): State {
  // Words are not looked up again, so that a game outlives changes to its dictionary.
  const state =
    saved.move === RESIGN
      ? afterResigning(before)
      : afterMove(before, parseMove(saved.move, { strict: true }), setup, null);
  const [turn] = state.turns;
  if (turn.score !== saved.score) throw new ScrabbleError('BAD_FILE', `It scores ${turn.score}, not ${saved.score}.`);
  if (turn.type !== 'exchange') return state;
  if (saved.bag === undefined || sorted(saved.bag) !== sorted(state.bag)) {
    throw new ScrabbleError('BAD_FILE', 'The bag after it has the wrong tiles.');
  }
  return { ...state, bag: [...saved.bag] };
}

export function openSave(json: unknown): { save: SavedGame; setup: Setup; state: State } {
  const save = readSave(json, FORMAT, VERSION, schema());
  const { players, rules, seed, tiles, chosenTiles } = save;
  const setup = inContext('BAD_FILE', 'This saved game is impossible', () => ({
    ...createSetup({ players: players.map(({ name }) => name), rules, seed, drawOrder: tiles }),
    chosenTiles,
  }));
  if (tiles.length !== allTiles(rules.blanks).length) throw damagedSave('some of its tiles are missing');
  if (chosenTiles > tiles.length) throw damagedSave('chosenTiles is not valid');

  const state = save.moves.reduce(
    (before, saved, index) =>
      inContext('BAD_FILE', `Move ${index + 1} of this saved game is impossible`, () =>
        replayMove(before, saved, setup),
      ),
    firstState(setup),
  );
  players.forEach(({ score, rack }, seat) => {
    if (score !== state.scores[seat] || sorted(rack) !== sorted(state.racks[seat].tiles)) {
      throw damagedSave(`the score or rack of player ${seat + 1} does not follow from the moves`);
    }
  });
  return { save, setup, state };
}
