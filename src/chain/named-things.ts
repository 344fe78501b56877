import { lazy } from '../support/cache';
import { lettersAndDigits } from '../support/accents';
import type { Range } from './range';

export interface NamedThing {
  name: string;
  otherNames: string[];
  meaning: string | undefined;
}

/** The callbacks for a list of things with several names each. A thing's own name outranks another's other name. */
export function namedThings(list: () => NamedThing[]): Required<Pick<Range, 'words' | 'canonical' | 'describe'>> {
  const byName = lazy(() => {
    const things = list();
    const owners = new Map<string, NamedThing>();
    for (const thing of things)
      if (!owners.has(lettersAndDigits(thing.name))) owners.set(lettersAndDigits(thing.name), thing);
    for (const thing of things) {
      for (const name of thing.otherNames.map(lettersAndDigits)) if (!owners.has(name)) owners.set(name, thing);
    }
    return { things, owners };
  });
  return {
    words: () => [
      ...byName().things.map(({ name }) => name),
      ...byName().things.flatMap(({ otherNames }) => otherNames),
    ],
    canonical: (word) => byName().owners.get(word)?.name ?? word,
    describe: (word) => byName().owners.get(word)?.meaning,
  };
}
