import fc from 'fast-check';
import { Dictionary } from '../../scrabble';
import { codeOf, holds } from '../support/helpers';

const builtIn = new Dictionary();
const words = fc.array(fc.stringMatching(/^[A-D]{2,6}$/), { maxLength: 60 });

test('the built-in list has about 270,000 words', () => expect(Math.round(builtIn.size / 10_000)).toBe(27));

test.each('HELL SEX OK EW ZEN NANO EMOJI QI za Dog'.split(' '))('accepts %s', (word) =>
  expect(builtIn.isValidWord(word)).toBe(true),
);

test.each(['AO', 'UK', 'CS', 'ALOT', '', 'A', ' dog', 'd\x0fg', 'ıt', 'C?T', 5, null])('does not accept %j', (word) =>
  expect(builtIn.isValidWord(word as string)).toBe(false),
);

test('finds the words of a rack, the longest first', () => {
  const small = new Dictionary(['cat', 'act', 'at', 'cot', 'tact']);
  expect(small.wordsFrom('tac')).toEqual(['ACT', 'CAT', 'AT']);
  expect(small.wordsFrom(['c', 'T', '?'])).toEqual(['ACT', 'CAT', 'COT', 'AT']);
  expect(small.wordsFrom('tac?', { exact: true })).toEqual(['TACT']);
});

test('matches patterns', () => {
  expect(builtIn.match('c?t')).toEqual(['CAT', 'CIT', 'COT', 'CUT']);
  expect(builtIn.match('UN*ING')).toContain('UNDOING');
  expect(builtIn.match(`${'*'.repeat(500)}ZZZ*`)).toEqual(['ZZZ', 'ZZZS']);
  expect(builtIn.match('?'.repeat(40))).toEqual([]);
  expect(codeOf(() => builtIn.match('c[at'))).toBe('BAD_INPUT');
});

test('leaves out entries that cannot be played', () =>
  expect([...new Dictionary(['a', 'Café', "it's", 'x'.repeat(15), 'y'.repeat(16)])]).toEqual(['CAFE', 'X'.repeat(15)]));

test('refuses a bare string, which would be read letter by letter', () =>
  expect(codeOf(() => new Dictionary('cat dog'))).toBe('BAD_INPUT'));

test('holds exactly its words, in order', () =>
  holds(
    fc.property(words, words, (given, others) => {
      const dictionary = new Dictionary(given);
      expect([...dictionary]).toEqual([...new Set(given)].sort());
      expect(dictionary.size).toBe(new Set(given).size);
      expect(others.map((word) => dictionary.isValidWord(word))).toEqual(others.map((word) => given.includes(word)));
    }),
  ));

test('a pattern agrees with a regular expression', () =>
  holds(
    fc.property(words, fc.stringMatching(/^[A-D?*]{1,5}$/), (given, pattern) => {
      const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      expect(new Dictionary(given).match(pattern)).toEqual(
        [...new Set(given)].filter((word) => expression.test(word)).sort(),
      );
    }),
  ));

describe('a search', () => {
  const small = new Dictionary(['at', 'act', 'cat', 'cot', 'cats', 'scat']);
  const found = (query: object) => small.search(query).map(({ word }) => word);

  test('marks the blanks, which score nothing', () =>
    expect(small.search({ tiles: 'ct?', pattern: 'c*' })).toEqual([
      { word: 'CAT', blanks: [1], score: 4 },
      { word: 'COT', blanks: [1], score: 4 },
    ]));

  test('meets all that it is given', () => {
    expect(found({ length: 4 })).toEqual(['CATS', 'SCAT']);
    expect(found({ tiles: 'stac', length: 3 })).toEqual(['ACT', 'CAT']);
    expect(found({ tiles: 'stac', exact: true, pattern: '*t' })).toEqual(['SCAT']);
    expect(codeOf(() => small.search({ length: 0 }))).toBe('BAD_INPUT');
  });

  test('counts a long tile as one', () =>
    expect(new Dictionary(['chorro'], { edition: 'spanish' }).search({ tiles: '?o[rr]o', length: 4 })).toEqual([
      { word: '[CH]O[RR]O', blanks: [0], score: 10 },
    ]));
});

test('hooks are the letters that make a word at either end', () =>
  holds(
    fc.property(words, fc.stringMatching(/^[A-D]{1,3}$/), (given, stem) =>
      expect(new Dictionary(given).hooks(stem)).toEqual({
        front: [...'ABCD'].filter((letter) => given.includes(letter + stem)),
        back: [...'ABCD'].filter((letter) => given.includes(stem + letter)),
      }),
    ),
  ));
