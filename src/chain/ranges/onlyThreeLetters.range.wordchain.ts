import { RANGES } from '../../messages/chain-rules';
import { say } from '../../messages/message';
import type { Range } from '../range';

export const onlyThreeLetters: Range = {
  name: 'onlyThreeLetters',
  get description() {
    return say(RANGES.three);
  },
  // The lexicon gives the reason, since wording it for each English word took longer than indexing the rest.
  accepts: (word) => /^\p{L}{3}$/u.test(word),
};
