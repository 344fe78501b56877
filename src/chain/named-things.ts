import { lazy } from '../support/cache';
import { lettersAndDigits } from '../support/accents';
import type { Range } from './range';

export interface NamedThing {
  name: string;
  otherNames: string[];
  meaning: string;
}

type Callbacks = Required<Pick<Range, 'words' | 'canonical' | 'describe'>>;

/** The callbacks for a list of things with several names each. A thing's own name outranks another's other name. */
export function namedThings<Thing extends NamedThing>(
  list: () => Thing[],
): Callbacks & { thingNamed(word: string): Thing | undefined } {
  const byName = lazy(() => {
    const things = list();
    const owners = new Map<string, Thing>();
    const claim = (name: string, thing: Thing): void => {
      const key = lettersAndDigits(name);
      if (!owners.has(key)) owners.set(key, thing);
    };
    for (const thing of things) claim(thing.name, thing);
    for (const thing of things) for (const name of thing.otherNames) claim(name, thing);
    return { things, owners };
  });
  return {
    words: () => [
      ...byName().things.map(({ name }) => name),
      ...byName().things.flatMap(({ otherNames }) => otherNames),
    ],
    canonical: (word) => byName().owners.get(word)?.name ?? word,
    describe: (word) => byName().owners.get(word)?.meaning || undefined,
    thingNamed: (word) => byName().owners.get(word),
  };
}
