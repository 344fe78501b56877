import { RANGES } from '../../messages/chain-rules';
import type { Range } from '../range';

export const onlyThreeLetters: Range = {
  name: 'onlyThreeLetters',
  get description() {
    return RANGES.three;
  },
  accepts: (word) => /^\p{L}{3}$/u.test(word) || RANGES.notThree,
};
