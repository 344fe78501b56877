// An analysis that reports as it goes. Each runs in a worker of its own, which the page ends to stop it.
import type { Analysis } from '../../analysis/analysis';
import { analyzeView, requireEffort } from '../../analysis/analyze';
import { analyzeMoment } from '../../analysis/review/deep-review';
import { momentsOf, type Moment } from '../../analysis/review/moments';
import { viewOfSubject } from '../../analysis/subject';
import type { MoverView } from '../../analysis/view';
import type { Move } from '../../board/move';
import { writeMove } from '../../board/notation';
import { REVIEW } from '../../messages/review';
import { ScrabbleError } from '../../support/errors';
import type { Rack } from '../../tiles/rack';
import { openPosition } from './finder';
import type { ListId } from './lists';
import { firstPosition, viewIn, type LinePosition } from './side-line';
import { openForStudy, type StudyRequest } from './study';

/** A position, or the turn at an event of a game. */
export type Topic = { cgp: string; list: ListId } | (StudyRequest & { event: number });

export interface AnalysisRequest {
  subject: Topic | LinePosition;
  include: readonly Move[];
  /** Empty if no tile is known. */
  opponentHolds: string;
}

export interface LiveAnalysis extends Analysis {
  /** The move that was made, as text. */
  played?: string;
}

const LIMIT = 10;
const TIME_MS = 30_000;
const MOST_THREADS = 4;

interface OpenTopic {
  view: MoverView;
  list: ListId;
  moment?: Moment;
  /** What a record shows of the other players' racks, from the next player on. */
  recorded?: Rack[];
}

async function open(topic: Topic): Promise<OpenTopic> {
  if ('cgp' in topic) {
    const { position, dictionary } = await openPosition(topic.cgp, topic.list);
    return { view: viewOfSubject(position, { dictionary }), list: topic.list };
  }
  const { log, list, dictionary } = await openForStudy(topic);
  const [moment, ...later] = [...momentsOf(log, { dictionary })].filter(({ index }) => index >= topic.event);
  if (moment?.index !== topic.event || list === null) throw new ScrabbleError('BAD_INPUT', REVIEW.noChoice);
  // Nobody's tiles change before their next turn.
  const rackOf = (seat: number): Rack => later.find(({ step }) => step.event.player === seat)?.rack ?? [];
  const { length } = log.names;
  const recorded = log.names.slice(1).map((_, place) => rackOf((moment.step.event.player + 1 + place) % length));
  return { view: moment.view, list, moment, recorded };
}

/** The position that the analysis board starts from. */
export async function openTopic(topic: Topic): Promise<LinePosition> {
  const { view, list, recorded } = await open(topic);
  return firstPosition(view, list, recorded);
}

export async function analyzeLive(
  { subject, include, opponentHolds }: AnalysisRequest,
  report: (soFar: LiveAnalysis) => void,
): Promise<LiveAnalysis> {
  // One core is left for the page.
  const threads = Math.min(MOST_THREADS, Math.max(1, navigator.hardwareConcurrency - 1));
  const effort = requireEffort({ timeMs: TIME_MS, threads });
  const { view, moment } = 'view' in subject ? { view: await viewIn(subject), moment: undefined } : await open(subject);
  const played = moment && writeMove(moment.made.move);
  const onProgress = (soFar: Analysis): void => report({ ...soFar, played });
  const settings = { ...effort, limit: LIMIT, include, opponentHolds: opponentHolds || undefined, onProgress };
  return { ...(await (moment ? analyzeMoment(moment, settings) : analyzeView(view, settings))), played };
}
