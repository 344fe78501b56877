// Notes and titles, which may go on over unmarked lines.
import { printable } from '../support/errors';

export const FREE_TEXT = ['note', 'description', 'title'];

/** An indented line stays in its note whatever it starts with, unless it is one of these. */
export function isPlainlyMarkup(line: string, nicknames: readonly string[]): boolean {
  return /^#(note|player\d)\b/.test(line) || nicknames.some((nickname) => line.startsWith(`>${nickname}:`));
}

/** A pragma, with no line of its text left to be taken for another pragma or an event. */
export function formatPragma(name: string, text: string, nicknames: readonly string[], isEventNote = false): string {
  const [first, ...rest] = text
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((line) => line.replace(/[^\t]+/g, printable).trim());
  if (!FREE_TEXT.includes(name)) return `#${name} ${[first, ...rest].join(' ')}`.trim();
  const guard = (line: string): string => {
    // An event's notes are joined when they are read, so such a line can simply start another.
    if (isPlainlyMarkup(line, nicknames)) return isEventNote ? `#note ${line}` : `'${line}`;
    return /^[#>]/.test(line) ? ` ${line}` : line;
  };
  return [`#${name} ${first}`.trim(), ...rest.map(guard)].join('\n');
}
