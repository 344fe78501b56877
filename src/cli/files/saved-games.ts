// Finding and opening the terminal's saved games.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { settingsOf, type GameSettings } from '../../session/seats';
import { orRefusal, ScrabbleError } from '../../support/errors';
import { Game } from '../../game/play/game';
import type { LiveGame } from '../../game/live';
import { openSave, type SavedGame } from '../../game/play/saved-game';
import type { ListSummary } from '../../game/saved-parts';
import { isSavedScores, readScores, type SavedScores } from '../../game/scorekeeper/saved-scores';
import { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import type { Edition } from '../../editions/edition';
import { parseGCG } from '../../records/parse-gcg';
import type { GameRecord } from '../../records/game-record';
import type { Dictionary } from '../../words/dictionary';
import { SAVED_GAME } from '../../support/saved-file';
import { readText } from '../../support/text-file';
import { WORD_LIST } from '../../words/word-list';
import { dataFolder } from './data-folder';
import { onFile, readFile, shownPath, STANDARD_INPUT } from './read-file';
import { loadDictionary, type DictionaryFlag } from '../commands/options';
import { warn } from '../terminal/output';
import { earlierReading, isSavedList } from './earlier-lists';

/** A game that is played here, or the scores of one at a real board. A new file's name begins with it. */
export type SaveKind = 'game' | 'scores';

function savedListFile({ dictionaryFile: path }: GameSettings): string {
  if (path && existsSync(path) && statSync(path).isFile()) return path;
  const list = path ? `the word list ${shownPath(path)}, which is gone` : 'a word list of its own';
  throw new ScrabbleError('BAD_FILE', `This game was played with ${list}. Give it with --dictionary.`);
}

/** A save's word list, from where it was or has moved to, read as it was when the game began. */
function reloadList(
  saved: ListSummary,
  settings: GameSettings,
  flags: DictionaryFlag & { edition: Edition },
): Dictionary {
  const { edition, column = settings.dictionaryColumn, encoding = settings.dictionaryEncoding } = flags;
  const path = flags.dictionary ?? savedListFile(settings);
  // A file that is given may be another list, to which the save's column and encoding do not apply.
  const isGiven = flags.dictionary !== undefined;
  const today = orRefusal(() => loadDictionary(isGiven ? flags : { edition, dictionary: path, column, encoding }));
  if (!('ok' in today) && isSavedList(today, saved)) return today;
  const earlier =
    path === STANDARD_INPUT
      ? undefined
      : readFile(path, WORD_LIST, (bytes) => earlierReading(bytes, saved, { edition, column, encoding }));
  if (earlier && isSavedList(earlier, saved)) return earlier;
  if (!('ok' in today)) return today;
  if (earlier && !isGiven) return earlier;
  throw new ScrabbleError(today.code, today.message);
}

/** The given word list, or else the one that a save was played with. Undefined leaves it to the save. */
function listFor(save: SavedGame | SavedScores, edition: Edition, given: DictionaryFlag): Dictionary | undefined {
  if (given.edition && !given.edition.playsLike(edition)) {
    throw new ScrabbleError('BAD_INPUT', `This game was saved in the ${edition.name} edition. Leave out --edition.`);
  }
  const flags = { ...given, edition };
  if (save.dictionary?.builtIn === false) return reloadList(save.dictionary, settingsOf(save), flags);
  return flags.dictionary === undefined ? undefined : loadDictionary(flags);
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
    // A record has rules of its own for its encoding, so only the file's start is looked at.
    const isSave = /^[\s\0\ufffd]*\{/.test(new TextDecoder().decode(bytes.subarray(0, 1024)));
    if (!isSave) return parseGCG(bytes, { edition: flags.edition, encoding: flags.encoding });
    const text = readText(bytes, kind);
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
