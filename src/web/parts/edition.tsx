import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { editionOf, ENGLISH, type Edition } from '../../editions/edition';
import type { EditionSpec } from '../../editions/spec';

const EditionContext = createContext(ENGLISH);

interface InEditionProps {
  choice: string | EditionSpec;
  children: ComponentChildren;
}

/** Sets the edition that the boards and tiles inside it are drawn in. */
export function InEdition({ choice, children }: InEditionProps): JSX.Element {
  const edition = useMemo(() => editionOf(choice), [JSON.stringify(choice)]);
  return <EditionContext.Provider value={edition}>{children}</EditionContext.Provider>;
}

export function useEdition(): Edition {
  return useContext(EditionContext);
}
