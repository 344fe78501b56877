// The `score` and `best` commands. The library's two functions are English only, so other editions are scored here.
import type { Command } from 'commander';
import type { Edition } from '../../editions/edition';
import { badArgument } from '../../support/arguments';
import { highestScoreFrom, score } from '../../tiles/score';
import { editionOption } from './options/edition';
import { encodingOption, jsonOption, wordsOrInput, type DictionaryFlag, type JsonFlag } from './options';
import { print, printJson } from '../terminal/output';

function scoreIn(edition: Edition | undefined, word: string): number {
  if (!edition) return score(word);
  const { length } = edition.split(word);
  if (length < 1 || length > edition.rackSize) throw badArgument('A word', `1 to ${edition.rackSize} tiles long`, word);
  return edition.score(word) + (length === edition.rackSize ? edition.bingoBonus : 0);
}

function bestIn(edition: Edition | undefined, words: readonly string[]): string {
  if (!edition) return highestScoreFrom(words);
  // On a tie a whole rack wins, else the shortest, else the first.
  const ranked = words.map((word) => ({
    word,
    points: scoreIn(edition, word),
    length: edition.split(word).length % edition.rackSize,
  }));
  return ranked.sort((a, b) => b.points - a.points || a.length - b.length)[0].word;
}

function addCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('[word...]', 'the words; with none, they are read from standard input')
    .addOption(editionOption())
    .addOption(encodingOption())
    .addOption(jsonOption());
}

export function addScore(program: Command): void {
  const command = addCommand(program, 'score', 'score words that fit on a rack');
  command.action((words: string[], flags: DictionaryFlag & JsonFlag) => {
    const scores = [...wordsOrInput(words, flags)].map((word) => ({ word, score: scoreIn(flags.edition, word) }));
    if (flags.json) printJson(scores);
    else print(scores.map((scored) => `${scored.word} ${scored.score}`));
  });
}

export function addBest(program: Command): void {
  const command = addCommand(program, 'best', 'pick the word that scores most');
  command.action((words: string[], flags: DictionaryFlag & JsonFlag) => {
    const word = bestIn(flags.edition, [...wordsOrInput(words, flags)]);
    if (flags.json) printJson({ word, score: scoreIn(flags.edition, word) });
    else print(`${word} ${scoreIn(flags.edition, word)}`);
  });
}
