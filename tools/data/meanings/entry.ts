// The lines of the definitions pack, which src/meanings/definitions.ts reads.

export const PARTS = ['n', 'v', 'a', 'r'] as const;
export type Part = (typeof PARTS)[number];

export const ORIGINS = { wordNet: '', chosen: 'c', glossary: 'g', webster: 'w', irregular: '>' } as const;

export interface Entry {
  word: string;
  /** Empty if it is unknown, or none of the four. */
  part: Part | '';
  origin: keyof typeof ORIGINS;
  /** Ranks the readings of a word. It starts as the count in WordNet's tagged texts. */
  uses: number;
  /** The gloss, or the base of an irregular form. */
  text: string;
  /** How a name is written. */
  spelling?: string;
}

export function packLine({ word, part, origin, uses, text, spelling }: Entry): string {
  return [word, part, ORIGINS[origin], uses, text, ...(spelling ? [spelling] : [])].join('\t');
}
