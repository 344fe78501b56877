// Chooses among candidate moves by playing each a little way forward, many times, against racks that the others might
// hold. Every candidate meets the same deals, so luck mostly cancels out. The measure is the chance of winning.
//
// Equity is a fair first opinion, and the deals correct it. A candidate is dropped once there is little hope that more
// deals would show it to be better than the leader, so the time goes to close calls, and a clear choice is made early.
import type { Random } from '../../support/random';
import { finish, type Budget } from '../threads/budget';
import type { Candidate } from '../equity/candidates';
import type { Evaluator } from '../equity/equity';
import { likelyLeaves } from './likely-racks';
import { deal, PLAY_OUT_BAG, playForward, prospectAfter, type Deal, type Prospect } from './rollout';
import type { MoverView } from '../view';

/** How many moves to try, and as how many deals equity counts. Near the end it is a much poorer guide. */
const PLANS = { midGame: { candidates: 30, dealsOfEquity: 40 }, playingOut: { candidates: 60, dealsOfEquity: 16 } };
const DEALS_PER_ROUND = 8;
/** A candidate is dropped when more deals are expected to gain less than this much chance of winning. */
const LEAST_HOPE = 0.0001;
/** What a point is worth beside a win, so that play stays sensible when the result is all but settled. */
const WORTH_OF_POINT = 0.0002;
/** With few deals, a narrow win says little more than a narrow loss, so results are blurred over this many points. */
const BLUR = 6;
/** A game is played out by equity, but the expert will search its endgame, which gains about this much. */
const GAIN_OF_SEARCH = 4;

const planFor = ({ bagSize }: MoverView): typeof PLANS.midGame =>
  bagSize <= PLAY_OUT_BAG ? PLANS.playingOut : PLANS.midGame;

export function candidateCount(view: MoverView): number {
  return planFor(view).candidates;
}

function worthOf({ winChance, lead, isOver }: Prospect): number {
  return (isOver ? 1 / (1 + Math.exp(-(lead + GAIN_OF_SEARCH) / BLUR)) : winChance) + lead * WORTH_OF_POINT;
}

interface Runner {
  readonly candidate: Candidate;
  /** What its equity alone suggests. */
  readonly expected: number;
  readonly results: number[];
  total: number;
}

/** The standard error of the gap between two runners. */
function errorOfGap(runner: Runner, leader: Runner, dealsOfEquity: number): number {
  const deals = runner.results.length;
  const meanGap = (leader.total - runner.total) / deals;
  const squares = runner.results.reduce(
    (sum, result, index) => sum + (leader.results[index] - result - meanGap) ** 2,
    0,
  );
  // A few deals that happen to agree must not pass for certainty, the less so while the game is open.
  const doubt = 0.3 * Math.max(0.01, Math.min(leader.total / deals, 1 - leader.total / deals));
  return Math.sqrt((squares + doubt) / deals / (deals + dealsOfEquity));
}

/** What is to be gained by finding out whether a runner is truly behind: close to the normal loss function. */
function hopeOf(gap: number, error: number): number {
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
  const { dealsOfEquity } = planFor(view);
  const guesses = likelyLeaves(evaluator, view, budget, random);
  const worthAfter = (candidate: Candidate, dealt: Deal): number =>
    worthOf(finish(playForward(evaluator, view, candidate, dealt, random), () => budget.countSearch()));
  const estimate = ({ expected, results, total }: Runner): number =>
    (total + expected * dealsOfEquity) / (results.length + dealsOfEquity);
  let runners = candidates.map((candidate): Runner => ({
    candidate,
    expected: worthOf(prospectAfter(view, candidate)),
    results: [],
    total: 0,
  }));

  const start = budget.spent;
  for (let deals = 1; runners.length > 1; deals++) {
    const dealt = deal(view, guesses, random);
    const results = runners.map(({ candidate }) => (budget.spent < 1 ? worthAfter(candidate, dealt) : NaN));
    if (results.includes(NaN)) break;
    runners.forEach((runner, index) => {
      runner.results.push(results[index]);
      runner.total += results[index];
    });
    if (deals % DEALS_PER_ROUND !== 0) continue;

    const [leader, ...others] = runners.sort((a, b) => estimate(b) - estimate(a));
    // As time runs out the field narrows, even where there is still hope.
    const most = Math.ceil(candidates.length ** ((1 - budget.spent) / (1 - start)));
    const hopeful = others
      .map((runner) => ({
        runner,
        hope: hopeOf(estimate(leader) - estimate(runner), errorOfGap(runner, leader, dealsOfEquity)),
      }))
      .filter(({ hope }) => hope > LEAST_HOPE)
      .sort((a, b) => b.hope - a.hope);
    runners = [leader, ...hopeful.slice(0, most).map(({ runner }) => runner)];
  }
  return runners.reduce((best, runner) => (estimate(runner) > estimate(best) ? runner : best)).candidate;
}
