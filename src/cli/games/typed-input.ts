// What a player can type at the prompt.
import { homedir } from 'node:os';
import type { Move } from '../../board/move';
import { looksLikeMove, readMove } from '../../board/notation';
import type { Alphabet } from '../../editions/alphabet';
import { quote, ScrabbleError } from '../../support/errors';
import type { Rack } from '../../tiles/rack';

const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ['swap', 'exchange'],
  ['?', 'help'],
  ['instructions', 'help'],
  ['exit', 'quit'],
]);

/** What each command does with the rest of its line. */
export type Commands = Record<string, (argument: string, isDoubled: boolean) => void | Promise<void>>;
export type TypedInput = { move: Move } | { command: string; argument: string; isDoubled: boolean };

/** `rack` is the mover's, if it is known. */
export function readTypedInput(alphabet: Alphabet, line: string, commands: Commands, rack?: Rack): TypedInput {
  // Moves go first, since "help 8 H across" is a play.
  if (line === '' || looksLikeMove(line)) return { move: readMove(alphabet, line || 'pass', { rack }) };

  const name = line.split(/[\s,]/, 1)[0].toLowerCase();
  const command = Object.hasOwn(commands, name) ? name : OTHER_NAMES.get(name);
  if (command) {
    const [, flag, rest] = /^\s*(--going-out[ =]double(?:\s+|$))?(.*)$/s.exec(
      line.slice(name.length),
    ) as RegExpExecArray;
    const argument = rest.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir);
    return { command, argument, isDoubled: flag !== undefined };
  }
  throw new ScrabbleError(
    'BAD_INPUT',
    `${quote(line)} is not a move or a command. Try "8H WORD" across, "H8 WORD" down, or "help".`,
  );
}
