// Whether the small letters of a play such as "8H Ox" or "8H Cat" are blanks, which only the table knows.
import type { Move } from '../../board/move';
import { doubtfulBlanks, readMove } from '../../board/notation';
import { symbolsOf } from '../../editions/alphabet';
import type { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import { listText } from '../../messages/formats';
import { KEEP } from '../../messages/terminal';
import { checkMoveToEnter, type MoveToEnter } from '../../session/kinds/scores';

export interface BlankQuestion {
  /** Such as "Is the X a blank? It scores 2 if so, and 18 if not." */
  readonly text: string;
  readonly ifBlank: Move;
  readonly ifNot: Move;
  /** What the scorekeeper makes of it, with nobody to ask. */
  readonly isBlankByRule: boolean;
}

/** Null unless both readings of a typed play are possible. */
export function blankQuestion(keeper: Scorekeeper, entry: MoveToEnter & { move: string }): BlankQuestion | null {
  const { alphabet } = keeper.edition;
  const ifNot = readMove(alphabet, entry.move);
  const blanks = 'word' in ifNot ? doubtfulBlanks(alphabet, entry.move) : [];
  if (blanks.length === 0) return null;
  const ifBlank = { ...ifNot, blanks };
  const [marked, plain, byRule] = [ifBlank, ifNot, entry.move].map((move) => {
    const tried = checkMoveToEnter(keeper, { ...entry, move });
    return tried.ok && tried.turn.type === 'play' ? tried.turn.play : null;
  });
  if (!marked || !plain || marked.blanks.join() === plain.blanks.join()) return null;
  const letters = marked.blanks.map((place) => symbolsOf(marked.word)[place]);
  const text = KEEP.isBlank({
    letters: listText(letters),
    count: letters.length,
    ifSo: marked.score,
    ifNot: plain.score,
  });
  return { text, ifBlank, ifNot, isBlankByRule: Boolean(byRule?.blanks.length) };
}
