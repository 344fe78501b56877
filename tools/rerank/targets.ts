// Turns the sequels of a close call into what the network is to learn: by how many points each move's chance of winning
// is better than its equity says.
import { equityOf } from '../../src/analysis/equity/equity';
import { chanceWith, winModelFor } from '../../src/analysis/equity/win-chance';
import type { CloseCall, Sequel } from './close-calls';

/** Two turns end on the mover's, but what the board offers goes on being the opponent's first. */
const EXTRA_WEIGHT_OF_REPLY = 0.2;
/** A game that was played out is taken as uncertain by this many points, which evens out its luck. */
const SCALE_OF_RESULT = 12;
/** A point has at least this worth in wins, so that play stays sensible in a game that is all but settled. */
const UTILITY_OF_POINT = 0.0005;
const USUAL_SLOPE = 0.005;

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** For each move, its correction and the mean equity of the replies, which is less noisy and so guides the learning. */
export function targetsOf({ view, moves, sequels }: CloseCall): { targets: number[][]; weight: number } {
  const model = winModelFor(view.edition);
  const lead = view.scores[0] - view.scores[1];
  const chanceAfter = (gain: number): number =>
    chanceWith(model, [lead + equityOf(moves[0]) - model.turn + gain], Math.max(0, view.bagSize - 4));
  const slope = chanceAfter(0.5) - chanceAfter(-0.5) + UTILITY_OF_POINT;
  const utilityOf = ({ gain, reply, luck, bagSize }: Sequel, deal: number): number => {
    const beyondRivals = reply - meanOf(sequels.map((ofMove) => ofMove[deal].reply));
    const end = lead + gain - EXTRA_WEIGHT_OF_REPLY * beyondRivals;
    const chance =
      bagSize === null ? 1 / (1 + Math.exp(-end / SCALE_OF_RESULT)) : chanceWith(model, [end - model.turn], bagSize);
    // Luck averages to nothing, so taking it out removes only noise.
    return chance + UTILITY_OF_POINT * end - slope * luck;
  };
  const targets = moves.map((move, at) => [
    meanOf(sequels[at].map(utilityOf)) / slope - equityOf(move),
    meanOf(sequels[at].map(({ reply }) => reply)),
  ]);
  return { targets, weight: Math.min(1, slope / USUAL_SLOPE) };
}
