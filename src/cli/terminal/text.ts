// Fitting text into columns.
import widthOf from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../../support/errors';
import { SCREEN_WIDTH } from './output';

/** A user's text, made safe to print and cut to a width. */
export function fit(text: string, width: number): string {
  const characters = [...printable(text.slice(0, 10 * width))];
  if (widthOf(characters.join('')) <= width) return characters.join('');
  while (widthOf(characters.join('')) >= width) characters.pop();
  return `${characters.join('')}…`;
}

export function wrap(text: string, width = SCREEN_WIDTH - 1): string[] {
  return wrapAnsi(text, width).split('\n');
}

/** Rows as aligned columns. `alignments` has an `l` or an `r` for each column. */
export function table(rows: readonly (readonly (string | number)[])[], alignments: string): string[] {
  const widths = [...alignments].map((_, column) =>
    rows.reduce((most: number, row) => Math.max(most, widthOf(String(row[column] ?? ''))), 0),
  );
  const pad = (cell: string | number, column: number): string => {
    const padding = ' '.repeat(widths[column] - widthOf(String(cell)));
    return alignments[column] === 'r' ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
