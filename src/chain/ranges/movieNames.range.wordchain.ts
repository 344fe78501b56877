import { readPackLines } from '../../platform/read-pack';
import { namedThings } from '../named-things';
import type { Range } from '../range';

function otherTitles(title: string): string[] {
  const spellings = [title, title.replaceAll(' & ', ' and '), title.replaceAll(' and ', ' & ')];
  const titles = spellings.flatMap((spelling) => [spelling, spelling.replace(/^(The|An?) /, '')]);
  return [...new Set(titles)].slice(1);
}

export const movieNames: Range = {
  name: 'movieNames',
  description: 'Film titles, with or without a leading The, A or An.',
  ...namedThings(() =>
    readPackLines('movies').map((line) => {
      const [name, years] = line.split('\t');
      return { name, otherNames: otherTitles(name), meaning: `${name}, a film of ${years}` };
    }),
  ),
};
