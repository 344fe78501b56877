import { RANGES } from '../../messages/chain-rules';
import { say } from '../../messages/message';
import { readPackLines } from '../../platform/read-pack';
import { lettersAndDigits } from '../../support/accents';
import { lazy } from '../../support/cache';
import { namedThings } from '../named-things';
import type { Range } from '../range';

const placeKey = (name: string): string => lettersAndDigits(name.replace(/^the /i, '').replace('&', 'and'));

const pack = lazy(() => {
  const rows = readPackLines('cities').map((line) => line.split('\t'));
  // A row with no city has a country or a state, and then its other names.
  const places = rows.filter(([name]) => name === '').map(([, ...names]) => names.map(placeKey));
  return { cities: rows.filter(([name]) => name !== ''), namesOfPlace: new Map(places.map((all) => [all[0], all])) };
});

const { thingNamed, ...cities } = namedThings(() =>
  pack().cities.map(([name, places, ...otherNames]) => ({
    name,
    otherNames,
    places,
    meaning: `${name}, ${places.split('|', 1)[0]}`,
  })),
);

/** Whether some words name nothing but places in which a city or a namesake lies, as "Texas, USA" does for Paris. */
function liesIn(city: string, words: readonly string[]): boolean {
  const places = thingNamed(lettersAndDigits(city))?.places.split('|').map(placeKey) ?? [];
  const names = new Set(places.flatMap((place) => pack().namesOfPlace.get(place) ?? place));
  const isPlace = (from: number, to?: number): boolean => names.has(placeKey(words.slice(from, to).join(' ')));
  return isPlace(0) || words.some((_, at) => isPlace(0, at) && isPlace(at));
}

/** "Paris" for "Paris, France" or "Paris Texas". Any other text is left as it is. */
export function withoutPlace(text: string): string {
  if (thingNamed(lettersAndDigits(text))) return text;
  for (const gap of [...text.matchAll(/[\s,(]+/g)].reverse()) {
    const city = text.slice(0, gap.index);
    if (liesIn(city, text.slice(gap.index + gap[0].length).split(/[\s,(]+/))) return city;
  }
  return text;
}

export const worldCities: Range = {
  name: 'worldCities',
  get description() {
    return say(RANGES.cities);
  },
  ...cities,
};
