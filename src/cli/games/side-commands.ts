// What a player can ask for both in a game and at a scorekeeper's prompt. Each returns a message.
import { existsSync, statSync } from 'node:fs';
import { isMove } from '../../game/rules/public-state';
import { wordsOf, type LiveGame } from '../../game/live';
import { offlineMeaning } from '../../meanings/definitions';
import { describeEvent } from '../../records/describe';
import { formatGCG } from '../../records/format-gcg';
import type { GameRecord } from '../../records/game-record';
import { GAME_RECORD } from '../../records/gcg-text';
import { parseGCG } from '../../records/parse-gcg';
import { orRefusal, quote, ScrabbleError } from '../../support/errors';
import { hasWord } from '../../words/graph';
import { wordsIn } from '../../words/look-up';
import { readFile, shownPath } from '../files/read-file';
import type { Prompt } from '../terminal/prompt';
import { fit } from '../terminal/text';
import { writeSafely } from '../files/write-file';

const MOST_WORDS = 12;

/** Who played, and each move, leaving out the tiles that a record may hide. */
function outlineOf({ players, events }: GameRecord): string {
  const moves = events.filter(isMove).map((event) => (event.type === 'play' ? describeEvent(event) : event.type));
  return [JSON.stringify(players.map(({ name }) => name)), ...moves, ''].join('\n');
}

function holdsStartOf(path: string, game: GameRecord): boolean {
  const held = orRefusal(() => readFile(path, GAME_RECORD, (bytes) => parseGCG(bytes)));
  return !('ok' in held) && outlineOf(game).startsWith(outlineOf(held));
}

export async function exportRecord(
  game: LiveGame | GameRecord,
  prompt: Prompt,
  path: string,
  isDoubled: boolean,
): Promise<string> {
  if (path === '') throw new ScrabbleError('BAD_INPUT', 'Name a file, as in "export game.gcg".');
  const gcg = formatGCG(game, { goingOut: isDoubled ? 'double' : undefined });
  if (existsSync(path) && statSync(path).size > 0) {
    if (!/\.gcg$/i.test(path))
      throw new ScrabbleError('BAD_INPUT', `${shownPath(path)} is in use. Choose another name.`);
    // A script cannot be asked, so it may replace only an earlier record of the same game.
    if (!prompt.isInteractive && !holdsStartOf(path, parseGCG(gcg)))
      throw new ScrabbleError('BAD_INPUT', `${shownPath(path)} holds another game. Choose another name, or remove it.`);
    if (!(await prompt.confirm(`Replace ${shownPath(path)}?`))) return 'Nothing was exported.';
  }
  writeSafely(path, gcg);
  return `Exported to ${shownPath(path)}.`;
}

export function describeUnseen(unseen: Record<string, number>): string {
  const counts = Object.entries(unseen).filter(([, count]) => count > 0);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return `${total} unseen tiles: ${counts.map(([tile, count]) => `${tile}:${count}`).join(' ')}`;
}

/** Each of the typed words, and whether the game's list has it. */
export function lookUp(game: LiveGame, typed: string): { word: string; isValid: boolean }[] {
  const words = wordsIn(typed);
  if (words.length === 0 || words.length > MOST_WORDS)
    throw new ScrabbleError('BAD_INPUT', `Name from 1 to ${MOST_WORDS} words after the command.`);
  const list = wordsOf(game);
  if (!list)
    throw new ScrabbleError('BAD_INPUT', 'This edition has no built-in word list. Give one with --dictionary.');
  return words.map((word) => ({ word, isValid: hasWord(list.graph(), game.edition.alphabet.spell(word) ?? []) }));
}

export function checkWords(game: LiveGame, typed: string): string {
  return lookUp(game, typed)
    .map(({ word, isValid }) => `${fit(word.toUpperCase(), 24)} ${isValid ? 'is valid' : 'is not a word'}.`)
    .join(' ');
}

export function defineWord({ edition }: LiveGame, word: string): string {
  if (word === '') throw new ScrabbleError('BAD_INPUT', 'Name a word, as in "define qi".');
  if (edition.language !== 'english') return 'There are meanings only for English words.';
  const meaning = offlineMeaning(word.toLowerCase());
  return meaning ? `${fit(word.toUpperCase(), 24)}: ${meaning}` : `No meaning found for ${quote(word)}.`;
}
