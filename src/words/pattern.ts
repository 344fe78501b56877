// A search pattern: letters, ? or . for any letter, * for any run, and a class such as [AEIOU] or [^AEIOU].
import { BLANK, type Alphabet, type Tile } from '../editions/alphabet';
import { TILES } from '../messages/tiles';
import { quote, ScrabbleError } from '../support/errors';
import { ANY_RUN, type PatternSymbol } from './search';

function classOf(alphabet: Alphabet, text: string): Tile[] | null {
  const tiles = alphabet.read(text.replace(/^\^/, ''));
  if (!tiles?.length || tiles.includes(BLANK)) return null;
  return text.startsWith('^') ? [...alphabet.letters.keys()].filter((letter) => !tiles.includes(letter)) : tiles;
}

/** Brackets round one tile's name, as in the Spanish [CH], are a class of just that tile. */
export function readPattern(alphabet: Alphabet, pattern: string): PatternSymbol[] {
  const parts =
    typeof pattern === 'string' && pattern !== ''
      ? alphabet.fold(pattern.replaceAll('.', '?')).split(/(\*|\[[^[\]]*\])/)
      : null;
  const symbols = (parts ?? []).flatMap((part): (PatternSymbol | null)[] => {
    if (part === '*') return [ANY_RUN];
    return /^\[.*\]$/.test(part) ? [classOf(alphabet, part.slice(1, -1))] : (alphabet.read(part) ?? [null]);
  });
  if (!parts || symbols.includes(null))
    throw new ScrabbleError('BAD_INPUT', TILES.badPattern({ value: quote(pattern) }));
  return symbols as PatternSymbol[];
}
