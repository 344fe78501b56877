// The saved form of a scorekeeper: its entries, which are made again when it is opened. See docs/formats.md.
import * as v from 'valibot';
import { writeMove } from '../../board/notation';
import type { Alphabet } from '../../editions/alphabet';
import type { EditionSpec } from '../../editions/spec';
import { inContext } from '../../support/errors';
import { damagedSave, readSave } from '../../support/saved-file';
import type { Json } from '../meta';
import type { Rules } from '../rules';
import { listSchema, rulesSchema, summaryOf } from '../saved-parts';
import { afterEntry, emptySheet, sheetsUpTo, type Entry, type Sheet, type SheetSetup } from './sheet';
import { finishEntry, moveEntry } from './entries';

/** A scorekeeper as plain data, from {@link Scorekeeper.toJSON}. docs/formats.md describes each field. */
export interface SavedScores {
  format: 'scrabble-kit/scores';
  version: number;
  players: { name: string; score: number }[];
  edition: string | EditionSpec;
  rules: Rules;
  dictionary: { builtIn: boolean; size: number; fingerprint: string } | null;
  entries: ({ move: string; rack?: string } | { upheld: boolean } | { leftovers: string[] })[];
  meta?: Json;
}

const FORMAT = 'scrabble-kit/scores';
const VERSION = 1;

const schema = (): v.GenericSchema<SavedScores> =>
  v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
    players: v.array(v.object({ name: v.string(), score: v.number() })),
    edition: v.custom<EditionSpec>((edition) => edition !== undefined),
    rules: rulesSchema(),
    dictionary: v.nullable(listSchema()),
    entries: v.array(
      v.union([
        v.object({ move: v.string(), rack: v.optional(v.string()) }),
        v.object({ upheld: v.boolean() }),
        v.object({ leftovers: v.array(v.string()) }),
      ]),
    ),
    meta: v.optional(v.custom<Json>(() => true)),
  });

function writeEntry(alphabet: Alphabet, entry: Entry): SavedScores['entries'][number] {
  if (entry.kind === 'challenge') return { upheld: entry.upheld };
  if (entry.kind === 'finish') return { leftovers: entry.leftovers.map((tiles) => alphabet.write(tiles)) };
  const exchanged =
    entry.kind === 'exchange' && (typeof entry.tiles === 'number' ? entry.tiles : alphabet.write(entry.tiles));
  const move = entry.kind === 'play' ? writeMove(entry.placement) : `-${exchanged || ''}`;
  return entry.rack ? { move, rack: alphabet.write(entry.rack) } : { move };
}

export function writeScores(
  { edition, names, rules, words }: SheetSetup,
  sheet: Sheet,
  meta: Json | undefined,
): SavedScores {
  return {
    format: FORMAT,
    version: VERSION,
    players: names.map((name, seat) => ({ name, score: sheet.course.scores[seat] })),
    edition: edition.choice,
    rules: { ...rules },
    dictionary: words && summaryOf(words),
    entries: sheetsUpTo(sheet).map(({ entry }) => writeEntry(edition.alphabet, entry)),
    ...(meta === undefined ? {} : { meta }),
  };
}

export function readScores(json: unknown): SavedScores {
  return readSave(json, FORMAT, VERSION, schema());
}

export function sheetFrom(setup: SheetSetup, { entries, players }: SavedScores): Sheet {
  const sheet = entries.reduce(
    (before, saved, index) =>
      inContext('BAD_FILE', `Entry ${index + 1} of this saved game is impossible`, () => {
        if ('upheld' in saved) return afterEntry(setup, before, { kind: 'challenge', upheld: saved.upheld });
        return afterEntry(
          setup,
          before,
          'move' in saved
            ? moveEntry(setup.edition, saved.move, saved.rack, true)
            : finishEntry(setup, saved.leftovers),
        );
      }),
    emptySheet(setup),
  );
  const wrong = players.findIndex(({ score }, seat) => score !== sheet.course.scores[seat]);
  if (wrong !== -1) throw damagedSave(`the score of player ${wrong + 1} does not follow from the entries`);
  return sheet;
}

/** Whether a save's text is a scorekeeper's. Only opening it checks it properly. */
export function isSavedScores(text: string): boolean {
  return /"format"\s*:\s*"(scrabble-kit\/\w+)"/.exec(text)?.[1] === FORMAT;
}
