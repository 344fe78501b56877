// The games in some files and folders, read one at a time so that any number fit in memory.
import { closeSync, openSync, readdirSync, readSync, statSync, type Dirent } from 'node:fs';
import { join, resolve } from 'node:path';
import type { LiveGame } from '../../game/live';
import { hasLog, logOf } from '../../game/log';
import type { GameRecord } from '../../records/game-record';
import { ScrabbleError } from '../../support/errors';
import type { Dictionary } from '../../words/dictionary';
import { loadDictionary, type DictionaryFlag } from '../commands/options';
import { onFile, shownPath } from './read-file';
import { readGameOrRecord } from './saved-games';

/** The error's message names the file. */
export type OnBadFile = (error: ScrabbleError, path: string) => void;

const GAME_FILE = /\.(gcg|json)$/i;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file will say what is wrong.
    return false;
  }
}

/** Whether a file is one of ours but no board game, such as the cards that lie beside the terminal's saves. */
function isOtherFormat(path: string): boolean {
  try {
    const [descriptor, start] = [openSync(path, 'r'), Buffer.alloc(100)];
    try {
      readSync(descriptor, start);
    } finally {
      closeSync(descriptor);
    }
    return /^\s*\{\s*"format":\s*"scrabble-kit\/(?!game"|scores")[\w-]+"/.test(start.toString());
  } catch {
    return false;
  }
}

function orSkip<Result>(path: string, onBadFile: OnBadFile, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ScrabbleError)) throw error;
    onBadFile(error, path);
    return undefined;
  }
}

/** It follows no link to a folder, which could lead in a circle. */
function filesUnder(folder: string, onBadFile: OnBadFile): string[] {
  const list = (): Dirent[] => onFile('read', folder, () => readdirSync(folder, { withFileTypes: true }));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return (orSkip(folder, onBadFile, list) ?? [])
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path, onBadFile);
      const isFile = entry.isFile() || entry.isSymbolicLink();
      return isFile && GAME_FILE.test(path) && !isOtherFormat(path) ? path : [];
    });
}

/** Replaces each folder with the .gcg and .json files under it, by name, with 2 before 10. No file comes twice. */
export function gameFilesIn(paths: readonly string[], onBadFile: OnBadFile): string[] {
  const seen = new Set<string>();
  return paths
    .flatMap((path) => (isFolder(path) ? filesUnder(path, onBadFile) : path))
    .filter((path) => seen.size < seen.add(resolve(path)).size);
}

export const noGames = (): ScrabbleError =>
  new ScrabbleError('BAD_FILE', 'No game could be read. In a folder, .gcg and .json files are read.');

function readGame(path: string, flags: DictionaryFlag): LiveGame | GameRecord {
  const game = readGameOrRecord(path, flags);
  if (hasLog(game) || game.events.length > 0) return game;
  throw new ScrabbleError('BAD_FILE', `${shownPath(path)}: This record has no moves.`);
}

export function* gamesIn(
  paths: readonly string[],
  flags: DictionaryFlag,
  onBadFile: OnBadFile,
): Generator<{ path: string; game: LiveGame | GameRecord }, void> {
  for (const path of gameFilesIn(paths, onBadFile)) {
    const game = orSkip(path, onBadFile, () => readGame(path, flags));
    if (game) yield { path, game };
  }
}

/** Gives the list to judge a game by, loading each only once. It gives none for a game that has its own. */
export function dictionariesFor(flags: DictionaryFlag): (game: LiveGame | GameRecord) => Dictionary | undefined {
  const loaded = new Map<string, Dictionary>();
  return (game) => {
    if (hasLog(game) && logOf(game).words) return undefined;
    const { edition } = game.board;
    const key = JSON.stringify(edition.choice);
    if (!loaded.has(key)) loaded.set(key, loadDictionary({ ...flags, edition }));
    return loaded.get(key);
  };
}
