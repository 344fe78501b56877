// A game that is played or scored here, as against one that is read from a record.
import { unwrap } from '../support/boundary';
import type { WordSet } from '../words/word-set';
import { Game } from './play/game';
import { Scorekeeper } from './scorekeeper/scorekeeper';
import { bagSizeAt } from './scorekeeper/sheet';

export type LiveGame = Game | Scorekeeper;

export function isLive(value: unknown): value is LiveGame {
  return value instanceof Game || value instanceof Scorekeeper;
}

/** Null for a scorekeeper that has no word list. */
export function wordsOf(game: LiveGame): WordSet | null {
  return game instanceof Game ? Game[unwrap](game).words : Scorekeeper[unwrap](game).setup.words;
}

/** For a scorekeeper, it is what the bag should hold. */
export function bagSizeOf(game: LiveGame): number {
  if (game instanceof Game) return game.tilesRemaining();
  const { setup, sheet } = Scorekeeper[unwrap](game);
  return bagSizeAt(setup, sheet.publicState);
}
