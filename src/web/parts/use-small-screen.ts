import { useLayoutEffect, useState } from 'preact/hooks';

/** The same as the query for small screens in table.css. */
const SMALL = '(max-width: 859px), (max-height: 479px)';

export function useSmallScreen(): boolean {
  const [isSmall, setSmall] = useState(matchMedia(SMALL).matches);
  useLayoutEffect(() => {
    const query = matchMedia(SMALL);
    query.onchange = () => setSmall(query.matches);
    return () => void (query.onchange = null);
  }, []);
  return isSmall;
}
