// Word study, for the page.
import { editionOf } from '../../../editions/edition';
import { readText } from '../../../support/text-file';
import { parseCardFile } from '../../../training/cards/card-file';
import { deckName } from '../../../training/cards/deck';
import { READY_LISTS, wordsFound, type ReadyList } from '../../../training/cards/ready-lists';
import { readDeck, STUDY_FILE } from '../../../training/cards/saved-study';
import { answerUnlessRemoved, BATCH_SIZE, dueAmong, questionFor, type Question } from '../../../training/cards/sitting';
import type { AddedCards, CardResult } from '../../../training/cards/word-study';
import type { Dictionary } from '../../../words/dictionary';
import { dictionaryFor } from '../lists';
import { queryOf, type InList, type TypedQuery } from '../look-up';
import { changeStudy, mergeIntoStore, readStudy } from './card-store';

export type CardSource =
  { ready: ReadyList } | { search: TypedQuery } | { file: Uint8Array; encoding?: string } | { words: string[] };

export interface Batch {
  size: number;
  /** How many are due, among the chosen words if there are any. */
  dueCount: number;
  questions: Question[];
}

const dictionaryOf = ({ edition, list }: InList): Promise<Dictionary> => dictionaryFor(editionOf(edition), list);

function wordsOf(dictionary: Dictionary, source: CardSource, skipped: string[]): string[] {
  if ('ready' in source) return READY_LISTS[source.ready](dictionary);
  if ('search' in source) return wordsFound(dictionary, queryOf(source.search));
  if ('words' in source) return source.words;
  const { file, encoding } = source;
  return parseCardFile(file, { edition: dictionary.edition, encoding, onSkip: ({ entry }) => skipped.push(entry) });
}

export const CARD_CALLS = {
  async nextCards(inList: InList, chosen?: string[]): Promise<Batch> {
    const dictionary = await dictionaryOf(inList);
    const study = await readStudy(dictionary);
    const due = dueAmong(dictionary.edition.alphabet, study.due(), chosen);
    const questions = due.slice(0, BATCH_SIZE).map((alphagram) => questionFor(dictionary, alphagram));
    return { size: study.size, dueCount: due.length, questions };
  },

  async hasQWithoutU(inList: InList): Promise<boolean> {
    return READY_LISTS['q-without-u'](await dictionaryOf(inList)).length > 0;
  },

  async addCards(inList: InList, source: CardSource): Promise<AddedCards & { words: string[] }> {
    const dictionary = await dictionaryOf(inList);
    const unreadable: string[] = [];
    const words = wordsOf(dictionary, source, unreadable);
    const { added, skipped } = await changeStudy(dictionary, (study) => study.add(words));
    return { added, skipped: unreadable.concat(skipped), words };
  },

  async removeCards(inList: InList, source: CardSource): Promise<number> {
    const dictionary = await dictionaryOf(inList);
    const words = wordsOf(dictionary, source, []);
    return changeStudy(dictionary, (study) => study.remove(words));
  },

  async answerCard(inList: InList, alphagram: string, words: string[]): Promise<CardResult | null> {
    return changeStudy(await dictionaryOf(inList), (study) => answerUnlessRemoved(study, alphagram, words));
  },

  async progressFile(inList: InList): Promise<{ name: string; text: string }> {
    const dictionary = await dictionaryOf(inList);
    return { name: deckName(dictionary.edition), text: (await readStudy(dictionary)).toText() };
  },

  /** The file goes to the cards of its own edition, which need not be the one that is shown. */
  async loadProgress(file: string | Uint8Array): Promise<{ edition: InList['edition']; changed: number }> {
    const deck = readDeck(readText(file, STUDY_FILE));
    return { edition: deck.edition.choice, changed: await mergeIntoStore(deck) };
  },

  checkProgress: (texts: string[]): void => texts.forEach(readDeck),
};
