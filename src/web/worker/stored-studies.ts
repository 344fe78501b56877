// Where the page keeps word study: in IndexedDB, as the text of one progress file for each alphabet.
import { getMany, keys } from 'idb-keyval';

export const studyKey = (deckName: string): string => `scrabble-kit:study:${deckName}`;

export async function storedStudies(): Promise<string[]> {
  const ours = (await keys()).filter((key) => String(key).startsWith(studyKey('')));
  return (await getMany<string>(ours)).filter((text) => text !== undefined);
}
