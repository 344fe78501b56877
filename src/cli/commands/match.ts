import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import {
  CONTENDERS,
  summarize,
  type Contender,
  type MatchSettings,
  type MatchSummary,
  type FinalScores,
} from '../../computer/match';
import { plural, ScrabbleError } from '../../support/errors';
import type { RulesName } from '../../game/rules/rules';
import { percent } from '../../records/describe';
import { seedOrFresh } from '../../support/random';
import type { MatchTask, MatchWorkerData } from './match-worker';
import {
  addWordListOptions,
  jsonOption,
  loadDictionary,
  oneOf,
  rulesOption,
  seedOption,
  threadsOption,
  wholeNumber,
  type DictionaryFlag,
  type JsonFlag,
} from './options';
import { print, printJson } from '../terminal/output';
import { table } from '../terminal/text';

interface Flags extends DictionaryFlag, JsonFlag {
  games: number;
  rules?: RulesName;
  seed?: number;
  timeMs?: number;
  threads?: number;
}

/** Quick games go to the workers in batches, so that messages cost next to nothing. */
const MOST_PAIRS_PER_TASK = 20;

async function playInWorkers(workerData: MatchWorkerData, games: number, threads: number): Promise<FinalScores[]> {
  const [{ Piscina }, { default: progress }] = await Promise.all([import('piscina'), import('cli-progress')]);
  const pool = new Piscina({
    filename: join(__dirname, 'match-worker.js'),
    minThreads: threads,
    maxThreads: threads,
    workerData,
  });
  const bar = new progress.SingleBar({
    format: '{bar} {value}/{total} games, {eta_formatted} left',
    clearOnComplete: true,
  });
  const pairs = games / 2;
  const batch = workerData.settings.levels.includes('expert')
    ? 1
    : Math.min(MOST_PAIRS_PER_TASK, Math.ceil(pairs / threads));
  const tasks = Array.from({ length: Math.ceil(pairs / batch) }, (_, index): MatchTask => ({
    firstPair: index * batch,
    pairs: Math.min(batch, pairs - index * batch),
  }));

  bar.start(games, 0);
  try {
    const batches = await Promise.all(
      tasks.map(async (task) => {
        const scores = (await pool.run(task)) as FinalScores[];
        bar.increment(scores.length);
        return scores;
      }),
    );
    return batches.flat();
  } finally {
    bar.stop();
    await pool.destroy();
  }
}

function describe({ levels, rules, seed }: MatchSettings, summary: MatchSummary, edition?: string): string[] {
  const rows = levels.map((level, side) => [level, summary.wins[side], summary.meanScores[side].toFixed(1)]);
  return [
    `${plural(summary.games, 'game')} in pairs, ${edition ? `${edition} edition, ` : ''}${rules} rules, seed ${seed}`,
    ...table([['Level', 'Wins', 'Mean score'], ...rows, ['draws', summary.draws]], 'lrr'),
    `${levels[0]} won ${percent(summary.winRate)}, counting a draw as half (95% interval ${summary.interval.map((bound) => percent(bound)).join(' to ')})`,
  ];
}

async function match(first: Contender, second: Contender, flags: Flags): Promise<void> {
  const { games, rules = 'tournament', seed = seedOrFresh(undefined) % 1e6, timeMs } = flags;
  if (games % 2 !== 0)
    throw new ScrabbleError('BAD_INPUT', `Games are played in pairs, so --games must be even, not ${games}.`);
  const settings: MatchSettings = { levels: [first, second], rules, seed, timeMs };
  const dictionary = loadDictionary(flags);
  const words = flags.dictionary === undefined ? undefined : [...dictionary].join(' ');
  const edition = flags.edition?.choice;
  const threads = Math.min(flags.threads ?? availableParallelism(), games / 2);

  const start = performance.now();
  const summary = summarize(await playInWorkers({ settings, edition, words }, games, threads));
  const gamesPerSecond = Number((games / ((performance.now() - start) / 1000)).toPrecision(3));
  if (flags.json) return printJson({ ...settings, edition, ...summary, gamesPerSecond, threads });
  const speed = `${gamesPerSecond} games a second on ${plural(threads, 'thread')}`;
  print([...describe(settings, summary, flags.edition?.name), speed]);
}

export function addMatch(program: Command): void {
  const choices = `${CONTENDERS.join(', ')} (which always takes the top score)`;
  const command = program
    .command('match')
    .description('play one computer level against another')
    .argument('<level>', choices, oneOf('A level', CONTENDERS))
    .argument('<opponent>', 'another of those', oneOf('A level', CONTENDERS))
    .option('-n, --games <count>', 'an even number of games', wholeNumber('--games', 2, 1_000_000), 100)
    .option(
      '--time-ms <ms>',
      "the expert's time for a move; without it, a fixed amount of work",
      wholeNumber('--time-ms', 0),
    )
    .addOption(threadsOption())
    .addOption(rulesOption('tournament'))
    .addOption(seedOption());
  addWordListOptions(command).addOption(jsonOption()).action(match);
}
