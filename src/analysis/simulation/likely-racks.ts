// Rack inference: guesses what the last player kept. Someone who plays two tiles for twelve points held nothing that
// scored forty, so a random leave is accepted only if their play would have been about the best for that rack.
import { byNumber, type Tile } from '../../editions/alphabet';
import { mostToExchange } from '../../game/rules/rules';
import { POINT } from '../../solver/rank';
import { subrackWithout } from '../../solver/subracks';
import { shuffled, type Random } from '../../support/random';
import { subtractTiles } from '../../tiles/rack';
import { bestByEquity, equityOf, valuationIn, type Evaluator } from '../equity/equity';
import type { Budget, Work } from '../threads/budget';
import { tilesLaid, type MoverView } from '../view';

const SHARE_OF_BUDGET = 0.2;
const ENOUGH_GUESSES = 300;
const MOST_TRIES = 6000;
/** How far below the best a play may be, in points, and still be one that a good player would choose. */
const TOLERANCE = 2;

/**
 * Leaves that would explain the last play, each with any other tiles that its player is known to hold. There are none
 * after a bingo or a pass, or once the bag is empty.
 */
export function* likelyLeaves(evaluator: Evaluator, view: MoverView, budget: Budget, random: Random): Work<Tile[][]> {
  const { lastPlay, rackSizes, opponentHolds = [] } = view;
  const { rackSize } = view.edition;
  const laid = tilesLaid(view);
  if (!lastPlay || laid.length === rackSize || view.bagSize === 0 || rackSizes.at(-1) !== rackSize) return [];
  const bagSize = view.bagSize + laid.length;
  const then = {
    cells: lastPlay.cellsBefore,
    bagSize,
    mostToExchange: mostToExchange(bagSize, view.rules, view.exchanges[rackSizes.length - 1]),
    othersPoints: 0,
  };

  const known = rackSizes.length === 2 ? opponentHolds : [];
  const pool = subtractTiles(view.unseen, opponentHolds).left;
  const leaves: Tile[][] = [];
  for (let tries = 0; tries < MOST_TRIES && leaves.length < ENOUGH_GUESSES && budget.spent < SHARE_OF_BUDGET; tries++) {
    yield;
    // A known tile may have been kept, or drawn since.
    const rack = [...known, ...shuffled(pool, random).slice(0, rackSize - known.length)];
    const leave = shuffled(rack, random).slice(laid.length);
    const situation = { ...then, rack: [...leave, ...laid].sort(byNumber) };
    const valuation = valuationIn(evaluator, situation);
    const best = equityOf(bestByEquity(evaluator, situation, valuation));
    budget.countSearches(1);
    if (lastPlay.score + valuation.leaves[subrackWithout(situation.rack, laid)] / POINT >= best - TOLERANCE)
      leaves.push([...leave, ...subtractTiles(known, leave).left]);
  }
  return leaves;
}
