import type { WordSet } from '../words/word-set';
import { logOf } from './log';
import type { Game } from './play/game';
import type { Scorekeeper } from './scorekeeper/scorekeeper';

/** A game that is played or scored here, as against one that is read from a record. */
export type LiveGame = Game | Scorekeeper;

export const wordsOf = (game: LiveGame): WordSet | null => logOf(game).words;
export const bagSizeOf = (game: LiveGame): number => logOf(game).bagSize;
