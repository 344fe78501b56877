// What stays the same through a game of duplicate.
import type { Placement } from '../../board/move';
import type { Edition } from '../../editions/edition';
import type { WordSet } from '../../words/word-set';
import type { DuplicateRules } from './rules';

export interface DuplicateSetup {
  readonly edition: Edition;
  /** Null if any word stands. */
  readonly words: WordSet | null;
  readonly rules: DuplicateRules;
  /** Without one, each draw is made securely when it is needed, so that no save can tell the next. */
  readonly seed?: number;
  /** The draws, as in `RU+ZXTEU`, and the tops of a game that is being replayed. */
  readonly sheet?: readonly { readonly draw: string; readonly top: Placement }[];
}
