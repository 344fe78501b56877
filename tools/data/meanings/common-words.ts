// One WordNet sense for each part of speech of each word of the game.
import { lettersAndDigits } from '../../../src/support/accents';
import type { Entry } from './entry';
import { isCoarse, isThing, likeliestSense } from './likeliest-sense';
import type { Lemma } from './wordnet-files';

/** Ranks below any count: a phrase such as "a while" defines the one word only as a last resort, as does a coarse sense. */
const LAST_RESORT = -1;
/** Ranks below a sense that is merely never used, so that "evens" is not the plural of a poet's word for evening. */
const BORROWED = -0.25;
/** A thing wins a tie unless it is spelt like an adjective, so that a teal is a bird before it is a colour. */
const THING_EDGE = 0.1;
const ADJECTIVE_ENDING = /(ic|al|ble|ive|y|ed|ing|ant|ent|less|ous|ine)$/;

export function commonEntries(lemmas: readonly Lemma[], gameWords: ReadonlySet<string>): Entry[] {
  const inUse = new Set(lemmas.filter(({ senses }) => senses.some(({ uses, spelling }) => uses > 0 && spelling === spelling.toLowerCase())).map(({ lemma }) => lemma));
  return lemmas.flatMap(({ lemma, part, senses }): Entry[] => {
    const word = lettersAndDigits(lemma);
    const common = senses.filter(({ spelling }) => spelling === spelling.toLowerCase());
    if (common.length === 0 || !gameWords.has(word)) return [];
    const sense = likeliestSense(common);
    if (lemma !== word && isCoarse(sense)) return [];
    const total = common.reduce((sum, { uses }) => sum + uses, 0);
    // The word is in use, but never as this noun, which is better known by another name.
    const isBorrowed = part === 'n' && total === 0 && inUse.has(lemma) && !isThing(sense) && !sense.spellings[0].includes(' ') && sense.spellings[0] !== sense.spelling;
    // A thing counts double, since "to hammer" is explained by the hammer and not the other way round.
    const uses = isThing(sense) ? 2 * total + (ADJECTIVE_ENDING.test(word) ? 0 : THING_EDGE) : isBorrowed ? BORROWED : total;
    return [{ word, part, origin: 'wordNet', uses: lemma === word && !isCoarse(sense) ? uses : LAST_RESORT, text: sense.gloss }];
  });
}
