import type { Command } from 'commander';
import { badArgument } from '../../support/arguments';
import { findBuiltInRange } from '../../chain/built-in-ranges';
import { CHAIN_LEVELS, type ChainLevel } from '../../chain/choose-word';
import { warningAbout } from '../../chain/describe';
import { atMostLargestRange, type Range } from '../../chain/range';
import { rangeOfList } from '../../chain/ranges/language.range.wordchain';
import { DEFAULT_SESSION_MINUTES, DEFAULT_TURN_SECONDS, SCORINGS } from '../../chain/settings';
import { WordChain } from '../../chain/word-chain';
import { ENGLISH } from '../../editions/edition';
import { wordSetOf } from '../../words/dictionary-option';
import { printable } from '../../support/errors';
import { loadRanges, resolveRange } from '../files/load-ranges';
import { Meanings } from '../games/meanings';
import { chooseRanges } from '../games/range-menu';
import { CHAIN_HELP, ChainSession } from '../games/chain';
import { editionOption } from './options/edition';
import {
  columnOption,
  dictionaryOption,
  encodingOption,
  loadDictionary,
  requireListInFile,
  oneOf,
  repeated,
  seedOption,
  serverOption,
  type DictionaryFlag,
} from './options';
import { colors, print, warn } from '../terminal/output';
import { askForNames, computerNames, standInName } from '../terminal/names';
import { Prompt } from '../terminal/prompt';
import { wrap } from '../terminal/text';

interface Flags extends DictionaryFlag {
  range?: string[];
  plugins?: string[];
  computer?: ChainLevel[];
  scoring?: (typeof SCORINGS)[number];
  turnSeconds: number;
  sessionMinutes: number;
  deadEnds: boolean;
  dict?: string;
  seed?: number;
}

function timeLimit(flag: string): (text: string) => number {
  return (text) => {
    if (!/^(\d*\.?\d+|off)$/.test(text)) throw badArgument(flag, 'a number, or 0 for no limit', text);
    return Number(text) || 0;
  };
}

/** The words that --dictionary or --edition puts in the place of English, if either does. */
function chosenWords(flags: Flags): string | Range | null {
  const { edition = ENGLISH } = flags;
  const isEnglish = edition.language === 'english';
  if (flags.dictionary === undefined && isEnglish) return null;
  requireListInFile(flags);
  const dictionary = loadDictionary(flags);
  const list = wordSetOf(dictionary);
  if (!isEnglish)
    return (
      list.builtIn ??
      rangeOfList(
        'your word list',
        () => edition,
        () => list,
      )
    );
  const words = atMostLargestRange(dictionary).map((word) => word.toLowerCase());
  return { name: 'your word list', words: () => words };
}

async function pickRanges(flags: Flags, prompt: Prompt): Promise<(string | Range)[] | null> {
  const plugIns = (await Promise.all((flags.plugins ?? []).map((path) => loadRanges(path, flags)))).flat();
  const named = (await Promise.all((flags.range ?? []).map((text) => resolveRange(text, plugIns, flags)))).flat();
  const words = chosenWords(flags);
  if (words) return [words, ...named.filter((range) => range !== 'english')];
  return named.length === 0 && prompt.isInteractive ? chooseRanges(prompt, plugIns) : named;
}

function introduce(choices: readonly (string | Range)[], { turnSeconds, sessionMinutes, scoring }: Flags): void {
  const ranges = (choices.length > 0 ? choices : ['english']).flatMap((each) =>
    typeof each === 'string' ? (findBuiltInRange(each)?.range ?? []) : each,
  );
  const rules = [
    ranges.some((range) => range.follows)
      ? 'No word may repeat.'
      : 'Each word starts with the last letter of the one before, and none repeats.',
    ...ranges.map(({ name, description }) => printable(description ?? `Words come from ${name}.`)),
    scoring === 'letters' ? 'Words score their Scrabble letter values.' : 'Words score a point a letter.',
    turnSeconds > 0 ? `You have ${turnSeconds} seconds a turn.` : '',
    sessionMinutes > 0 ? `After ${sessionMinutes} minutes the top score wins.` : '',
  ];
  print([colors.bold('Word chain'), ...wrap([...rules.filter(Boolean), CHAIN_HELP].join(' ')), '']);
  const warning = warningAbout(ranges.map(({ name }) => name));
  if (warning) warn(`Warning: ${warning}`);
}

async function playChain(given: string[], flags: Flags, prompt: Prompt): Promise<void> {
  const { computer: levels = [], scoring, turnSeconds, sessionMinutes, deadEnds } = flags;
  const range = await pickRanges(flags, prompt);
  const count = Math.max(given.length, 2 - levels.length);
  // A script's lines are all words, so it is asked nothing.
  const standIns = Array.from({ length: count }, (_, seat) => given[seat] ?? standInName(seat));
  const people = range && (prompt.isInteractive ? await askForNames(prompt, given, count) : standIns);
  if (!range || !people) return;

  const meanings = new Meanings(prompt, flags.dict);
  const chain = new WordChain({
    players: [...people, ...computerNames(levels)],
    range,
    scoring,
    turnSeconds,
    sessionMinutes,
    deadEnds,
  });
  introduce(range, flags);
  await new ChainSession(chain, [...people.map(() => null), ...levels], flags.seed, prompt, meanings).run();
}

export function addChain(program: Command): void {
  program
    .command('chain')
    .description('play word chain in the terminal')
    .argument('[name...]', 'two or more players')
    .option(
      '-r, --range <range>',
      'a language, cities, movies, three, rhymes, or a file or folder; repeat it to combine',
      repeated(String),
    )
    .option('--plugins <path>', 'add the ranges in a file or folder to the menu and to --range', repeated(String))
    .option(
      '-c, --computer <level>',
      `add a computer player: ${CHAIN_LEVELS.join(', ')}`,
      repeated(oneOf('--computer', CHAIN_LEVELS)),
    )
    .option('--scoring <way>', 'length (the default) or letters, for Scrabble values', oneOf('--scoring', SCORINGS))
    .option(
      '--turn-seconds <seconds>',
      'the time for a reply; 0 for no limit',
      timeLimit('--turn-seconds'),
      DEFAULT_TURN_SECONDS,
    )
    .option(
      '--session-minutes <minutes>',
      'the length of the session; 0 for no limit',
      timeLimit('--session-minutes'),
      DEFAULT_SESSION_MINUTES,
    )
    .option('--no-dead-ends', 'refuse any word that has no reply')
    .addOption(serverOption())
    .addOption(seedOption())
    .addOption(editionOption())
    .addOption(dictionaryOption())
    .addOption(columnOption())
    .addOption(encodingOption())
    .action((names: string[], flags: Flags) => Prompt.open((prompt) => playChain(names, flags, prompt)));
}
