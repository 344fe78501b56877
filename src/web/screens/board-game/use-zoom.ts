import { useLayoutEffect, useState } from 'preact/hooks';

/** A smaller board's squares are large enough as they are. */
const SMALLEST_ZOOMED = 13;
const FINGER_PIXELS = 36;

export interface Zoom {
  canZoom: boolean;
  isZoomed: boolean;
  toggle: () => void;
  onLand: () => void;
  /** Shows the whole board, until another tile lands. */
  reset: () => void;
}

/** The board zooms in where a tile lands, unless the player has zoomed out during this turn. */
export function useZoom(size: number, isSmall: boolean, turnId: string): Zoom {
  const [state, setState] = useState<'whole' | 'zoomed' | 'declined'>('whole');
  useLayoutEffect(() => setState('whole'), [turnId]);
  const canZoom = isSmall && size >= SMALLEST_ZOOMED;
  return {
    canZoom,
    isZoomed: canZoom && state === 'zoomed',
    toggle: () => setState(state === 'zoomed' ? 'declined' : 'zoomed'),
    // A tablet's squares are large enough too.
    onLand: () => state === 'whole' && Math.min(innerWidth, innerHeight) / size < FINGER_PIXELS && setState('zoomed'),
    reset: () => state === 'zoomed' && setState('whole'),
  };
}
