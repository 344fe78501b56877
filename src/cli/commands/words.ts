import type { Command } from 'commander';
import { formatWord } from '../../board/notation';
import { symbolsOf, withoutBrackets } from '../../editions/alphabet';
import { offlineMeaning } from '../../meanings/definitions';
import { describeTiles } from '../../records/describe';
import { ScrabbleError } from '../../support/errors';
import type { Dictionary } from '../../words/dictionary';
import { SHORTEST_WORD } from '../../words/graph';
import type { FoundWord, Hooks } from '../../words/look-up';
import { addWordListOptions, jsonOption, loadDictionary, type DictionaryFlag, type JsonFlag } from './options';
import { addSearchOptions, queryOf, type SearchFlags } from './options/search';
import { EXIT, isScreen, print, printJson, SCREEN_WIDTH, warn } from '../terminal/output';
import { fit, table } from '../terminal/text';

interface Flags extends DictionaryFlag, JsonFlag, SearchFlags {
  details?: boolean;
}

type Details = FoundWord & Hooks & { meaning?: string };

/** A meaning gets at least this many columns, even if it then runs past the screen's edge. */
const NARROWEST_MEANING = 24;

function detailsOf(dictionary: Dictionary, found: FoundWord): Details {
  const meaning = dictionary.edition.language === 'english' ? offlineMeaning(found.word.toLowerCase()) : undefined;
  return { ...found, ...dictionary.hooks(found.word), meaning };
}

function detailsTable(all: readonly Details[]): string[] {
  const cells = all.map((each) => [
    describeTiles(each.front),
    withoutBrackets(formatWord(each)),
    describeTiles(each.back),
    each.score,
    ...(each.rank ? [each.rank] : []),
  ]);
  const isRanked = all[0].rank !== undefined;
  const [heading, ...lines] = table(
    [['Hooks', 'Word', 'Hooks', 'Points', ...(isRanked ? ['Rank'] : [])], ...cells],
    isRanked ? 'rllrr' : 'rllr',
  );
  const room = Math.max(NARROWEST_MEANING, (process.stdout.columns || SCREEN_WIDTH) - heading.length - 3);
  return [heading, ...lines.map((line, at) => `${line}  ${fit(all[at].meaning ?? '', room)}`.trimEnd())];
}

/** Says whether the tiles are a word as typed, since the user may have meant to look one up. */
function verdictOn(dictionary: Dictionary, tiles = ''): string[] {
  if (symbolsOf(tiles).length < SHORTEST_WORD || tiles.includes('?')) return [];
  const word = fit(withoutBrackets(tiles).toUpperCase(), 40);
  return [`${word} ${dictionary.isValidWord(tiles) ? 'is valid' : 'is not a word'}.`];
}

function listWords(typed: string | undefined, flags: Flags): void {
  const tiles = typed?.replace(/[._]/g, '?');
  const query = { ...queryOf(flags), tiles: tiles || undefined };
  const { json, details = isScreen && !json } = flags;
  if (Object.values({ ...query, exact: undefined }).every((value) => value === undefined))
    throw new ScrabbleError('BAD_INPUT', 'Give some tiles, such as "words RETAIN?", a --pattern or a --length.');
  const dictionary = loadDictionary(flags);
  const found = dictionary.search(query);
  const detailed = (): Details[] => found.map((each) => detailsOf(dictionary, each));
  if (found.length === 0) process.exitCode = EXIT.negativeAnswer;
  if (json) return printJson(details ? detailed() : found.map(({ word }) => word));
  if (details) print(verdictOn(dictionary, tiles));
  if (found.length === 0) warn('No words found.');
  else print(details ? detailsTable(detailed()) : found.map(({ word }) => withoutBrackets(word)));
}

export function addWords(program: Command): void {
  const command = program
    .command('words')
    .description('look a word up, or find words by their tiles, pattern or length')
    .argument('[tiles]', 'letters, with ? for a blank');
  addSearchOptions(command)
    .option('--details', 'add hooks, points and meanings, with blanks in lower case; a terminal does by default')
    .option('--no-details', 'list only the words, as a pipe gets them');
  addWordListOptions(command).addOption(jsonOption()).action(listWords);
}
