// Cuts a short gloss out of an entry of Webster's 1913 dictionary. The text has lost its parts of speech, runs its
// senses, quotations and authors together, and in places has lost the end of a sentence.
import type { Part } from './entry';

export interface WebsterSense {
  /** The defining sentence, without its full stop. */
  sentence: string;
  isArchaic: boolean;
  isScottish: boolean;
}

/** Longer glosses lose their last clauses, and are dropped if they are still over the most. */
const LENGTHS = { wanted: 110, most: 200 };

const SENSE_START = /\n\n|(?:^|(?<=[.\]"] ))\d{1,2}\. +(?=[A-Z([]|pl\.)|(?<=[.\]"] )\([b-h]\) /;
const AFTERWORD = /(?:^|(?<=[.\]"]) +)(?:--|Note:|Syn\.)[^]*/;
const LEADING_LABELS = /^(?:\s*(?:Etym: *\[[^\]]*\]|\[[^\]]*\]|\([^)]*\)|pl\.|Defn:|Specifically[,:]|Literally,|Properly,|Fig\.:))+\s*/;
const SENTENCE = /^.*?(?<!\b(?:[A-Z]|St|Dr|Mr|Mt|esp|Esp|viz|i|e|g|cf|var|sp|specif|lbs|oz|ft))\.(?= +[A-Z"[(]|\s*$)/;
/** Examples and remarks, which follow the definition proper. */
const REMARK = /(?:[;,:] *--| --|[;:] as\b|, as,|; (?:hence|also|esp|specif|see|whence|and|or|but|so called|called|thus|opposed)\b|:).*/;
const LAST_CLAUSE = /, (?:which|used|found|having|consisting|especially|usually|often|including|formerly|as|so called|and used|obtained|esp\.) .*/;

/** The senses of an entry, in its order. */
export function websterSenses(entry: string): WebsterSense[] {
  return entry.split(SENSE_START).flatMap((whole) => {
    const text = whole.replace(AFTERWORD, '').trim();
    const [sentence] = SENTENCE.exec(text.replace(LEADING_LABELS, '')) ?? [];
    if (!sentence || !/^[A-Z]/.test(sentence)) return [];
    return { sentence: sentence.replace(/(?<!etc)\.$/, ''), isArchaic: /\[(Obs|Archaic)/.test(text), isScottish: /\[[^\]]*Scot/.test(text) };
  });
}

/** The word to which a sentence such as "See Kier" only points. */
export function crossReference(sentence: string): string | undefined {
  const pointer = /^(?:See|(?:The s|S)ame as|(?:An? )?(?:[Oo]bsolete |[Oo]ld )?(?:[Vv]ariant|[Ff]orm|[Ss]pelling) of) ([A-Z][a-z]+)$/;
  return pointer.exec(sentence)?.[1].toLowerCase();
}

/** The sentence without remarks, Latin names and spare clauses; nothing if it cannot be made short. */
export function shortened(sentence: string): string | undefined {
  const plain = sentence
    .replace(/ ?\([A-Z][^)]*\)| ?\[[^\]]*\]/g, '')
    .replace(REMARK, '')
    .replaceAll('æ', 'ae')
    .replaceAll('œ', 'oe')
    .replaceAll('ö', 'o')
    .replaceAll('ë', 'e')
    .replace(/\besp\./g, 'especially')
    .replace(/\s+/g, ' ')
    .replace(/[ ,;]+$/, '');
  const clauses = plain.split('; ');
  while (clauses.length > 1 && clauses.join('; ').length > LENGTHS.wanted) clauses.pop();
  const joined = clauses.join('; ');
  const cut = joined.replace(LAST_CLAUSE, '');
  // "A genus of plants" says too little without its clause.
  const gloss = joined.length > LENGTHS.wanted && cut.length > LENGTHS.wanted / 3 && !/\b(to|of|with|or|and)$/.test(cut) ? cut : joined;
  return gloss.length <= LENGTHS.most ? gloss : undefined;
}

const OPENINGS: readonly (readonly [Part, RegExp])[] = [
  ['v', /^To (?!the |an? |some )/],
  ['r', /^(?:In|After|With) an? .*\b(?:manner|way|degree)\b/],
  ['n', /^(?:An?|The|One|Any|That which|Act|State|Quality|Want|Lack|Something|Anything|Some)\b/],
  ['a', /^(?:Of,? |Pertaining|Relating|Belonging|Having|Like|Resembling|Capable|Incapable|Not |Full of|Without|Destitute|Somewhat|Containing|Consisting|Tending|Serving|Producing|Bearing|Characterized|Furnished|Situated|Made|Abounding)/],
];
const ENDINGS: readonly (readonly [Part, RegExp])[] = [
  ['n', /(?:ness|tion|sion|ment|ism|ity|ship|hood|ance|ence|ancy|ency|logy|ure|age)$/],
  ['a', /(?:ous|ful|less|able|ible|ive|ical|ish|form|ic|ial|ory)$/],
];

/** The part of speech, as far as the wording or the word's ending shows it. */
export function guessPart(word: string, gloss: string): Part | '' {
  if (word.endsWith('ly') && /^(?:In|With|Without|By|So as|As) |^\w+ly\b/.test(gloss)) return 'r';
  return (OPENINGS.find(([, opening]) => opening.test(gloss)) ?? ENDINGS.find(([, ending]) => ending.test(word)))?.[0] ?? '';
}
