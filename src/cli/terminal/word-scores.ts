// What `score` and `best` do in an edition. The library's own two functions take no options, and so stay English.
import type { Edition } from '../../editions/edition';
import { badArgument } from '../../support/arguments';
import { highestScoreFrom, score } from '../../tiles/score';

export function scoreIn(edition: Edition | undefined, word: string): number {
  if (!edition) return score(word);
  const { length } = edition.split(word);
  if (length < 1 || length > edition.rackSize) throw badArgument('A word', `1 to ${edition.rackSize} tiles long`, word);
  return edition.score(word) + (length === edition.rackSize ? edition.bingoBonus : 0);
}

export function bestIn(edition: Edition | undefined, words: readonly string[]): string {
  if (!edition) return highestScoreFrom(words);
  // On a tie a whole rack wins, else the shortest, else the first.
  const ranked = words.map((word) => ({
    word,
    points: scoreIn(edition, word),
    length: edition.split(word).length % edition.rackSize,
  }));
  return ranked.sort((a, b) => b.points - a.points || a.length - b.length)[0].word;
}
