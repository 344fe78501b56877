// The saved form of a game of duplicate. Its rounds are laid again when it is opened. See docs/saves.md.
import * as v from 'valibot';
import { readMove, writeMove } from '../../board/notation';
import type { EditionSpec } from '../../editions/spec';
import { DUPLICATE } from '../../messages/duplicate';
import { SAVED } from '../../messages/saved-file';
import { cachedBy } from '../../support/cache';
import { inContext } from '../../support/errors';
import { damagedSave, readSave } from '../../support/saved-file';
import type { Json } from '../meta';
import { countSchema, listSchema, summaryOf } from '../saved-parts';
import { givenDraw, readDraw, writeDraw, type Draw } from './draw';
import { DUPLICATE_VARIANTS, type DuplicateRules } from './rules';
import type { DuplicateSetup } from './setup';
import { mark, readSlip, readTop, type MarkedSlip, type Slip } from './slips';
import { emptyState, leftoversIn, withTop, type ClosedRound, type DuplicateState, type Entrant } from './state';
import { totalOf } from './view';

/** A closed round in {@link SavedDuplicate}. */
export interface SavedRound {
  draw: string;
  top: string;
  /** By player. A slip that was refused is an array of its move, and then any words that were not in the list. */
  slips: (string | string[] | null)[];
  solo?: number;
}

/** A game of duplicate as plain data, from {@link Duplicate.toJSON}. docs/saves.md describes each field. */
export interface SavedDuplicate {
  format: 'scrabble-kit/duplicate';
  version: number;
  players: { name: string; total: number; isPlaying: boolean }[];
  edition: string | EditionSpec;
  rules: DuplicateRules;
  dictionary: { builtIn: boolean; size: number; fingerprint: string } | null;
  seed?: number;
  sheet?: { rack: string; top: string }[];
  rounds: SavedRound[];
  open: {
    draw: string;
    isTyped: boolean;
    slips: (string | null)[];
    phase: 'waiting' | 'running' | 'paused';
    spentMs: number;
  } | null;
  meta?: Json;
}

const FORMAT = 'scrabble-kit/duplicate';
const VERSION = 1;

const slipsSchema = (): v.GenericSchema<SavedRound['slips']> =>
  v.array(v.nullable(v.union([v.string(), v.pipe(v.array(v.string()), v.minLength(1))])));

const schema = (): v.GenericSchema<SavedDuplicate> =>
  v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
    players: v.array(v.object({ name: v.string(), total: v.number(), isPlaying: v.boolean() })),
    edition: v.custom<EditionSpec>((edition) => edition !== undefined),
    rules: v.object({
      secondsPerRound: v.nullable(countSchema()),
      variant: v.picklist(DUPLICATE_VARIANTS),
      joker: v.boolean(),
      allowOffensive: v.boolean(),
      autoStart: v.boolean(),
    }),
    dictionary: v.nullable(listSchema()),
    seed: v.optional(v.number()),
    sheet: v.optional(v.array(v.object({ rack: v.string(), top: v.string() }))),
    rounds: v.array(
      v.object({ draw: v.string(), top: v.string(), slips: slipsSchema(), solo: v.optional(countSchema()) }),
    ),
    open: v.nullable(
      v.object({
        draw: v.string(),
        isTyped: v.boolean(),
        slips: v.array(v.nullable(v.string())),
        phase: v.picklist(['waiting', 'running', 'paused']),
        spentMs: v.pipe(v.number(), v.minValue(0)),
      }),
    ),
    meta: v.optional(v.custom<Json>(() => true)),
  });

export const readDuplicate = (json: unknown): SavedDuplicate => readSave(json, FORMAT, VERSION, schema());

/** A room is saved with every slip, and its closed rounds do not change. */
const writeSlips = cachedBy((slips: ClosedRound['slips']): SavedRound['slips'] =>
  slips.map(
    (slip) => slip && (slip.refusal ? [writeMove(slip.move), ...(slip.refusal.words ?? [])] : writeMove(slip.move)),
  ),
);

export function writeDuplicate(setup: DuplicateSetup, state: DuplicateState, meta: Json | undefined): SavedDuplicate {
  const { edition, rules, words, seed, sheet } = setup;
  const { alphabet } = edition;
  const { players, draw, isTyped, phase, spentMs } = state;
  const slips = Array.from(state.slips, (slip) => (slip ? writeMove(slip) : null));
  return {
    format: FORMAT,
    version: VERSION,
    players: players.map(({ name, isPlaying }, player) => ({ name, total: totalOf(state, player), isPlaying })),
    edition: edition.choice,
    rules: { ...rules },
    dictionary: words && summaryOf(words),
    ...(seed !== undefined && { seed }),
    ...(sheet && {
      sheet: sheet.map((round) => ({ rack: round.draw, top: writeMove(round.top) })),
    }),
    rounds: state.past.map((round) => ({
      draw: writeDraw(alphabet, round.draw),
      top: writeMove(round.top),
      slips: writeSlips(round.slips).map((slip) => (Array.isArray(slip) ? [...slip] : slip)),
      ...(round.solo !== null && { solo: round.solo }),
    })),
    open: draw && { draw: writeDraw(alphabet, draw), isTyped, slips, phase, spentMs },
    ...(meta !== undefined && { meta }),
  };
}

function drawFrom(setup: DuplicateSetup, state: DuplicateState, text: string): Draw {
  return givenDraw(setup, state.cells, leftoversIn(state), readDraw(setup.edition.alphabet, text));
}

/** No word is looked up, so a save outlives changes to its list. */
export function stateFrom(setup: DuplicateSetup, players: readonly Entrant[], save: SavedDuplicate): DuplicateState {
  let state = emptyState(setup, players);
  const strictly = (text: string): unknown => readMove(setup.edition.alphabet, text, { strict: true });
  const inRound = <Result>(step: () => Result): Result =>
    inContext('BAD_FILE', DUPLICATE.inRound({ round: state.past.length + 1 }), step);
  const slipsFrom = (saved: SavedRound['slips'], { rack }: Draw): (Slip | null)[] => {
    if (saved.length > players.length) throw damagedSave(SAVED.invalid({ field: 'slips' }));
    return saved.map((slip) => (slip === null ? null : readSlip(setup, state.cells, rack, strictly([slip].flat()[0]))));
  };

  for (const { draw: text, top, slips: saved, solo = null } of save.rounds) {
    state = inRound(() => {
      const draw = drawFrom(setup, state, text);
      const moves = slipsFrom(saved, draw);
      const length = Math.max(saved.length, state.past.at(-1)?.slips.length ?? 0);
      const slips = Array.from({ length }, (_, player): MarkedSlip | null => {
        const [move, badWords] = [moves[player], [saved[player]].flat().slice(1)];
        return move ? mark(setup, state.cells, draw.rack, move, (word) => !badWords.includes(word)) : null;
      });
      return withTop(setup, state, draw, readTop(setup, state.cells, draw.rack, strictly(top)), { slips, solo });
    });
  }
  const wrong = save.players.findIndex(({ total }, player) => total !== totalOf(state, player));
  if (wrong !== -1) throw damagedSave(SAVED.wrongTotal({ number: wrong + 1 }));
  const { open } = save;
  if (!open) return state;
  if (setup.sheet && setup.sheet.length <= state.past.length) throw damagedSave(SAVED.invalid({ field: 'sheet' }));
  return inRound(() => {
    const draw = drawFrom(setup, state, open.draw);
    return { ...state, ...open, draw, slips: slipsFrom(open.slips, draw) };
  });
}
