// Chooses among candidate moves by playing each a little way forward, many times, against racks that the others might
// hold. Every candidate meets the same deals, so luck mostly cancels out, and those that fall clearly behind are
// dropped so that the time goes to the close calls. The measure is the chance of winning, not points.
import type { Random } from '../support/random';
import { finish, type Budget } from './budget';
import type { Candidate } from './candidates';
import type { Judgement } from './equity';
import { likelyLeaves } from './likely-racks';
import { deal, PLAY_OUT_BAG, playForward, prospectAfter, type Deal, type Prospect } from './playout';
import type { View } from './view';

const DEALS_PER_ROUND = 16;
/** A candidate is dropped when it trails by this many standard errors. */
const CLEARLY_BEHIND = 2.4;
/** Equity is a fair first opinion, so it counts as this many deals. */
const WEIGHT_OF_EQUITY = 70;
/** What a point is worth beside a win, so that play stays sensible when the result is all but settled. */
const WORTH_OF_POINT = 0.0004;

/** Above 1, the field narrows faster than the time runs out. */
const NARROWING = 1.5;
const CANDIDATES = { midGame: 14, playingOut: 40 };

export function candidateCount(view: View): number {
  return view.bagSize <= PLAY_OUT_BAG ? CANDIDATES.playingOut : CANDIDATES.midGame;
}

/** With few deals, a narrow win says little more than a narrow loss, so results are blurred over this many points. */
const BLUR = 6;

function worthOf({ winChance, lead, isOver }: Prospect): number {
  return (isOver ? 1 / (1 + Math.exp(-lead / BLUR)) : winChance) + lead * WORTH_OF_POINT;
}

interface Runner {
  readonly candidate: Candidate;
  /** What its equity alone suggests. */
  readonly expected: number;
  readonly results: number[];
  total: number;
}

const estimate = ({ expected, results, total }: Runner): number =>
  (total + expected * WEIGHT_OF_EQUITY) / (results.length + WEIGHT_OF_EQUITY);

function isClearlyBehind(runner: Runner, leader: Runner): boolean {
  const deals = runner.results.length;
  const meanGap = (leader.total - runner.total) / deals;
  const squares = runner.results.reduce(
    (sum, result, index) => sum + (leader.results[index] - result - meanGap) ** 2,
    0,
  );
  return estimate(leader) - estimate(runner) >= (CLEARLY_BEHIND * Math.sqrt(squares)) / deals;
}

export function simulate(
  judgement: Judgement,
  view: View,
  candidates: readonly Candidate[],
  budget: Budget,
  random: Random,
): Candidate {
  if (candidates.length === 1) return candidates[0];
  const guesses = likelyLeaves(judgement, view, budget, random);
  const worthAfter = (candidate: Candidate, dealt: Deal): number =>
    worthOf(finish(playForward(judgement, view, candidate, dealt, random), () => budget.countSearch()));
  let runners = candidates.map((candidate): Runner => ({
    candidate,
    expected: worthOf(prospectAfter(view, candidate)),
    results: [],
    total: 0,
  }));

  for (let deals = 1; runners.length > 1; deals++) {
    const dealt = deal(view, guesses, random);
    const results = runners.map(({ candidate }) => (budget.spent < 1 ? worthAfter(candidate, dealt) : NaN));
    if (results.includes(NaN)) break;
    runners.forEach((runner, index) => {
      runner.results.push(results[index]);
      runner.total += results[index];
    });
    if (deals % DEALS_PER_ROUND !== 0 || deals === DEALS_PER_ROUND) continue;

    runners.sort((a, b) => estimate(b) - estimate(a));
    // As time runs out the field narrows, even where no gap is clear yet.
    const most = Math.max(2, Math.ceil(candidates.length * (1 - budget.spent) ** NARROWING));
    runners = runners.filter((runner, place) => place === 0 || (place < most && !isClearlyBehind(runner, runners[0])));
  }
  return runners.reduce((best, runner) => (estimate(runner) > estimate(best) ? runner : best)).candidate;
}
