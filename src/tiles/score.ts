import { badArgument } from '../support/arguments';
import { tileValue } from './tile-value';

const RACK_SIZE = 7;
const BINGO_BONUS = 50;

/**
 * The points for a word played from a rack: its letter values, plus 50 if it uses all seven tiles.
 * Case does not matter, and the dictionary is not consulted.
 *
 * @throws `BAD_INPUT` unless the word is one to seven letters from A to Z.
 */
export function score(word: string): number {
  if (typeof word !== 'string') throw badArgument('A word', 'a string', word);
  if (!/^[A-Za-z]+$/.test(word)) throw badArgument('A word', 'made of the letters A to Z', word);
  if (word.length > RACK_SIZE) throw badArgument('A word', `at most ${RACK_SIZE} letters long`, word);

  let points = 0;
  for (const letter of word) points += tileValue(letter);
  return word.length === RACK_SIZE ? points + BINGO_BONUS : points;
}

/**
 * The word that scores most, as it was given. On a tie a seven-letter word wins, else the shortest, else the first.
 *
 * @throws `BAD_INPUT` for anything but an array of at least one word that {@link score} accepts.
 */
export function highestScoreFrom(words: readonly string[]): string {
  if (!Array.isArray(words)) throw badArgument('The words', 'an array', words);
  if (words.length === 0) throw badArgument('The number of words', 'at least 1', 0);

  let best: string = words[0];
  for (const word of words) {
    if (beats(word, best)) best = word;
  }
  return best;
}

function beats(word: string, best: string): boolean {
  if (score(word) !== score(best)) return score(word) > score(best);
  if (best.length === RACK_SIZE) return false;
  return word.length === RACK_SIZE || word.length < best.length;
}
