import { chooseWord, WordChain, type Range, type RangeChoice } from '../../scrabble';
import { packsFor } from '../../src/chain/built-in-ranges';
import { movieNames } from '../../src/chain/ranges/movieNames.range.wordchain';
import { readEntryList } from '../../src/chain/entry-list';
import { codeOf, refusalOf } from '../support/helpers';

/** The verdict on the last word, after the others are played. */
function verdict(range: RangeChoice, ...words: string[]) {
  const chain = new WordChain({ range, turnSeconds: null });
  for (const word of words.slice(0, -1)) chain.play(word);
  const checked = chain.check(words.at(-1)!);
  return checked.ok ? 'ok' : `${checked.code} ${checked.message}`;
}

test.each<[RangeChoice, string[], RegExp]>([
  ['english', ['uk'], /^NOT_A_WORD/],
  ['worldCities', ['New York', 'Kyoto'], /^ok/],
  ['cities', ['sao paulo', 'Oslo', 'Odense', 'El Paso', 'OSLO'], /^REPEATED/],
  ['cities', ['Lodz'], /^ok/],
  ['cities', ['München', 'Nottingham', 'Munich'], /^REPEATED/],
  ['cities', ['Bombay', 'York', 'Kiev'], /^ok/],
  ['cities', ['elephant'], /^OUT_OF_RANGE .*It is not in the list of world cities\.$/],
  ['movieNames', ['Avatar', 'Rocky'], /^ok/],
  ['movies', ['The Dark Knight', 'Titanic', 'Cloverfield', 'Dark Knight'], /^REPEATED/],
  ['movies', ['Amelie', 'Everything Everywhere All at Once'], /^ok/],
  ['onlyThreeLetters', ['cat', 'tiger'], /^OUT_OF_RANGE .*three letters/],
  ['three', ['xqz'], /^NOT_A_WORD/],
  [['three', 'cities'], ['Ufa', 'Aba'], /^ok/],
  [['three', 'cities'], ['dog'], /^OUT_OF_RANGE/],
  [['cities', 'three'], ['Oslo'], /^OUT_OF_RANGE/],
  ['onlyIfItRhymesWithLastWord', ['blue', 'through', 'shoe'], /^ok/],
  ['rhymes', ['through', 'rough'], /^WRONG_LINK .*must rhyme/],
  ['rhymes', ['orange'], /^OUT_OF_RANGE .*10 rhymes/],
  ['rhymes', ['cat', 'zzz'], /^OUT_OF_RANGE .*pronunciation/],
  ['rhymes', ['hot', 'alot'], /^NOT_A_WORD/],
])('in %j, %j', (range, words, expected) => expect(verdict(range, ...words)).toMatch(expected));

test('there are over 5,500 films', () =>
  expect(
    new Set([...movieNames.words!()].map((title) => movieNames.canonical!(title.toLowerCase().replace(/\W/g, ''))))
      .size,
  ).toBeGreaterThan(5500));

test("a city's meaning is its country, and a film's its year", () => {
  expect(new WordChain({ range: 'cities' }).describe('BOMBAY')).toBe('Mumbai, India');
  expect(new WordChain({ range: 'movies' }).describe('wizard of oz')).toBe('The Wizard of Oz, a film of 1939');
});

test('a browser needs English only where no range brings its own words', () => {
  expect(packsFor(['cities', 'three'])).toEqual(['cities']);
  expect(packsFor(['rhymes'])).toEqual(['dictionary', 'properNouns', 'rhymes']);
});

describe('a plug-in', () => {
  const words = () => ['Ab', 'Bcd', 'Bé-a', 'Dxyz'];

  test('gets plain words, and can say why it refuses', () => {
    const range = {
      name: 'longer',
      words: () => [...words(), 'Abcd'],
      accepts: (word: string, previous = '') => word.length > previous.length || `${word} is short.`,
    };
    expect(verdict(range, 'bé a', 'AB')).toBe('OUT_OF_RANGE "AB" does not count. ab is short.');
  });

  test.each<[string, Partial<Range>]>([
    ['a default', { accepts: (word, previous = '') => previous !== '' || word === 'ab' }],
    ['the rest', { accepts: (...both) => both[1] !== undefined || both[0] === 'ab' }],
    [
      'its word for it',
      {
        usesPrevious: true,
        accepts: Object.assign((word: string, previous = '') => previous !== '' || word === 'ab', {
          toString: () => '',
        }),
      },
    ],
  ])('may look at the previous word, by %s', (_, parts) => {
    const chain = new WordChain({ range: { name: 'opener', words, ...parts } });
    chain.play('ab');
    expect([chain.check('bcd').ok, chooseWord(chain, { level: 'hard' })]).toEqual([true, expect.stringMatching(/^B/)]);
  });

  test('can replace the link', () => {
    const range = {
      name: 'same length',
      words,
      follows: (previous: string, next: string) => previous.length === next.length,
    };
    expect([verdict(range, 'bcd', 'bea'), verdict(range, 'bcd', 'dxyz')]).toEqual([
      'ok',
      expect.stringMatching(/^WRONG_LINK .*same length/),
    ]);
  });

  test('can give an entry a name that it does not list', () =>
    expect(verdict({ name: 'other', words, canonical: (word) => (word === 'zeb' ? 'Ab' : word) }, 'zeb', 'bea')).toBe(
      'ok',
    ));

  test('can be in another alphabet', () =>
    expect(verdict({ name: 'ru', words: () => ['Москва', 'Анапа'] }, 'москва', 'АНАПА')).toBe('ok'));

  test.each<[object, RegExp]>([
    [{ words: () => 'cat' }, /words\(\).*not a list/],
    [{ words: () => [1] }, /not a string/],
    [{ words, accepts: async (word: string) => word }, /async/],
    [{ words, canonical: () => 5 }, /canonical/],
    [{ words, follows: () => JSON.parse('{') }, /"broken" failed in follows/],
  ])('is named when it breaks (%#)', (parts, message) =>
    expect(refusalOf(() => new WordChain({ range: { name: 'broken', ...parts } }).play('ab'))).toMatchObject({
      code: 'BAD_FILE',
      message: expect.stringMatching(message),
    }),
  );

  test('that never ends is refused', () => {
    const range = {
      name: 'endless',
      *words() {
        for (;;) yield 'ab';
      },
    };
    expect(refusalOf(() => new WordChain({ range }))).toMatchObject({
      code: 'TOO_LARGE',
      message: expect.stringMatching(/endless.*500,000/),
    });
  });

  test('with no words is refused, as is an unknown name', () => {
    expect(refusalOf(() => new WordChain({ range: [{ name: 'a', words }, 'cities'] })).message).toMatch(
      /no words in "a" together with/,
    );
    expect(codeOf(() => new WordChain({ range: 'planets' }))).toBe('BAD_INPUT');
  });
});

test('a plain list keeps whole lines, with meanings after a tab', () => {
  expect(readEntryList('# fruit\r\n"Star fruit",\r\n\r\nkiwi\ta berry')).toEqual([
    { entry: 'Star fruit' },
    { entry: 'kiwi', meaning: 'a berry' },
  ]);
  expect(readEntryList('apple,3\nrye,5')).toEqual([{ entry: 'apple' }, { entry: 'rye' }]);
  expect(readEntryList('Film,Year\nJaws,1975')).toEqual([{ entry: 'Jaws' }]);
  expect(readEntryList('kind,word,meaning\nfruit,"Star fruit","sharp, yellow"')).toEqual([
    { entry: 'Star fruit', meaning: 'sharp, yellow' },
  ]);
  expect(readEntryList('Year,Film\n1975,Jaws', { column: 'film' })).toEqual([{ entry: 'Jaws' }]);
  expect(codeOf(() => readEntryList('# nothing'))).toBe('BAD_FILE');
});
