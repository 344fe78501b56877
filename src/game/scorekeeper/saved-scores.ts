// The saved form of a scorekeeper: its entries, which are replayed when it is opened. See docs/saves.md.
import * as v from 'valibot';
import { writeMove } from '../../board/notation';
import type { Alphabet } from '../../editions/alphabet';
import type { EditionSpec } from '../../editions/spec';
import { SAVED } from '../../messages/saved-file';
import { requireInteger } from '../../support/arguments';
import { inContext } from '../../support/errors';
import { damagedSave, readSave } from '../../support/saved-file';
import type { Json } from '../meta';
import type { Rules } from '../rules/rules';
import { countSchema, listSchema, rulesSchema, summaryOf } from '../saved-parts';
import { afterEntry } from './after-entry';
import { finishEntry, moveEntry, penaltyEntry, requireSeat } from './entries';
import { emptySheet, sheetsUpTo, type Sheet, type SheetEntry, type SheetSetup } from './sheet';

/** A move, a challenge, a penalty or the finish, in {@link SavedScores}. */
export type SavedEntry =
  | { move: string; player?: number; rack?: string }
  | { upheld: boolean; player?: number; wordCount?: number }
  | { penalty: number; player: number; overdraw?: boolean }
  | { leftovers: string[]; insist?: boolean };

/** What undoes a correction: it left `length` entries, of which `count` from `at` stand in place of the `replaced`. */
export interface SavedCorrection {
  length: number;
  at: number;
  count: number;
  replaced: SavedEntry[];
}

/** A scorekeeper as plain data, from {@link Scorekeeper.toJSON}. docs/saves.md describes each field. */
export interface SavedScores {
  format: 'scrabble-kit/scores';
  version: number;
  players: { name: string; score: number }[];
  edition: string | EditionSpec;
  rules: Rules;
  dictionary: { builtIn: boolean; size: number; fingerprint: string } | null;
  entries: SavedEntry[];
  corrections: SavedCorrection[];
  meta?: Json;
}

const FORMAT = 'scrabble-kit/scores';
const VERSION = 2;

type AnyVersion = Omit<SavedScores, 'corrections'> & Partial<SavedScores>;

function entriesSchema(): v.GenericSchema<SavedEntry[]> {
  const [player, flag] = [v.optional(countSchema()), v.optional(v.boolean())];
  return v.array(
    v.union([
      v.object({ move: v.string(), player, rack: v.optional(v.string()) }),
      v.object({ upheld: v.boolean(), player, wordCount: v.optional(countSchema()) }),
      v.object({ penalty: countSchema(), player: countSchema(), overdraw: flag }),
      v.object({ leftovers: v.array(v.string()), insist: flag }),
    ]),
  );
}

const correctionSchema = (): v.GenericSchema<SavedCorrection> =>
  v.pipe(
    v.object({ length: countSchema(), at: countSchema(), count: countSchema(), replaced: entriesSchema() }),
    v.check(({ length, at, count }) => at + count <= length),
  );

const schema = (): v.GenericSchema<AnyVersion> =>
  v.object({
    format: v.literal(FORMAT),
    version: v.picklist([1, VERSION]),
    players: v.array(v.object({ name: v.string(), score: v.number() })),
    edition: v.custom<EditionSpec>((edition) => edition !== undefined),
    rules: rulesSchema(),
    dictionary: v.nullable(listSchema()),
    entries: entriesSchema(),
    corrections: v.optional(v.array(correctionSchema())),
    meta: v.optional(v.custom<Json>(() => true)),
  });

function writeEntry(alphabet: Alphabet, entry: SheetEntry): SavedEntry {
  if (entry.kind === 'finish')
    return { leftovers: entry.leftovers.map((tiles) => alphabet.write(tiles)), ...(entry.insist && { insist: true }) };
  if (entry.kind === 'penalty')
    return { penalty: entry.points, player: entry.player, ...(entry.overdraw && { overdraw: true }) };
  const { player } = entry;
  if (entry.kind === 'challenge')
    return { upheld: entry.upheld, player, ...(entry.wordCount && { wordCount: entry.wordCount }) };
  const exchanged =
    entry.kind === 'exchange' && (typeof entry.tiles === 'number' ? entry.tiles : alphabet.write(entry.tiles));
  const move = entry.kind === 'play' ? writeMove(entry.placement) : `-${exchanged || ''}`;
  return { move, player, ...(entry.rack && { rack: alphabet.write(entry.rack) }) };
}

function readEntry(setup: SheetSetup, saved: SavedEntry): SheetEntry {
  if ('move' in saved) return moveEntry(setup, saved.move, saved, true);
  if ('penalty' in saved) return penaltyEntry(setup, saved.player, saved.penalty, saved.overdraw);
  if ('leftovers' in saved) return finishEntry(setup, saved.leftovers, saved.insist);
  if (saved.player !== undefined) requireSeat(setup, saved.player);
  if (saved.wordCount !== undefined) requireInteger(saved.wordCount, 'wordCount', 1);
  return { kind: 'challenge', ...saved };
}

export function entriesOn({ edition }: SheetSetup, sheet: Sheet): SavedEntry[] {
  return sheetsUpTo(sheet).map(({ entry }) => writeEntry(edition.alphabet, entry));
}

export function sheetOf(setup: SheetSetup, entries: readonly SavedEntry[]): Sheet {
  return entries.reduce(
    (before, saved, index) =>
      inContext('BAD_FILE', SAVED.impossibleEntry({ number: index + 1 }), () =>
        afterEntry(setup, before, readEntry(setup, saved)),
      ),
    emptySheet(setup),
  );
}

export function writeScores(
  setup: SheetSetup,
  sheet: Sheet,
  corrections: readonly SavedCorrection[],
  meta: Json | undefined,
): SavedScores {
  const { edition, names, rules, words } = setup;
  return {
    format: FORMAT,
    version: VERSION,
    players: names.map((name, seat) => ({ name, score: sheet.publicState.scores[seat] })),
    edition: edition.choice,
    rules: { ...rules },
    dictionary: words && summaryOf(words),
    entries: entriesOn(setup, sheet),
    corrections: JSON.parse(JSON.stringify(corrections)) as SavedCorrection[],
    ...(meta === undefined ? {} : { meta }),
  };
}

/** Version 1 has no corrections. It did not check a finish, so its finish becomes one that the table insisted on. */
function migrate({ version, entries, corrections = [], ...rest }: AnyVersion): SavedScores {
  const migrated = entries.map((entry) => (version === 1 && 'leftovers' in entry ? { ...entry, insist: true } : entry));
  return { ...rest, version: VERSION, entries: migrated, corrections };
}

export const readScores = (json: unknown): SavedScores => migrate(readSave(json, FORMAT, VERSION, schema()));

export function sheetFrom(setup: SheetSetup, { entries, players }: SavedScores): Sheet {
  const sheet = sheetOf(setup, entries);
  const wrong = players.findIndex(({ score }, seat) => score !== sheet.publicState.scores[seat]);
  if (wrong !== -1) throw damagedSave(SAVED.wrongTotal({ number: wrong + 1 }));
  return sheet;
}
