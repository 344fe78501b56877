// British and American spellings, paired from SCOWL's lists of the words that only one of them has.
import { LEVELS, scowlList } from '../scowl';

// prettier-ignore
const TO_BRITISH: [RegExp, string][] = [[/or(?!.*or)/, 'our'], [/er(s?)$/, 're$1'], [/([iy])z/, '$1s'], [/ense/, 'ence'],
  [/l(ed|ing|ers?|ous|ors?)$/, 'll$1'], [/og(s?)$/, 'ogue$1']];
// prettier-ignore
const IRREGULAR = [['gray', 'grey'], ['pajamas', 'pyjamas'], ['pajama', 'pyjama'], ['mom', 'mum'], ['airplane', 'aeroplane'],
  ['jewelry', 'jewellery'], ['mustache', 'moustache'], ['plow', 'plough'], ['ax', 'axe'], ['judgment', 'judgement']];

const wordsOf = (dialect: string): string[] => LEVELS.flatMap((level) => scowlList(dialect, level));

const british = new Set(wordsOf('british'));
const regular = wordsOf('american').flatMap((word) =>
  TO_BRITISH.map((change) => [word, word.replace(...change)]).filter(([, other]) => other !== word && british.has(other)),
);
const pairs = [...regular, ...IRREGULAR];
const DIALECTS = [new Map(pairs.map(([a, b]) => [a, b])), new Map(pairs.map(([a, b]) => [b, a]))];

export function inEachDialect(title: string): string[] {
  return DIALECTS.map((spellings) =>
    title.replace(/\p{L}+/gu, (word) => word[0] + (spellings.get(word.toLowerCase()) ?? word).slice(1)),
  );
}
