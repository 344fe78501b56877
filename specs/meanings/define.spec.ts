import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { define } from '../../scrabble';

const WORDS = gunzipSync(readFileSync(join(__dirname, '../../data/words.txt.gz')))
  .toString()
  .trimEnd()
  .split('\n');

const firstText = async (word: string): Promise<string | undefined> => (await define(word))[0]?.text;

async function withoutMeaning(words: readonly string[]): Promise<string[]> {
  const texts = await Promise.all(words.map(firstText));
  return words.filter((_, index) => texts[index] === undefined);
}

test.each([
  ['mice', 'mouse', /rodent/],
  ['cats', 'cat', /feline/],
  ['was', 'be', /quality of being/],
  ['is', 'be', /quality of being/],
  ['men', 'man', /male/],
  ['stopped', 'stop', /halt/],
  ['stripes', 'stripe', /band/],
  ['hoped', 'hope', /wish/],
  ['bears', 'bear', /animal/],
  ['tears', 'tear', /eye/],
  ['found', 'find', /come upon/],
  ['evens', 'even', /make level/],
  ['soles', 'sole', /foot/],
  ['synapses', 'synapse', /junction/],
  ['flashing', 'flash', /gleam/],
  ['droves', 'droves', /large numbers/],
  ['sooner', 'sooner', /earlier/],
  ['Amy', 'Amy', /first name/],
  ['oliver', 'Oliver', /first name/],
  ['news', 'news', /recent/],
  ['ELEPHANT', 'elephant', /pachyderm/],
  ['noah', 'Noah', /ark/],
  ['he', 'he', /male/],
  ['São Paulo', 'Sao Paulo', /Brazil/],
])('%s means %s', async (asked, word, text) => {
  expect((await define(asked))[0]).toEqual({ word, text: expect.stringMatching(text), source: expect.any(String) });
});

describe('the everyday sense comes first', () => {
  test.each(
    Object.entries({
      tiger: /wild cat/,
      whale: /sea mammal/,
      donkey: /horse/,
      turtle: /reptile/,
      yak: /wild ox/,
      otter: /mammal/,
      kite: /toy/,
      chess: /board game/,
      banana: /fruit/,
      cola: /drink/,
      table: /furniture/,
      hammer: /hand tool/,
      toaster: /kitchen/,
      heart: /blood/,
      glove: /hand/,
      queen: /rules/,
      abacus: /arithmetic/,
      bear: /animal/,
      fly: /insect/,
      saw: /tool/,
      glasses: /lenses/,
      train: /railway/,
      watch: /clock/,
      ring: /finger/,
      duck: /bird/,
    }),
  )('%s is a noun', async (word, sense) => {
    const text = await firstText(word);
    expect(text).toMatch(/^\(noun\) /);
    expect(text).toMatch(sense);
  });

  test.each([
    ['go', /^\(verb\) move/],
    ['eat', /^\(verb\) .*food/],
    ['run', /^\(verb\) move fast/],
    ['happy', /^\(adjective\) .*joy/],
  ])('%s is not a noun', async (word, sense) => expect(await firstText(word)).toMatch(sense));

  test.each([
    ['execute', /^\(verb\) carry out/],
    ['executed', /^\(verb\) carry out/],
    ['execution', /^\(noun\) the carrying out/],
    ['interface', /computer/],
    ['suspension', /stopping/],
    ['cunning', /clever/],
  ])('%s is not given a grim, technical or dated sense', async (word, sense) =>
    expect(await firstText(word)).toMatch(sense),
  );

  test('the other parts of speech and the base form follow', async () => {
    expect((await define('saw')).map(({ word }) => word)).toEqual(['saw', 'see', 'saw']);
  });

  test.each(['bunny', 'naughty', 'screwed', 'kissing', 'luscious', 'ablaze', 'doit', 'runt', 'buns'])(
    '%s is innocent',
    async (word) => expect(await firstText(word)).not.toMatch(/sex|nightclub|disparag|buttocks/),
  );
});

describe('two-letter words', () => {
  const short = WORDS.filter((word) => word.length === 2);

  test('all have a meaning', async () => expect(await withoutMeaning(short)).toEqual([]));

  test('none is taken for a symbol or a state', async () => {
    const texts = await Promise.all(short.map(firstText));
    expect(texts.filter((text) => /element|state in|United States/.test(text!))).toEqual([]);
  });

  test.each([
    ['ha', /laughter/],
    ['um', /hesitating/],
    ['xu', /Vietnam/],
    ['zo', /yak/],
    ['qis', /life force/],
  ])('%s', async (word, sense) => expect(await firstText(word)).toMatch(sense));
});

describe('rare words', () => {
  test.each([
    ['bibliopegist', 'bibliopegist', '(noun) a bookbinder'],
    ['bibliopegists', 'bibliopegist', '(noun) a bookbinder'],
    ['outpreached', 'outpreach', '(verb) surpass in preaching'],
    ['caxon', 'caxon', '(noun) (archaic) a kind of wig'],
    ['anourous', 'anourous', '(adjective) a form of "anurous": not having a tail'],
  ])("%s comes from Webster's", async (asked, word, text) => {
    expect((await define(asked))[0]).toEqual({ word, text, source: "Webster's 1913" });
  });

  test("an inflection takes the place of an entry of Webster's", async () => {
    expect((await define('anchored')).slice(0, 2)).toMatchObject([{ word: 'anchor', source: 'WordNet 3.1' }]);
  });

  test("a demeaning entry of Webster's is left out", async () => expect(await define('mulattress')).toEqual([]));

  test('a regular derivative or British spelling follows from its base', async () => {
    expect(await firstText('blindingly')).toBe('(adverb) in a way that is blinding');
    expect(await firstText('azotise')).toBe(await firstText('azotize'));
  });

  test('over 60% of the built-in list has a meaning', async () => {
    const sample = WORDS.filter((_, index) => index % 29 === 0);
    expect((await withoutMeaning(sample)).length / sample.length).toBeLessThan(0.4);
  });
});

test.each(['aa', 'zymurgy'])('finds %s, near an end of the pack', async (word) => {
  expect((await define(word))[0].word).toBe(word);
});

test('a word without letters has no meanings', async () => expect(await define('?!')).toEqual([]));

test('an unknown word has no meanings', async () => expect(await define('zzxqj')).toEqual([]));

test.each(['', 'cat\r\nQUIT', 'x'.repeat(201), 5])('rejects %j', (word) =>
  expect(define(word as string)).rejects.toMatchObject({ code: 'BAD_INPUT' }),
);

test.each(['diggers', 'crows', 'blacks'])('%s has a modern meaning, and so none from 1913', async (word) =>
  expect((await define(word)).map(({ source }) => source)).not.toContain("Webster's 1913"),
);
