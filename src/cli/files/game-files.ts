// The games in some files and folders, read one at a time so that any number fit in memory.
import { closeSync, openSync, readdirSync, readSync, statSync, type Dirent } from 'node:fs';
import { join, resolve } from 'node:path';
import { Duplicate } from '../../game/duplicate/duplicate';
import { hasLog, logOf } from '../../game/log';
import { replayOf } from '../../records/log';
import { unwrap } from '../../support/boundary';
import { ScrabbleError } from '../../support/errors';
import { playersNamed } from '../../training/duplicate-players';
import { seatsNamed, type Played } from '../../training/report/seats';
import type { Dictionary } from '../../words/dictionary';
import type { WordSet } from '../../words/word-set';
import { loadDictionary, type DictionaryFlag } from '../commands/options';
import { onFile, shownPath } from './read-file';
import { readPlayed } from './saved-games';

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
    return /^\s*\{\s*"format":\s*"scrabble-kit\/(?!game"|scores"|duplicate")[\w-]+"/.test(start.toString());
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

function readGame(path: string, flags: DictionaryFlag): Played {
  const game = readPlayed(path, flags);
  if (game instanceof Duplicate || hasLog(game) || game.events.length > 0) return game;
  throw new ScrabbleError('BAD_FILE', `${shownPath(path)}: This record has no moves.`);
}

export function* gamesIn(
  paths: readonly string[],
  flags: DictionaryFlag,
  onBadFile: OnBadFile,
): Generator<{ path: string; game: Played }, void> {
  for (const path of gameFilesIn(paths, onBadFile)) {
    const game = orSkip(path, onBadFile, () => readGame(path, flags));
    if (game) yield { path, game };
  }
}

/** Who played a game, whether `player` is among them, and its own word list. */
export function factsOf(
  game: Played,
  player?: string,
): { names: readonly string[]; hasPlayer: boolean; words: WordSet | null } {
  if (game instanceof Duplicate) {
    const { setup, state } = Duplicate[unwrap](game);
    const names = game.standings.map(({ name }) => name);
    return { names, hasPlayer: playersNamed(state, player).length > 0, words: setup.words };
  }
  const log = replayOf(game);
  return { names: log.names, hasPlayer: seatsNamed(log, player).length > 0, words: log.words };
}

/** Gives the list to judge a game by, loading each only once. It gives none for a game that has its own. */
export function dictionariesFor(flags: DictionaryFlag): (game: Played) => Dictionary | undefined {
  const loaded = new Map<string, Dictionary>();
  return (game) => {
    if (game instanceof Duplicate ? factsOf(game).words : hasLog(game) && logOf(game).words) return undefined;
    const { edition } = game.board;
    const key = JSON.stringify(edition.choice);
    if (!loaded.has(key)) loaded.set(key, loadDictionary({ ...flags, edition }));
    return loaded.get(key);
  };
}
