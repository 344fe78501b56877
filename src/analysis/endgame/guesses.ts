// Guesses which of an endgame's moves to try first, by an estimate of the next two or three turns.
//
// Where any move that is good enough will do, the quickest to prove goes first: one that keeps few tiles, and two ways
// to go out that no reply can block at once. The opponent's replies are then nearly all pruned.
import type { BarePlay } from '../../solver/bare-play';
import { sizeOf } from '../../solver/subracks';
import type { EndgameMove, EndgameState } from './endgame-state';
import { lineOf, type BestPlays } from './line-cache';
import { SubrackScores } from './subrack-scores';
import { blockedBy, firsts, lasts, markThreats } from './threats';
import { UNBOUNDED } from './transpositions';

/** About what it is worth to be the one who goes out. */
const VALUE_OF_GOING_OUT = 10;
/** What a way out loses if it is the only one, since it may be blocked. */
const RISK_OF_BLOCK = 4;
/** Against a player who is stuck, a turn is worth this much, since each play makes openings for the next. */
const VALUE_OF_TURN = 3;
/** A lead over the goal that is as good as safe. Beyond it, this many points count as one. */
const SAFE = { lead: 5, points: 16 };
/** A move that is expected to miss the goal by more than this has no quick proof to offer. */
const NEAR_MISS = 10;
/** What a quick proof is worth, in points: for each tile laid, and for what is left. */
const QUICK = { forTile: 2, oneWayOut: 5, twoWaysOut: 17 };

const [own, theirs] = [new SubrackScores(), new SubrackScores()];

/** Whether two plays are so near that one would probably spoil the other. */
function areNear(a: BarePlay, b: BarePlay, size: number): boolean {
  const first = lineOf(a.id);
  const second = lineOf(b.id);
  const around = a.places | (a.places << 1) | (a.places >> 1);
  if (first === second) return (around & b.places) !== 0;
  if (a.stride === b.stride) return Math.abs(first - second) === 1 && (a.places & b.places) !== 0;
  const isCrossed = around >> (second < size ? second : second - size);
  return (
    (isCrossed & ((b.places | (b.places << 1) | (b.places >> 1)) >> (first < size ? first : first - size)) & 1) !== 0
  );
}

/** Call it before `guessFor`, once the threats to go out are marked. */
export function prepareGuesses(endgame: EndgameState, plays: BestPlays, replies: BestPlays): void {
  const { mover, other } = endgame;
  own.read(mover, plays);
  theirs.read(other, replies);
  if (replies.count === 0) own.spreadOverTurns(mover.held, VALUE_OF_TURN);
  lasts.clear();
  firsts.clear();
  for (let at = 0; at < replies.count; at++) {
    const reply = replies.plays[at];
    const kept = other.held ^ reply.used;
    if (kept === 0) continue;
    const next =
      theirs.forAll[kept] >= 0 ? theirs.forAll[kept] + VALUE_OF_GOING_OUT : theirs.forSome[kept] - VALUE_OF_GOING_OUT;
    lasts.add(reply, reply.score + 2 * other.pointsOf[reply.used]);
    firsts.add(reply, reply.score + next);
  }
  markThreats(endgame, lasts);
  markThreats(endgame, firsts);
}

/** The more, the sooner the move should be tried. Its margin is at most `upperBound`, and one of `goal` is enough. */
export function guessFor(
  endgame: EndgameState,
  move: EndgameMove,
  isStuck: boolean,
  upperBound: number,
  goal: number,
): number {
  const { mover, other } = endgame;
  const { size } = endgame.context.edition;
  const score = move ? move.score : 0;
  const kept = move ? mover.canonical[mover.held ^ move.used] : mover.held;
  if (isStuck) return move ? score + own.forSome[kept] : -UNBOUNDED;

  let out: EndgameMove = null;
  let spare: EndgameMove = null;
  for (let place = 0; place < own.counts[kept] && !spare; place++) {
    const play = own.top(kept, place);
    if (move && areNear(move, play, size)) continue;
    if (!out) out = play;
    else if (!areNear(out, play, size)) spare = play;
  }
  const blocked = blockedBy(move);
  const afterwards = out
    ? (spare ? (out.score + spare.score) >> 1 : out.score - RISK_OF_BLOCK) +
      2 * other.points -
      lasts.likelyLeft(blocked, 0)
    : own.forSome[kept] + VALUE_OF_GOING_OUT - firsts.likelyLeft(blocked, -2 * other.points);
  const margin = Math.min(score + afterwards, upperBound);
  if (margin < goal - NEAR_MISS) return SAFE.points * margin;
  const beyondSafe = Math.max(0, margin - goal - SAFE.lead);
  const quickness =
    (spare ? QUICK.twoWaysOut : out ? QUICK.oneWayOut : 0) + QUICK.forTile * (move ? sizeOf(move.used) : 0);
  return SAFE.points * (margin - beyondSafe + quickness) + beyondSafe;
}
