// The screen is named after the # in the address, so a reload comes back to it on any host and under any path.
import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../client/local/storage';

export function linkTo(...parts: string[]): string {
  return `#/${parts.join('/')}`;
}

export function goTo(...parts: string[]): void {
  location.hash = linkTo(...parts);
}

/** Changes the address of the screen that is on show. Some browsers refuse to do that very often. */
export function replaceRoute(...parts: string[]): void {
  attempt(() => history.replaceState(null, '', linkTo(...parts)));
}

/** `visit` counts the screens that have been gone to. */
export function useRoute(): { route: string[]; visit: number } {
  const [{ hash, visit }, setPlace] = useState({ hash: location.hash, visit: 0 });
  useEffect(() => {
    const update = (): void => setPlace((last) => ({ hash: location.hash, visit: last.visit + 1 }));
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return { route: hash.split('/').slice(1), visit };
}
