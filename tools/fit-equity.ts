// Fits the weights of openings and draws to seeded English self-play: npm run fit:equity -- [GAMES]
//
// In each position the few best plays meet the same tiles, and the weights explain how their outcomes differ beyond
// their scores and leaves. They describe tiles and squares only by kind, so every edition uses them.
// The games are played with the weights of the run before.
import { writeFileSync } from 'node:fs';
import { DRAW_WEIGHT_COUNT } from '../src/analysis/equity/draws';
import {
  bestByEquity,
  equityOf,
  evaluatorFor,
  playsByEquity,
  valuationIn,
  type ValuedMove,
} from '../src/analysis/equity/equity';
import { costOfPlay, OPENING_WEIGHT_COUNT, openingWeigher } from '../src/analysis/equity/openings';
import { afterMove, countedAt, situationAt, type SimState } from '../src/analysis/simulation/sim-state';
import { ENGLISH } from '../src/editions/edition';
import { cellsAfter } from '../src/solver/found-play';
import { POINT } from '../src/solver/rank';
import { subrackWithout } from '../src/solver/subracks';
import { createRandom, shuffled } from '../src/support/random';
import { inOrder, subtractTiles } from '../src/tiles/rack';
import { builtInWords } from '../src/words/word-set';
import { RidgeRegression, type Sample } from './ridge';
import { selfPlayed } from './self-play';

const [games = '15000'] = process.argv.slice(2);
const SHRINKAGE = 300;
/** With this few in the bag a play is judged by playing the game out, and with more by the next two turns. */
const LATE_BAG = 16;
/** An opening that the opponent misses may be missed again, so the mover's own chance at it counts for less. */
const WEIGHT_OF_SECOND_CHANCE = 0.55;
const evaluator = evaluatorFor(ENGLISH, builtInWords(ENGLISH));
const random = createRandom(1);

/** The best plays by score and leave alone, which is what the weights are to correct. */
function rivalsAt(state: SimState, count: number, within: number): ValuedMove[] {
  const situation = situationAt(state);
  const plays = playsByEquity(evaluator, situation, valuationIn(evaluator, situation), count);
  return plays.filter((move) => equityOf(move) >= equityOf(plays[0]) - within);
}

function openingSamples(state: SimState): Sample[] {
  const tiles = shuffled(countedAt(state).unseen, random);
  const [theirs, own] = [0, 1].map((seat) =>
    inOrder(tiles.slice(seat * ENGLISH.rackSize, (seat + 1) * ENGLISH.rackSize)),
  );
  const situation = situationAt(state);
  return rivalsAt(state, 6, 8).flatMap(({ play }) => {
    if (!play) return [];
    const cells = cellsAfter(ENGLISH, state.cells, play);
    const reply = bestByEquity(evaluator, { ...situation, cells, rack: theirs });
    const next = bestByEquity(evaluator, {
      ...situation,
      cells: reply.play ? cellsAfter(ENGLISH, cells, reply.play) : cells,
      rack: own,
    });
    const features = new Array<number>(OPENING_WEIGHT_COUNT).fill(0);
    costOfPlay(
      ENGLISH,
      state.cells,
      cells,
      play.direction === 'across',
      openingWeigher(ENGLISH, state.cells, (index) => features[index]++),
    );
    return { features, target: WEIGHT_OF_SECOND_CHANCE * equityOf(next) - equityOf(reply) };
  });
}

function drawSamples(state: SimState): Sample[] {
  const situation = countedAt(state);
  const leavesWith = (only: number): readonly number[] => {
    const draws = Array.from({ length: DRAW_WEIGHT_COUNT }, (_, index) => Number(index === only));
    return valuationIn(evaluator, situation, { draws, openings: [] }).leaves;
  };
  const plain = leavesWith(-1);
  const byWeight = Array.from({ length: DRAW_WEIGHT_COUNT }, (_, index) => leavesWith(index));
  const rivals = rivalsAt(state, 24, 22).filter(
    ({ kept }, at, all) => all.findIndex((other) => other.kept.join() === kept.join()) === at,
  );
  return rivals.slice(0, 7).map((move) => {
    const kept = subrackWithout(situation.rack, subtractTiles(situation.rack, move.kept).left);
    let end = afterMove(state, move, random);
    while (!end.isOver) end = afterMove(end, bestByEquity(evaluator, countedAt(end)), random);
    return {
      features: byWeight.map((leaves) => (leaves[kept] - plain[kept]) / POINT),
      target: end.scores[state.turn] - end.scores[1 - state.turn] - equityOf(move),
    };
  });
}

const openings = new RidgeRegression(OPENING_WEIGHT_COUNT, SHRINKAGE);
const draws = new RidgeRegression(DRAW_WEIGHT_COUNT, SHRINKAGE);
for (let game = 0; game < Number(games); game++) {
  for (const { state } of selfPlayed(evaluator, random).turns.filter(({ state }) => state.bag.length > 0)) {
    const isLate = state.bag.length <= LATE_BAG;
    const samples = isLate ? drawSamples(state) : openingSamples(state);
    if (samples.length > 1) (isLate ? draws : openings).add(samples);
  }
}
const rounded = (regression: RidgeRegression): number[] =>
  regression.solve().map((weight) => Number(weight.toFixed(2)));
writeFileSync(
  'src/analysis/equity/equity-weights.json',
  `${JSON.stringify({ draws: rounded(draws), openings: rounded(openings) })}\n`,
);
