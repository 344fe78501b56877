// Puzzles from duplicate, where only the score counts.
import type { MoverView } from '../../analysis/view';
import type { Cells } from '../../board/cells';
import { parseCGP, type Position } from '../../board/cgp';
import type { Move, Play } from '../../board/move';
import type { MoveInput } from '../../board/move-input';
import { readMove } from '../../board/notation';
import { Duplicate } from '../../game/duplicate/duplicate';
import { duplicateRules } from '../../game/duplicate/rules';
import type { DuplicateSetup } from '../../game/duplicate/setup';
import { judgeBeside, mark, readSlip, readTop } from '../../game/duplicate/slips';
import { missedTop } from '../../game/duplicate/state';
import { ruleOn, tiedTops } from '../../game/duplicate/tops';
import { PUZZLES } from '../../messages/puzzles';
import { unwrap } from '../../support/boundary';
import { ScrabbleError, textOf } from '../../support/errors';
import { playersNamed } from '../duplicate-players';
import { answerWords } from './answer-words';
import { viewOfPuzzle, type ListOptions, type Puzzle } from './puzzle';
import { lesserBonusIn, positionOfRound } from './top-position';

const setupOf = ({ edition, words }: MoverView): DuplicateSetup => ({
  edition,
  words,
  rules: duplicateRules(edition, {}),
});

/** Each round whose top the `player` missed, or with no player every round. */
export function* topPuzzlesIn(game: Duplicate, player?: string, easy?: boolean): Generator<Puzzle> {
  const { setup, state } = Duplicate[unwrap](game);
  const isAllowed = answerWords(setup.edition, easy);
  const players = playersNamed(state, player);
  for (const round of state.past) {
    if (player !== undefined && !players.some((each) => missedTop(round, each))) continue;
    const { words } = ruleOn(setup, round.cellsBefore, round.draw.rack, round.top);
    if (words.every(({ word }) => isAllowed(word)))
      yield { position: positionOfRound(setup, round), kind: 'top', answer: structuredClone(round.top) };
  }
}

/** The answer to a position that was shared. */
export function topAt({ options }: Position, view: MoverView): Play {
  const [setup, { edition, cells, rack }] = [setupOf(view), view];
  const stated = options.answer && readMove(edition.alphabet, options.answer, { strict: true });
  const top = stated
    ? ruleOn(setup, cells, rack, readTop(setup, cells, rack, stated)).play
    : tiedTops(setup, cells, rack)[0];
  if (!top) throw new ScrabbleError('BAD_INPUT', PUZZLES.noClearAnswer);
  return top;
}

export interface WeighedTop {
  readonly view: MoverView;
  readonly move: Move;
  readonly score: number;
  readonly pointsLost: number;
  /** The board with the move on it. */
  readonly cells: Cells;
}

/** As in the game, the top's words stand even if the list lacks them. */
export function weighTop(puzzle: Puzzle, given: MoveInput, options: ListOptions): WeighedTop {
  const view = viewOfPuzzle(puzzle, options);
  const [setup, { edition, cells, rack }] = [setupOf(view), view];
  const top = ruleOn(setup, cells, rack, readTop(setup, cells, rack, puzzle.answer));
  const isWord = judgeBeside(setup, cells, rack, top.play);
  const { move, refusal } = mark(setup, cells, rack, readSlip(setup, cells, rack, given), isWord);
  if (refusal) throw new ScrabbleError(refusal.code, textOf(refusal), refusal);
  if ('pass' in move) return { view, move, cells, score: 0, pointsLost: top.play.score };
  const tried = ruleOn(setup, cells, rack, move);
  const bonus = tried.tiles.length === edition.rackSize - 1 ? lesserBonusIn(parseCGP(puzzle.position)) : 0;
  const score = tried.play.score + bonus;
  return {
    view,
    move: { ...tried.play, score } as Play,
    cells: tried.cells,
    score,
    pointsLost: Math.max(0, top.play.score - score),
  };
}
