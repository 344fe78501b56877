import { useEffect, useState } from 'preact/hooks';

/** A signal that aborts when the component leaves the page. */
export function useUnmountSignal(): AbortSignal {
  const [controller] = useState(() => new AbortController());
  useEffect(() => () => controller.abort(), []);
  return controller.signal;
}
