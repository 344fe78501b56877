import { RANGES } from '../../messages/chain-rules';
import { readPackLines } from '../../platform/read-pack';
import { namedThings } from '../named-things';
import type { Range } from '../range';

export const worldCities: Range = {
  name: 'worldCities',
  get description() {
    return RANGES.cities;
  },
  ...namedThings(() =>
    readPackLines('cities').map((line) => {
      const [name, country, ...otherNames] = line.split('\t');
      return { name, otherNames, meaning: `${name}, ${country}` };
    }),
  ),
};
