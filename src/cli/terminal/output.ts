// Results go to standard output, and messages to standard error.
import { fstatSync, writeFileSync } from 'node:fs';
import picocolors from 'picocolors';
import { printable } from '../../support/errors';

export const EXIT = { negativeAnswer: 1, badInput: 2 } as const;
export const SCREEN_WIDTH = 80;

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
/** Whether standard output is a screen that understands escape codes. */
export const isScreen = Boolean(process.stdout.isTTY) && TERM !== 'dumb';
export const colors = picocolors.createColors(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isScreen));

function write(text: string): void {
  if (!fstatSync(1).isFile()) return void process.stdout.write(text);
  // Node's own stream would silently cut the output short on a full disk.
  try {
    writeFileSync(1, text);
  } catch (error) {
    process.stdout.emit('error', error);
  }
}

export function print(lines: string | readonly string[] = ''): void {
  if (lines.length > 0 || lines === '') write(`${[lines].flat().join('\n')}\n`);
}

export function printJson(value: unknown): void {
  // JSON escapes only the first 32 control characters, and a terminal obeys some of the others.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escape));
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** The command that started this program, for advice that the user can paste. */
export function programName(): string {
  return process.argv[1]?.endsWith('.js') ? 'node scrabble.js' : 'scrabble';
}
