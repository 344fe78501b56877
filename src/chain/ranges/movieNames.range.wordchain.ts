import { readPackLines } from '../../platform/read-pack';
import { namedThings } from '../named-things';
import type { Range } from '../range';

export const movieNames: Range = {
  name: 'movieNames',
  description: 'Films and series, by their full or everyday titles.',
  ...namedThings(() =>
    readPackLines('movies').map((line) => {
      const [name, years, ...otherNames] = line.split('\t');
      return { name, otherNames, meaning: `${name}, ${years ? `a film of ${years}` : 'a series of films'}` };
    }),
  ),
};
