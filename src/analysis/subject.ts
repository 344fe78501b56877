// What a caller asks to have analysed, checked and turned into the mover's view.
import { stateOf } from '../board/board-state';
import type { EditionOptions } from '../editions/edition';
import { hasLog, logOf, type GameLog } from '../game/log';
import type { Game } from '../game/play/game';
import { isPosition, restOfSet, rulesStatedIn, startOf } from '../game/rules/position';
import { tournamentWith, type Rules } from '../game/rules/rules';
import type { Scorekeeper } from '../game/scorekeeper/scorekeeper';
import { awaitsAcceptance } from '../game/play/state';
import { parseCGP, type Position } from '../board/cgp';
import { GAME } from '../messages/game-rules';
import { REVIEW } from '../messages/review';
import { badArgument, requireUnfinished, type Tiles } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { requireRack } from '../tiles/rack';
import { wordsFor, type DictionaryOptions } from '../words/dictionary-option';
import { stallsAfter } from './equity/stalling';
import { startingAt, viewAt, type MoverView } from './view';

/** A game, a scorekeeper, a position, or a CGP line. The last two are played under tournament rules, but for `mcnz` and `etl`. */
export type Subject = Game | Scorekeeper | Position | string;

/** Options for reading a {@link Subject}. */
export interface SubjectOptions extends DictionaryOptions, EditionOptions {
  /** For a scorekeeper: the mover's tiles. By default they are those known to be left from that player's last rack. */
  rack?: Tiles;
}

/** `given` has the rules of the record that the position came from, if any. */
export function viewOfPosition(position: Position, { dictionary }: DictionaryOptions, given?: Rules): MoverView {
  if (!isPosition(position) || !Array.isArray(position.racks))
    throw badArgument('The subject', 'a Game, a Scorekeeper, a position or a CGP line', position);
  const { edition, words } = stateOf(position.board);
  const { cells, racks, scores, scorelessTurns } = startOf(position);
  if (racks[0].length === 0) throw new ScrabbleError('BAD_INPUT', REVIEW.emptyRack);
  const rules = given ?? tournamentWith(edition, rulesStatedIn(position, racks.length));
  restOfSet(edition, rules.blanks, cells, racks.flat());

  const view = viewAt({
    edition,
    words: (dictionary === undefined && words) || wordsFor(edition, dictionary),
    rules,
    cells,
    rack: racks[0],
    rackSizes: racks.map(() => edition.rackSize),
    scores,
    scorelessTurns,
  });
  if (view.unseen.length === 0) throw new ScrabbleError('GAME_OVER', REVIEW.noOtherTiles);
  if (stallsAfter(view, 0)) throw new ScrabbleError('GAME_OVER', GAME.stalled({ count: scorelessTurns }));
  return view;
}

export function viewOfLog(log: GameLog, { dictionary, rack: given }: SubjectOptions): MoverView {
  requireUnfinished(log);
  const { edition, rules, words, isDealt } = log;
  const { cells, turn, scores, scorelessTurns, lastPlay } = log.publicState;
  if (isDealt && awaitsAcceptance(log, log)) throw new ScrabbleError('GAME_OVER', REVIEW.onlyAcceptance);
  const rack = isDealt || given === undefined ? log.racks[turn] : requireRack(edition, given);
  if (rack.length === 0) throw new ScrabbleError('BAD_INPUT', REVIEW.unknownRack);
  restOfSet(edition, rules.blanks, cells, rack);
  const view = viewAt({
    edition,
    words: (dictionary === undefined && words) || wordsFor(edition, dictionary),
    rules,
    cells,
    rack,
    rackSizes: startingAt(turn, log.rackSizes),
    scores: startingAt(turn, scores),
    scorelessTurns,
  });
  if (view.rackSizes.includes(0)) throw new ScrabbleError('GAME_OVER', REVIEW.someoneOut);
  return isDealt && log.events.at(-1)?.type === 'play' ? { ...view, lastPlay } : view;
}

export function viewOfSubject(subject: Subject, options: SubjectOptions): MoverView {
  if (hasLog(subject)) return viewOfLog(logOf(subject), options);
  return viewOfPosition(typeof subject === 'string' ? parseCGP(subject, options) : subject, options);
}
