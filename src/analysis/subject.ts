// What a caller asks to have analysed, checked and turned into the mover's view.
import { stateOf } from '../board/board-state';
import type { Move } from '../board/move';
import type { EditionOptions } from '../editions/edition';
import { hasLog, logOf, type GameLog } from '../game/log';
import type { Game } from '../game/play/game';
import { rulesStatedIn } from '../game/rules/cgp-options';
import { isPosition, restOfSet, startOf } from '../game/rules/position';
import { countsFrom } from '../game/rules/public-state';
import { requireUnstalled, tournamentWith, type Rules, type RulesName } from '../game/rules/rules';
import type { Scorekeeper } from '../game/scorekeeper/scorekeeper';
import { awaitsAcceptance } from '../game/play/state';
import { parseCGP, type Position } from '../board/cgp';
import { ANALYSIS } from '../messages/analysis';
import { REVIEW } from '../messages/review';
import { badArgument, requireUnfinished, type Tiles } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { requireRack, inOrder, subtractTiles } from '../tiles/rack';
import { wordsFor, type DictionaryOptions } from '../words/dictionary-option';
import { startingAt, viewAt, type MoverView } from './view';

/** A game, a scorekeeper, a position, or a CGP line. The last two are played under the `rules` option. */
export type Subject = Game | Scorekeeper | Position | string;

/** Options for reading a {@link Subject}. */
export interface SubjectOptions extends DictionaryOptions, EditionOptions {
  /** For a scorekeeper: the mover's tiles. By default they are those known to be left from that player's last rack. */
  rack?: Tiles;
  /** For a position or a CGP line: a named set, or the tournament rules with some changed, as they are by default. */
  rules?: RulesName | Partial<Rules>;
}

/** What a caller can add to a question about a position. */
export interface WhatIfOptions {
  /** Up to 100 moves that are always tried and listed, beyond `limit`. An illegal one is refused as a game would. */
  include?: readonly (Move | string)[];
  /** Tiles that are known to be on the next player's rack. They must be among the unseen. */
  opponentHolds?: Tiles;
}

export function withOpponentHolding(view: MoverView, given: Tiles | undefined): MoverView {
  if (given === undefined) return view;
  const { alphabet } = view.edition;
  const tiles = inOrder(alphabet.require(given, ANALYSIS.opponentsTiles));
  const [count, most] = [tiles.length, view.rackSizes[1]];
  if (count > most) throw new ScrabbleError('BAD_INPUT', ANALYSIS.holdsTooMany({ count, most }));
  const [lacking] = subtractTiles(view.unseen, tiles).missing;
  if (lacking === undefined) return { ...view, opponentHolds: tiles };
  const unseen = view.unseen.filter((tile) => tile === lacking).length;
  const tile = alphabet.nameOf(lacking);
  throw new ScrabbleError(
    'BAD_INPUT',
    unseen === 0 ? ANALYSIS.notUnseen({ tile }) : ANALYSIS.tooFewUnseen({ tile, count: unseen }),
  );
}

/** `given` has the rules of the record that the position came from, if any. */
export function viewOfPosition(
  position: Position,
  { dictionary, rules: chosen }: SubjectOptions,
  given?: Rules,
): MoverView {
  if (!isPosition(position) || !Array.isArray(position.racks))
    throw badArgument('The subject', 'a Game, a Scorekeeper, a position or a CGP line', position);
  const { edition, words } = stateOf(position.board);
  const { cells, racks, scores, ...counts } = startOf(position);
  if (racks[0].length === 0) throw new ScrabbleError('BAD_INPUT', REVIEW.emptyRack);
  const rules = given ?? tournamentWith(edition, chosen, rulesStatedIn(position, racks.length));
  restOfSet(edition, rules.blanks, cells, racks.flat());

  const view = viewAt({
    edition,
    words: (dictionary === undefined && words) || wordsFor(edition, dictionary),
    rules,
    cells,
    rack: racks[0],
    rackSizes: racks.map(() => edition.rackSize),
    scores,
    ...counts,
  });
  if (view.unseen.length === 0) throw new ScrabbleError('GAME_OVER', REVIEW.noOtherTiles);
  requireUnstalled(view, rules);
  return view;
}

export function viewOfLog(log: GameLog, { dictionary, rack: given, rules: chosen }: SubjectOptions): MoverView {
  if (chosen !== undefined) throw new ScrabbleError('BAD_INPUT', REVIEW.ownRules);
  requireUnfinished(log);
  const { edition, rules, words, isDealt } = log;
  const { cells, turn, scores, lastPlay } = log.publicState;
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
    ...countsFrom(turn, log.publicState),
  });
  if (view.rackSizes.includes(0)) throw new ScrabbleError('GAME_OVER', REVIEW.someoneOut);
  return log.events.at(-1)?.type === 'play' ? { ...view, lastPlay } : view;
}

export function viewOfSubject(subject: Subject, options: SubjectOptions): MoverView {
  if (hasLog(subject)) return viewOfLog(logOf(subject), options);
  return viewOfPosition(typeof subject === 'string' ? parseCGP(subject, options) : subject, options);
}
