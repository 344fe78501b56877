// Says why one move is ahead of another, from the measured figures alone. A difference is named only if it is larger
// than its error.
import { squareName } from '../board/layout';
import { REASONS } from '../messages/analysis';
import { describeMove, describeTiles, percent } from '../records/describe';
import type { AnalyzedMove } from './analysis';
import type { Mean, TurnTally } from './simulation/outlook';
import type { Tally } from './simulation/tally';
import type { MoverView } from './view';

/** A move with the measurements behind its figures. */
export interface Evidence {
  readonly analyzed: AnalyzedMove;
  readonly turns?: TurnTally;
  /** Its place in a tally, unless it is from an endgame. */
  readonly sample?: { readonly tally: Tally; readonly move: number };
}

/** Something besides the score that sets a move apart, and the points that it gains by that. */
interface Difference {
  readonly text: string;
  readonly gain: number;
}

/** How many standard errors make a difference real. */
const ERRORS = 2;
/** Smaller differences are not worth a reader's time. */
const LEAST = { points: 1.5, bingoChance: 0.05 };
/** A square explains a difference in the replies if this much more of them use it. */
const LEAST_SHARE_AT_SQUARE = 0.15;

const wholePercent = (share: number): string => `${Math.round(100 * share)}%`;

function differ(a: Mean, b: Mean, least: number): boolean {
  return Math.abs(a.value - b.value) > Math.max(least, ERRORS * Math.hypot(a.error, b.error));
}

/** A turn's chance of a bingo if that differs, or else its mean score. */
function turnText(turn: 'reply' | 'next', own: TurnTally, other: TurnTally): string {
  const [a, b] = [own[turn], other[turn]];
  const agrees = Math.sign(a.bingo.value - b.bingo.value) === Math.sign(a.score.value - b.score.value);
  if (agrees && differ(a.bingo, b.bingo, LEAST.bingoChance))
    return REASONS[`${turn}Bingo`]({ chance: wholePercent(a.bingo.value), otherChance: wholePercent(b.bingo.value) });
  return REASONS[`${turn}Score`]({ mean: Math.round(a.score.value), otherMean: Math.round(b.score.value) });
}

/** It is put down to the `leave` unless that is empty or the same as the other move's. */
function nextTurnDifference(own: TurnTally, other: TurnTally, leave: string, otherLeave: string): Difference | null {
  if (!differ(own.next.score, other.next.score, LEAST.points)) return null;
  const result = turnText('next', own, other);
  return {
    text: leave === '' || leave === otherLeave ? result : REASONS.keeps({ leave, result }),
    gain: own.next.score.value - other.next.score.value,
  };
}

/** The premium square that does most for the replies after the `worse` move, and that they seldom reach otherwise. */
function hotSquare(worse: TurnTally, better: TurnTally): { square: number; mean: number } | undefined {
  const shareAt = ({ repliesAt, reply }: TurnTally, square: number): number =>
    (repliesAt.get(square)?.count ?? 0) / reply.score.count;
  return [...worse.repliesAt]
    .map(([square, { value }]) => ({ square, mean: value, share: shareAt(worse, square) - shareAt(better, square) }))
    .filter(({ mean, share }) => share >= LEAST_SHARE_AT_SQUARE && mean > better.reply.score.value + LEAST.points)
    .sort((a, b) => b.share * (b.mean - better.reply.score.value) - a.share * (a.mean - better.reply.score.value))
    .at(0);
}

function replyDifference({ edition }: MoverView, own: TurnTally, other: TurnTally): Difference | null {
  if (!differ(own.reply.score, other.reply.score, LEAST.points)) return null;
  const gain = other.reply.score.value - own.reply.score.value;
  const hot = gain < 0 ? hotSquare(own, other) : hotSquare(other, own);
  if (!hot) return { text: turnText('reply', own, other), gain };
  const facts = {
    square: squareName(Math.floor(hot.square / edition.size), hot.square % edition.size),
    mean: Math.round(hot.mean),
  };
  if (gain > 0)
    return { text: other.isOpenedAt(hot.square) ? REASONS.doesNotOpen(facts) : REASONS.blocks(facts), gain };
  return { text: own.isOpenedAt(hot.square) ? REASONS.opens(facts) : REASONS.leavesOpen(facts), gain };
}

function endgameDifference(own: AnalyzedMove, other: AnalyzedMove): Difference | null {
  if (own.leave.length === 0 && other.leave.length > 0) return { text: REASONS.goesOut, gain: 1 };
  const [score, otherScore] = [own, other].map(({ line = [] }) => {
    const reply = line.at(1);
    return reply && ('score' in reply ? Number(reply.score) : 0);
  });
  if (score === undefined || otherScore === undefined || score === otherScore) return null;
  return { text: REASONS.bestReply({ score, otherScore }), gain: otherScore - score };
}

function verdictOn(own: Evidence, other: Evidence): string {
  const [a, b] = [own.analyzed, other.analyzed];
  if (!own.sample || !other.sample) {
    const points = Math.abs(a.margin - b.margin);
    return points === 0 ? REASONS.endsSame : (a.margin > b.margin ? REASONS.endsBetter : REASONS.endsWorse)({ points });
  }
  const [chance, otherChance] = [percent(a.winChance), percent(b.winChance)];
  if (a.exact && b.exact)
    return chance === otherChance ? REASONS.winsAlike({ chance }) : REASONS.winsProven({ chance, otherChance });
  const error = own.sample.tally.errorOfGap(own.sample.move, other.sample.move, 'winChance', a.winChance);
  const isClear = chance !== otherChance && Math.abs(a.winChance - b.winChance) > ERRORS * error;
  return isClear ? REASONS.wins({ chance, otherChance }) : REASONS.withinError;
}

function reasonFor(view: MoverView, own: Evidence, other: Evidence, isAhead: boolean): string {
  const more = own.analyzed.score - other.analyzed.score;
  const facts = { points: Math.abs(more), other: describeMove(other.analyzed.move) };
  const score = more === 0 ? REASONS.scoresSame(facts) : (more > 0 ? REASONS.scoresMore : REASONS.scoresFewer)(facts);
  const [leave, otherLeave] = [own, other].map(({ analyzed }) => describeTiles(analyzed.leave));
  const differences =
    own.turns && other.turns
      ? [nextTurnDifference(own.turns, other.turns, leave, otherLeave), replyDifference(view, own.turns, other.turns)]
      : [endgameDifference(own.analyzed, other.analyzed)];
  // The largest that explains the order of the two moves. Failing that, what the score outweighs.
  const bySize = differences.filter((each) => each !== null).sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));
  const main = bySize.find(({ gain }) => gain > 0 === isAhead) ?? (more > 0 === isAhead ? bySize.at(0) : undefined);
  const joined = main && (main.gain * more > 0 ? REASONS.and : REASONS.but)({ score, difference: main.text });
  return `${joined ?? REASONS.alone({ score })} ${verdictOn(own, other)}`;
}

const isMeasured = ({ analyzed, sample }: Evidence): boolean =>
  sample ? sample.tally.dealsOf(sample.move) > 0 : analyzed.line !== undefined;

/** The best `limit` moves and the included ones. The first is compared with the second, and the rest with the first. */
export function withReasons(view: MoverView, ranked: readonly Evidence[], limit: number): AnalyzedMove[] {
  return ranked.flatMap((own, place) => {
    if (place >= limit && !own.analyzed.included) return [];
    const other = ranked.at(place === 0 ? 1 : 0);
    if (!other || !isMeasured(own) || !isMeasured(other)) return own.analyzed;
    return { ...own.analyzed, reason: reasonFor(view, own, other, place === 0) };
  });
}
