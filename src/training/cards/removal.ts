// A removed card stays in the save. That keeps its history, and stops a merge with an older copy from bringing it back.
import type { SavedCard } from './card';

export const isRemoved = ({ removed = -Infinity, restored = -Infinity }: SavedCard): boolean => removed > restored;

// The other time may be from a device whose clock is ahead, so each of these makes sure that its own is the later.
export function asRemoved(card: SavedCard, now: number): SavedCard {
  return { ...card, removed: Math.max(Math.round(now), (card.restored ?? -Infinity) + 1) };
}

export function asRestored(card: SavedCard, now: number): SavedCard {
  return { ...card, restored: Math.max(Math.round(now), (card.removed ?? -Infinity) + 1) };
}

/** `card` with the latest removal and restoration of two copies. It is `card` itself if the other has none later. */
export function withLatestRemoval(card: SavedCard, other: SavedCard): SavedCard {
  let latest = card;
  for (const field of ['removed', 'restored'] as const) {
    if ((other[field] ?? -Infinity) > (card[field] ?? -Infinity)) latest = { ...latest, [field]: other[field] };
  }
  return latest;
}
