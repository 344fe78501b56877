// Options and arguments that several commands share.
import { Option, type Command } from 'commander';
import { requireInteger, requireOneOf } from '../../../support/arguments';
import { FILE_ERRORS, FILE_NOTES } from '../../../messages/terminal-files';
import { quote, ScrabbleError } from '../../../support/errors';
import { RULES_NAMES } from '../../../game/rules/rules';
import { parseDictAddress } from '../../../meanings/dict-protocol';
import type { Edition } from '../../../editions/edition';
import { Dictionary } from '../../../words/dictionary';
import { requireColumn, type Column } from '../../../words/list-column';
import { eachWordIn, wordsIn } from '../../../words/look-up';
import { MEGABYTE, requireEncoding } from '../../../support/text-file';
import { WORD_LIST, type SkippedEntry } from '../../../words/word-list';
import { editionOption, type EditionFlag } from './edition';
import { readFile, readTextFile, shownPath, STANDARD_INPUT, warnAbout } from '../../files/read-file';
import { warn } from '../../terminal/output';

export interface JsonFlag {
  json?: boolean;
}

export interface EncodingFlag {
  encoding?: string;
}

export interface DictionaryFlag extends EditionFlag, EncodingFlag {
  dictionary?: string;
  column?: Column;
}

export function wholeNumber(flag: string, least?: number, most?: number): (text: string) => number {
  return (text) => requireInteger(/^-?\d{1,15}$/.test(text) ? Number(text) : text, flag, least, most);
}

export function oneOf<Choice extends string>(flag: string, choices: readonly Choice[]): (text: string) => Choice {
  return (text) => requireOneOf(text.toLowerCase(), flag, choices);
}

/** Lets an option be given more than once. */
export function repeated<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export const threadsOption = (): Option =>
  new Option('--threads <count>', 'the default is one for each core').argParser(wholeNumber('--threads', 1, 256));
export const jsonOption = (): Option => new Option('--json', 'print the result as JSON');
export const dictionaryOption = (): Option => new Option('-d, --dictionary <file>', 'use your own word list');
export const columnOption = (): Option =>
  new Option('--column <column>', "the heading or number of the word list's column").argParser((text) =>
    requireColumn(/^\d+$/.test(text) ? Number(text) : text),
  );
export const encodingOption = (): Option =>
  new Option('--encoding <name>', 'the encoding of the files that are read, such as windows-1250').argParser(
    requireEncoding,
  );
export const seedOption = (): Option =>
  new Option('--seed <number>', 'make the same random choices every time').argParser(wholeNumber('--seed'));
export const rulesOption = (byDefault: string): Option =>
  new Option('--rules <name>', `home (no blanks in English) or tournament; the default is ${byDefault}`).argParser(
    oneOf('--rules', RULES_NAMES),
  );

export const serverOption = (): Option =>
  new Option('--dict <address>', 'take meanings from a DICT server, dict://host[:port]').argParser(
    (text) => parseDictAddress(text) && text,
  );

/** Adds the options of a `DictionaryFlag`. */
export function addWordListOptions(command: Command): Command {
  for (const option of [editionOption, dictionaryOption, columnOption, encodingOption]) command.addOption(option());
  return command;
}

const SKIPS_SHOWN = 3;

export function wordListName({ dictionary: path }: DictionaryFlag, { language }: Edition): string {
  return path === undefined ? `the built-in ${language} list` : shownPath(path);
}

/** The word list in a file, or the built-in one. It reports what it skipped. */
export function loadDictionary({ dictionary: path, column, encoding, edition }: DictionaryFlag): Dictionary {
  if (path === undefined && column !== undefined) throw new ScrabbleError('BAD_INPUT', FILE_ERRORS.columnWithoutList);
  if (path === undefined) return new Dictionary(undefined, { edition });
  const examples: SkippedEntry[] = [];
  let skipped = 0;
  const dictionary = readFile(path, WORD_LIST, (bytes) => {
    if (bytes.length > MEGABYTE) warn(FILE_NOTES.building({ path: shownPath(path) }));
    return Dictionary.parse(bytes, {
      edition,
      column,
      encoding,
      onWarning: warnAbout(path),
      onSkip: (entry) => ++skipped <= SKIPS_SHOWN && examples.push(entry),
    });
  });
  if (skipped > 0) {
    const shown = examples.map((each) => FILE_NOTES.skippedEntry({ ...each, entry: quote(each.entry) }));
    const note = skipped > SKIPS_SHOWN ? FILE_NOTES.skippedMany : FILE_NOTES.skipped;
    warn(note({ count: skipped, path: shownPath(path), examples: shown.join(', ') }));
  }
  return dictionary;
}

/** A game's moves come from standard input, so its word list cannot. */
export function requireListInFile({ dictionary }: DictionaryFlag): void {
  if (dictionary === STANDARD_INPUT) throw new ScrabbleError('BAD_INPUT', FILE_ERRORS.listFromInput);
}

/** The words on the command line, or else those on standard input, of which there may be millions. */
export function* wordsOrInput(words: string[], flags: DictionaryFlag): Generator<string, void> {
  // An argument is one entry, as "ice cream" is, unless it is punctuated as a list.
  const split = (typed: string): string[] =>
    /[,;]|[.!]$/.test(typed) && /\p{L}/u.test(typed) ? wordsIn(typed) : [typed];
  if (words.length > 0) return yield* words.flatMap(split);
  if (flags.dictionary === STANDARD_INPUT)
    throw new ScrabbleError('BAD_INPUT', 'Standard input holds the word list, so give the words as arguments.');
  if (process.stdin.isTTY) warn('Type some words, then Ctrl-D.');
  const text = readTextFile(STANDARD_INPUT, WORD_LIST, flags, (text) => text);
  if (eachWordIn(text).next().done)
    throw new ScrabbleError('BAD_INPUT', 'Give at least one word, as an argument or on standard input.');
  yield* eachWordIn(text);
}
