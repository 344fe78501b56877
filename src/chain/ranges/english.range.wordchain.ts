import { readPackLines } from '../../platform/load';
import { builtInDictionary } from '../../words/dictionary';
import type { Range } from '../range';

export const english: Range = {
  name: 'english',
  description: 'Any English word or proper noun.',
  *words() {
    for (const word of builtInDictionary()) yield word.toLowerCase();
    yield* readPackLines('properNouns');
  },
};
