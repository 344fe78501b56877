// Fitting text into columns.
import { printable } from '../../support/errors';
import { SCREEN_WIDTH } from '../output';

const WIDE =
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu;

function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, '').replace(WIDE, '..')].length;
}

/** A user's text, made safe to print and cut to a width. */
export function fit(text: string, width: number): string {
  const characters = [...printable(text.slice(0, 10 * width))];
  if (widthOf(characters.join('')) <= width) return characters.join('');
  while (widthOf(characters.join('')) >= width) characters.pop();
  return `${characters.join('')}…`;
}

export function wrap(text: string, width = SCREEN_WIDTH - 1): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.length - 1;
    if (last >= 0 && widthOf(lines[last]) + widthOf(word) < width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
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
