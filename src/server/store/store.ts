// Hosted games on disk, one file each. It touches no file that it did not name.
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { SERVER } from '../../messages/server';
import { describeFileError } from '../../support/file-errors';
import { clearLeftovers, replaceFile } from '../../support/replace-file.node';
import { refusal } from '../refusal';
import { isId } from '../secrets';

const FILE_NAME = /^table-(\w+)\.(json|tmp)$/;

export const unlessMissing = (error: NodeJS.ErrnoException): null => {
  if (error.code !== 'ENOENT') throw error;
  return null;
};

export class Store {
  #isFailing = false;

  constructor(
    readonly folder: string,
    readonly warn: (message: string) => void = () => {},
  ) {}

  pathOf(id: string, ending = 'json'): string {
    return join(this.folder, `table-${id}.${ending}`);
  }

  async ids(wanted = 'json'): Promise<string[]> {
    return (await readdir(this.folder)).flatMap((name) => {
      const [, id = '', ending] = FILE_NAME.exec(name) ?? [];
      return isId(id) && ending === wanted ? id : [];
    });
  }

  /** Clears what a killed server left in the middle of a write. Earlier releases named that after the game. */
  async clearLeftovers(): Promise<void> {
    await clearLeftovers(this.folder);
    for (const id of await this.ids('tmp')) await rm(this.pathOf(id, 'tmp'), { force: true });
  }

  read(id: string): Promise<string | null> {
    return readFile(this.pathOf(id), 'utf8').catch(unlessMissing);
  }

  async changedAt(id: string): Promise<number | undefined> {
    return (await stat(this.pathOf(id)).catch(unlessMissing))?.mtimeMs;
  }

  write(id: string, text: string): Promise<void> {
    return this.replace(this.pathOf(id), text);
  }

  /** Writes any of the server's files. They show racks and secrets, so other users of this machine may not read them. */
  async replace(path: string, text: string): Promise<void> {
    try {
      await replaceFile(path, text, 0o600);
      this.#isFailing = false;
    } catch (error) {
      const { code = 'it failed' } = error as NodeJS.ErrnoException;
      const cause = describeFileError(code);
      if (!this.#isFailing) this.warn(`Cannot write in ${this.folder}: ${cause}. Moves are refused.`);
      this.#isFailing = true;
      throw refusal('NOT_SAVED', SERVER.notSaved({ cause }));
    }
  }

  remove(id: string): Promise<void> {
    return rm(this.pathOf(id), { force: true });
  }
}
