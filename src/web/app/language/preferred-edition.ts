// The edition that each screen starts with.
import { Edition, editionOf, ENGLISH } from '../../../editions/edition';
import { hasBuiltInList } from '../../../editions/named';
import { recall, remember } from '../../client/local/storage';
import { listsFor } from '../../screens/lists/known-lists';
import { currentWording, languageFacts } from './wording';

/** Each language has its own, so that switching to one brings its edition. */
const key = (): string => `edition:${currentWording().language}`;

const hasWordsHere = (edition: Edition): boolean => hasBuiltInList(edition.language) || listsFor(edition).length > 0;

/** The edition of the page's language, if it has words; otherwise English. */
export function languageEdition(hasWords = hasWordsHere): Edition {
  const own = editionOf(languageFacts().edition);
  return hasWords(own) ? own : ENGLISH;
}

/** The edition that the person last set a game up with in place of the one on offer, or else the language's. */
export function preferredEdition(hasWords = hasWordsHere): Edition {
  const chosen = recall('localStorage', key()) ?? '';
  return Edition.names.includes(chosen) && hasWords(editionOf(chosen)) ? editionOf(chosen) : languageEdition(hasWords);
}

export function rememberEdition({ choice }: Edition): void {
  if (typeof choice === 'string' && choice !== preferredEdition().choice) remember('localStorage', key(), choice);
}
