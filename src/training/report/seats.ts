// One game boiled down to a few figures for each player, so that a report need not keep the game.
import { momentsOf } from '../../analysis/review/moments';
import { isJudgeable, reviewedTurn, searchAllowance, unlistedWordsOf } from '../../analysis/review/review';
import { finalChances } from '../../analysis/review/swings';
import type { Duplicate } from '../../game/duplicate/duplicate';
import type { Game } from '../../game/play/game';
import { hasStalled } from '../../game/rules/rules';
import type { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import type { GameRecord } from '../../records/game-record';
import { isOver, replayOf, type ReplayedLog } from '../../records/log';
import type { DictionaryOptions } from '../../words/dictionary-option';
import type { GameStage, LossKind } from './categories';
import { isBingo, kindOfLoss, missesBingo, stageOf } from './losses';
import { nameKey } from './names';

/** A game that was played here, scored at a real board, or read from a record, or a game of duplicate. */
export type Played = Game | Scorekeeper | GameRecord | Duplicate;

/** How a game ended for one player. */
export type Outcome = 'win' | 'draw' | 'loss' | 'unfinished';

/** Options of {@link report}. */
export interface ReportOptions extends DictionaryOptions {
  /** The only player to report on: a name, or a record's nickname, in any case. */
  player?: string;
}

export interface SeatFigures {
  readonly name: string;
  readonly outcome: Outcome;
  readonly score: number;
  bingos: number;
  unknownRacks: number;
  /** The turns that were judged. A turn that lost nothing has no kind. */
  readonly turns: { stage: GameStage; kind?: LossKind; loss: number }[];
  readonly missedBingos: { event: number; word: string }[];
  readonly unlistedWords: { event: number; word: string }[];
}

/** A sixth of what a review spends on an endgame turn. Over many games the totals hardly differ. */
const ENDGAME_SEARCHES = 500;

/** The seats that a name stands for, or all of them. A nickname counts only if it is nobody's name. */
export function seatsNamed({ names, record }: ReplayedLog, player?: string): number[] {
  if (player === undefined) return [...names.keys()];
  const among = (all: readonly unknown[]): number[] =>
    all.flatMap((name, seat) => (typeof name === 'string' && nameKey(name) === nameKey(player) ? seat : []));
  const named = among(names);
  return named.length > 0 ? named : among(record?.players.map(({ nickname }) => nickname) ?? []);
}

function outcomeFor(log: ReplayedLog, seat: number): Outcome {
  const { result, events, publicState, rules } = log;
  if (!result && !isOver(log) && !hasStalled(publicState, rules)) return 'unfinished';
  const resigned = events.find(({ type }) => type === 'resign')?.player;
  const winners =
    result?.winners ?? finalChances(publicState.scores, resigned).flatMap((chance, at) => (chance > 0 ? at : []));
  return !winners.includes(seat) ? 'loss' : winners.length > 1 ? 'draw' : 'win';
}

/** Judges turns as `review` does, but only those of the players wanted, and only where the whole rack is known. */
export function figuresOf(game: Exclude<Played, Duplicate>, { player, dictionary }: ReportOptions): SeatFigures[] {
  const log = replayOf(game);
  const seats = new Map<number, SeatFigures>();
  for (const seat of seatsNamed(log, player)) {
    const facts = { name: log.names[seat], outcome: outcomeFor(log, seat), score: log.publicState.scores[seat] };
    seats.set(seat, { ...facts, bingos: 0, unknownRacks: 0, turns: [], missedBingos: [], unlistedWords: [] });
  }
  if (seats.size === 0) return [];

  const maySearch = searchAllowance();
  for (const moment of momentsOf(log, { dictionary })) {
    const { step, index: event, view } = moment;
    const figures = seats.get(step.event.player);
    if (!figures || 'lostTurn' in step.event) continue;
    if (isBingo(moment)) figures.bingos++;
    for (const word of unlistedWordsOf(moment)) figures.unlistedWords.push({ event, word });
    if (!isJudgeable(moment)) {
      figures.unknownRacks++;
      continue;
    }
    const { best, equityLost: loss } = reviewedTurn(moment, maySearch, ENDGAME_SEARCHES);
    figures.turns.push({ stage: stageOf(view), loss, ...(loss > 0 && { kind: kindOfLoss(moment, best, loss) }) });
    if ('word' in best && missesBingo(moment, best)) figures.missedBingos.push({ event, word: best.word });
  }
  return [...seats.values()];
}
