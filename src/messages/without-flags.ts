// The page has no command line, so it rewords each message that names a flag.
import { BOARD_FILES } from './board-files';
import { EDITIONS, UNKNOWN_PART } from './edition-files';
import type { Message } from './message';
import { TEXT_FILES } from './text-files';
import { LISTS } from './word-lists';

/** A flag in brackets can simply go. */
const withoutAsides = [BOARD_FILES, EDITIONS, LISTS, TEXT_FILES, UNKNOWN_PART]
  .flatMap((catalog) => Object.values<Message | ((params: never) => Message)>(catalog))
  .map((message) => (typeof message === 'function' ? message({} as never) : message))
  .filter(({ english }) => english.includes('(--'))
  .map(({ key, english }): [string, string] => [key, english.replace(/ \(--[a-z]+\)/g, '')]);

const NO_LIST = 'The {name} edition has no built-in word list. Add your own under Word lists.';

/** Patterns by key, for `reword`. */
export const WITHOUT_FLAGS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(withoutAsides),
  'editions.noList': NO_LIST,
  'editions.debianList': NO_LIST,
};
