import { Dictionary, Edition, Game } from '../../scrabble';
import { earlierReading } from '../../src/cli/files/earlier-lists';

function reopened(file: string | Buffer, words: string, encoding?: string) {
  const { dictionary } = new Game({ dictionary: new Dictionary(words.split(' ')) }).toJSON();
  const reading = earlierReading(Buffer.from(file), dictionary, { edition: new Edition('english'), encoding });
  return reading && [...reading].join(' ');
}

// Each has the words that the last release got from it.
test.each<[string, string | Buffer, string]>([
  ['Windows-1252', Buffer.from('by\xe6\n\x9cnieg', 'latin1'), 'BYAE OENIEG'],
  ['UTF-16 with no mark', Buffer.from('cat\ndog', 'utf16le'), 'CAT DOG'],
  ['big-endian UTF-16 with no mark', Buffer.from('cat\ndog', 'utf16le').swap16(), 'CAT DOG'],
  ['a word taken for a title', 'QI\ncat\ndog', 'CAT DOG'],
  ['a title kept as a word', 'word\nwork', 'WORD WORK'],
  ['phrases taken for definitions', 'man of war\njack in the box\ncat', 'CAT JACK MAN'],
  ['a title above definitions', 'my animals\ncat a feline\ndog a pet', 'CAT DOG'],
  ['a note and totals', 'cat\nemu\nNote: more\ndog\nTotal: 3', 'CAT DOG EMU'],
  ['null in its JSON', '["cat",null,"dog"]', 'CAT DOG'],
  ['two rows of totals', 'word,n\ncat,1\ndog,2\nTotal,3\nAverage,1.5', 'CAT DOG TOTAL'],
  ['a year above a slash', '2024\ncat\nand/or\ndog', 'CAT DOG'],
  ['the wrong Hunspell size', '900\ncat/SMp\ndog/S', 'CAT DOG'],
  ['a column that repeats', 'cat,noun\ndog,noun', 'CAT DOG'],
])('a list with %s gives the words of its save', (_, file, words) => expect(reopened(file, words)).toBe(words));

test.each([
  ['casa\nperro\n1era', 'casa perro'],
  ['casa\nmesa\n1era', 'casa mesa'],
  ['3er\ncasa\n2o\n1a\nmesa', 'mesa'],
  ['casa\n1ico\nca2e', 'casa'],
])('no digit of the Spanish list %j was a tile', (file, words) => {
  const edition = new Edition('spanish');
  const list = new Dictionary(words.split(' '), { edition });
  const { dictionary } = new Game({ dictionary: list }).toJSON();
  expect([...(earlierReading(Buffer.from(file), dictionary, { edition }) ?? [])]).toEqual([...list]);
});

test('bad bytes in a stated encoding are passed over as they were', () =>
  expect(reopened(Buffer.from('cat\nd\xffg', 'latin1'), 'CAT', 'utf-8')).toBe('CAT'));

test('an encoding is never guessed without the fingerprint to prove it', () =>
  expect(reopened(Buffer.from('by\xe6\n\x9cnieg', 'latin1'), 'CAT DOG')).toBeUndefined());
