// Opens a save whose word list an earlier release read by guessing, where today's reader would refuse it or differ.
// The save has the list's fingerprint, so each likely reading is tried until one gives the very same words.
import type { Edition } from '../../editions/edition';
import type { ListSummary } from '../../game/saved-parts';
import { orRefusal, ScrabbleError } from '../../support/errors';
import { readText } from '../../support/text-file';
import { Dictionary } from '../../words/dictionary';
import { wordSetOf } from '../../words/dictionary-option';
import { DIGIT_IN_WORD } from '../../words/digit-tiles';
import type { Column } from '../../words/list-column';
import { jsonItems, LineInDoubt } from '../../words/list-rows';
import { WORD_LIST } from '../../words/word-list';

interface ListOptions {
  edition: Edition;
  column?: Column;
  encoding?: string;
}

export const isSavedList = (dictionary: Dictionary, { fingerprint }: ListSummary): boolean =>
  wordSetOf(dictionary).fingerprint() === fingerprint;

const MOST_DOUBTS = 20;

/** Each line that is now in doubt was either skipped, or gave its first word. `size` is that of the saved list. */
function* withoutDoubts(lines: string[], size: number, { edition, column }: ListOptions): Generator<Dictionary, void> {
  const firstWords: string[] = [];
  while (firstWords.length <= MOST_DOUBTS) {
    try {
      const sure = Dictionary.parse(lines.join('\n'), { edition, column });
      yield sure;
      const extra = [...new Set(firstWords)].filter((word) => !sure.isValidWord(word));
      const missing = Math.min(size - sure.size, extra.length);
      for (let at = 0; missing > 0 && at + missing <= extra.length; at++)
        yield new Dictionary([...sure, ...extra.slice(at, at + missing)], { edition });
      return;
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      if (!(error instanceof LineInDoubt)) return;
      firstWords.push(...(/\p{L}+/u.exec(error.row.text) ?? []));
      lines[error.row.line - 1] = '';
    }
  }
}

function* readingsOf(text: string, size: number, options: ListOptions): Generator<Dictionary, void> {
  // Whatever was not a string in JSON was skipped.
  const json = orRefusal(() => jsonItems(text)?.filter((item) => typeof item === 'string'));
  if (Array.isArray(json)) return yield new Dictionary(json, { edition: options.edition });
  // No digit was read as a tile, and a Hunspell dictionary's size was not checked.
  const lines = text.replace(new RegExp(DIGIT_IN_WORD, 'gi'), '0a').split('\n');
  if (/^\d+\s*$/.test(lines[0])) lines[0] = String(lines.filter(Boolean).length);
  // With no column chosen, the first was taken, and the first lines could pass for titles.
  for (const column of new Set([options.column, options.column ?? 1]))
    for (const start of [0, 1, 2]) yield* withoutDoubts(lines.slice(start), size, { ...options, column });
}

/** The reading that has the save's fingerprint. Failing that, the one nearest in size, if the file decodes cleanly. */
export function earlierReading(bytes: Uint8Array, saved: ListSummary, options: ListOptions): Dictionary | undefined {
  const read = (file: string | Uint8Array, encoding?: string): string[] => {
    const text = orRefusal(() => readText(file, WORD_LIST, { encoding }));
    return typeof text === 'string' ? [text] : [];
  };
  const [strict] = read(bytes, options.encoding);
  // What did not decode was read as Windows-1252, as UTF-16 with no mark, or with its bad bytes replaced.
  const guesses = (): string[] => [
    ...['windows-1252', 'utf-16le', 'utf-16be'].flatMap((encoding) => read(bytes, encoding)),
    ...read(new TextDecoder().decode(bytes)),
  ];
  const gap = ({ size }: Dictionary): number => Math.abs(size - saved.size);
  let nearest: Dictionary | undefined;
  for (const text of strict === undefined ? guesses() : [strict]) {
    for (const dictionary of readingsOf(text, saved.size, options)) {
      if (isSavedList(dictionary, saved)) return dictionary;
      if (text === strict && (!nearest || gap(dictionary) < gap(nearest))) nearest = dictionary;
    }
  }
  return nearest;
}
