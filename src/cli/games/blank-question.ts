// Whether the small letters of a play such as "8H Ox" or "8H Cat" are blanks, which only the table knows.
import type { Move } from '../../board/move';
import { doubtfulBlanks, readMove } from '../../board/notation';
import type { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import type { TurnEvent } from '../../game/events';
import { symbolsOf } from '../../editions/alphabet';
import { orRefusal } from '../../support/errors';

export interface BlankQuestion {
  /** Such as "Is the X a blank? It scores 2 if so, and 18 if not." */
  readonly text: string;
  readonly ifBlank: Move;
  readonly ifNot: Move;
}

/** Null unless both readings of a typed play are possible. Each is tried through `enter`, and taken back. */
export function blankQuestion(
  keeper: Scorekeeper,
  typed: string,
  enter: (move: Move) => TurnEvent,
): BlankQuestion | null {
  const { alphabet } = keeper.edition;
  const ifNot = readMove(alphabet, typed);
  const blanks = 'word' in ifNot ? doubtfulBlanks(alphabet, typed) : [];
  if (blanks.length === 0) return null;
  const ifBlank = { ...ifNot, blanks };
  const [marked, plain] = [ifBlank, ifNot].map((move) => {
    const tried = orRefusal(() => ({ ok: true as const, turn: enter(move) }));
    if (tried.ok) keeper.undo();
    return tried.ok && tried.turn.type === 'play' ? tried.turn.play : null;
  });
  if (!marked || !plain || marked.blanks.join() === plain.blanks.join()) return null;
  const letters = marked.blanks.map((place) => symbolsOf(marked.word)[place]);
  const question = letters.length > 1 ? `Are the ${letters.join(' and ')} blanks?` : `Is the ${letters[0]} a blank?`;
  return { text: `${question} It scores ${marked.score} if so, and ${plain.score} if not.`, ifBlank, ifNot };
}
