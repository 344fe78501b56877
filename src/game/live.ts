import type { Game } from './play/game';
import type { Scorekeeper } from './scorekeeper/scorekeeper';

/** A game that is played or scored here, as against one that is read from a record. */
export type LiveGame = Game | Scorekeeper;
