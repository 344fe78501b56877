// A worker thread of the server: all that could hold up the requests of other games.
import type { ComputerTurn, KindName, NewGame } from '../../session/kind';
import { getPriority, setPriority } from 'node:os';
import { workerData } from 'piscina';
import { KeptGames } from '../../session/mirror';
import { kindOf, KINDS } from '../../session/saves';
import { snapshotOf, type Choice, type Snapshot } from '../../session/snapshot';
import type { ListLabel } from '../../session/word-lists';
import { asSent, ScrabbleError, type SentError } from '../../support/errors';
import { storedList } from '../store/word-lists';

// The main thread's moves come first, when cores are short. Only on Linux does each thread have a priority of its own.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), (workerData as { priority: number }).priority));

const open = async (save: string): Promise<Snapshot> => snapshotOf(kindOf(save), kindOf(save).open(save));
const games = new KeptGames(open, null);

const JOBS = {
  create: async (name: KindName, game: NewGame) => games.keep(snapshotOf(KINDS[name], KINDS[name].create(game))),
  open: async (save: string) => games.keep(await open(save)),
  after: games.after.bind(games),
  undone: games.undone.bind(games),
  think: games.think.bind(games),
  /** For a game that lives in the main thread. */
  thinkAbout(save: string, turn: ComputerTurn, folder: string, list?: ListLabel): Promise<Choice<unknown>> {
    const kind = kindOf(save);
    return snapshotOf(kind, kind.open(save, storedList(folder, list))).think(turn);
  },
};

export type Jobs = typeof JOBS;
export type JobResult = { value: unknown } | { refusal: SentError };

export default async function perform({ job, args }: { job: keyof Jobs; args: never[] }): Promise<JobResult> {
  try {
    return { value: await (JOBS[job] as (...all: never[]) => unknown)(...args) };
  } catch (error) {
    if (!(error instanceof ScrabbleError) || error.code === 'NOT_LOADED') throw error;
    return { refusal: asSent(error) };
  }
}
