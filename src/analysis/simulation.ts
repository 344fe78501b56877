// Chooses among candidate moves by playing each a little way forward, many times, against racks that the others might
// hold. Every candidate meets the same deals, so luck mostly cancels out, and those that fall clearly behind are
// dropped so that the time goes to the close calls. The measure is the chance of winning, not points.
import { subtractTiles } from '../tiles/rack';
import { shuffled, type Random } from '../support/random';
import type { Budget } from './budget';
import type { Candidate } from './candidates';
import { bestOption, equityOf, type Judgement } from './equity';
import { likelyLeaves } from './likely-racks';
import { afterOption, situationAt, tableFor, type Table } from './table';
import type { View } from './view';

/** With this few in the bag, games are played to their end. */
const PLAY_OUT_BAG = 12;
const DEALS_PER_ROUND = 16;
/** A candidate is dropped when it trails by this many standard errors. */
const CLEARLY_BEHIND = 2.4;
/** Equity is a fair first opinion, so it counts as this many deals. */
const WEIGHT_OF_EQUITY = 70;
/** A guess at the last leave is used in `guesses / (guesses + DOUBT)` of the deals, since a few may mislead. */
const DOUBT = 25;
/** Having the next turn is worth about half a turn's score. */
const WORTH_OF_TURN = 18;
/** What a point is worth beside a win, so that play stays sensible when the result is all but settled. */
const WORTH_OF_POINT = 0.0004;

/** The scale of the logistic curve, for a lead that the rest of a game moves by roughly 10 × √tiles. */
const SWING = 6;
/** Above 1, the field narrows faster than the time runs out. */
const NARROWING = 1.5;
const CANDIDATES = { midGame: 14, playingOut: 40 };

export function candidateCount(view: View): number {
  return view.bagSize <= PLAY_OUT_BAG ? CANDIDATES.playingOut : CANDIDATES.midGame;
}

/** The chance of winning with a lead. */
function worthOfLead(lead: number, tilesToPlay: number): number {
  return 1 / (1 + Math.exp(-lead / (SWING * Math.sqrt(tilesToPlay + 1)))) + lead * WORTH_OF_POINT;
}

/** `leaves` has what each player's last leave was worth. */
function worthOf({ edition, scores, racks, bag, isOver }: Table, leaves: readonly number[]): number {
  const standings = scores.map((score, seat) => score + (isOver ? 0 : leaves[seat]));
  const lead = standings[0] - Math.max(...standings.slice(1));
  return isOver
    ? worthOfLead(lead, 0)
    : worthOfLead(lead - WORTH_OF_TURN, bag.length + racks.length * edition.rackSize);
}

interface Deal {
  racks: (readonly number[])[];
  bag: readonly number[];
}

/** The unseen tiles shared out at random. The last seat made the last play, so the guesses are at its leave. */
export function deal(view: View, guesses: readonly number[][], random: Random): Deal {
  const known = guesses[random(guesses.length + DOUBT)] ?? [];
  const bag = shuffled(subtractTiles(view.unseen, known).left, random);
  const racks = view.rackSizes.map((size, seat) => {
    if (seat === 0) return view.rack;
    return seat === view.rackSizes.length - 1 ? [...known, ...bag.splice(0, size - known.length)] : bag.splice(0, size);
  });
  return { racks, bag };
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
  const turnsAhead = view.bagSize <= PLAY_OUT_BAG ? Infinity : view.rackSizes.length;

  const playForward = (candidate: Candidate, { racks, bag }: Deal): number => {
    let table = afterOption(tableFor(view, racks, bag), candidate, random);
    const leaves = racks.map((_, seat) => (seat === 0 ? candidate.leave : 0));
    for (let turn = 0; !table.isOver && (turn < turnsAhead || table.bag.length === 0); turn++) {
      const option = bestOption(judgement, situationAt(table));
      leaves[table.turn] = option.leave;
      table = afterOption(table, option, random);
      budget.countSearch();
    }
    return worthOf(table, leaves);
  };

  const lead = view.scores[0] - Math.max(...view.scores.slice(1)) - WORTH_OF_TURN;
  let runners = candidates.map((candidate): Runner => {
    const expected = worthOfLead(lead + equityOf(candidate), view.unseen.length + view.edition.rackSize);
    return { candidate, expected, results: [], total: 0 };
  });

  for (let deals = 1; runners.length > 1; deals++) {
    const dealt = deal(view, guesses, random);
    const results = runners.map(({ candidate }) => (budget.spent < 1 ? playForward(candidate, dealt) : NaN));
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
