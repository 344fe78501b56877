import { wordsIn } from '../../src/words/look-up';

test.each([
  'qi za',
  'qi;za',
  'qi za.',
  'qi, za!',
  'qi/za',
  'qi.za',
  'qi + za',
  'qi - za',
  '"qi" ‘za’',
  '(q)i\nza\u200b',
])('%j is two words', (typed) => expect(wordsIn(typed)).toEqual(['qi', 'za']));

test.each(["don't", 'x-ray', 'c?t', 'cel.la', 'cel·la', '[CH]E', 'b4'])('%s stays whole', (typed) =>
  expect(wordsIn(typed)).toEqual([typed]),
);
