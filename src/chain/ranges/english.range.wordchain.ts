import { RANGES } from '../../messages/chain-rules';
import { say } from '../../messages/message';
import { readPackLines } from '../../platform/read-pack';
import { Dictionary } from '../../words/dictionary';
import type { Range } from '../range';

export const english: Range = {
  name: 'english',
  get description() {
    return say(RANGES.english);
  },
  *words() {
    for (const word of new Dictionary()) yield word.toLowerCase();
    yield* readPackLines('properNouns');
  },
};
