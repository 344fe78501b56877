import { requireCoordinates, type CoordinatesOptions } from '../../board/coordinates';
import type { Play } from '../../board/move';
import { formatPosition } from '../../board/notation';
import { symbolsOf, type Alphabet } from '../../editions/alphabet';
import { editionOf } from '../../editions/edition';
import type { Duplicate } from '../../game/duplicate/duplicate';
import type { DuplicateView } from '../../game/duplicate/view';
import { requireOptions } from '../../support/arguments';
import { asView } from './view-of';

const HEADINGS = ['Round', 'Draw', 'Top', 'Square', 'Score', 'Total'];
const TEXT_COLUMNS = [1, 2, 3];

/** With each blank in parentheses, as clubs write it. */
function sheetWord(alphabet: Alphabet, { word, blanks }: Play): string {
  return alphabet.join(symbolsOf(word).flatMap((name, place) => (blanks.includes(place) ? ['(', name, ')'] : name)));
}

/** Each round's number, draw, top, square, score and running total. */
export function sheetRows(
  alphabet: Alphabet,
  rounds: DuplicateView['rounds'],
  squareOf: (top: Play) => string,
): string[][] {
  let total = 0;
  return rounds.map(({ draw, top }, at) =>
    [at + 1, draw, sheetWord(alphabet, top), squareOf(top), top.score, (total += top.score)].map(String),
  );
}

/**
 * A game's closed rounds as plain text, each draw beside its own top. It states the edition, the variant and the
 * coordinates, and {@link parseSheet} reads it back.
 *
 * @throws `BAD_INPUT` for anything but a game of duplicate or a view of one, or for a bad option.
 */
export function formatSheet(game: Duplicate | DuplicateView, options: CoordinatesOptions = {}): string {
  const coordinates = requireCoordinates(requireOptions(options).coordinates);
  const { edition, rules, rounds } = asView(game);
  const { alphabet } = editionOf(edition);
  const rows = [HEADINGS, ...sheetRows(alphabet, rounds, (top) => formatPosition(top, coordinates))];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    TEXT_COLUMNS.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  const isNamed = typeof edition === 'string';
  return [
    'Duplicate',
    ...(isNamed ? [`Edition: ${edition}`] : []),
    `Variant: ${rules.variant}`,
    `Joker: ${rules.joker ? 'yes' : 'no'}`,
    `Coordinates: ${coordinates}`,
    '',
    ...rows.map((row) => row.map(pad).join('  ')),
    // A description is long, so it goes below what people read.
    ...(isNamed ? [] : ['', `Edition: ${JSON.stringify(edition)}`]),
    '',
  ].join('\n');
}
