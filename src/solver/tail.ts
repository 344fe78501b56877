import { ANY_LETTER } from '../words/graph';

/**
 * A span from its anchor on, with any tiles just before the anchor. Spans that end on the same square share a tail, and
 * differ only in their head: the empty squares before the anchor, which have no tile beside them.
 */
export class Tail {
  anchor = 0;
  start = 0;
  end = 0;
  /** How many of its squares are empty. */
  size = 0;
  /** Which board tiles it holds (see sorted-subracks.ts), the hash of their letters, and the offset of the last. */
  kind = 0;
  hash = 0;
  keyOffset = 0;
  /** The letters allowed on the last square after the anchor that does not take every tile of the rack. */
  lastCheck = ANY_LETTER;
  factor = 1;
  /** What the board's tiles score in the main word, before its factor, and in the cross-words. */
  boardPoints = 0;
  crossPoints = 0;
  /** How many times more the new tiles count on letter premiums and in cross-words, and the most that this adds. */
  letterTimes = 0;
  crossTimes = 0;
  letterExtra = 0;
  crossExtra = 0;
}
