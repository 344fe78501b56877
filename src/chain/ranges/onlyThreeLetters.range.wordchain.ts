import type { Range } from '../range';

export const onlyThreeLetters: Range = {
  name: 'onlyThreeLetters',
  description: 'Only words of three letters.',
  accepts: (word) => /^\p{L}{3}$/u.test(word) || 'Only words of exactly three letters count.',
};
