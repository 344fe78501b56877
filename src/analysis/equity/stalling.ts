// Too many scoreless turns or passes in a row end a game (it "stalls"), and everyone loses the points on their rack. Near
// either limit, a pass or an exchange is valued by the result that it leads to, instead of by its leave.
import type { Tile } from '../../editions/alphabet';
import { hasStalled } from '../../game/rules/rules';
import { POINT } from '../../solver/rank';
import { tilesIn, wholeOf } from '../../solver/subracks';
import { leadOf, resultOf } from '../simulation/rollout';
import type { MoverView } from '../view';
import { leadFor, winModelFor } from './win-chance';

/** The equity of a certain win, and minus that of a certain loss. */
const EQUITY_OF_WIN = 300;

/** Whether the game ends after this many more turns, which are all passes but perhaps the `first`. */
export function stallsAfter(view: MoverView, turns: number, first: 'pass' | 'exchange' = 'pass'): boolean {
  const passes = first === 'pass' ? view.passes + turns : turns - 1;
  return hasStalled({ scores: view.scores, scorelessTurns: view.scorelessTurns + turns, passes }, view.rules);
}

/** For each number of tiles drawn from the unseen, up to a rack, the probability of each total of their points. */
function oddsOfPoints({ edition, unseen }: MoverView): Map<number, number>[] {
  const ways = Array.from({ length: edition.rackSize + 1 }, (_, count) => new Map(count === 0 ? [[0, 1]] : []));
  for (const tile of unseen) {
    for (let count = edition.rackSize; count > 0; count--) {
      for (const [before, more] of ways[count - 1]) {
        const points = before + edition.values[tile];
        ways[count].set(points, (ways[count].get(points) ?? 0) + more);
      }
    }
  }
  return ways.map((byPoints) => {
    const all = [...byPoints.values()].reduce((sum, some) => sum + some, 0);
    return new Map([...byPoints].map(([points, some]) => [points, some / all]));
  });
}

/** The mover's chance of winning if the game stalls with these tiles kept. Racks are treated as independent. */
function chanceOfStall(view: MoverView, odds: readonly Map<number, number>[], kept: readonly Tile[]): number {
  const { edition, rack, rackSizes, scores } = view;
  const meanOver = (count: number, valueOf: (points: number) => number): number =>
    [...odds[count]].reduce((sum, [points, chance]) => sum + chance * valueOf(points), 0);
  const before = scores[0] - edition.pointsOn(kept);
  const chance = meanOver(rack.length - kept.length, (drawn) =>
    scores
      .slice(1)
      .map((score, other) =>
        meanOver(rackSizes[other + 1], (left) => resultOf(before - drawn - score + left).winChance),
      )
      .reduce((product, each) => product * each),
  );
  return Math.min(1, chance);
}

/** Leave values for a pass or an exchange: the usual `leaves`, unless the game is about to stall. */
export function scorelessLeaves(view: MoverView, leaves: readonly number[]): readonly number[] {
  if (!stallsAfter(view, 2)) return leaves;
  const odds = oddsOfPoints(view);
  const model = winModelFor(view.edition);
  const lead = leadOf(view.scores) - model.turn;
  return leaves.map((usual, subrack) => {
    const move = subrack === wholeOf(view.rack) ? 'pass' : 'exchange';
    if (!stallsAfter(view, 2, move)) return usual;
    const gain = leadFor(model, chanceOfStall(view, odds, tilesIn(view.rack, subrack)), view.bagSize) - lead;
    const ending = Math.round(POINT * Math.max(-EQUITY_OF_WIN, Math.min(EQUITY_OF_WIN, gain)));
    // With one turn to go, the next player ends the game only if that suits them.
    return stallsAfter(view, 1, move) ? ending : Math.min(usual, ending);
  });
}
