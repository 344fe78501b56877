// What a player can type at the prompt.
import { homedir } from 'node:os';
import type { Move } from '../../board/move';
import { formatPosition, parseColumn, parsePosition, readMove } from '../../board/notation';
import type { Alphabet } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { quote, ScrabbleError } from '../../support/errors';

const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ['swap', 'exchange'],
  ['?', 'help'],
  ['instructions', 'help'],
  ['exit', 'quit'],
]);

/** What each command does with the rest of its line. */
export type Commands = Record<string, (argument: string, isDoubled: boolean) => void | Promise<void>>;
export type TypedInput = { move: Move } | { command: string; argument: string; isDoubled: boolean };

/** "quota 8 H across" or "quota 8 8 down", as a move string. */
function fromLongForm(fields: readonly string[]): string | null {
  if (fields.length !== 4) return null;
  const [word, row, , way] = fields;
  const column = parseColumn(fields[2]);
  if (!/^\d+$/.test(row) || column === null || !/^(a|across|d|down)$/i.test(way)) return null;
  const position = formatPosition({ row: Number(row) - 1, column, direction: /^a/i.test(way) ? 'across' : 'down' });
  return `${position} ${word}`;
}

export function readTypedInput(alphabet: Alphabet, line: string, commands: Commands): TypedInput {
  if (/^(pass|skip|)$/i.test(line)) return { move: { pass: true } };
  const fields = line.split(/[\s,]+/, 5);
  // The long form goes first, since "help 8 H across" is a play.
  const longForm = fromLongForm(fields);
  if (longForm) return { move: readMove(alphabet, longForm) };

  const name = fields[0].toLowerCase();
  const command = Object.hasOwn(commands, name) ? name : OTHER_NAMES.get(name);
  if (command) {
    const [, flag, rest] = /^\s*(--going-out[ =]double(?:\s+|$))?(.*)$/s.exec(
      line.slice(name.length),
    ) as RegExpExecArray;
    const argument = rest.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir);
    return { command, argument, isDoubled: flag !== undefined };
  }
  if (line.startsWith('-') || parsePosition(fields[0])) return { move: readMove(alphabet, line) };
  throw new ScrabbleError(
    'BAD_INPUT',
    `${quote(line)} is not a move or a command. Try "8H WORD" across, "H8 WORD" down, or "help".`,
  );
}

/** Tiles typed with or without spaces. LL is one tile if the rack has it, and else two. */
export function readTypedTiles({ alphabet, rackSize }: Edition, text: string, rack: readonly string[]): string {
  const tiles = text.split(/[\s,]+/).flatMap((part) => {
    const longest = alphabet.require(part, 'The tiles to exchange');
    return alphabet.namesOf(longest).every((name) => rack.includes(name))
      ? longest
      : (alphabet.readFromFile(part, rackSize) ?? longest);
  });
  return alphabet.write(tiles);
}
