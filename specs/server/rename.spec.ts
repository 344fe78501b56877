import fs from 'node:fs';
import { writeSafely } from '../../src/cli/files/write-file';
import { Store } from '../../src/server/store/store';
import { workspace } from '../support/command';

const ID = 'a'.repeat(20);
const NAME = `table-${ID}.json`;

const WRITERS = {
  terminal: async (folder: string) => writeSafely(`${folder}/${NAME}`, 'new'),
  server: (folder: string) => new Store(folder).write(ID, 'new'),
};

/** Makes the next renames fail with these codes, and takes the pauses out. */
function failRenames(codes: string[]) {
  const { renameSync } = fs;
  const { setTimeout } = globalThis;
  const rename = (from: fs.PathLike, to: fs.PathLike) => {
    if (codes.length > 0) throw Object.assign(new Error('Refused'), { code: codes.shift() });
    renameSync(from, to);
  };
  jest.spyOn(fs.promises, 'rename').mockImplementation(async (from, to) => rename(from, to));
  jest.spyOn(globalThis, 'setTimeout').mockImplementation((action) => setTimeout(action));
}

afterEach(() => jest.restoreAllMocks());

describe.each(Object.entries(WRITERS))("the %s's writer", (_, write) => {
  test('tries a rename again while the file is in use', async () => {
    const { path, read } = workspace({ [NAME]: 'old' });
    failRenames(['EPERM', 'EBUSY', 'EACCES']);
    await write(path('.'));
    expect(read(NAME)).toBe('new');
  });

  test.each([
    ['a lasting refusal', new Array<string>(100).fill('EPERM')],
    ['any other failure', ['ENOSPC']],
  ])('gives up on %s, and leaves only the old file', async (_, codes) => {
    const { path, read } = workspace({ [NAME]: 'old' });
    failRenames([...codes]);
    await expect(write(path('.'))).rejects.toThrow();
    expect([read(NAME), fs.readdirSync(path('.'))]).toEqual(['old', [NAME]]);
  });
});
