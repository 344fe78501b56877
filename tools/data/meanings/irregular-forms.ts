import { createRequire } from 'node:module';
import { sourcePath } from '../files';
import type { Entry } from './entry';

const FILE_NAMES = [['n', 'noun'], ['v', 'verb'], ['a', 'adjective']] as const;

/** Leads from "mice" to "mouse". */
export function irregularForms(gameWords: ReadonlySet<string>): Entry[] {
  return FILE_NAMES.flatMap(([part, file]) => {
    const bases = createRequire(__filename)(sourcePath(`wink-lexicon/src/wn-${file}-exceptions.js`)) as Record<string, string>;
    return Object.entries(bases)
      .filter(([form, base]) => gameWords.has(form) && form !== base)
      .map(([word, text]): Entry => ({ word, part, origin: 'irregular', uses: 0, text }));
  });
}
