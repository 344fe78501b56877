// Notes and titles, which may go on over unmarked lines.
import { printable } from '../support/errors';

export const FREE_TEXT = ['note', 'description', 'title'];

/** The most characters that a note can be given. One that is read from a file may be longer. */
export const LONGEST_NOTE = 5000;

/** A text's lines as a file keeps them: trimmed, and with no control characters but tabs. */
export function plainLines(text: string): string[] {
  return text.split(/\r\n?|[\n\u2028\u2029]/).map((line) => line.replace(/[^\t]+/g, printable).trim());
}

/** Whether a line is a pragma or an event even if it is indented. Any other indented line continues a note. */
export function isPlainlyMarkup(line: string, nicknames: readonly string[]): boolean {
  return /^#(note|player\d)\b/.test(line) || nicknames.some((nickname) => line.startsWith(`>${nickname}:`));
}

/** Writes a pragma, escaping any line of its text that could be read as another pragma or an event. */
export function formatPragma(name: string, text: string, nicknames: readonly string[], isEventNote = false): string {
  const [first, ...rest] = plainLines(text);
  if (!FREE_TEXT.includes(name)) return `#${name} ${[first, ...rest].join(' ')}`.trim();
  const guard = (line: string): string => {
    // An event's notes are joined when they are read, so such a line can simply start another.
    if (isPlainlyMarkup(line, nicknames)) return isEventNote ? `#note ${line}` : `'${line}`;
    return /^[#>]/.test(line) ? ` ${line}` : line;
  };
  return [`#${name} ${first}`.trim(), ...rest.map(guard)].join('\n');
}
