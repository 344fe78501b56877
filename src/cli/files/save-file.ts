import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { TERMINAL } from '../../messages/terminal';
import { SAVE_ERRORS } from '../../messages/terminal-files';
import type { KindName } from '../../session/kind';
import { ScrabbleError } from '../../support/errors';
import { randomHex } from '../../support/replace-file.node';
import { SAVED_GAME } from '../../support/saved-file';
import { readText } from '../../support/text-file';
import { dataFolder } from './data-folder';
import { onFile, readFile, shownPath, STANDARD_INPUT } from './read-file';
import { glanceAt } from './saved-games';
import { writeSafely } from './write-file';

function freshName(kind: KindName): string {
  return `${kind}-${new Date().toISOString().slice(0, 10)}-${randomHex(3)}.json`;
}

function requireFileName(path: string): void {
  if (path === '' || path === STANDARD_INPUT) throw new ScrabbleError('BAD_INPUT', SAVE_ERRORS.noName);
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
    readonly kind: KindName,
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

  static forNewGame(kind: KindName, path: string | undefined): SaveFile {
    if (path === undefined) return new SaveFile(kind, join(dataFolder(), freshName(kind)), Buffer.alloc(0), false);
    requireFileName(path);
    const isInUse = existsSync(path) && statSync(path).isFile() && statSync(path).size > 0;
    const found = isInUse ? glanceAt(path) : { isOver: true };
    if (found?.isOver) return new SaveFile(kind, path, contentsOf(path), true);
    throw new ScrabbleError('BAD_INPUT', SAVE_ERRORS[found ? 'holdsGame' : 'holdsOther']({ path: shownPath(path) }));
  }

  static resume<Opened>(kind: KindName, path: string, open: (text: string) => Opened): [Opened, SaveFile] {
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
  async write(save: string): Promise<string> {
    if (!this.isChosen) onFile('create', dataFolder(), () => mkdirSync(dataFolder(), { recursive: true }));
    const current = contentsOf(this.#path);
    const wasChanged = current.length > 0 && !current.equals(this.#seen);
    const path = wasChanged ? join(dirname(this.#path), freshName(this.kind)) : this.#path;
    const text = `${save}\n`;
    await writeSafely(path, text);
    [this.#path, this.#seen, this.#holdsGame] = [path, Buffer.from(text), true];
    return wasChanged ? TERMINAL.saveMoved({ path: shownPath(path) }) : '';
  }
}
