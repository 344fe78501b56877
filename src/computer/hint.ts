import { requireUnfinished } from '../support/arguments';
import type { Move } from '../board/move';
import { writeMove } from '../board/notation';
import { Game } from '../game/play/game';
import { awaitsAcceptance } from '../game/play/state';
import { unwrap } from '../support/boundary';
import { candidatesFor, inoffensiveIn, topScoring } from '../analysis/equity/candidates';
import { isEndgame } from '../analysis/endgame/position';
import { evaluatorFor } from '../analysis/equity/equity';
import { bestBySearch } from '../analysis/review/verdict';
import { viewOf } from '../analysis/view';
import { shouldChallenge } from './challenges';

export type Hint = Move | 'challenge';

/**
 * Up to `count` good moves for the player whose turn it is: the one that a review would call best, then the top-scoring
 * play, then others by equity.
 */
export function suggestMoves(game: Game, count: number): Move[] {
  requireUnfinished(game);
  const view = viewOf(game);
  const { setup, state } = Game[unwrap](game);
  if (awaitsAcceptance(setup, state)) return [{ pass: true }];
  const evaluator = evaluatorFor(view.edition, view.words);
  const isAllowed = inoffensiveIn(view.edition);
  const byEquity = candidatesFor(evaluator, view, 10 * count, isAllowed);
  const best = isEndgame(view) ? bestBySearch(evaluator, view) : byEquity[0];
  const top = topScoring(evaluator, view, isAllowed);
  // Of the plays that tie for the top score, the one that keeps the better tiles.
  const topKeepingMost = byEquity.find(({ play, score }) => play !== null && score === top.score) ?? top;
  const candidates = [best, ...(top.play ? [topKeepingMost] : []), ...byEquity];
  // Suggest each word only once, wherever it is placed.
  const ideas = candidates.map(({ move }) => ('word' in move ? move.word : writeMove(move)));
  return candidates.flatMap(({ move }, place) => (ideas.indexOf(ideas[place]) === place ? move : [])).slice(0, count);
}

/** What to do now: challenge a bad word, which comes before any move, or else make one of these moves. */
export function hintsFor(game: Game, count: number): Hint[] {
  return shouldChallenge(game, { level: 'strong' }) ? ['challenge'] : suggestMoves(game, count);
}
