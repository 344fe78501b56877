import { useEffect, useState } from 'preact/hooks';
import { onStorageChange } from './storage';

/** Draws a component again whenever a saved game may have changed. */
export function useStorage(): void {
  const [, redraw] = useState(0);
  useEffect(() => onStorageChange(() => redraw((count) => count + 1)), []);
}
