// A slip is one player's answer in one round. It is marked only when the round closes.
import type { Cells } from '../../board/cells';
import type { Coordinates } from '../../board/coordinates';
import type { Placement, Play } from '../../board/move';
import { moveFrom } from '../../board/move-input';
import { formatPosition } from '../../board/notation';
import { withoutBrackets } from '../../editions/alphabet';
import { BOARD } from '../../messages/board';
import { DUPLICATE } from '../../messages/duplicate';
import { listText } from '../../messages/formats';
import { orRefusal, ScrabbleError, type Refusal } from '../../support/errors';
import type { Rack } from '../../tiles/rack';
import type { DuplicateSetup } from './setup';
import { ruleOn } from './tops';

export type Slip = Placement | { readonly pass: true };

export interface MarkedSlip {
  readonly move: Slip;
  /** Without any solo. */
  readonly score: number;
  readonly refusal?: Refusal;
}

/** It throws for what is no move at all. An illegal play is a slip like any other, and will score 0. */
export function readSlip(
  setup: DuplicateSetup,
  cells: Cells,
  rack: Rack,
  given: unknown,
  coordinates?: Coordinates,
): Slip {
  const { edition } = setup;
  const move = moveFrom(edition, cells, given, rack, coordinates);
  if ('exchange' in move) throw new ScrabbleError('BAD_INPUT', DUPLICATE.noExchanges);
  if ('pass' in move) return move;
  const ruling = orRefusal(() => ruleOn(setup, cells, rack, move));
  if ('play' in ruling) return placementOf(ruling.play);
  // Each slip is stored, so one that no board could hold is not taken.
  if (move.word.length > 5 * edition.size) throw new ScrabbleError('OUT_OF_BOUNDS', BOARD.farTooLong);
  // This throws for a square that has no name, such as 88H, which no save could hold.
  formatPosition(move);
  return move;
}

/** It throws unless the rack can lay it. Its words are not looked up. */
export function readTop(
  setup: DuplicateSetup,
  cells: Cells,
  rack: Rack,
  given: unknown,
  coordinates?: Coordinates,
): Placement {
  const move = moveFrom(setup.edition, cells, given, rack, coordinates);
  if (!('word' in move)) throw new ScrabbleError('BAD_INPUT', DUPLICATE.topIsPlay);
  return placementOf(ruleOn(setup, cells, rack, move).play);
}

const placementOf = ({ word, row, column, direction, blanks }: Play): Placement => ({
  word,
  row,
  column,
  direction,
  blanks,
});

/** The top's words stand even if the list lacks them, since an arbiter or a sheet vouches for them. */
export function judgeBeside(
  setup: DuplicateSetup,
  cells: Cells,
  rack: Rack,
  top: Placement,
): (word: string) => boolean {
  const { edition, words } = setup;
  const vouched = ruleOn(setup, cells, rack, top).words.map(({ word }) => word);
  return (word) => !words || vouched.includes(word) || words.hasTiles(edition.alphabet.read(word) ?? []);
}

/** `isWord` judges each word that the play forms. */
export function mark(
  setup: DuplicateSetup,
  cells: Cells,
  rack: Rack,
  move: Slip,
  isWord: (word: string) => boolean,
): MarkedSlip {
  if ('pass' in move) return { move, score: 0 };
  const verdict = orRefusal(() => {
    const { play, words: formed } = ruleOn(setup, cells, rack, move);
    const words = [...new Set(formed.map(({ word }) => word))].filter((word) => !isWord(word));
    if (words.length === 0) return play;
    const message = BOARD.notWords({ words: listText(words.map(withoutBrackets)), count: words.length });
    throw new ScrabbleError('NOT_A_WORD', message, { words });
  });
  return 'ok' in verdict ? { move, score: 0, refusal: verdict } : { move, score: verdict.score };
}
