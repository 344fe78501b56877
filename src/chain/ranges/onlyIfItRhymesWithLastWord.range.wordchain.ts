// Words rhyme if they sound the same from their last stressed vowel on. The rhyme replaces the letter link, because
// demanding both would leave most common words with no reply.
import { CHAIN, RANGES } from '../../messages/chain-rules';
import { say, type Text } from '../../messages/message';
import { readPackLines } from '../../platform/read-pack';
import { lazy } from '../../support/cache';
import type { Range } from '../range';

const FEWEST_OPENING_RHYMES = 10;

/** Each word's groups of rhymes: more than one if it has several pronunciations. */
const groupsByWord = lazy(() => {
  const groups = new Map<string, string[][]>();
  for (const line of readPackLines('rhymes')) {
    const group = line.split(' ');
    for (const word of group) {
      const known = groups.get(word);
      if (known) known.push(group);
      else groups.set(word, [group]);
    }
  }
  return groups;
});

export const groupsOf = (word: string): string[][] => groupsByWord().get(word) ?? [];

const hasKnownSound = (word: string): boolean => groupsByWord().has(word);

export function doRhyme(a: string, b: string): boolean {
  const groups = groupsOf(a);
  return groupsOf(b).some((group) => groups.includes(group));
}

/** Why a word cannot be played, whatever it would follow; null if it can. */
export function soundFault(word: string, previous: string | undefined): Text | null {
  if (!hasKnownSound(word)) return CHAIN.unknownSound;
  const hasPlenty = previous !== undefined || groupsOf(word).some((group) => group.length > FEWEST_OPENING_RHYMES);
  return hasPlenty ? null : CHAIN.fewRhymes({ count: FEWEST_OPENING_RHYMES });
}

export const onlyIfItRhymesWithLastWord: Range = {
  name: 'onlyIfItRhymesWithLastWord',
  get description() {
    return say(RANGES.rhymes);
  },
  usesPrevious: true,
  accepts(word, previous) {
    const fault = soundFault(word, previous);
    return !fault || say(fault);
  },
  // A word with no known pronunciation passes here, so that `accepts` can give the true reason.
  follows: (previous, next) => doRhyme(previous, next) || !hasKnownSound(next),
};
