// Reads and changes the stored cards. Each change is one transaction, so two tabs at once lose no answer.
import { get, update } from 'idb-keyval';
import { CARDS } from '../../../messages/cards';
import { ScrabbleError } from '../../../support/errors';
import { deckName, mergeDecks } from '../../../training/cards/deck';
import { formatDeck, type Deck, readDeck } from '../../../training/cards/saved-study';
import { WordStudy } from '../../../training/cards/word-study';
import type { Dictionary } from '../../../words/dictionary';
import { studyKey } from '../stored-studies';

/** Kept so that the text is parsed again only if another tab has changed it. */
let seen: { text: string; dictionary: Dictionary; study: WordStudy } | undefined;

const keyOf = ({ edition }: Dictionary | Deck): string => studyKey(deckName(edition));

function refuse(error: unknown): never {
  throw error instanceof ScrabbleError ? error : new ScrabbleError('BAD_FILE', CARDS.notStored);
}

function opened(text: string | undefined, dictionary: Dictionary): WordStudy {
  if (text === undefined) return new WordStudy({ dictionary });
  if (seen?.dictionary !== dictionary || seen.text !== text)
    seen = { text, dictionary, study: WordStudy.fromJSON(text, { dictionary }) };
  return seen.study;
}

async function rewrite<Result>(key: string, change: (text?: string) => [string, Result]): Promise<Result> {
  const results: Result[] = [];
  // Being async, this turns the throw of a browser with no IndexedDB into a refusal too.
  const store = async (): Promise<void> =>
    update<string>(key, (old) => {
      const [text, result] = change(old);
      results.push(result);
      return text;
    });
  await store().catch(refuse);
  return results[0];
}

export async function readStudy(dictionary: Dictionary): Promise<WordStudy> {
  const read = async (): Promise<string | undefined> => get<string>(keyOf(dictionary));
  return opened(await read().catch(refuse), dictionary);
}

export function changeStudy<Result>(dictionary: Dictionary, action: (study: WordStudy) => Result): Promise<Result> {
  return rewrite(keyOf(dictionary), (old) => {
    const study = opened(old, dictionary);
    seen = undefined;
    const result = action(study);
    seen = { text: study.toText(), dictionary, study };
    return [seen.text, result];
  });
}

/** Resolves to how many cards are new or changed. It needs no word list. */
export function mergeIntoStore(theirs: Deck): Promise<number> {
  return rewrite(keyOf(theirs), (old) => {
    const ours = old === undefined ? { edition: theirs.edition, cards: new Map() } : readDeck(old);
    const changed = mergeDecks(ours, theirs);
    return [formatDeck(ours), changed];
  });
}
