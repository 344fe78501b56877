import { Dictionary, Edition, type WordQuery } from '../../scrabble';
import { readCount } from '../../src/words/counts';

const english = new Edition('english');
const dictionary = new Dictionary([
  'at',
  'ta',
  'za',
  'qi',
  'cat',
  'act',
  'cot',
  'cut',
  'eat',
  'tea',
  'ate',
  'zzz',
  'tot',
]);
const wordsOf = (query: WordQuery) => dictionary.search(query).map(({ word }) => word);

test.each([
  ['AEINORT', [1_679_616, 4_805_568, 5_423_112]],
  ['toreeia', [1_539_648, 4_195_152, 4_691_736]],
  ['AAJQQ', [0, 72, 153]],
  ['A?', [18, 19, 19]],
])('%s has its ways to be drawn with up to 0, 1 and 2 blanks', (tiles, ways) => {
  expect([0, 1, 2].map((blanks) => english.combinations(tiles, { blanks }))).toEqual(ways);
  expect(english.combinations(tiles)).toBe(ways[2]);
});

test('alphagrams come likeliest first, and keep their ranks in a stretch', () => {
  expect(dictionary.alphagrams({ length: 3 }).map(({ alphagram }) => alphagram)).toEqual([
    'AET',
    'ACT',
    'COT',
    'OTT',
    'CTU',
    'ZZZ',
  ]);
  expect(dictionary.alphagrams({ length: 3, from: 2, to: 2 })).toEqual([
    { alphagram: 'ACT', words: ['ACT', 'CAT'], rank: 2, combinations: english.combinations('CAT') },
  ]);
});

test('ties go by alphagram, and a long tile is one letter', () => {
  expect(dictionary.alphagrams({ length: 2 }).map(({ alphagram }) => alphagram)).toEqual(['AT', 'AZ', 'IQ']);
  expect(new Dictionary(['chorro'], { edition: 'spanish' }).alphagrams({ length: 4 })[0].alphagram).toBe('[CH]OO[RR]');
});

test.each<[WordQuery, string[]]>([
  [{ pattern: 'c[ao]t' }, ['CAT', 'COT']],
  [{ pattern: '[^aeiou]*[^t]' }, ['QI', 'TA', 'TEA', 'ZA', 'ZZZ']],
  [{ includes: 'tt' }, ['TOT']],
  [{ vowels: 2 }, ['ATE', 'EAT', 'TEA']],
  [{ vowels: { max: 0 } }, ['ZZZ']],
  [{ anagrams: 2 }, ['ACT', 'AT', 'CAT', 'TA']],
  [{ anagrams: { min: 3 }, pattern: 't*' }, ['TEA']],
  [{ order: 'probability', to: 1 }, ['ATE', 'EAT', 'TEA', 'AT', 'TA']],
  [{ length: 3, from: 3, to: 4 }, ['COT', 'TOT']],
])('a search for %j finds %j', (query, words) => expect(wordsOf(query)).toEqual(words));

test.each([
  ...['french', 'norwegian', 'polish', 'swedish'].map((edition) => [edition, 2] as const),
  ...['english', 'super', 'spanish', 'dutch', 'german'].map((edition) => [edition, 1] as const),
])('in %s, the vowels of TYPE number %i', (edition, vowels) =>
  expect(new Dictionary(['type'], { edition }).search({ vowels })).toMatchObject([{ word: 'TYPE' }]),
);

test.each([
  ['polish', 2],
  ['english', 0],
])('with letters of its own and the base %s, the vowels of TYTÝ number %i', (base, vowels) => {
  const tile = { count: 9, value: 1 };
  const edition = { base, tiles: { T: tile, Y: tile, Ý: tile } };
  expect(new Dictionary(['tytý'], { edition }).search({ vowels })).toMatchObject([{ word: 'TYTÝ' }]);
});

test('in Spanish, brackets hold a long tile or a class', () => {
  const spanish = new Dictionary(['cha', 'ca', 'ha', 'ña'], { edition: 'spanish' });
  expect([spanish.match('[ch]a'), spanish.match('[hñ]a')]).toEqual([['[CH]A'], ['HA', 'ÑA']]);
});

test.each<WordQuery>([
  { pattern: 'c[]t' },
  { pattern: 'c[a' },
  { pattern: '[a?]' },
  { includes: '?' },
  { vowels: { min: 3, max: 2 } },
  { from: 3, to: 2 },
])('a search for %j is refused', (query) =>
  expect(() => dictionary.search(query)).toThrow(expect.objectContaining({ code: 'BAD_INPUT' })),
);

test('a typed count is a number or a range', () => {
  expect(['3', '2 - 4', '2-', '2+'].map((text) => readCount(text, 'It'))).toEqual([
    { min: 3, max: 3 },
    { min: 2, max: 4 },
    { min: 2 },
    { min: 2 },
  ]);
  expect(() => readCount('4-2', 'It')).toThrow(/It must be a number, or a range/);
});
