// Opens a save whose word list an earlier release read by guessing, where today's reader would refuse it or differ.
// The save has the list's fingerprint, so each likely reading is tried until one gives the very same words.
import type { Edition } from '../../editions/edition';
import type { ListSummary } from '../../game/saved-parts';
import { orRefusal, ScrabbleError } from '../../support/errors';
import { readText } from '../../support/text-file';
import { Dictionary } from '../../words/dictionary';
import { wordSetOf } from '../../words/dictionary-option';
import type { Column } from '../../words/list-column';
import { LineInDoubt, WHICH_COLUMN } from '../../words/list-rows';
import { WORD_LIST } from '../../words/word-list';

interface Reading {
  edition: Edition;
  column?: Column;
  encoding?: string;
}

export const isSavedList = (dictionary: Dictionary, { fingerprint }: ListSummary): boolean =>
  wordSetOf(dictionary).fingerprint() === fingerprint;

const MOST_DOUBTS = 20;

/** Each line that is now in doubt was either skipped, or gave its first word. */
function* withoutDoubts(lines: string[], { edition, column }: Reading): Generator<Dictionary, void> {
  const firstWords: string[] = [];
  while (firstWords.length <= MOST_DOUBTS) {
    try {
      const sure = Dictionary.parse(lines.join('\n'), { edition, column });
      yield sure;
      if (firstWords.length > 0) yield new Dictionary([...sure, ...firstWords], { edition });
      return;
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      if (!(error instanceof LineInDoubt) || error.message.endsWith(WHICH_COLUMN)) return;
      firstWords.push(/\p{L}+/u.exec(error.row.text)?.[0] ?? '');
      lines[error.row.line - 1] = '';
    }
  }
}

/** With no column chosen, the first was taken, and the first line could pass for a title. */
function* readingsOf(text: string, reading: Reading): Generator<Dictionary, void> {
  for (const column of new Set([reading.column, reading.column ?? 1]))
    for (const start of [0, 1]) yield* withoutDoubts(text.split('\n').slice(start), { ...reading, column });
}

/** The list that a game was saved with. Failing that, the nearest in size, if the file's encoding is not in doubt. */
export function earlierReading(bytes: Uint8Array, saved: ListSummary, reading: Reading): Dictionary | undefined {
  const read = (file: string | Uint8Array, encoding?: string): string[] => {
    const text = orRefusal(() => readText(file, WORD_LIST, { encoding }));
    return typeof text === 'string' ? [text] : [];
  };
  const [strict] = read(bytes, reading.encoding);
  // What did not decode was read as Windows-1252, as UTF-16 with no mark, or with its bad bytes replaced.
  const guesses = (): string[] => [
    ...['windows-1252', 'utf-16le', 'utf-16be'].flatMap((encoding) => read(bytes, encoding)),
    ...read(new TextDecoder().decode(bytes)),
  ];
  const gap = ({ size }: Dictionary): number => Math.abs(size - saved.size);
  let nearest: Dictionary | undefined;
  for (const text of strict === undefined ? guesses() : [strict]) {
    for (const dictionary of readingsOf(text, reading)) {
      if (isSavedList(dictionary, saved)) return dictionary;
      if (text === strict && (!nearest || gap(dictionary) < gap(nearest))) nearest = dictionary;
    }
  }
  return nearest;
}
