// What is wrong with a translation.
import { parse, type Token } from '@messageformat/parser';
import { NUMBER_NAMES } from '../../src/messages/number-names';
import { fingerprint, type ByKey } from './catalogs';

export interface Problem {
  readonly key: string;
  readonly fault: string;
}

function tokensIn(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((each) => tokensIn(each.tokens)) : []),
  ]);
}

/** The parameters that a pattern prints: `#` prints the number of the plural that it is in. */
function printedBy(tokens: readonly Token[], counted = ''): string[] {
  return tokens.flatMap((token) => {
    if (token.type === 'content') return [];
    if (token.type === 'octothorpe') return counted;
    return 'cases' in token ? token.cases.flatMap((each) => printedBy(each.tokens, token.arg)) : token.arg;
  });
}

const namesIn = (tokens: readonly Token[]): string[] =>
  tokensIn(tokens).flatMap((token) => ('arg' in token ? token.arg : []));

/** The forms that counts up to 200 take. French and Spanish have another, for millions, which `other` serves. */
function formsOf(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  return [...new Set([...Array.from({ length: 200 }, (_, count) => rules.select(count)), 'other'])];
}

function faultsIn(language: string, english: string, pattern: string): string[] {
  if (typeof pattern !== 'string' || pattern.trim() === '') return ['empty'];
  let own: Token[];
  try {
    own = parse(pattern, { cardinal: new Intl.PluralRules(language).resolvedOptions().pluralCategories });
  } catch (error) {
    return [`does not compile: ${(error as Error).message.split('\n')[0]}`];
  }
  // To ICU an apostrophe before a brace starts a quotation. English patterns have no quotations.
  const original = parse(english.replaceAll("'", "''"));
  const numbers: string[] = [
    ...NUMBER_NAMES,
    ...tokensIn(original).flatMap((token) => (token.type === 'plural' ? token.arg : [])),
  ];
  const markupIn = (text: string): string => String(text.match(/<\/?\w+\s*\/?>|&\w+;/g) ?? '');
  const hint = /'[{#]/.test(pattern) ? ": write ’ for ', which starts a quotation before a brace" : '';
  const faults = [
    ...printedBy(original).flatMap((name) => (printedBy(own).includes(name) ? [] : `loses {${name}}${hint}`)),
    ...namesIn(own).flatMap((name) => (namesIn(original).includes(name) ? [] : `invents {${name}}`)),
    ...(markupIn(pattern) === markupIn(english) ? [] : ['has markup that the English lacks, or lacks its markup']),
    ...tokensIn(own).flatMap((token) => {
      if (token.type === 'content' || token.type === 'argument' || token.type === 'octothorpe') return [];
      if (token.type !== 'plural' && !(token.type === 'function' && token.key === 'number' && !token.param))
        return `formats {${token.arg}} in a way that the page lacks: it has plural and number`;
      if (!numbers.includes(token.arg)) return `counts {${token.arg}}, which is text`;
      const lacking =
        'cases' in token ? formsOf(language).filter((form) => !token.cases.some(({ key }) => key === form)) : [];
      return lacking.length > 0 ? `lacks the plural forms of {${token.arg}}: ${lacking.join(', ')}` : [];
    }),
  ];
  return [...new Set(faults)];
}

export function problemsIn(language: string, english: ByKey, catalog: ByKey, madeFrom: ByKey): Problem[] {
  const faultsOf = (key: string): string[] => {
    if (!(key in english)) return ['unused'];
    if (!(key in catalog)) return ['missing'];
    const faults = faultsIn(language, english[key], catalog[key]);
    if (madeFrom[key] === fingerprint(english[key])) return faults;
    return [...faults, key in madeFrom ? 'stale: its English has changed' : 'not yet accepted'];
  };
  return Object.keys({ ...english, ...catalog }).flatMap((key) => faultsOf(key).map((fault) => ({ key, fault })));
}
