// The word forms of Grammalecte's French dictionary, which Debian's hunspell-fr-comprehensive has as stems and affixes.
import { readFileSync } from 'node:fs';

interface Suffix {
  readonly removed: string;
  readonly added: string;
  readonly condition: RegExp;
}

/** Proper names, first names and surnames; elided words; and prefixes, suffixes and Roman numerals. */
const NOT_WORDS = /^po:(npr|prn|patr|err|pfx|sfx|nbro)$/;
/** Forms that occur only before a hyphen, as in "puissé-je". */
const INVERTED = /^po:1[ij]sg$/;
const NEEDS_AFFIX = '()';
/** Symbols, such as "cal" and "min", are the entries whose case must be kept. */
const KEEP_CASE = '||';

const rowsOf = (file: string): string[][] =>
  readFileSync(`/usr/share/hunspell/${file}`, 'utf8')
    .split('\n')
    .map((line) => line.trim().split(/\s+/));

/** The suffixes by flag. Prefixes are left out, since they are all elisions (l', qu') or units' multiples (yotta-). */
function readSuffixes(): Map<string, Suffix[]> {
  const suffixes = new Map<string, Suffix[]>();
  for (const [kind, flag, removed, affix, condition, ...tags] of rowsOf('fr.aff')) {
    if (kind !== 'SFX' || condition === undefined || tags.some((tag) => INVERTED.test(tag))) continue;
    const [added] = affix.split('/');
    const suffix = { removed: removed.replace('0', ''), added: added.replace('0', ''), condition: new RegExp(`${condition}$`) };
    suffixes.set(flag, [...(suffixes.get(flag) ?? []), suffix]);
  }
  return suffixes;
}

export function grammalecteForms(): string[] {
  const suffixes = readSuffixes();
  return rowsOf('fr.dic').flatMap(([entry, ...tags]) => {
    const [stem, flagText = ''] = entry.split('/');
    const flags: string[] = flagText.match(/../g) ?? [];
    if (flags.includes(KEEP_CASE) || tags.some((tag) => NOT_WORDS.test(tag))) return [];
    // A unit's name gets its plural from the prefix rules.
    const inflected = (flags.includes('Um') ? ['S.'] : flags)
      .flatMap((flag) => suffixes.get(flag) ?? [])
      .filter(({ condition }) => condition.test(stem))
      .map(({ removed, added }) => stem.slice(0, stem.length - removed.length) + added);
    const isUnit = flags.includes('Um') || flags.includes('Ui');
    return flags.includes(NEEDS_AFFIX) && !isUnit ? inflected : [stem, ...inflected];
  });
}
