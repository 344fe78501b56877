// The flags that play and keep share: the rules, and where the game is saved.
import { resolve } from 'node:path';
import { Option } from 'commander';
import { CHALLENGE_RULES, RULE_NAMES, type Rules, type RulesName } from '../../../game/rules/rules';
import { SAVE_ERRORS } from '../../../messages/terminal-files';
import type { Kind } from '../../../session/kind';
import type { GameSettings } from '../../../session/seats';
import { ScrabbleError } from '../../../support/errors';
import { SaveFile } from '../../files/save-file';
import { latestUnfinishedSave, openSaved } from '../../files/saved-games';
import { oneOf, requireListInFile, wholeNumber, type DictionaryFlag } from '.';

export interface GameFlags extends DictionaryFlag, Partial<Rules> {
  rules?: RulesName;
  save?: string;
  resume?: string | true;
}

export const saveOptions = (): Option[] => [
  new Option('--save <file>', 'where to save after every move; by default in your data folder'),
  new Option('--resume [file]', 'carry on a saved game; by default the latest unfinished one'),
];

/** The parser of options takes `null` for a missing value, so this word stands for it until the rules are gathered. */
const NO_LIMIT = 'none';

const limitOption = (flag: string, about: string): Option =>
  new Option(`${flag} <count>`, `rule: ${about}, or ${NO_LIMIT}`).argParser((text) =>
    text === NO_LIMIT ? text : wholeNumber(flag)(text),
  );

export const ruleOptions = (): Option[] => [
  new Option('--blanks <count>', "rule: blank tiles, up to the edition's number").argParser(wholeNumber('--blanks')),
  new Option('--going-out <way>', 'rule: transfer or double the leftover tiles'),
  new Option('--min-bag-to-exchange <count>', 'rule: tiles that the bag needs for an exchange').argParser(
    wholeNumber('--min-bag-to-exchange'),
  ),
  limitOption('--max-exchanges', 'exchanges for each player'),
  limitOption('--passes-to-end', 'passes in a row that end the game'),
  new Option('--challenge <rule>', `rule: ${CHALLENGE_RULES.join(', ')}`).argParser(
    oneOf('--challenge', CHALLENGE_RULES),
  ),
];

/** The rules say what is wrong with any other text. */
const amount = (text: string): number | string => (/^-?\d*\.?\d+$/.test(text) ? Number(text) : text);

export const clockOptions = (): Option[] => [
  new Option('--minutes <time>', "rule: each player's time for the game; by default there is no clock").argParser(
    amount,
  ),
  new Option('--increment-seconds <time>', 'rule: the time that each move gives back').argParser(amount),
  new Option('--overtime-minutes <time>', 'rule: how far a clock may run over; by default 10').argParser(amount),
];

/** The rules that have a flag of their own. */
export function changedRules(flags: GameFlags): Partial<Rules> {
  if (!('minutes' in flags) && ('incrementSeconds' in flags || 'overtimeMinutes' in flags))
    throw new ScrabbleError('BAD_INPUT', SAVE_ERRORS.needsClock);
  const valueOf = (given: unknown): unknown => (given === NO_LIMIT ? null : given);
  return Object.fromEntries(RULE_NAMES.filter((rule) => rule in flags).map((rule) => [rule, valueOf(flags[rule])]));
}

/** How to find the word list again. */
export function listSettings({ dictionary, column, encoding }: DictionaryFlag): Omit<GameSettings, 'computers'> {
  return {
    dictionaryFile: dictionary && resolve(dictionary),
    dictionaryColumn: column,
    dictionaryEncoding: dictionary && encoding,
  };
}

/** `fixed` are the command's other flags that only a new game can have. */
export function resume<Live>(
  kind: Kind<Live>,
  names: readonly string[],
  flags: GameFlags,
  fixed: readonly string[],
): [Live, SaveFile] {
  if (names.length > 0 || ['rules', ...RULE_NAMES, ...fixed].some((flag) => flag in flags)) {
    throw new ScrabbleError('BAD_INPUT', SAVE_ERRORS.fixedTerms);
  }
  requireListInFile(flags);
  const path = typeof flags.resume === 'string' ? flags.resume : (flags.save ?? latestUnfinishedSave(kind.name));
  const [game, saveFile] = SaveFile.resume(kind.name, path, (text) => openSaved(kind, text, flags));
  return [game, saveFile.movedTo(flags.save ?? path)];
}
