// Every kind of game, and which of them a save is.
import type { Kind, KindName } from './kind';
import { chainKind } from './kinds/chain';
import { duplicateKind } from './kinds/duplicate';
import { gameKind } from './kinds/game';
import { scoresKind } from './kinds/scores';

export const KINDS: Readonly<Record<KindName, Kind>> = {
  game: gameKind,
  scores: scoresKind,
  chain: chainKind,
  duplicate: duplicateKind,
};

/** Null for text that is no save of ours. */
export function kindNameOf(save: string): KindName | null {
  try {
    const { format } = JSON.parse(save) as { format: unknown };
    return Object.values(KINDS).find(({ name }) => format === `scrabble-kit/${name}`)?.name ?? null;
  } catch {
    return null;
  }
}

/** Anything else goes to the board game, whose reader says what is wrong with it. */
export const kindOf = (save: string): Kind => KINDS[kindNameOf(save) ?? 'game'];
