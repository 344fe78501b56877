// The saved form of a game: how it started, and its moves. Opening one plays the moves again, which proves that it
// is possible. docs/saves.md describes the format; every released version must keep opening.
import * as v from 'valibot';
import { readMove, writeMove } from '../../board/notation';
import { byNumber, type Alphabet, type Tile } from '../../editions/alphabet';
import { editionOf } from '../../editions/edition';
import { LARGEST_RACK, type EditionSpec } from '../../editions/spec';
import { SAVED } from '../../messages/saved-file';
import { requireInteger } from '../../support/arguments';
import { inContext, ScrabbleError } from '../../support/errors';
import { damagedSave, readSave } from '../../support/saved-file';
import type { WordSet } from '../../words/word-set';
import { moveOf, type TurnAction } from '../events';
import type { Json } from '../meta';
import { readStart, writeStart } from '../rules/position';
import type { Rules } from '../rules/rules';
import { countSchema, listSchema, rulesSchema, summaryOf } from '../saved-parts';
import { incrementOf, isTimed, type StopwatchReading } from './clock';
import { createSetup } from './setup';
import {
  afterAccepting,
  afterChallenge,
  afterMove,
  afterResigning,
  afterTimeout,
  awaitsAcceptance,
  firstState,
  playerOutIn,
  statesUpTo,
  timeAllowed,
  type Setup,
  type State,
} from './state';

/** A game as plain data, from {@link Game.toJSON}. docs/saves.md describes each field. */
export interface SavedGame {
  format: 'scrabble-kit/game';
  version: number;
  players: { name: string; score: number; rack: string }[];
  edition: string | EditionSpec;
  rules: Rules;
  dictionary: { builtIn: boolean; size: number; fingerprint: string };
  seed: number;
  secureShuffle?: boolean;
  /** The CGP line that a game from {@link Game.fromPosition} began with. */
  position?: string;
  tiles: string;
  chosenTiles: number;
  moves: {
    move: string;
    score: number;
    bag?: string;
    player?: number;
    words?: string[];
    wordCount?: number;
    ms?: number;
  }[];
  /** The current turn, in a game with clocks. */
  clock?: { spentMs: number; paused: boolean };
  meta?: Json;
}

const FORMAT = 'scrabble-kit/game';
const VERSION = 3;
const LONGEST_BAG = 20_000;

type SavedMove = SavedGame['moves'][number];
type AnyVersion = Omit<SavedGame, 'edition'> & Partial<SavedGame>;

const schema = (): v.GenericSchema<AnyVersion> => {
  const count = countSchema();
  const tiles = v.pipe(v.string(), v.maxLength(LONGEST_BAG));
  return v.object({
    format: v.literal(FORMAT),
    version: v.picklist([1, 2, VERSION]),
    edition: v.optional(v.custom<EditionSpec>(() => true)),
    players: v.array(v.object({ name: v.string(), score: v.number(), rack: tiles })),
    rules: rulesSchema(),
    dictionary: listSchema(),
    seed: v.number(),
    secureShuffle: v.optional(v.boolean()),
    position: v.optional(v.string()),
    tiles,
    chosenTiles: count,
    moves: v.array(
      v.object({
        move: v.string(),
        score: v.number(),
        bag: v.optional(tiles),
        player: v.optional(count),
        words: v.optional(v.array(v.string())),
        wordCount: v.optional(v.pipe(count, v.minValue(1), v.maxValue(LARGEST_RACK + 1))),
        ms: v.optional(count),
      }),
    ),
    clock: v.optional(v.object({ spentMs: count, paused: v.boolean() })),
    meta: v.optional(v.custom<Json>(() => true)),
  });
};

/** Whether tiles went back into the bag. */
const hasMixedBag = ({ events: [first] }: State): boolean => first?.type === 'exchange' || first?.type === 'withdrawal';

function writeStep({ edition: { alphabet }, rules }: Setup, state: State): SavedMove {
  const { step, events, bag, previous } = state;
  const [first] = events;
  const move = step?.kind === 'move' && moveOf(alphabet, first as TurnAction);
  return {
    ...(move ? { move: writeMove(move), score: first.score } : { move: String(step?.kind), score: 0 }),
    // With the bag written out, a save does not depend on how any release shuffles.
    ...(hasMixedBag(state) && { bag: alphabet.write(bag) }),
    ...(step?.player !== previous?.publicState.turn && { player: step?.player }),
    ...(step?.kind === 'challenge' && { words: [...step.words] }),
    ...(step?.kind === 'challenge' && rules.challenge === 'five-per-word' && { wordCount: step.wordCount }),
    ...(isTimed(rules) && { ms: step?.spent }),
  };
}

export function writeSave(
  setup: Setup,
  state: State,
  words: WordSet,
  meta: Json | undefined,
  clock?: StopwatchReading,
): SavedGame {
  const { alphabet, choice } = setup.edition;
  const { start, secureShuffle } = setup;
  return {
    format: FORMAT,
    version: VERSION,
    edition: choice,
    players: setup.names.map((name, seat) => ({
      name,
      score: state.publicState.scores[seat],
      rack: alphabet.write(state.racks[seat]),
    })),
    rules: { ...setup.rules },
    dictionary: summaryOf(words),
    seed: setup.seed,
    ...(secureShuffle && { secureShuffle }),
    ...(start && { position: writeStart(setup.edition, start) }),
    tiles: alphabet.write(setup.tiles),
    chosenTiles: setup.chosenTiles,
    moves: statesUpTo(state).map((each) => writeStep(setup, each)),
    ...(clock && { clock }),
    ...(meta === undefined ? {} : { meta }),
  };
}

function areSameTiles(alphabet: Alphabet, saved: string, tiles: readonly Tile[]): boolean {
  return alphabet.read(saved)?.sort(byNumber).join() === tiles.toSorted(byNumber).join();
}

/** Words are not looked up again, so that a game outlives changes to its dictionary. */
function replayStep(
  setup: Setup,
  before: State,
  { move, player = before.publicState.turn, words, wordCount = 1, ms = 0 }: SavedMove,
): State {
  const isAcceptance = move === '-' && ms === incrementOf(setup.rules) && awaitsAcceptance(setup, before);
  if (!isAcceptance && ms > timeAllowed(setup, before)) throw new ScrabbleError('BAD_FILE', SAVED.tooSlow);
  if (move === 'resign')
    return afterResigning(setup, before, requireInteger(player, 'Its player', 0, setup.names.length - 1), ms);
  if (move === 'timeout' && isTimed(setup.rules)) return afterTimeout(setup, before);
  if (move === 'challenge' && words) return afterChallenge(setup, before, { words, wordCount }, ms);
  return afterMove(setup, before, readMove(setup.edition.alphabet, move, { strict: true }), null, ms);
}

function replayMove(before: State, saved: SavedMove, setup: Setup): State {
  const { alphabet } = setup.edition;
  const state = replayStep(setup, before, saved);
  const score = state.step?.kind === 'move' ? state.events[0].score : 0;
  if (score !== saved.score) throw new ScrabbleError('BAD_FILE', SAVED.wrongScore({ score, saved: saved.score }));
  if (!hasMixedBag(state)) return state;
  if (saved.bag === undefined || !areSameTiles(alphabet, saved.bag, state.bag))
    throw new ScrabbleError('BAD_FILE', SAVED.wrongBag);
  return { ...state, bag: alphabet.require(saved.bag, 'The bag') };
}

/**
 * Version 1 has no edition, and is in English. Before version 3, a play of no points that stalled the game ended it with
 * no pass to accept it. Only replaying shows such a play, so `acceptsStalling` asks for that pass to be added.
 */
function migrate(old: AnyVersion): { save: SavedGame; acceptsStalling: boolean } {
  const edition = old.version === 1 ? 'english' : old.edition;
  if (edition === undefined) throw damagedSave(SAVED.missing({ field: 'edition' }));
  return { save: { ...old, version: VERSION, edition }, acceptsStalling: old.version < 3 };
}

export function openSave(json: unknown): { save: SavedGame; setup: Setup; state: State } {
  const { save, acceptsStalling } = migrate(readSave(json, FORMAT, VERSION, schema()));
  const { players, rules, seed, secureShuffle = false, position, tiles, chosenTiles } = save;
  const edition = inContext('BAD_FILE', SAVED.damaged, () => editionOf(save.edition));
  if (!edition.alphabet.read(tiles)) throw damagedSave(SAVED.foreignTiles({ edition: edition.name }));
  const setup = inContext('BAD_FILE', SAVED.impossible, () => ({
    ...createSetup(
      { players: players.map(({ name }) => name), edition, rules, seed, drawOrder: tiles },
      position === undefined ? undefined : readStart(edition, position),
    ),
    secureShuffle,
    chosenTiles,
  }));
  if (edition.alphabet.read(tiles)?.length !== setup.tiles.length) throw damagedSave(SAVED.tilesMissing);
  if (chosenTiles > setup.tiles.length) throw damagedSave(SAVED.invalid({ field: 'chosenTiles' }));

  const replayed = save.moves.reduce(
    (before, saved, index) =>
      inContext('BAD_FILE', SAVED.impossibleMove({ number: index + 1 }), () => replayMove(before, saved, setup)),
    firstState(setup),
  );
  const isStalling = awaitsAcceptance(setup, replayed) && playerOutIn(replayed) === null;
  const state = acceptsStalling && isStalling ? afterAccepting(setup, replayed) : replayed;
  players.forEach(({ score, rack }, seat) => {
    if (score !== state.publicState.scores[seat] || !areSameTiles(edition.alphabet, rack, state.racks[seat]))
      throw damagedSave(SAVED.wrongPlayer({ number: seat + 1 }));
  });
  return { save, setup, state };
}
