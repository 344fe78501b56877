import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { quote } from '../support/errors';
import { addAnalyze } from './commands/analyze';
import { addChain } from './commands/chain';
import { addCheck } from './commands/check';
import { addDefine } from './commands/define';
import { runDemo } from './commands/demo';
import { addDuplicate } from './commands/duplicate';
import { addEditions } from './commands/editions';
import { addJudge } from './commands/judge';
import { addKeep } from './commands/keep';
import { addMatch } from './commands/match';
import { addNote } from './commands/note';
import { addPlay } from './commands/play';
import { addPuzzle } from './commands/puzzle';
import { addReplay } from './commands/replay';
import { addReport } from './commands/report';
import { addReview } from './commands/review';
import { addBest, addScore } from './commands/score';
import { addSolve } from './commands/solve';
import { addStudy } from './commands/study';
import { addWeb } from './commands/web';
import { addWords } from './commands/words';
import { EXIT, warn } from './terminal/output';

const COMMANDS = [
  addScore,
  addBest,
  addCheck,
  addJudge,
  addWords,
  addDefine,
  addPlay,
  addKeep,
  addDuplicate,
  addChain,
  addSolve,
  addAnalyze,
  addReplay,
  addReview,
  addReport,
  addNote,
  addStudy,
  addPuzzle,
  addMatch,
  addEditions,
  addWeb,
];

function createProgram(): Command {
  const program = new Command('scrabble')
    .description('Word games and their tools. With no command, it gives a short tour.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => warn(oneLine(message)) });
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}

/** Puts Commander's message in our own form, and shortens any long input that it quotes. */
function oneLine(message: string): string {
  const text = message
    .trim()
    .replace(/^error: /, '')
    .replace(/'([^']{60,})'/g, (_, long: string) => quote(long));
  return `scrabble: ${text}`;
}

function exitOnClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || error.code === 'EIO') process.exit();
  warn(`scrabble: Cannot write the output (${error.code}).`);
  process.exit(EXIT.badInput);
}

export async function main(args: readonly string[]): Promise<void> {
  process.stdout.on('error', exitOnClosedPipe);
  process.stderr.on('error', () => {});
  try {
    const program = createProgram();
    if (args.length === 0) runDemo(program);
    else await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    // Not `instanceof`: the server is bundled separately, with its own copy of the class.
    if (error instanceof Error && error.name === 'ScrabbleError') warn(`scrabble: ${error.message}`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.badInput;
  }
}
