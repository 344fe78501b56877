// A finished game or a record, turn by turn with its review.
import type { Grid } from '../../board/board';
import { rowsOf } from '../../board/cells';
import { requireEffort } from '../../analysis/analyze';
import { analyzeMoment, type TurnAnalysis } from '../../analysis/deep-review';
import { momentsOf } from '../../analysis/moments';
import type { LiveGame } from '../../game/live';
import { isSavedScores } from '../../game/saved-scores';
import { biggestMisses, review, type Review, type ReviewedTurn } from '../../analysis/review';
import { hasBuiltInList } from '../../editions/named';
import type { EditionSpec } from '../../editions/spec';
import { load } from '../../editions/packs';
import { parseGCG, type ParseGCGOptions } from '../../records/parse-gcg';
import type { GameRecord, RecordWarning } from '../../records/game-record';
import { replayOf, type AnyEvent } from '../../records/steps';
import { openSaved } from './board-game';
import { openKeeper } from './scorekeeper';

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
  /** The word list that a record names. */
  lexicon?: string;
  names: string[];
  steps: StudyStep[];
  /** Each player's costliest turns. */
  misses: ReviewedTurn[][];
  warnings: readonly RecordWarning[];
}

/** A saved game's text, or a record's bytes. */
export type Source = string | Uint8Array;

async function open(source: Source, options: ParseGCGOptions): Promise<LiveGame | GameRecord> {
  if (typeof source !== 'string') return parseGCG(source, options);
  return isSavedScores(source) ? openKeeper(source) : openSaved(source);
}

const ANALYSIS = { timeMs: 2000, limit: 5 };

/** The winning chances of a turn's best moves, and of the move made. Call `study` first, for its packs. */
export async function analyzeTurn(
  source: Source,
  options: ParseGCGOptions,
  event: number,
): Promise<TurnAnalysis | null> {
  const moment = [...momentsOf(await open(source, options), {})].find(({ index }) => index === event);
  return moment ? analyzeMoment(moment, { ...requireEffort(ANALYSIS), limit: ANALYSIS.limit }) : null;
}

export async function study(source: Source, options: ParseGCGOptions): Promise<Study> {
  const game = await open(source, options);
  const { edition, steps } = replayOf(game);
  await load(['dictionary', 'vocabulary', 'leaves'], { edition });
  const isReviewed = hasBuiltInList(edition.language);
  const reviewed: Review = isReviewed ? review(game) : { turns: [] };
  const verdicts = new Map(reviewed.turns.map((turn) => [turn.event, turn]));
  return {
    edition: edition.choice,
    isReviewed,
    lexicon: reviewed.lexicon,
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
