import type { Move } from '../../board/move';
import { judge } from '../../board/referee';
import { unlistedAmong } from '../../game/rules/consequences';
import type { Game } from '../../game/play/game';
import type { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import type { GameRecord } from '../../records/game-record';
import { replayOf } from '../../records/log';
import type { DictionaryOptions } from '../../words/dictionary-option';
import { isEndgame } from '../endgame/position';
import { momentsOf, type Moment } from './moments';
import { verdictByEquity, verdictByScore, verdictBySearch, type Verdict } from './verdict';

/** The verdict on one turn. */
export interface ReviewedTurn {
  readonly player: number;
  /** The turn's index in the `events` of the game or the record. */
  readonly event: number;
  /** The tiles that the player is known to have held. */
  readonly rack: readonly string[];
  /** The move made; a {@link Play} if it laid tiles. An exchange of unknown tiles is `{ exchange: '' }`. */
  readonly played: Move;
  /** The best move found, which is `played` itself where none was better. */
  readonly best: Move;
  /** How much less the move made was worth, in points, to one decimal. Never negative. In an endgame, of the final margin. */
  readonly equityLost: number;
  /** False if the record has only part of the rack. Then only the known tiles are tried, and only scores compared. */
  readonly rackKnown: boolean;
  /** The words that the play formed and the dictionary lacks, if there are any. */
  readonly unlistedWords?: readonly string[];
  /** It is there if the turn was lost by a challenge. That pass was no choice, and is not judged. */
  readonly lostTurn?: true;
}

/** What {@link review} returns. */
export interface Review {
  /** One for each play, exchange and pass. */
  readonly turns: readonly ReviewedTurn[];
  /** The word list that the record says it was played with. The review does not use it unless it is passed. */
  readonly lexicon?: string;
}

/** More turns than any real endgame has. The limit keeps a made-up record from taking long. */
const MOST_SEARCHED_TURNS = 24;

/** For one game: says yes until too many of its turns have been searched. */
export function searchAllowance(): () => boolean {
  let searchedTurns = 0;
  return () => searchedTurns++ < MOST_SEARCHED_TURNS;
}

export function unlistedWordsOf({ view: { edition, words, cells }, step: { event } }: Moment): string[] {
  return event.type === 'play' ? unlistedAmong(edition, words, judge(edition, cells, event.play, null).words) : [];
}

const isWhollyKnown = ({ isRackKnown, step }: Moment): boolean => isRackKnown && !('count' in step.event);
const isLostTurn = ({ step }: Moment): boolean => 'lostTurn' in step.event;

/** Whether the player had a choice, and the record tells enough of the rack and the move to weigh them. */
export function isJudgeable(moment: Moment): boolean {
  return isWhollyKnown(moment) && !isLostTurn(moment);
}

function verdictOn(moment: Moment, maySearch: () => boolean, searches?: number): Verdict | null {
  const { view, made, step, evaluator } = moment;
  if (isLostTurn(moment)) return null;
  if (!isJudgeable(moment))
    return view.rack.length === 0 || step.event.type === 'exchange' ? null : verdictByScore(evaluator, view, made);
  if (!isEndgame(view)) return verdictByEquity(evaluator, view, made);
  return maySearch() ? verdictBySearch(evaluator, view, made, searches) : null;
}

/** `searches` changes the effort that an endgame gets. */
export function reviewedTurn(moment: Moment, maySearch: () => boolean, searches?: number): ReviewedTurn {
  const { step, index, rack, view, made } = moment;
  const verdict = verdictOn(moment, maySearch, searches);
  const equityLost = Math.max(0, Math.round((verdict?.loss ?? 0) * 10) / 10);
  const unlistedWords = unlistedWordsOf(moment);
  return {
    player: step.event.player,
    event: index,
    rack: view.edition.alphabet.namesOf(rack),
    played: made.move,
    best: verdict && equityLost > 0 ? verdict.best : made.move,
    equityLost,
    rackKnown: isWhollyKnown(moment),
    ...(isLostTurn(moment) && { lostTurn: true }),
    ...(unlistedWords.length > 0 && { unlistedWords }),
  };
}

/**
 * Compares each turn of a game with the best move by equity, as the strong computer judges it, or by a short search in
 * a two-player endgame. A word outside the dictionary is marked, and counts if it stayed on the board.
 *
 * @throws `BAD_INPUT` for anything but a {@link Game}, a {@link Scorekeeper} or a record from {@link parseGCG}.
 */
export function review(game: GameRecord | Game | Scorekeeper, options: DictionaryOptions = {}): Review {
  const maySearch = searchAllowance();
  const log = replayOf(game);
  const turns = Array.from(momentsOf(log, options), (moment) => reviewedTurn(moment, maySearch));
  return { turns, ...(log.lexicon && { lexicon: log.lexicon }) };
}

const MISSES_SHOWN = 3;

/** A player's costliest turns among those whose rack is known. */
export function biggestMisses({ turns }: Review, player: number): ReviewedTurn[] {
  const misses = turns.filter((turn) => turn.player === player && turn.rackKnown && turn.equityLost > 0);
  return misses.sort((a, b) => b.equityLost - a.equityLost).slice(0, MISSES_SHOWN);
}
