// What a player can type at the prompt.
import { homedir } from 'node:os';
import type { Move } from '../../board/move';
import { looksLikeMove, readMove } from '../../board/notation';
import type { Alphabet } from '../../editions/alphabet';
import type { LiveGame } from '../../game/live';
import { TERMINAL } from '../../messages/terminal';
import { quote, ScrabbleError } from '../../support/errors';
import type { Rack } from '../../tiles/rack';
import { nameOf } from '../terminal/draw-game';

const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ['swap', 'exchange'],
  ['?', 'help'],
  ['instructions', 'help'],
  ['exit', 'quit'],
]);

/** What each command does with the rest of its line. */
export type Commands = Record<string, (argument: string, isDoubled: boolean) => void | Promise<void>>;
type TypedCommand = { command: string; argument: string; isDoubled: boolean };
export type TypedInput = { move: Move } | TypedCommand;

/** `rack` is the mover's, if it is known. */
export function readTypedInput(alphabet: Alphabet, line: string, commands: Commands, rack?: Rack): TypedInput {
  // Moves go first, since "help 8 H across" is a play.
  if (line === '' || looksLikeMove(line)) return { move: readMove(alphabet, line || 'pass', { rack }) };

  const command = readCommand(line, commands);
  if (command) return command;
  throw badCommand(TERMINAL.notACommand({ typed: quote(line) }));
}

export function readCommand(line: string, commands: Commands): TypedCommand | null {
  const name = line.split(/[\s,]/, 1)[0].toLowerCase();
  const command = Object.hasOwn(commands, name) ? name : OTHER_NAMES.get(name);
  if (!command || !Object.hasOwn(commands, command)) return null;
  const [, flag, rest] = /^\s*(--going-out[ =]double(?:\s+|$))?(.*)$/s.exec(line.slice(name.length)) as RegExpExecArray;
  const argument = rest.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir);
  return { command, argument, isDoubled: flag !== undefined };
}

export const badCommand = (advice: string): ScrabbleError => new ScrabbleError('BAD_INPUT', advice);

/** The one of these `seats` that has this name, or else this number. A name that two share means neither. */
export function findSeat(
  { players }: { players: readonly { name: string }[] },
  typed: string,
  seats = [...players.keys()],
): number | undefined {
  const named = seats.filter((seat) => players[seat].name.toLowerCase() === typed.toLowerCase());
  return named.length === 1 ? named[0] : seats.find((seat) => String(seat + 1) === typed);
}

export function seatChoices(game: LiveGame, seats = [...game.players.keys()]): string {
  return seats.map((seat) => TERMINAL.seat({ number: seat + 1, name: nameOf(game, seat) })).join(', ');
}
