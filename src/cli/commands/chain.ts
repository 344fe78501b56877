import type { Command } from 'commander';
import { findBuiltInRange } from '../../chain/built-in-ranges';
import { CHAIN_LEVELS, type ChainLevel } from '../../chain/choose-word';
import { warningAbout } from '../../chain/describe';
import { atMostLargestRange, type Range } from '../../chain/range';
import { rangeOfList } from '../../chain/ranges/language.range.wordchain';
import { DEFAULT_SESSION_MINUTES, DEFAULT_TURN_SECONDS, SCORINGS } from '../../chain/settings';
import { ENGLISH } from '../../editions/edition';
import { say } from '../../messages/message';
import { CHAIN } from '../../messages/terminal';
import { chainKind } from '../../session/kinds/chain';
import { badArgument } from '../../support/arguments';
import { printable } from '../../support/errors';
import { wordSetOf } from '../../words/dictionary-option';
import { loadRanges, resolveRange } from '../files/load-ranges';
import { ChainLoop } from '../games/chain-loop';
import { Meanings } from '../games/meanings';
import { chooseRanges } from '../games/range-menu';
import { askForNames, computerNames, standInName } from '../terminal/names';
import { colors, print, warn } from '../terminal/output';
import { Prompt } from '../terminal/prompt';
import { wrap } from '../terminal/text';
import {
  addWordListOptions,
  loadDictionary,
  oneOf,
  repeated,
  requireListInFile,
  seedOption,
  serverOption,
  type DictionaryFlag,
} from './options';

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
        CHAIN.ownList,
        () => edition,
        () => list,
      )
    );
  const words = atMostLargestRange(dictionary).map((word) => word.toLowerCase());
  return { name: CHAIN.ownList, words: () => words };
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
    ranges.some((range) => range.follows) ? CHAIN.noRepeats : CHAIN.lastLetter,
    ...ranges.map(({ name, description }) => printable(description ?? CHAIN.wordsFrom({ name }))),
    scoring === 'letters' ? CHAIN.letters : CHAIN.length,
    turnSeconds > 0 ? CHAIN.turnLimit({ seconds: turnSeconds }) : '',
    sessionMinutes > 0 ? CHAIN.sessionLimit({ minutes: sessionMinutes }) : '',
  ];
  print([colors.bold(CHAIN.title), ...wrap(say([rules, CHAIN.help])), '']);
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
  const live = chainKind.create({
    players: [...people, ...computerNames(levels)],
    rules: { range, scoring, turnSeconds, sessionMinutes, deadEnds },
    settings: { computers: [...people.map(() => null), ...levels] },
  });
  introduce(range, flags);
  await new ChainLoop(live, flags.seed, prompt, meanings).run();
}

export function addChain(program: Command): void {
  addWordListOptions(program.command('chain'))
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
    .action((names: string[], flags: Flags) => Prompt.open((prompt) => playChain(names, flags, prompt)));
}
