// A finished game or a record, turn by turn with its review.
import type { Grid } from '../../board/board';
import { rowsOf } from '../../board/cells';
import { biggestMisses, review, type ReviewedTurn } from '../../analysis/review';
import { hasBuiltInList } from '../../editions/named';
import type { EditionSpec } from '../../editions/spec';
import { load } from '../../editions/packs';
import { parseGCG, type ParseGCGOptions } from '../../records/parse-gcg';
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
  edition: string | EditionSpec;
  /** False where there is no word list to judge the moves by. */
  isReviewed: boolean;
  names: string[];
  steps: StudyStep[];
  /** Each player's costliest turns. */
  misses: ReviewedTurn[][];
  warnings: readonly RecordWarning[];
}

/** `source` is a saved game's text, or a record's bytes. */
export async function study(source: string | Uint8Array, options: ParseGCGOptions): Promise<Study> {
  const game = typeof source === 'string' ? await openSaved(source) : parseGCG(source, options);
  const { edition, steps } = replayOf(game);
  await load(['dictionary', 'vocabulary', 'leaves'], { edition });
  const isReviewed = hasBuiltInList(edition.language);
  const reviewed = isReviewed ? review(game) : { turns: [] };
  const verdicts = new Map(reviewed.turns.map((turn) => [turn.event, turn]));
  return {
    edition: edition.choice,
    isReviewed,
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
