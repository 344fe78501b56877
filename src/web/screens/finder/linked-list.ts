// The word list that a link to a position names, so that whoever opens it sees the same plays.
import type { Edition } from '../../../editions/edition';
import { WORDS_TEXT } from '../../../messages/page/words';
import type { ListId } from '../../worker/lists';
import { allLists, chosenList, listsFor } from '../lists/known-lists';

const BUILT_IN = 'built-in';
const LONGEST_NAME = 100;

export interface LinkedList {
  readonly id: ListId;
  readonly name: string;
}

/** What follows the position in an address. A list's name is for someone who lacks the list. */
export function listSuffix(list: ListId): string {
  const name = allLists().find(({ fingerprint }) => fingerprint === list)?.name;
  return `&${new URLSearchParams({ ...(name && { name: name.slice(0, LONGEST_NAME) }), list: list || BUILT_IN })}`;
}

/** The list that an address names, unless this browser would use it anyway. */
export function linkedListIn(address: string, edition: Edition): LinkedList | undefined {
  const fields = new URLSearchParams(address);
  const given = fields.get('list')?.slice(0, LONGEST_NAME);
  const id = given === BUILT_IN ? '' : given;
  if (!given || id === undefined || id === chosenList(edition)) return undefined;
  return { id, name: fields.get('name')?.slice(0, LONGEST_NAME) || WORDS_TEXT.unnamedList };
}

export const isInBrowser = ({ id }: LinkedList, edition: Edition): boolean =>
  id === '' || listsFor(edition).some(({ fingerprint }) => fingerprint === id);
