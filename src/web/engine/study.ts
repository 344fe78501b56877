// A finished game or a record, turn by turn with its review.
import { boardWith, type Grid } from '../../board/board';
import type { Cells } from '../../board/cells';
import { biggestMisses, review, type ReviewedTurn } from '../../analysis/review';
import { isGame } from '../../game/game';
import { load } from '../../platform/load';
import { parseGCG } from '../../records/parse-gcg';
import type { RecordWarning } from '../../records/game-record';
import { stepsOf, type AnyEvent } from '../../records/steps';
import { openSaved } from './board-game';

export interface StudyStep {
  event: AnyEvent;
  before: Grid;
  after: Grid;
  scores: readonly number[];
  verdict?: ReviewedTurn;
}

export interface Study {
  names: string[];
  steps: StudyStep[];
  /** Each player's costliest turns. */
  misses: ReviewedTurn[][];
  warnings: readonly RecordWarning[];
}

const gridOf = (cells: Cells): Grid => boardWith({ cells, dictionary: null }).grid;

/** `source` is a saved game's text, or a record's bytes. */
export async function study(source: string | Uint8Array, encoding?: string): Promise<Study> {
  const game = typeof source === 'string' ? await openSaved(source) : parseGCG(source, { encoding });
  await load(['dictionary', 'vocabulary', 'leaves']);
  const reviewed = review(game);
  const verdicts = new Map(reviewed.turns.map((turn) => [turn.event, turn]));
  return {
    names: game.players.map(({ name }) => name),
    steps: stepsOf(game).map(({ event, before, after, scores }, index) => ({
      event,
      before: gridOf(before),
      after: gridOf(after),
      scores,
      verdict: verdicts.get(index),
    })),
    misses: game.players.map((_, seat) => biggestMisses(reviewed, seat)),
    warnings: isGame(game) ? [] : game.warnings,
  };
}
