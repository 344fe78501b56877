import { Board, Dictionary, parseCGP } from '../../scrabble';
import { reword, say } from '../../src/messages/message';
import { PAGE_WORDINGS } from '../../src/messages/page/rewordings';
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

test('refusals name a flag, but not on the page', () => {
  const larger = () => Board.parse(new Array(21).fill(21).join('/'));
  const noList = () => new Dictionary(undefined, { edition: 'german' });
  const texts = [latin1, utf16, columns, larger, noList].map((action) => textOf(thrownBy(action)));
  for (const text of texts) expect(say(text)).toMatch(/--[a-z]/);
  reword(({ key }) => PAGE_WORDINGS[key]);
  for (const text of texts) expect(say(text)).not.toMatch(/--|undefined/);
});

test('a refusal that an encoding may mend is known by its key, wherever it was placed', () => {
  const placed = () => inContext('BAD_FILE', 'words.txt', latin1);
  const faults = [latin1, utf16, placed, columns, () => parseCGP('')].map(thrownBy);
  expect(faults.map(needsEncoding)).toEqual([true, true, true, false, false]);
});
