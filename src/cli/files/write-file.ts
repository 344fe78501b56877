// Writing users' files, with the system's errors turned into advice.
import { dirname } from 'node:path';
import { clearLeftovers, replaceFile } from '../../support/replace-file.node';
import { Sequence } from '../../support/sequence';
import { asFileRefusal } from './read-file';

const writes = new Sequence();

export function writeSafely(path: string, contents: string | Uint8Array): Promise<void> {
  return writes.run(async () => {
    await clearLeftovers(dirname(path));
    await replaceFile(path, contents).catch((error) => Promise.reject(asFileRefusal('write', path, error)));
  });
}

export const writesFinished = (): Promise<void> => writes.run(async () => {});
