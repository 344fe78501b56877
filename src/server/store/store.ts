// Hosted games on disk, one file each. A file is replaced in one step and only once the new one is whole, so a kill
// or a full disk leaves the last good one. It touches no file that it did not name.
import { open, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { renameWithRetries } from '../../support/rename.node';
import { isId } from '../secrets';

const FILE_NAME = /^table-(\w+)\.(json|tmp)$/;

const unlessMissing = (error: NodeJS.ErrnoException): null => {
  if (error.code !== 'ENOENT') throw error;
  return null;
};

export class Store {
  constructor(readonly folder: string) {}

  pathOf(id: string, ending = 'json'): string {
    return join(this.folder, `table-${id}.${ending}`);
  }

  async ids(wanted = 'json'): Promise<string[]> {
    return (await readdir(this.folder)).flatMap((name) => {
      const [, id = '', ending] = FILE_NAME.exec(name) ?? [];
      return isId(id) && ending === wanted ? id : [];
    });
  }

  /** Clears what a killed server left in the middle of a write. */
  async clearLeftovers(): Promise<void> {
    for (const id of await this.ids('tmp')) await rm(this.pathOf(id, 'tmp'), { force: true });
  }

  read(id: string): Promise<string | null> {
    return readFile(this.pathOf(id), 'utf8').catch(unlessMissing);
  }

  async changedAt(id: string): Promise<number | undefined> {
    return (await stat(this.pathOf(id)).catch(unlessMissing))?.mtimeMs;
  }

  /** When it resolves, the text would survive a power cut. A game has one write at a time. */
  async write(id: string, text: string): Promise<void> {
    const temporary = this.pathOf(id, 'tmp');
    try {
      // A save shows every rack, so other users of this machine may not read it.
      await writeFile(temporary, text, { mode: 0o600, flush: true });
      await renameWithRetries(temporary, this.pathOf(id));
    } catch (error) {
      await rm(temporary, { force: true }).catch(() => {});
      throw error;
    }
    // Windows cannot flush a folder, and need not.
    await this.#flushFolder().catch(() => {});
  }

  remove(id: string): Promise<void> {
    return rm(this.pathOf(id), { force: true });
  }

  async #flushFolder(): Promise<void> {
    const folder = await open(this.folder, 'r');
    await folder.sync().finally(() => folder.close());
  }
}
