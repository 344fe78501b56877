import { RANGES } from '../../messages/chain-rules';
import { say } from '../../messages/message';
import { readPackLines } from '../../platform/read-pack';
import { namedThings } from '../named-things';
import type { Range } from '../range';

/** "Them" is not the film M. */
const SHORTEST_BARE_TITLE = 4;

/** `note` has a film's years, and then "series" if one has its name. A meaning is English, as its data is. */
function meaningOf(name: string, note: string): string {
  const years = note.replace(/(, )?series$/, '');
  if (years === '') return `${name}, a series of films`;
  return `${name}, a film of ${years}${years === note ? '' : ', and its series'}`;
}

const { thingNamed, ...films } = namedThings(() =>
  readPackLines('movies').map((line) => {
    const [name, note, ...otherNames] = line.split('\t');
    return { name, otherNames, meaning: meaningOf(name, note) };
  }),
);

export const movieNames: Range = {
  name: 'movieNames',
  get description() {
    return say(RANGES.movies);
  },
  ...films,
  // People say "the Joker" and "the Barbie movie".
  canonical(word) {
    const forms = [word, word.replace(/(the)?movie$/, '')].flatMap((form) => [form, form.replace(/^the/, '')]);
    return films.canonical(
      forms.find((form) => (form === word || form.length >= SHORTEST_BARE_TITLE) && thingNamed(form)) ?? word,
    );
  },
};
