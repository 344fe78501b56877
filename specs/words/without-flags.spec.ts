import { Board, Dictionary, parseCGP } from '../../scrabble';
import { say, type Message } from '../../src/messages/message';
import { WITHOUT_FLAGS } from '../../src/messages/without-flags';
import { inContext, textOf } from '../../src/support/errors';
import { needsEncoding } from '../../src/support/text-file';

function thrownBy(action: () => unknown): Error {
  try {
    action();
  } catch (error) {
    return error as Error;
  }
  throw new Error('Nothing was thrown.');
}

const latin1 = () => Dictionary.parse(Buffer.from('caf\xe9', 'latin1'));
const utf16 = () => Dictionary.parse(Buffer.from('cat', 'utf16le'));
const columns = () => Dictionary.parse('cat,dog\nhen,pig');

test.each([
  ['an encoding', latin1],
  ['UTF-16', utf16],
  ['a column', columns],
  ['a larger board', () => Board.parse(new Array(21).fill(21).join('/'))],
  ['a missing list', () => new Dictionary(undefined, { edition: 'german' })],
])('the refusal about %s names a flag, but not on the page', (_, action) => {
  const text = textOf(thrownBy(action)) as Message;
  expect(say(text)).toMatch(/--[a-z]/);
  expect(say({ ...text, english: WITHOUT_FLAGS[text.key] })).not.toMatch(/--|undefined/);
});

test('a refusal that an encoding may mend is known by its key, wherever it was placed', () => {
  const placed = () => inContext('BAD_FILE', 'words.txt', latin1);
  const faults = [latin1, utf16, placed, columns, () => parseCGP('')].map(thrownBy);
  expect(faults.map(needsEncoding)).toEqual([true, true, true, false, false]);
});
