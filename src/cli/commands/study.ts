import type { Command } from 'commander';
import { STUDY } from '../../messages/terminal-cards';
import { quote, ScrabbleError } from '../../support/errors';
import { readText } from '../../support/text-file';
import { parseCardFile } from '../../training/cards/card-file';
import { mergeDecks } from '../../training/cards/deck';
import { READY_LISTS, wordsFound, type ReadyList } from '../../training/cards/ready-lists';
import { readDeck, STUDY_FILE } from '../../training/cards/saved-study';
import type { Dictionary } from '../../words/dictionary';
import type { WordQuery } from '../../words/look-up';
import { WORD_LIST } from '../../words/word-list';
import { missedWords } from '../files/missed-words';
import { readFile, shownPath, STANDARD_INPUT, warnAbout } from '../files/read-file';
import { StudyFile } from '../files/study-file';
import { studyLoop } from '../games/study-loop';
import { EXIT, print, printJson, programName, warn } from '../terminal/output';
import { Prompt } from '../terminal/prompt';
import {
  addWordListOptions,
  jsonOption,
  loadDictionary,
  oneOf,
  repeated,
  requireListInFile,
  type DictionaryFlag,
  type JsonFlag,
} from './options';
import { addSearchOptions, queryOf, type SearchFlags } from './options/search';

interface Flags extends DictionaryFlag, SearchFlags, JsonFlag {
  list?: ReadyList[];
  tiles?: string;
  file?: string[];
  missed?: string[];
  player?: string;
  progress?: string;
  merge?: string;
  remove?: boolean;
  quiz: boolean;
}

const LIST_NAMES = Object.keys(READY_LISTS) as ReadyList[];
const SKIPS_SHOWN = 3;

/** With no word list of the user's own, --column is that of --file. */
const listFlags = (flags: Flags): Flags => (flags.file && !flags.dictionary ? { ...flags, column: undefined } : flags);

function warnOfSkipped(entries: readonly string[]): void {
  if (entries.length > 0)
    warn(STUDY.skipped({ count: entries.length, examples: entries.slice(0, SKIPS_SHOWN).map(quote).join(', ') }));
}

function wordsInFile(path: string, { edition }: Dictionary, { encoding, column, dictionary }: Flags): string[] {
  const skipped: string[] = [];
  const words = readFile(path, WORD_LIST, (bytes) =>
    parseCardFile(bytes, {
      edition,
      encoding,
      column: dictionary === undefined ? column : undefined,
      onWarning: warnAbout(path),
      onSkip: ({ entry }) => skipped.push(entry),
    }),
  );
  warnOfSkipped(skipped);
  return words;
}

/** Undefined if no flag selects words. An order selects none, and taken as a search it would be the whole list. */
function searchOf(flags: Flags): WordQuery | undefined {
  const { exact, order, ...filters } = {
    ...queryOf(flags),
    includes: flags.includes || undefined,
    tiles: flags.tiles?.replace(/[._]/g, '?'),
  };
  if (Object.values(filters).every((value) => value === undefined)) return undefined;
  const hasRanks = filters.from !== undefined || filters.to !== undefined;
  return { ...filters, exact, order: hasRanks ? 'probability' : order };
}

/** The words of every source that was given, or undefined if none was. */
async function chosenWords(typed: string[], dictionary: Dictionary, flags: Flags): Promise<string[] | undefined> {
  const search = searchOf(flags);
  const { missed, player } = flags;
  // "--list sevens --to 100" reads as a part of that list, but would be all of it and a hundred of every length.
  if (search && (typed.length > 0 || flags.list || flags.file || missed))
    throw new ScrabbleError('BAD_INPUT', STUDY.searchAlone);
  const sources = [
    ...(typed.length > 0 ? [typed] : []),
    ...(flags.list ?? []).map((name) => READY_LISTS[name](dictionary)),
    ...(search ? [wordsFound(dictionary, search)] : []),
    ...(flags.file ?? []).map((path) => wordsInFile(path, dictionary, flags)),
    ...(missed && player !== undefined
      ? [await missedWords(missed, player, dictionary.edition, listFlags(flags))]
      : []),
  ];
  return sources.length > 0 ? sources.flat() : undefined;
}

async function study(typed: string[], flags: Flags): Promise<void> {
  requireListInFile(flags);
  if (Boolean(flags.missed) !== (flags.player !== undefined))
    throw new ScrabbleError('BAD_INPUT', STUDY.missedAndPlayer);
  const dictionary = loadDictionary(listFlags(flags));
  const file = new StudyFile(dictionary, flags.progress);
  const tell = flags.json ? warn : print;
  const chosen = await chosenWords(typed, dictionary, flags);
  if (flags.remove && !chosen) throw new ScrabbleError('BAD_INPUT', STUDY.removeWhat);
  if (flags.merge !== undefined) {
    const text = readFile(flags.merge, STUDY_FILE, (bytes) => {
      const contents = readText(bytes, STUDY_FILE);
      // A trial, so that a refusal names this file.
      mergeDecks({ edition: dictionary.edition, cards: new Map() }, readDeck(contents));
      return contents;
    });
    tell(STUDY.merged({ path: shownPath(flags.merge), count: await file.change((cards) => cards.merge(text)) }));
  }
  // The exit code of a game file that was skipped outranks a negative answer.
  if (chosen?.length === 0) {
    process.exitCode ||= EXIT.negativeAnswer;
    warn(STUDY.nothingFound);
    if (!flags.json) return;
  } else if (chosen && flags.remove) {
    const count = await file.change((cards) => cards.remove(chosen));
    if (count === 0) process.exitCode ||= EXIT.negativeAnswer;
    tell(STUDY.removed({ count }));
  } else if (chosen) {
    const { added, skipped } = await file.change((cards) => cards.add(chosen));
    warnOfSkipped(skipped);
    tell(STUDY.added({ count: added }));
  }
  const cards = file.read();
  if (flags.json) return printJson({ path: file.path, size: cards.size, due: cards.due() });
  if (cards.size === 0) return print(STUDY.noCards({ program: programName() }));
  print(STUDY.standing({ size: cards.size, due: cards.due().length, path: shownPath(file.path) }));
  const isInputUsed = [flags.merge, ...(flags.file ?? []), ...(flags.missed ?? [])].includes(STANDARD_INPUT);
  if (flags.quiz && !flags.remove && !isInputUsed)
    await Prompt.open((prompt) => studyLoop(prompt, file, dictionary, chosen));
}

export function addStudy(program: Command): void {
  const command = program
    .command('study')
    .description('learn words with anagram cards; it asks those that you add, or else all that are due')
    .argument('[words...]', 'words or alphagrams to add')
    .option('--list <name>', `add a ready list: ${LIST_NAMES.join(', ')}`, repeated(oneOf('--list', LIST_NAMES)))
    .option('--file <file>', 'add the words or alphagrams in a file', repeated(String))
    .option('--missed <games...>', 'add the bingos and tops that --player missed in these files or folders')
    .option('--player <name>', 'whose misses')
    .option('--tiles <tiles>', 'add the words that these tiles make; this and the options below are a search');
  addSearchOptions(command)
    .option('--remove', 'remove the cards of those words, and add none; their history is kept')
    .option('--progress <file>', 'keep progress in this file, and not in the data folder')
    .option('--merge <file>', "take in the cards and answers of another progress file, such as the page's")
    .option('--no-quiz', 'only add cards and say how many are due');
  addWordListOptions(command).addOption(jsonOption()).action(study);
}
