import { requireUnfinished } from '../support/arguments';
import type { Move } from '../board/move';
import { writeMove } from '../board/notation';
import type { Game } from '../game/game';
import { candidatesFor, inoffensiveIn, topScoring } from '../analysis/candidates';
import { judgementFor } from '../analysis/equity';
import { stallsAfter } from '../analysis/stalling';
import { viewOf } from '../analysis/view';

/**
 * Up to `count` good moves for the player whose turn it is: the top-scoring play, then the best by equity. Ending the
 * game with a scoreless turn comes before them, where that is best.
 */
export function suggestMoves(game: Game, count: number): Move[] {
  requireUnfinished(game);
  const view = viewOf(game);
  if (view.rackSizes.includes(0)) return [{ pass: true }];
  const judgement = judgementFor(view.edition, view.words);
  const top = topScoring(judgement, view, inoffensiveIn(view.edition));
  const byEquity = candidatesFor(judgement, view, 10 * count, inoffensiveIn(view.edition));
  // Of the plays that tie for the top score, the one that keeps the better tiles.
  const first =
    top.play === null ? [] : [byEquity.find(({ play, score }) => play !== null && score === top.score) ?? top];
  const winsByStalling = byEquity[0].play === null && stallsAfter(view, 1);
  const candidates = winsByStalling
    ? [byEquity[0], ...first, ...byEquity.filter(({ play }) => play)]
    : [...first, ...byEquity];
  // The same word a square further along is no second idea.
  const ideas = candidates.map(({ move }) => ('word' in move ? move.word : writeMove(move)));
  return candidates.flatMap(({ move }, place) => (ideas.indexOf(ideas[place]) === place ? move : [])).slice(0, count);
}
