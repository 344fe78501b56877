// Says why one move is ahead of another, from the measured figures alone. A difference is named only if it is larger
// than its error.
import { squareText } from '../board/layout';
import { REASONS } from '../messages/analysis';
import { listText } from '../messages/formats';
import { describeMove, describeTiles, percent } from '../records/describe';
import type { AnalyzedMove } from './analysis';
import type { Mean, TurnTally } from './simulation/outlook';
import type { Standing } from './simulation/standings';
import type { Figure, Tally } from './simulation/tally';
import type { MoverView } from './view';

/** A move with the measurements behind its figures. */
export interface Evidence {
  readonly analyzed: AnalyzedMove;
  /** Its standing in a tally, unless it is from an endgame. */
  readonly sample?: Standing & { readonly tally: Tally };
}

/** Something besides the score that sets a move apart, and the points that it gains by that. */
interface Difference {
  readonly text: string;
  readonly gain: number;
}

/** How many standard errors make a difference real. */
const ERRORS = 2;
/** Smaller differences are not worth a reader's time. */
const LEAST = { points: 1.5, bingoChance: 0.05, margin: 3 };
/** With fewer deals the error itself is unknown. */
const FEWEST_DEALS = 30;
const MOST_BAGS_NAMED = 5;
/** A square explains a difference in the replies if this much more of them use it. */
const LEAST_SHARE_AT_SQUARE = 0.15;

const wholePercent = (share: number): string => percent(Math.round(100 * share) / 100, 0);

function differ(a: Mean, b: Mean, least: number): boolean {
  return (
    Math.min(a.count, b.count) >= FEWEST_DEALS &&
    Math.abs(a.value - b.value) > Math.max(least, ERRORS * Math.hypot(a.error, b.error))
  );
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
  const gain = own.next.score.value - other.next.score.value;
  if (leave === '' || leave === otherLeave) return { text: result, gain };
  // A fine leave may be the worse of two.
  const keeps = gain < 0 && otherLeave !== '' ? REASONS.keepsInstead : REASONS.keeps;
  return { text: keeps({ leave, otherLeave, result }), gain };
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
    square: squareText(Math.floor(hot.square / edition.size), hot.square % edition.size),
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

/** The draws that are proven to end better for one move than for the other, if there are few enough to name. */
function drawDifference({ edition }: MoverView, own: Standing, other: Standing, isAhead: boolean): Difference | null {
  const gain = isAhead ? 1 : -1;
  const bags = (own.draws ?? [])
    .filter(({ result }, draw) => gain * (Number(result) - Number(other.draws?.[draw]?.result)) > 0)
    .map(({ bag }) => describeTiles(edition.alphabet.namesOf(bag)));
  if (bags.length === 0 || bags.length > MOST_BAGS_NAMED) return null;
  return {
    text: (isAhead ? REASONS.alsoWins : REASONS.alsoLoses)({ bags: listText(bags.sort(), 'or') }),
    gain,
  };
}

function differencesOf(view: MoverView, own: Evidence, other: Evidence, isAhead: boolean): (Difference | null)[] {
  if (!own.sample || !other.sample) return [endgameDifference(own.analyzed, other.analyzed)];
  if (own.sample.draws) return [drawDifference(view, own.sample, other.sample, isAhead)];
  const [a, b] = [own.sample.turns, other.sample.turns];
  const [leave, otherLeave] = [own, other].map(({ analyzed }) => describeTiles(analyzed.leave));
  return a && b ? [nextTurnDifference(a, b, leave, otherLeave), replyDifference(view, a, b)] : [];
}

function verdictOn({ analyzed: a, sample: own }: Evidence, { analyzed: b, sample: other }: Evidence): string {
  const points = Math.abs(a.margin - b.margin);
  if (!own || !other)
    return points === 0 ? REASONS.endsSame : (a.margin > b.margin ? REASONS.endsBetter : REASONS.endsWorse)({ points });
  const { tally } = own;
  const errorOf = (figure: Figure): number => tally.errorOfGap(own.move, other.move, figure, a.winChance);
  const isProven = a.exact && b.exact;
  const hasEnough = Boolean(own.draws) || Math.min(tally.dealsOf(own.move), tally.dealsOf(other.move)) >= FEWEST_DEALS;
  const [chance, otherChance] = [percent(a.winChance), percent(b.winChance)];
  const error = Math.hypot(errorOf('winChance'), own.doubt ?? 0, other.doubt ?? 0);
  if (chance !== otherChance && Math.abs(a.winChance - b.winChance) > ERRORS * error)
    return (isProven ? REASONS.winsProven : REASONS.wins)({ chance, otherChance });

  const alike = isProven ? REASONS.winsAlike({ chance }) : REASONS.withinError;
  if (!hasEnough || points <= Math.max(LEAST.margin, ERRORS * errorOf('lead'))) return alike;
  return `${alike} ${(a.margin > b.margin ? REASONS.averagesBetter : REASONS.averagesWorse)({ points: Math.round(points) })}`;
}

function reasonFor(view: MoverView, own: Evidence, other: Evidence, isAhead: boolean): string {
  const more = own.analyzed.score - other.analyzed.score;
  const facts = { points: Math.abs(more), other: describeMove(other.analyzed.move) };
  const comparison =
    more === 0 ? REASONS.scoresSame(facts) : (more > 0 ? REASONS.scoresMore : REASONS.scoresFewer)(facts);
  // The largest that explains the order of the two moves. Failing that, one that the score outweighs.
  const bySize = differencesOf(view, own, other, isAhead)
    .filter((each) => each !== null)
    .sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));
  const main =
    bySize.find(({ gain }) => gain > 0 === isAhead) ??
    bySize.find(({ gain }) => Math.sign(more + gain) === (isAhead ? 1 : -1));
  const joined = main && (main.gain * more > 0 ? REASONS.and : REASONS.but)({ comparison, difference: main.text });
  return `${joined ?? REASONS.alone({ comparison })} ${verdictOn(own, other)}`;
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
