// A finished game or a record, turn by turn with its review.
import type { Grid } from '../../board/board';
import { rowsOf } from '../../board/cells';
import { biggestMisses, review, type ReviewedTurn } from '../../analysis/review';
import { load } from '../../platform/load';
import { parseGCG } from '../../records/parse-gcg';
import type { RecordWarning } from '../../records/game-record';
import { replayOf, type AnyEvent } from '../../records/steps';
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

/** `source` is a saved game's text, or a record's bytes. */
export async function study(source: string | Uint8Array, encoding?: string): Promise<Study> {
  const game = typeof source === 'string' ? await openSaved(source) : parseGCG(source, { encoding });
  await load(['dictionary', 'vocabulary', 'leaves']);
  const reviewed = review(game);
  const verdicts = new Map(reviewed.turns.map((turn) => [turn.event, turn]));
  const { edition, steps } = replayOf(game);
  return {
    names: game.players.map(({ name }) => name),
    steps: steps.map(({ event, before, after }, index) => ({
      event,
      before: rowsOf(edition, before.cells),
      after: rowsOf(edition, after.cells),
      scores: after.scores,
      verdict: verdicts.get(index),
    })),
    misses: game.players.map((_, seat) => biggestMisses(reviewed, seat)),
    warnings: 'warnings' in game ? game.warnings : [],
  };
}
