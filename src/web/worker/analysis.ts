// An analysis that reports as it goes. Each runs in a worker of its own, which the page ends to stop it.
import type { Analysis } from '../../analysis/analysis';
import { analyzeView, requireEffort } from '../../analysis/analyze';
import { analyzeMoment } from '../../analysis/review/deep-review';
import { momentsOf } from '../../analysis/review/moments';
import { leadOf } from '../../analysis/simulation/rollout';
import { viewOfSubject } from '../../analysis/subject';
import { writeMove } from '../../board/notation';
import { REVIEW } from '../../messages/review';
import { ScrabbleError } from '../../support/errors';
import { openPosition } from './finder';
import type { ListId } from './lists';
import { openForStudy, type StudyRequest } from './study';

/** A position, or the turn at an event of a game. */
export type Topic = { cgp: string; list: ListId } | (StudyRequest & { event: number });

export interface LiveAnalysis extends Analysis {
  /** The move that was made, as text. */
  played?: string;
  /** The mover's lead in points, before the move. */
  lead: number;
}

const LIMIT = 10;
const TIME_MS = 30_000;
const MOST_THREADS = 4;

interface Prepared extends Pick<LiveAnalysis, 'played' | 'lead'> {
  run: (settings: Parameters<typeof analyzeMoment>[1]) => Promise<Analysis>;
}

async function prepare(topic: Topic): Promise<Prepared> {
  if ('cgp' in topic) {
    const { position, dictionary } = await openPosition(topic.cgp, topic.list);
    const view = viewOfSubject(position, { dictionary });
    return { lead: leadOf(view.scores), run: (settings) => analyzeView(view, settings) };
  }
  const { log, dictionary } = await openForStudy(topic);
  const moment = [...momentsOf(log, { dictionary })].find(({ index }) => index === topic.event);
  if (!moment) throw new ScrabbleError('BAD_INPUT', REVIEW.noChoice);
  const { made, view } = moment;
  return {
    played: writeMove(made.move),
    lead: leadOf(view.scores),
    run: (settings) => analyzeMoment(moment, settings),
  };
}

export async function analyzeLive(topic: Topic, report: (soFar: LiveAnalysis) => void): Promise<LiveAnalysis> {
  // One core is left for the page.
  const threads = Math.min(MOST_THREADS, Math.max(1, navigator.hardwareConcurrency - 1));
  const settings = { ...requireEffort({ timeMs: TIME_MS, threads }), limit: LIMIT };
  const { run, ...facts } = await prepare(topic);
  return { ...(await run({ ...settings, onProgress: (soFar) => report({ ...soFar, ...facts }) })), ...facts };
}
