import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { ENGLISH, type Edition } from '../../editions/edition';

/** The edition that boards and tiles are drawn in. */
export const EditionContext = createContext(ENGLISH);

export function useEdition(): Edition {
  return useContext(EditionContext);
}
