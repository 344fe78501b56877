import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ScrabbleError } from '../../support/errors';
import type { LiveGame } from '../../game/live';
import { SAVED_GAME } from '../../support/saved-file';
import { readText } from '../../support/text-file';
import { onFile, readFile, randomHex, shownPath, STANDARD_INPUT } from './read-file';
import { writeSafely } from './write-file';
import { dataFolder } from './data-folder';
import { progressOf, type SaveKind } from './saved-games';

function freshName(kind: SaveKind): string {
  return `${kind}-${new Date().toISOString().slice(0, 10)}-${randomHex(3)}.json`;
}

function requireFileName(path: string): void {
  if (path === '' || path === STANDARD_INPUT)
    throw new ScrabbleError('BAD_INPUT', 'A saved game needs the name of a file.');
}

function contentsOf(path: string): Buffer {
  return existsSync(path) && statSync(path).isFile() ? onFile('read', path, () => readFileSync(path)) : Buffer.alloc(0);
}

/** Where one game is saved. It never writes over anything that it did not put there, except a finished game. */
export class SaveFile {
  #path: string;
  /** What the file held when this program last saw it. */
  #seen: Buffer;
  #holdsGame: boolean;

  private constructor(
    readonly kind: SaveKind,
    path: string,
    seen: Buffer,
    /** Whether the player named the file. */
    readonly isChosen: boolean,
    holdsGame = false,
  ) {
    this.#holdsGame = holdsGame;
    this.#path = path;
    this.#seen = seen;
  }

  static forNewGame(kind: SaveKind, path: string | undefined): SaveFile {
    if (path === undefined) return new SaveFile(kind, join(dataFolder(), freshName(kind)), Buffer.alloc(0), false);
    requireFileName(path);
    const isInUse = existsSync(path) && statSync(path).isFile() && statSync(path).size > 0;
    const progress = isInUse ? progressOf(path) : 'finished';
    if (progress === 'finished') return new SaveFile(kind, path, contentsOf(path), true);
    const holds =
      progress === 'unfinished' ? 'an unfinished game. Carry it on with --resume' : 'something else. Move it';
    throw new ScrabbleError('BAD_INPUT', `${shownPath(path)} already holds ${holds}, or save to another file.`);
  }

  static resume<Opened>(kind: SaveKind, path: string, open: (text: string) => Opened): [Opened, SaveFile] {
    requireFileName(path);
    return readFile(path, SAVED_GAME, (bytes) => [
      open(readText(bytes, SAVED_GAME)),
      new SaveFile(kind, path, Buffer.from(bytes), true, true),
    ]);
  }

  get path(): string {
    return this.#path;
  }

  /** Whether the file holds this game, though perhaps not its latest moves. */
  get holdsGame(): boolean {
    return this.#holdsGame;
  }

  movedTo(path: string): SaveFile {
    return resolve(path) === resolve(this.#path) ? this : SaveFile.forNewGame(this.kind, path);
  }

  /** Once a game has moved on, its copy in the data folder would be a stale one for --resume to find. */
  retire(): void {
    const isInDataFolder = resolve(dirname(this.#path)) === resolve(dataFolder());
    if (isInDataFolder && contentsOf(this.#path).equals(this.#seen))
      onFile('remove', this.#path, () => rmSync(this.#path, { force: true }));
  }

  /** Saves the game, and returns anything that the player should be told. */
  write(game: LiveGame): string | null {
    if (!this.isChosen) onFile('create', dataFolder(), () => mkdirSync(dataFolder(), { recursive: true }));
    const current = contentsOf(this.#path);
    const wasChanged = current.length > 0 && !current.equals(this.#seen);
    const path = wasChanged ? join(dirname(this.#path), freshName(this.kind)) : this.#path;
    const text = `${JSON.stringify(game)}\n`;
    writeSafely(path, text);
    [this.#path, this.#seen, this.#holdsGame] = [path, Buffer.from(text), true];
    return wasChanged ? `Another program changed the save, so this game now goes to ${shownPath(path)}.` : null;
  }
}
