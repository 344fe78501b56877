// The screen is named after the # in the address, so a reload comes back to it on any host and under any path.
import { useEffect, useState } from 'preact/hooks';

export function linkTo(...parts: string[]): string {
  return `#/${parts.join('/')}`;
}

export function goTo(...parts: string[]): void {
  location.hash = linkTo(...parts);
}

export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return hash.split('/').slice(1);
}
