import type Papa from 'papaparse';
import type { Duplicate } from '../../game/duplicate/duplicate';
import type { DuplicateStanding, DuplicateView } from '../../game/duplicate/view';
import { requireOneOf, requireOptions } from '../../support/arguments';
import { printable } from '../../support/errors';
import { asView } from './view-of';

/** Options of {@link formatStandings}. */
export interface StandingsOptions {
  /** The default is a comma. A semicolon comes with decimal commas, as spreadsheets in much of Europe expect. */
  delimiter?: ',' | ';';
}

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^[\s(.$€£]*\d|^(true|false)$/i;
/** A spreadsheet that expects another delimiter would start a cell here, whatever the quotes. */
const FORMULA_INSIDE = /(?<=[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;

function asText(name: string): string {
  const text = printable(name).replace(FORMULA_INSIDE, "'");
  return NOT_TEXT.test(text) ? `'${text}` : text;
}

/** Equal totals share a rank. */
export const rankIn = (standings: readonly DuplicateStanding[], total: number): number =>
  1 + standings.findIndex((other) => other.total === total);

/**
 * The standings as CSV, with the byte-order mark by which a spreadsheet knows UTF-8. A name that it would take for a
 * formula or a number gets an apostrophe in front.
 *
 * @throws `BAD_INPUT` for anything but a game of duplicate or a view of one, or for a bad option.
 */
export function formatStandings(game: Duplicate | DuplicateView, options: StandingsOptions = {}): string {
  const { delimiter = ',' } = requireOptions(options);
  const point = requireOneOf(delimiter, 'delimiter', [',', ';']) === ',' ? '.' : ',';
  const { standings } = asView(game);
  const rows = standings.map(({ name, total, percent, negative }) => [
    rankIn(standings, total),
    asText(name),
    total,
    percent.toFixed(2).replace('.', point),
    negative,
  ]);
  // Required here so that a program which writes no table does not wait for it to load.
  const csv = (require('papaparse') as typeof Papa).unparse(
    [['Rank', 'Name', 'Total', 'Percent', 'Negative'], ...rows],
    {
      delimiter,
      quotes: [false, true],
    },
  );
  return `\ufeff${csv}\r\n`;
}
