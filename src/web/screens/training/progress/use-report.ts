// Judges a person's games one at a time in the worker, and adds them up.
import { useEffect, useState } from 'preact/hooks';
import { PROGRESS_TEXT } from '../../../../messages/page/progress';
import { SESSION } from '../../../../messages/session';
import { hasMessage, printable, ScrabbleError } from '../../../../support/errors';
import { nameKey } from '../../../../training/report/names';
import { Totals, type PlayerReport } from '../../../../training/report/totals';
import { trainer } from '../../../client/engine';
import type { JudgedGame } from '../../../worker/training/progress';
import type { MyGame } from '../my-games';

export interface Progress {
  readonly done: number;
  readonly total: number;
  /** There once every game is done, unless none could be judged. */
  readonly player?: PlayerReport;
  /** A report's `game` is an index into these. */
  readonly games: readonly (MyGame & JudgedGame)[];
  readonly skipped: readonly string[];
  /** Why nothing more can be judged. */
  readonly problem?: Error;
}

/** Kept while the page is open, so that coming back from a review is quick. */
const judged = new Map<string, { source: unknown; list: string; game: JudgedGame }>();

async function judge({ kind, id, request }: MyGame, me: string): Promise<JudgedGame> {
  const { source, list } = request;
  const key = `${kind}:${id}:${nameKey(me)}`;
  const last = judged.get(key);
  if (last?.source === source && last.list === list) return last.game;
  const game = await trainer('judgeForProgress', request, me);
  judged.set(key, { source, list, game });
  return game;
}

/** A download or a worker that failed would fail for every game. */
const stopsAll = (error: Error): boolean =>
  error instanceof ScrabbleError && error.code === 'NOT_LOADED' && !hasMessage(error, SESSION.listMissing);

async function judgeAll(
  all: readonly MyGame[],
  me: string,
  signal: AbortSignal,
  show: (progress: Progress) => void,
): Promise<void> {
  const mine = all.filter(({ players }) => players.some((name) => nameKey(name) === nameKey(me)));
  const totals = new Totals(me);
  const soFar = { total: mine.length, games: [] as (MyGame & JudgedGame)[], skipped: [] as string[] };
  for (const [done, game] of mine.entries()) {
    if (signal.aborted) return;
    show({ ...soFar, done });
    try {
      const figures = await judge(game, me);
      totals.add(soFar.games.push({ ...game, ...figures }) - 1, figures.seats);
    } catch (caught) {
      const problem = caught as Error;
      if (stopsAll(problem)) return show({ ...soFar, done, problem });
      const name = printable(game.fileName ?? game.players.join(' · '));
      soFar.skipped.push(PROGRESS_TEXT.skipped({ name, cause: problem.message }));
    }
  }
  show({ ...soFar, done: mine.length, player: totals.toReport().players.at(0) });
}

export function useReport(games: readonly MyGame[], me: string): Progress {
  const [progress, setProgress] = useState<Progress>({ done: 0, total: 0, games: [], skipped: [] });
  useEffect(() => {
    const stopper = new AbortController();
    void judgeAll(games, me, stopper.signal, (latest) => stopper.signal.aborted || setProgress(latest));
    return () => stopper.abort();
  }, [games, me]);
  return progress;
}
