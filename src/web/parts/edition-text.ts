// An edition as text, for an address or a setting: its name, or the JSON of one that came from a file.
import { editionOf, type Edition } from '../../editions/edition';
import { parseEdition } from '../../editions/edition-file';

export const writeEdition = ({ choice }: Edition): string =>
  typeof choice === 'string' ? choice : JSON.stringify(choice);

/** Throws if the text is no edition. */
export const readEdition = (text: string): Edition => (text.startsWith('{') ? parseEdition(text) : editionOf(text));
