// The word lists that this browser has, and which is chosen for each language. The worker stores their words.
import { useState } from 'preact/hooks';
import { editionOf, type Edition } from '../../../editions/edition';
import { hasBuiltInList } from '../../../editions/named';
import { WORDS_TEXT } from '../../../messages/page/words';
import { suits, type ListLabel } from '../../../session/word-lists';
import { askToKeepStorage, attempt, recall, remember } from '../../client/local/storage';
import { useListEvent } from '../../parts/list-request';
import type { ListId } from '../../worker/lists';

const KEY = 'scrabble-kit:lists';

const parsed = <Value>(read: () => string | null | undefined): Value | undefined =>
  attempt(() => JSON.parse(read() ?? '') as Value);

/** The list that the site offers to everyone. */
export const SERVER_LIST = parsed<ListLabel>(
  () => document.querySelector<HTMLMetaElement>('meta[name="scrabble-kit-list"]')?.content,
);

export const ownLists = (): ListLabel[] => parsed<ListLabel[]>(() => localStorage.getItem(KEY)) ?? [];

/** It throws if storage is full. */
export function setOwnLists(lists: readonly ListLabel[]): void {
  localStorage.setItem(KEY, JSON.stringify(lists));
  askToKeepStorage();
}

export const allLists = (): ListLabel[] => [...(SERVER_LIST ? [SERVER_LIST] : []), ...ownLists()];

export const isSameList = (a: ListLabel, b: ListLabel): boolean =>
  a.fingerprint === b.fingerprint && suits(a, editionOf(b.edition));

export function listsFor(edition: Edition): ListLabel[] {
  const lists = allLists().filter((list) => suits(list, edition));
  return lists.filter(({ fingerprint }, at) => lists.findIndex((other) => other.fingerprint === fingerprint) === at);
}

const choiceKey = ({ language, alphabet }: Edition): string => `list:${language ?? alphabet.letters.join()}`;

/** The last one chosen for this language. If that is gone, it is the site's or the built-in one, never another of yours. */
export function chosenList(edition: Edition): ListId {
  const chosen = recall('localStorage', choiceKey(edition));
  const offered = listsFor(edition).map(({ fingerprint }) => fingerprint);
  if (chosen === undefined) return offered[0] ?? '';
  if (['', ...offered].includes(chosen)) return chosen;
  return SERVER_LIST && suits(SERVER_LIST, edition) ? SERVER_LIST.fingerprint : '';
}

export function chooseList(edition: Edition, list: ListId): void {
  remember('localStorage', choiceKey(edition), list);
}

export function useList(edition: Edition): [ListId, (list: ListId) => void] {
  const [, redraw] = useState(0);
  useListEvent('added', () => redraw((count) => count + 1));
  const choose = (list: ListId): void => {
    chooseList(edition, list);
    redraw((count) => count + 1);
  };
  return [chosenList(edition), choose];
}

export const describeLabel = ({ name, size }: ListLabel): string => WORDS_TEXT.listLabel({ name, size });

export function describeList(list: ListId, edition?: Edition): string {
  const label = allLists().find(({ fingerprint }) => fingerprint === list);
  if (list === '') return edition && !hasBuiltInList(edition.language) ? WORDS_TEXT.noWordList : WORDS_TEXT.builtInList;
  return label ? describeLabel(label) : WORDS_TEXT.originalList;
}
