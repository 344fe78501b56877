// The screen is named after the # in the address, so a reload comes back to it on any host and under any path.
import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../client/local/storage';

export function linkTo(...parts: string[]): string {
  return `#/${parts.join('/')}`;
}

export function goTo(...parts: string[]): void {
  location.hash = linkTo(...parts);
}

/** Opens the screen in the address afresh. */
export function reopenScreen(): void {
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Changes the address without navigating. Some browsers throw if that is done too often. */
export function replaceRoute(...parts: string[]): void {
  attempt(() => history.replaceState(null, '', linkTo(...parts)));
}

/** `visit` goes up with each navigation, so it can be the key of the screen. */
export function useRoute(): { route: string[]; visit: number } {
  const [{ hash, visit }, setPlace] = useState({ hash: location.hash, visit: 0 });
  useEffect(() => {
    const update = (): void => setPlace((last) => ({ hash: location.hash, visit: last.visit + 1 }));
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return { route: hash.split('/').slice(1), visit };
}
