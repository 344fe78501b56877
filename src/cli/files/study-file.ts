import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SAVE_ERRORS } from '../../messages/terminal-files';
import { ScrabbleError } from '../../support/errors';
import { readText } from '../../support/text-file';
import { deckName } from '../../training/cards/deck';
import { STUDY_FILE } from '../../training/cards/saved-study';
import { WordStudy } from '../../training/cards/word-study';
import type { Dictionary } from '../../words/dictionary';
import { dataFolder } from './data-folder';
import { withLock } from './file-lock';
import { onFile, readFile, STANDARD_INPUT } from './read-file';
import { writeSafely } from './write-file';

/** A word study on disk. Each change starts from what the file holds then, so two runs at once lose no answer. */
export class StudyFile {
  readonly path: string;
  readonly #dictionary: Dictionary;
  /** Kept so that the file is parsed again only if another run has changed it. */
  #seen?: { bytes: Buffer; study: WordStudy };

  constructor(dictionary: Dictionary, path?: string) {
    if (path === '' || path === STANDARD_INPUT) throw new ScrabbleError('BAD_INPUT', SAVE_ERRORS.noName);
    this.#dictionary = dictionary;
    this.path = path ?? join(dataFolder(), 'study', `${deckName(dictionary.edition)}.json`);
  }

  read(): WordStudy {
    const dictionary = this.#dictionary;
    if (!existsSync(this.path)) return new WordStudy({ dictionary });
    return readFile(this.path, STUDY_FILE, (bytes) => {
      if (!this.#seen?.bytes.equals(bytes)) {
        const study = WordStudy.fromJSON(readText(bytes, STUDY_FILE), { dictionary });
        this.#seen = { bytes: Buffer.from(bytes), study };
      }
      return this.#seen.study;
    });
  }

  async change<Result>(action: (study: WordStudy) => Result): Promise<Result> {
    onFile('create', dirname(this.path), () => mkdirSync(dirname(this.path), { recursive: true }));
    return withLock(this.path, async () => {
      const study = this.read();
      this.#seen = undefined;
      const result = action(study);
      const bytes = Buffer.from(study.toText());
      await writeSafely(this.path, bytes);
      this.#seen = { bytes, study };
      return result;
    });
  }
}
