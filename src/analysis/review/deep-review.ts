import type { Game } from '../../game/play/game';
import type { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import type { GameRecord } from '../../records/game-record';
import { replayOf } from '../../records/log';
import type { DictionaryOptions } from '../../words/dictionary-option';
import type { Analysis, AnalyzedMove } from '../analysis';
import { analyzeView, requireEffort, type AnalysisSettings, type EffortOptions } from '../analyze';
import { momentsOf, type Moment } from './moments';
import { isJudgeable, reviewedTurn, type Review, type ReviewedTurn } from './review';

/** A turn of a deep review. Its extra fields are absent if the rack is not known. */
export interface DeepTurn extends ReviewedTurn {
  /** The player's chance after the move made. */
  readonly winChance?: number;
  /** How much higher it would have been after the best move. */
  readonly winChanceLost?: number;
  /** The three best moves, which may include the one made. */
  readonly alternatives?: readonly AnalyzedMove[];
  /** Whether the best move is proven. */
  readonly exact?: boolean;
}

/** One player's totals, over the turns that were analysed. */
export interface PlayerSummary {
  readonly name: string;
  readonly turns: number;
  readonly equityLost: number;
  readonly winChanceLost: number;
  /** The turns that lost at least 5 points of winning chance in a hundred. */
  readonly mistakes: number;
}

/** What {@link deepReview} returns. */
export interface DeepReview extends Review {
  readonly turns: readonly DeepTurn[];
  readonly summaries: readonly PlayerSummary[];
}

/** Options of {@link deepReview}. `timeMs` is for each turn. */
export interface DeepReviewOptions extends DictionaryOptions, EffortOptions {
  /** Called after each turn. */
  onProgress?: (done: number, total: number) => void;
}

export interface TurnAnalysis extends Analysis {
  /** One of `moves`. */
  readonly played: AnalyzedMove;
}

const ALTERNATIVES = 3;
const MISTAKE = 0.05;

/** The best moves of a turn, with the move made among them however bad it is. */
export async function analyzeMoment({ view, made }: Moment, settings: AnalysisSettings): Promise<TurnAnalysis> {
  const analysis = await analyzeView(view, settings, made);
  return { ...analysis, played: analysis.moves.find(({ move }) => move === made.move) as AnalyzedMove };
}

/** In an endgame the analysis has searched further than a quick review would, so its verdict stands. */
function deepTurn(moment: Moment, { method, moves, played, exact }: TurnAnalysis): DeepTurn {
  const [best] = moves;
  const marginLost = best.margin - played.margin;
  return {
    ...reviewedTurn(moment, () => false),
    ...(method === 'endgame' && best.line && marginLost > 0 && { best: best.move, equityLost: marginLost }),
    winChance: played.winChance,
    winChanceLost: best.winChance - played.winChance,
    alternatives: moves.slice(0, ALTERNATIVES),
    exact,
  };
}

function summaryOf(name: string, seat: number, all: readonly DeepTurn[]): PlayerSummary {
  const turns = all.filter(({ player, winChance }) => player === seat && winChance !== undefined);
  const total = (lossOf: (turn: DeepTurn) => number): number => turns.reduce((sum, turn) => sum + lossOf(turn), 0);
  return {
    name,
    turns: turns.length,
    equityLost: Math.round(10 * total(({ equityLost }) => equityLost)) / 10,
    winChanceLost: total(({ winChanceLost = 0 }) => winChanceLost),
    mistakes: turns.filter(({ winChanceLost = 0 }) => winChanceLost >= MISTAKE).length,
  };
}

/**
 * A {@link review} in which every turn with a known rack is given to {@link analyze}. An abort resolves with the turns
 * that were finished.
 *
 * @throws Rejects with `BAD_INPUT` for a bad option, or anything but a {@link Game} or a record from {@link parseGCG}.
 */
export async function deepReview(
  game: GameRecord | Game | Scorekeeper,
  options: DeepReviewOptions = {},
): Promise<DeepReview> {
  const settings = { ...requireEffort(options), limit: ALTERNATIVES };
  const log = replayOf(game);
  const moments = [...momentsOf(log, options)];
  const turns: DeepTurn[] = [];
  for (const moment of moments) {
    const analysis = isJudgeable(moment) && !settings.signal?.aborted ? await analyzeMoment(moment, settings) : null;
    if (settings.signal?.aborted) break;
    turns.push(analysis ? deepTurn(moment, analysis) : reviewedTurn(moment, () => false));
    options.onProgress?.(turns.length, moments.length);
  }
  const summaries = log.names.map((name, seat) => summaryOf(name, seat, turns));
  return { turns, summaries, ...(log.lexicon && { lexicon: log.lexicon }) };
}
