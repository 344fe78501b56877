// What a player can ask for both in a game and at a scorekeeper's prompt. Each returns a message.
import { existsSync, statSync } from 'node:fs';
import { Duplicate } from '../../game/duplicate/duplicate';
import type { LiveGame } from '../../game/live';
import { logOf } from '../../game/log';
import { isMove } from '../../game/rules/public-state';
import { offlineMeaning } from '../../meanings/definitions';
import { TERMINAL } from '../../messages/terminal';
import { describeEvent } from '../../records/describe';
import { formatGCG } from '../../records/format-gcg';
import type { GameRecord } from '../../records/game-record';
import { GAME_RECORD } from '../../records/gcg-text';
import { parseGCG } from '../../records/parse-gcg';
import { unwrap } from '../../support/boundary';
import { orRefusal, quote } from '../../support/errors';
import { hasWord } from '../../words/graph';
import { wordsIn } from '../../words/look-up';
import { readFile, shownPath } from '../files/read-file';
import { writeSafely } from '../files/write-file';
import type { Prompt } from '../terminal/prompt';
import { fit } from '../terminal/text';
import { badCommand } from './typed-input';

const MOST_WORDS = 12;

/** Who played, and each move, leaving out the tiles that a record may hide. */
function outlineOf({ players, events, finished }: GameRecord): string {
  const moves = events.filter(isMove).map((event) => (event.type === 'play' ? describeEvent(event) : event.type));
  // A finished game is not the start of a longer one.
  const isOver = finished || events.some(({ type }) => type === 'settle' || type === 'resign');
  return [JSON.stringify(players.map(({ name }) => name)), ...moves, isOver ? 'over' : ''].join('\n');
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
  if (path === '') throw badCommand(TERMINAL.howToExport);
  const shown = { path: shownPath(path) };
  const gcg = formatGCG(game, { goingOut: isDoubled ? 'double' : undefined });
  if (existsSync(path) && statSync(path).size > 0) {
    if (!/\.gcg$/i.test(path)) throw badCommand(TERMINAL.inUse(shown));
    // A script cannot be asked, so it may replace only an earlier record of the same game.
    if (!prompt.isInteractive && !holdsStartOf(path, parseGCG(gcg))) throw badCommand(TERMINAL.holdsAnother(shown));
    if (!(await prompt.confirm(TERMINAL.replace(shown)))) return TERMINAL.notExported;
  }
  await writeSafely(path, gcg);
  return TERMINAL.exported(shown);
}

export function describeUnseen(unseen: Record<string, number>): string {
  const counts = Object.entries(unseen).filter(([, count]) => count > 0);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return TERMINAL.unseen({ count: total, tiles: counts.map(([tile, count]) => `${tile}:${count}`).join(' ') });
}

/** Each of the typed words, and whether the game's list has it. */
export function lookUp(game: LiveGame | Duplicate, typed: string): { word: string; isValid: boolean }[] {
  const words = wordsIn(typed);
  if (words.length === 0 || words.length > MOST_WORDS) throw badCommand(TERMINAL.howToCheck({ most: MOST_WORDS }));
  const list = (game instanceof Duplicate ? Duplicate[unwrap](game).setup : logOf(game)).words;
  if (!list) throw badCommand(TERMINAL.noList);
  return words.map((word) => ({ word, isValid: hasWord(list.graph(), game.edition.alphabet.spell(word) ?? []) }));
}

export function checkWords(game: LiveGame | Duplicate, typed: string): string {
  return lookUp(game, typed)
    .map(({ word, isValid }) => (isValid ? TERMINAL.valid : TERMINAL.invalid)({ word: fit(word.toUpperCase(), 24) }))
    .join(' ');
}

export function defineWord({ edition }: LiveGame | Duplicate, word: string): string {
  if (word === '') throw badCommand(TERMINAL.howToDefine);
  if (edition.language !== 'english') return TERMINAL.onlyEnglish;
  const meaning = offlineMeaning(word.toLowerCase());
  return meaning ? `${fit(word.toUpperCase(), 24)}: ${meaning}` : TERMINAL.noMeaning({ word: quote(word) });
}
