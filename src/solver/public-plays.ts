// Builds the public `Play` objects. A search can find tens of thousands, so this takes a third of its time.
import type { Play } from '../board/move';
import { MOST_LETTERS, type Alphabet } from '../editions/alphabet';
import { ENGLISH } from '../editions/edition';
import { lowestBit } from '../words/graph';
import { columnOf, directionAt, rowOf } from './strip';

const { fromCharCode } = String;
const PLACES_BY_BITS = new Array<readonly number[] | undefined>(1 << 10).fill(undefined);

/** Plays with blanks in the same places share one frozen array. */
export function blankPlaces(bits: number): readonly number[] {
  return (PLACES_BY_BITS[bits] ??= Object.freeze(
    bits === 0 ? [] : [lowestBit(bits), ...blankPlaces(bits & (bits - 1))],
  ));
}

type Writable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

/**
 * A constructor of plain objects, used instead of a literal. Once many objects from one literal survive a garbage
 * collection, V8 allocates all its later ones in the old heap (pretenuring), and `findPlays` takes 1.7 times as long.
 */
export const PlainPlay = Object.assign(
  function (this: Writable<Play>, word: string, offset: number, blanks: readonly number[], score: number): void {
    this.word = word;
    this.row = rowOf(offset);
    this.column = columnOf(offset);
    this.direction = directionAt(offset);
    this.blanks = blanks;
    this.score = score;
  },
  { prototype: Object.prototype },
) as unknown as new (word: string, offset: number, blanks: readonly number[], score: number) => Play;

export class Speller {
  #alphabet = ENGLISH.alphabet;
  /** Each letter's character code, or all 0 if any tile is more than one character. */
  readonly #codes = new Uint16Array(MOST_LETTERS);

  use(alphabet: Alphabet): void {
    this.#alphabet = alphabet;
    const arePlain = alphabet.letters.every(({ length }) => length === 1);
    this.#codes.set(alphabet.letters.map((letter) => (arePlain ? letter.charCodeAt(0) : 0)));
  }

  /** One call with a fixed number of arguments is several times quicker than a loop or a spread. */
  spell(words: Uint16Array, at: number, length: number): string {
    const codes = this.#codes;
    if (codes[0] === 0 || length > 8) return this.#alphabet.write([...words.subarray(at, at + length)]);
    const a = codes[words[at]];
    const b = codes[words[at + 1]];
    if (length === 2) return fromCharCode(a, b);
    const c = codes[words[at + 2]];
    if (length === 3) return fromCharCode(a, b, c);
    const d = codes[words[at + 3]];
    if (length === 4) return fromCharCode(a, b, c, d);
    const e = codes[words[at + 4]];
    if (length === 5) return fromCharCode(a, b, c, d, e);
    const f = codes[words[at + 5]];
    if (length === 6) return fromCharCode(a, b, c, d, e, f);
    const g = codes[words[at + 6]];
    return length === 7 ? fromCharCode(a, b, c, d, e, f, g) : fromCharCode(a, b, c, d, e, f, g, codes[words[at + 7]]);
  }
}
