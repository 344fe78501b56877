// The expert's Monte Carlo simulation. It rolls each candidate move out many times, against racks that the others might
// hold, and picks the best chance of winning. Every candidate gets the same deals, so luck mostly cancels out.
//
// Equity serves as a prior, which the rollouts correct. A candidate is dropped once more deals are unlikely to put it
// ahead of the leader, so the time goes to close calls, and a clear choice is made early.
import type { Random } from '../../support/random';
import type { Candidate } from '../equity/candidates';
import type { Evaluator } from '../equity/equity';
import { finish, type Budget } from '../threads/budget';
import type { MoverView } from '../view';
import { likelyLeaves } from './likely-racks';
import { deal, forecastByEquity, FULL_ROLLOUT_BAG, rollOut, type Deal, type Forecast } from './rollout';

/** How many moves to try, and how many deals the prior counts as. Near the end, equity is a much poorer guide. */
const PLANS = { midGame: { candidates: 30, priorDeals: 40 }, late: { candidates: 60, priorDeals: 16 } };
const DEALS_PER_ROUND = 8;
/** A candidate is dropped when more deals are expected to gain less than this much chance of winning. */
const LEAST_GAIN = 0.0001;
/** The utility of a point, where a win is 1. It keeps play sensible when the result is all but settled. */
const UTILITY_OF_POINT = 0.0002;
/** With few deals, a narrow win says little more than a narrow loss, so results are blurred over this many points. */
const BLUR = 6;
/** A rollout plays its endgame by equity, but the expert will search the real one, gaining about this many points. */
const GAIN_OF_SEARCH = 4;

const planFor = ({ bagSize }: MoverView): typeof PLANS.midGame =>
  bagSize <= FULL_ROLLOUT_BAG ? PLANS.late : PLANS.midGame;

export function candidateCount(view: MoverView): number {
  return planFor(view).candidates;
}

function utilityOf({ winChance, lead, isOver }: Forecast): number {
  return (isOver ? 1 / (1 + Math.exp(-(lead + GAIN_OF_SEARCH) / BLUR)) : winChance) + lead * UTILITY_OF_POINT;
}

interface CandidateStats {
  readonly candidate: Candidate;
  /** The utility that its equity alone suggests. */
  readonly prior: number;
  readonly results: number[];
  total: number;
}

/** The standard error of the gap between a candidate and the leader. */
function errorOfGap({ results, total }: CandidateStats, leader: CandidateStats, priorDeals: number): number {
  const deals = results.length;
  const meanGap = (leader.total - total) / deals;
  const squares = results.reduce((sum, result, index) => sum + (leader.results[index] - result - meanGap) ** 2, 0);
  // Extra variance, so that a few deals that happen to agree do not look certain. It is largest in a close game.
  const extraVariance = 0.3 * Math.max(0.01, Math.min(leader.total / deals, 1 - leader.total / deals));
  return Math.sqrt((squares + extraVariance) / deals / (deals + priorDeals));
}

/** The expected gain from learning whether a candidate is really behind. It approximates the normal loss function. */
function expectedGain(gap: number, error: number): number {
  return 0.4 * error * Math.exp(-1.25 * (gap / error) - 0.32 * (gap / error) ** 2);
}

export function simulate(
  evaluator: Evaluator,
  view: MoverView,
  candidates: readonly Candidate[],
  budget: Budget,
  random: Random,
): Candidate {
  if (candidates.length === 1) return candidates[0];
  const { priorDeals } = planFor(view);
  const guesses = likelyLeaves(evaluator, view, budget, random);
  const utilityAfter = (candidate: Candidate, dealt: Deal): number =>
    utilityOf(finish(rollOut(evaluator, view, candidate, dealt, random), () => budget.countSearch()));
  const estimate = ({ prior, results, total }: CandidateStats): number =>
    (total + prior * priorDeals) / (results.length + priorDeals);
  let remaining = candidates.map((candidate): CandidateStats => ({
    candidate,
    prior: utilityOf(forecastByEquity(view, candidate)),
    results: [],
    total: 0,
  }));

  const start = budget.spent;
  for (let deals = 1; remaining.length > 1; deals++) {
    const dealt = deal(view, guesses, random);
    const results = remaining.map(({ candidate }) => (budget.spent < 1 ? utilityAfter(candidate, dealt) : NaN));
    if (results.includes(NaN)) break;
    remaining.forEach((stats, index) => {
      stats.results.push(results[index]);
      stats.total += results[index];
    });
    if (deals % DEALS_PER_ROUND !== 0) continue;

    const [leader, ...others] = remaining.sort((a, b) => estimate(b) - estimate(a));
    // Keep fewer candidates as the budget runs out, even if they might still win.
    const most = Math.ceil(candidates.length ** ((1 - budget.spent) / (1 - start)));
    const promising = others
      .map((stats) => ({
        stats,
        gain: expectedGain(estimate(leader) - estimate(stats), errorOfGap(stats, leader, priorDeals)),
      }))
      .filter(({ gain }) => gain > LEAST_GAIN)
      .sort((a, b) => b.gain - a.gain);
    remaining = [leader, ...promising.slice(0, most).map(({ stats }) => stats)];
  }
  return remaining.reduce((best, stats) => (estimate(stats) > estimate(best) ? stats : best)).candidate;
}
