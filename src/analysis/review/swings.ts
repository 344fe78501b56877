// Each player's chance of winning through a game, quickly enough for a graph. Early on it comes from the fitted
// win model, the scores and each player's last leave. Near the end a stuck tile or a way out matters more than the
// lead, so the game is played out with the racks that it later showed.
import { asCandidate } from '../equity/given-moves';
import { createRandom, shuffled, type Random } from '../../support/random';
import { leaders } from '../../support/standings';
import { subtractTiles } from '../../tiles/rack';
import { isEndgame } from '../endgame/position';
import type { ValuedMove } from '../equity/equity';
import { stallsAfter } from '../equity/stalling';
import { chanceWith, winModelFor } from '../equity/win-chance';
import { deal, forecastByEquity, FULL_ROLLOUT_BAG, rollOut, rollOutAndSolve, type Deal } from '../simulation/rollout';
import { finish } from '../threads/budget';
import { startingAt, type MoverView } from '../view';
import type { Moment } from './moments';
import { isJudgeable } from './review';

const DEALS = 60;
const ENDGAME_SEARCHES = 1000;
/** More turns than any real ending has. The limit keeps a made-up record from taking long. */
const MOST_PLAYED_OUT = 24;

/** Gives the others the racks of their `next` turns if those are known, and otherwise deals at random. */
function dealInHindsight(view: MoverView, next: readonly Moment[], random: Random): Deal {
  const racks = next.flatMap(({ isRackKnown, rack }) => (isRackKnown ? [rack] : []));
  const { left, missing } = subtractTiles(view.unseen, racks.flat());
  const isKnown = racks.length === view.rackSizes.length - 1 && missing.length === 0 && left.length === view.bagSize;
  return isKnown ? { racks: [view.rack, ...racks], bag: shuffled(left, random) } : deal(view, [], random);
}

function playedOut({ view, evaluator, index }: Moment, option: ValuedMove, next: readonly Moment[]): number {
  const random = createRandom(index);
  if (isEndgame(view))
    return finish(rollOutAndSolve(evaluator, view, option, deal(view, [], random), random, ENDGAME_SEARCHES)).winChance;
  const once = (): number =>
    finish(rollOut(evaluator, view, option, dealInHindsight(view, next, random), random)).winChance;
  return Array.from({ length: DEALS }, once).reduce((sum, chance) => sum + chance) / DEALS;
}

/** Everyone's chance, by seat. What the mover does not have is split among the others by their scores. */
function sharedOut({ view, step }: Moment, winChance: number): number[] {
  const others = view.scores.slice(1);
  const leadsOf = (at: number): number[] => others.toSpliced(at, 1).map((other) => others[at] - other);
  const shares = others.map((_, at) => chanceWith(winModelFor(view.edition), leadsOf(at), view.bagSize));
  const fromMover = [winChance, ...shares.map((share) => share * (1 - winChance))];
  return startingAt(fromMover.length - step.event.player, fromMover);
}

/** For each turn, everyone's chance after it. */
export function chancesAfter(moments: readonly Moment[]): number[][] {
  const leaves = moments[0]?.view.scores.map(() => 0);
  return moments.map((moment, at) => {
    const { view, evaluator, made, step } = moment;
    const { player } = step.event;
    const unknown = { score: made.play?.score ?? 0, leaveValue: 0, kept: [], play: null };
    const option = isJudgeable(moment) ? asCandidate(evaluator, view, made) : unknown;
    const mayStall = stallsAfter(view, 2);
    leaves[player] = mayStall ? 0 : option.leaveValue;
    const isLate = (view.bagSize <= FULL_ROLLOUT_BAG || mayStall) && at >= moments.length - MOST_PLAYED_OUT;
    return sharedOut(
      moment,
      isLate && option !== unknown
        ? playedOut(moment, option, moments.slice(at + 1, at + leaves.length))
        : forecastByEquity(view, option, startingAt(player, leaves)).winChance,
    );
  });
}

/** Everyone's chance at the end, by seat. A player who resigned cannot win. */
export function finalChances(scores: readonly number[], resigned?: number): number[] {
  const winners = leaders(scores, (seat) => seat !== resigned);
  return scores.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}
