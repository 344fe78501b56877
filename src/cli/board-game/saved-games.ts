// Finding and opening the terminal's saved games.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { settingsOf, type TableSettings } from '../../session/seats';
import { ScrabbleError } from '../../support/errors';
import { Game } from '../../game/game';
import type { LiveGame } from '../../game/live';
import { openSave, type SavedGame } from '../../game/saved-game';
import { isSavedScores, readScores, type SavedScores } from '../../game/saved-scores';
import { Scorekeeper } from '../../game/scorekeeper';
import type { Edition } from '../../editions/edition';
import { parseGCG } from '../../records/parse-gcg';
import type { GameRecord } from '../../records/game-record';
import type { Dictionary } from '../../words/dictionary';
import { SAVED_GAME } from '../../support/saved-file';
import { readText } from '../../support/text-file';
import { dataFolder } from '../data-folder';
import { onFile, readFile, shownPath } from '../files';
import { loadDictionary, type DictionaryFlag } from '../options';
import { warn } from '../output';

/** A game that is played here, or the scores of one at a real board. A new file's name begins with it. */
export type SaveKind = 'game' | 'scores';

/** A save's word list, read as it was when the game began unless the flags say otherwise. */
function reloadList(
  { dictionaryFile: dictionary, dictionaryColumn, dictionaryEncoding }: TableSettings,
  flags: DictionaryFlag,
): Dictionary {
  if (!dictionary || !existsSync(dictionary) || !statSync(dictionary).isFile()) {
    const list = dictionary ? `the word list ${shownPath(dictionary)}, which is gone` : 'a word list of its own';
    throw new ScrabbleError('BAD_FILE', `This game was played with ${list}. Give it with --dictionary.`);
  }
  const { edition, column = dictionaryColumn, encoding = dictionaryEncoding } = flags;
  try {
    return loadDictionary({ edition, dictionary, column, encoding });
  } catch (error) {
    if (column !== undefined || !(error instanceof ScrabbleError)) throw error;
    // A save may have been played with the first column of a list that is now in doubt.
    return loadDictionary({ edition, dictionary, column: 1, encoding });
  }
}

/** The given word list, or else the one that a save was played with. Undefined leaves it to the save. */
function listFor(save: SavedGame | SavedScores, edition: Edition, given: DictionaryFlag): Dictionary | undefined {
  if (given.edition && !given.edition.playsLike(edition)) {
    throw new ScrabbleError('BAD_INPUT', `This game was saved in the ${edition.name} edition. Leave out --edition.`);
  }
  const flags = { ...given, edition };
  if (flags.dictionary !== undefined) return loadDictionary(flags);
  return save.dictionary?.builtIn === false ? reloadList(settingsOf(save), flags) : undefined;
}

export function openGame(text: string, given: DictionaryFlag): Game {
  if (isSavedScores(text))
    throw new ScrabbleError('BAD_FILE', 'These are scores from a real board. Carry them on with keep --resume.');
  const { save, setup } = openSave(text);
  const game = Game.fromJSON(text, { dictionary: listFor(save, setup.edition, given) });
  if (game.toJSON().dictionary.fingerprint !== save.dictionary.fingerprint) {
    warn('The word list has changed since this game was saved. The words on the board stand.');
  }
  return game;
}

export function openScores(text: string, given: DictionaryFlag): Scorekeeper {
  if (!isSavedScores(text) && text.includes('scrabble-kit/game'))
    throw new ScrabbleError('BAD_FILE', 'This is a game that was played here. Carry it on with play --resume.');
  const { edition } = Scorekeeper.fromJSON(text, { dictionary: null });
  return Scorekeeper.fromJSON(text, { dictionary: listFor(readScores(text), edition, given) });
}

/** A file that is a saved game, saved scores or a GCG record. */
export function readGameOrRecord(path: string, flags: DictionaryFlag): LiveGame | GameRecord {
  const kind = { ...SAVED_GAME, name: 'game file' };
  return readFile(path, kind, (bytes) => {
    const text = readText(bytes, kind);
    if (!text.trimStart().startsWith('{')) return parseGCG(bytes, { edition: flags.edition, encoding: flags.encoding });
    return isSavedScores(text) ? openScores(text, flags) : openGame(text, flags);
  });
}

export function warnOfRecord(path: string, { warnings }: GameRecord): void {
  for (const { line, message } of warnings) warn(`Warning: ${shownPath(path)}, line ${line}: ${message}`);
}

export function progressOf(path: string): 'unfinished' | 'finished' | 'unreadable' {
  try {
    const text = readFile(path, SAVED_GAME, (bytes) => readText(bytes, SAVED_GAME));
    const { result } = isSavedScores(text) ? Scorekeeper.fromJSON(text, { dictionary: null }) : openSave(text).state;
    return result ? 'finished' : 'unfinished';
  } catch (error) {
    if (error instanceof ScrabbleError) return 'unreadable';
    throw error;
  }
}

export function latestUnfinishedSave(kind: SaveKind): string {
  const folder = dataFolder();
  const names = existsSync(folder) ? onFile('read', folder, () => readdirSync(folder)) : [];
  const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const paths = names
    .filter((name) => name.endsWith('.json') && name.startsWith('scores-') === (kind === 'scores'))
    .map((name) => join(folder, name));
  // An unreadable save is picked too, so that its fault is reported and not an older game opened in its place.
  const latest = paths.sort((a, b) => changedAt(b) - changedAt(a)).find((path) => progressOf(path) !== 'finished');
  if (!latest) throw new ScrabbleError('BAD_INPUT', `There is no unfinished game in ${shownPath(folder)}.`);
  return latest;
}
