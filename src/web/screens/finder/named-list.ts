// The word list that a position names, so that it has the same plays on another day, and for whoever opens its link.
import type { Edition } from '../../../editions/edition';
import { hasBuiltInList } from '../../../editions/named';
import { WORDS_TEXT } from '../../../messages/page/words';
import type { NamedList } from '../../client/local/kept-positions';
import type { ListId } from '../../worker/lists';
import { allLists, chosenList, listsFor } from '../lists/known-lists';

const BUILT_IN = 'built-in';
const LONGEST_NAME = 100;

export function nameList(id: ListId): NamedList {
  const label = allLists().find(({ fingerprint }) => fingerprint === id);
  return { id, name: label?.name.slice(0, LONGEST_NAME) ?? '' };
}

/** What follows the position in an address. A list's name is for someone who lacks the list. */
export function listSuffix(list: ListId): string {
  const { name } = nameList(list);
  return `&${new URLSearchParams({ ...(name && { name }), list: list || BUILT_IN })}`;
}

/** The list that an address names, unless this browser would use it anyway. */
export function listInAddress(address: string, edition: Edition): NamedList | undefined {
  const fields = new URLSearchParams(address);
  const given = fields.get('list')?.slice(0, LONGEST_NAME);
  const id = given === BUILT_IN ? '' : given;
  if (!given || id === undefined || id === chosenList(edition)) return undefined;
  // Whoever made the link had no list, which is no reason to go without one here.
  if (id === '' && !hasBuiltInList(edition.language)) return undefined;
  return { id, name: fields.get('name')?.slice(0, LONGEST_NAME) || WORDS_TEXT.unnamedList };
}

export const isInBrowser = ({ id }: NamedList, edition: Edition): boolean =>
  id === '' || listsFor(edition).some(({ fingerprint }) => fingerprint === id);

/** The list that finds a position's plays. */
export const listOf = ({ edition, namedList }: { edition: Edition; namedList?: NamedList }): ListId =>
  namedList && isInBrowser(namedList, edition) ? namedList.id : chosenList(edition);
