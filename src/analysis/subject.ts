// What a caller asks to have analysed, checked and turned into the mover's view.
import { stateOf } from '../board/board-state';
import type { EditionOptions } from '../editions/edition';
import { Game } from '../game/play/game';
import { isPosition, restOfSet, rulesStatedIn, startOf } from '../game/rules/position';
import { tournamentWith, type Rules } from '../game/rules/rules';
import { Scorekeeper } from '../game/scorekeeper/scorekeeper';
import { knownRack, tilesHeldBy } from '../game/scorekeeper/sheet';
import { awaitsAcceptance } from '../game/play/state';
import { parseCGP, type Position } from '../board/cgp';
import { badArgument, requireUnfinished, type Tiles } from '../support/arguments';
import { unwrap } from '../support/boundary';
import { ScrabbleError } from '../support/errors';
import { requireRack } from '../tiles/rack';
import { wordsFor, type DictionaryOptions } from '../words/dictionary-option';
import { stallsAfter } from './equity/stalling';
import { startingAt, viewAt, viewOf, type MoverView } from './view';

/** A game, a scorekeeper, a position, or a CGP line. The last two are played under tournament rules, but for `mcnz` and `etl`. */
export type Subject = Game | Scorekeeper | Position | string;

/** What says more of a {@link Subject}. */
export interface SubjectOptions extends DictionaryOptions, EditionOptions {
  /** For a scorekeeper: the mover's tiles. By default they are those known to be left from that player's last rack. */
  rack?: Tiles;
}

/** The position of a record has its `rules`. */
export function viewOfPosition(position: Position, { dictionary }: DictionaryOptions, given?: Rules): MoverView {
  if (!isPosition(position) || !Array.isArray(position.racks))
    throw badArgument('The subject', 'a Game, a Scorekeeper, a position or a CGP line', position);
  const { edition, words } = stateOf(position.board);
  const { cells, racks, scores, scorelessTurns } = startOf(position);
  if (racks[0].length === 0) throw new ScrabbleError('BAD_INPUT', 'The player to move has an empty rack.');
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
  if (view.unseen.length === 0) throw new ScrabbleError('GAME_OVER', 'The game is over: no one else has a tile.');
  if (stallsAfter(view, 0))
    throw new ScrabbleError('GAME_OVER', `The game is over after ${scorelessTurns} scoreless turns.`);
  return view;
}

function viewOfScorekeeper(keeper: Scorekeeper, { dictionary, rack: given }: SubjectOptions): MoverView {
  requireUnfinished(keeper);
  const { setup, sheet } = Scorekeeper[unwrap](keeper);
  const { edition, rules, names, words } = setup;
  const { cells, turn, scores, scorelessTurns } = sheet.publicState;
  const rack = given === undefined ? knownRack(setup, sheet) : requireRack(edition, given);
  if (rack.length === 0)
    throw new ScrabbleError('BAD_INPUT', 'The rack of the player to move is not known. Give it as the rack option.');
  restOfSet(edition, rules.blanks, cells, rack);
  const view = viewAt({
    edition,
    words: (dictionary === undefined && words) || wordsFor(edition, dictionary),
    rules,
    cells,
    rack,
    rackSizes: startingAt(
      turn,
      names.map((_, seat) => tilesHeldBy(setup, sheet, seat)),
    ),
    scores: startingAt(turn, scores),
    scorelessTurns,
  });
  if (view.rackSizes.includes(0)) throw new ScrabbleError('GAME_OVER', 'The game is over: someone has gone out.');
  return view;
}

export function viewOfSubject(subject: Subject, options: SubjectOptions): MoverView {
  if (subject instanceof Scorekeeper) return viewOfScorekeeper(subject, options);
  if (!(subject instanceof Game))
    return viewOfPosition(typeof subject === 'string' ? parseCGP(subject, options) : subject, options);
  requireUnfinished(subject);
  const { setup, state } = Game[unwrap](subject);
  if (awaitsAcceptance(setup, state))
    throw new ScrabbleError(
      'GAME_OVER',
      'The last play ends the game. All that is left is to accept it or to challenge it.',
    );
  const view = viewOf(subject);
  return options.dictionary === undefined ? view : { ...view, words: wordsFor(view.edition, options.dictionary) };
}
