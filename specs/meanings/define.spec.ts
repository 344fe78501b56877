import { define } from '../../scrabble';

test.each([
  ['mice', 'mouse', /rodent/],
  ['cats', 'cat', /feline/],
  ['was', 'be', /quality of being/],
  ['is', 'be', /quality of being/],
  ['men', 'man', /male/],
  ['stopped', 'stop', /halt/],
  ['news', 'news', /recent/],
  ['ELEPHANT', 'elephant', /pachyderm/],
  ['noah', 'Noah', /ark/],
  ['he', 'he', /male/],
  ['São Paulo', 'Sao Paulo', /Brazil/],
])('%s means %s', async (asked, word, text) => {
  expect((await define(asked))[0]).toEqual({ word, text: expect.stringMatching(text), source: expect.any(String) });
});

test('an unknown word has no meanings', async () => expect(await define('zzxqj')).toEqual([]));

test.each(['', 'cat\r\nQUIT', 'x'.repeat(201), 5])('rejects %j', (word) =>
  expect(define(word as string)).rejects.toMatchObject({ code: 'BAD_INPUT' }),
);
