import type { Move } from '../../../board/move';
import { parseMove, positionText } from '../../../board/notation';
import type { Edition } from '../../../editions/edition';
import { say } from '../../../messages/message';
import { MOVES } from '../../../messages/moves';
import { languageFacts } from './wording';

/** A move as the reader types it, in their coordinates and with their words for passing and exchanging. */
export function typedMove(edition: Edition, move: Move | string): Move | string {
  if (typeof move !== 'string') return move;
  const is = (typed: string, word: string): boolean => typed.localeCompare(word, 'en', { sensitivity: 'base' }) === 0;
  const [first, ...tiles] = move.trim().split(/\s+/);
  if (is(move.trim(), say(MOVES.pass))) return { pass: true };
  // With a number in it, it is a play of that word, as in "échange H 4 across".
  const isExchange = tiles.length > 0 && !/\d/.test(move) && is(first, say(MOVES.unknownExchange));
  const text = isExchange ? `exchange ${tiles.join(' ')}` : move;
  const read = parseMove(text, { edition, coordinates: languageFacts().coordinates });
  // Only the rack can tell whether LL is one tile to exchange or two.
  return 'word' in read ? read : text;
}

/** The start of a play across from the centre, for an example of what to type. */
export const EXAMPLE_START = positionText({ row: 7, column: 7, direction: 'across' });
