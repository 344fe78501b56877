// A sheet seldom says how it is laid out, so each way of reading it is played through, and the one that fits is kept.
import type { Coordinates, CoordinatesOptions } from '../../board/coordinates';
import type { Edition, EditionOptions } from '../../editions/edition';
import type { DuplicateVariant } from '../../game/duplicate/rules';
import type { SheetRound } from '../../game/duplicate/sheet';
import { SHEET } from '../../messages/duplicate-sheet';
import { TEXT_FILES } from '../../messages/text-files';
import { requireOptions } from '../../support/arguments';
import { quote, ScrabbleError } from '../../support/errors';
import { readText, type EncodingOptions, type FileKind } from '../../support/text-file';
import { factsOf, isFact } from './facts';
import { replay, type Pair } from './replay';
import { faultAt, readRows, type Row, type Rows } from './rows';

export const SHEET_FILE: FileKind = { name: SHEET.fileKind, megabytes: 1 };

/** Options of {@link parseSheet}. An `edition`, `variant` or `joker` must agree with any that the sheet states. */
export interface ParseSheetOptions extends EditionOptions, CoordinatesOptions, EncodingOptions {
  variant?: DuplicateVariant;
  joker?: boolean;
}

/** The options of a {@link Duplicate} that replays a sheet, and the coordinates that the sheet is written in. */
export interface SheetSetup {
  readonly edition: Edition;
  readonly variant: DuplicateVariant;
  readonly joker: boolean;
  readonly sheet: SheetRound[];
  readonly coordinates: Coordinates;
}

interface Reading {
  readonly coordinates: Coordinates;
  readonly sheet: SheetRound[];
  readonly fault?: ScrabbleError;
}

/** The languages whose federations letter the rows. */
const LETTERED_ROWS = ['french', 'spanish'];

/** The likelier comes first. */
function layoutsOf({ opening, rows }: Rows): Pair[][] {
  const drawIn = (row?: Row): Row | undefined => (row && (row.words.length === 2 || !row.square) ? row : undefined);
  const topIn = (row?: Row): Row | undefined => (row?.square ? row : undefined);
  const beside = rows.map((row): Pair => [drawIn(row), topIn(row)]);
  if (!opening) return [beside];
  const below = [opening, ...rows]
    .map((row, at): Pair => [drawIn(row), topIn(rows[at])])
    .filter((pair) => pair.some(Boolean));
  return opening.round !== undefined || !drawIn(rows.at(-1)) ? [below, beside] : [beside, below];
}

function read(rounds: Iterable<SheetRound>, coordinates: Coordinates): Reading {
  const sheet: SheetRound[] = [];
  try {
    for (const round of rounds) sheet.push(round);
    return { coordinates, sheet };
  } catch (fault) {
    if (!(fault instanceof ScrabbleError)) throw fault;
    return { coordinates, sheet, fault };
  }
}

/**
 * As {@link parseSheet}, with the edition and variant too: `new Duplicate(parseSheetSetup(text))` replays any sheet.
 *
 * @throws As {@link parseSheet} does.
 */
export function parseSheetSetup(file: string | Uint8Array, options: ParseSheetOptions = {}): SheetSetup {
  const { encoding } = requireOptions(options);
  const lines = readText(file, SHEET_FILE, { encoding, likely: TEXT_FILES.usualEncodings })
    .normalize()
    .split('\n')
    .map((text, at) => ({ line: at + 1, text }));
  const { edition, rules, coordinates: known } = factsOf(lines.filter(isFact), options);
  const table = readRows(
    lines.filter((line) => !isFact(line)),
    edition.rackSize,
  );
  const opener = table.rows.find(({ square }) => square) ?? table.rows[0];
  // On the usual board both coordinates fit, as mirror images. By custom the first word goes across.
  const isLetterFirst = /^\D/.test(opener.square ?? '');
  const ways: Coordinates[] = known ? [known] : isLetterFirst ? ['french', 'standard'] : ['standard', 'french'];
  const readings = layoutsOf(table).flatMap((pairs) =>
    ways.map((way) => read(replay({ edition, rules, words: null }, pairs, table.total, way), way)),
  );
  const fitting = readings.filter(({ fault }) => !fault);
  if (fitting.length === 0) throw readings.sort((a, b) => b.sheet.length - a.sheet.length)[0].fault;
  const [{ sheet, coordinates }] = fitting;
  const isCustomary = !isLetterFirst || LETTERED_ROWS.includes(edition.language ?? '');
  if (!isCustomary && fitting.some((other) => other.coordinates !== coordinates)) {
    const [french, standard] = ways.map((way) => quote(`Coordinates: ${way}`));
    throw faultAt(opener, SHEET.eitherWay({ square: quote(opener.square), french, standard }));
  }
  return { edition, variant: rules.variant, joker: rules.joker, sheet, coordinates };
}

/**
 * The rounds of a sheet, from {@link formatSheet} or as a club typed it. Its words are trusted, but each top must fit
 * its draw, the board and any score that is printed. `coordinates` are for a sheet that does not state its own.
 *
 * @throws `BAD_FILE` naming the line that is wrong or ambiguous, `TOO_LARGE` above 1 MB, or `BAD_INPUT` for a bad option.
 */
export function parseSheet(file: string | Uint8Array, options: ParseSheetOptions = {}): SheetRound[] {
  return parseSheetSetup(file, options).sheet;
}
