import { Edition } from '../../scrabble';
import { labels } from '../../src/messages/message';
import { EDITION_NAMES } from '../../src/messages/page/setup';
import { withElements } from '../../src/web/parts/with-elements';

test("elements take their parameters' places in a sentence", () => {
  const { keys } = labels('spec', { keys: '{second} plays, and {first} turns.' });
  const [first, second] = [{ type: 'kbd' }, { type: 'b' }];
  expect(withElements(keys, { first, second })).toEqual(['', second, ' plays, and ', first, ' turns.']);
});

test('the page has a name for every edition', () => expect(Object.keys(EDITION_NAMES)).toEqual(Edition.names));
