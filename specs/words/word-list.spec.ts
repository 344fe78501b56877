import { Dictionary, type SkippedEntry } from '../../scrabble';
import { codeOf, fixture, refusalOf } from '../support/helpers';

const read = (file: string | Uint8Array) => [...Dictionary.parse(file)].join(' ');
const PLAIN = 'cat\ncats\ndog\n';

test.each<[string, string | Uint8Array]>([
  ['a byte-order mark and CRLF', fixture('word-lists/words-bom-crlf.txt')],
  ['UTF-16', fixture('word-lists/words-utf16le.txt')],
  ['UTF-16 with no mark', Buffer.from(PLAIN, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le').swap16()],
  ['Latin-1', Buffer.from('càt\ncats\ndög', 'latin1')],
  ['old Mac line endings', 'dog\rCAT\rCats\rcat'],
  ['comments and blank lines', '# mine\n\ncat\n// more\n  cats \t\n;x\ndog # a pet\n'],
  ['a title', `My favourite animals\n${PLAIN}`],
  ['an underlined title with a colon', `Animals: a short list\n=====\n${PLAIN}`],
  ['a title above definitions', 'Good short ones\nCAT a small animal\nCATS more of them\nDOG a pet'],
  ['a title above lower-case definitions', 'Some pets\ncat a small animal\ncats more of them\ndog a pet'],
  ['lower-case definitions', 'cat a small animal\ncats more of them\ndog a pet'],
  ['a definition that mentions words', 'cat a pet, in other words\ncats more of them\ndog a pet'],
  ['definitions for only some', 'CAT a feline [n -S]\nCATS\nDOG - a pet'],
  ['counts', 'cat 120\ncats\t31\ndog,7'],
  ['numbered lines', '1. cat\n2. cats\n3) dog'],
  ['a CSV with a heading', 'Word\r\n"cat"\r\n"cats",\r\ndog;\r\n,\r\n'],
  ['a CSV with counts', 'word,count\ncat,1\ncats,2\ndog,3'],
  ['one line with commas', 'cat, cats, dog'],
  ['edited JSON in a code fence', '```json\n// mine\n[\n"cat", "cats",\n"dog",\n]\n```'],
  ['a CSV in a code fence', '```csv\nword\ncat\ncats\ndog\n```'],
  ['a title in capitals', 'TWL word list\nCAT\nCATS\nDOG'],
  ['a title with a year', 'CSW 2019\nCAT\nCATS\nDOG'],
  ['a title that ends in a colon', `Animals:\n${PLAIN}`],
  ['a labelled title', 'Title: pets\nCat\nCats\nDog'],
  ['a title out of order above definitions', 'my animals\ncat a feline\ncats more\ndog a pet'],
  ['a CSV with ids', 'id,word\n1,cat\n2,cats\n3,dog'],
  ['phrases among bare words', `${PLAIN.repeat(5)}US Navy\nCatch 22\nkm/h\ncolo(u)r`],
  ["a spelling checker's flags", '3\ncat/SM\ncats\ndog/S'],
  ['a JSON array', '\ufeff[\n "cat",\n "Cats", "dog", 7]'],
])('reads %s', (_, file) => expect(read(file)).toBe('CAT CATS DOG'));

test('keeps WORD where it is one of the words', () =>
  expect([read('word\nwork'), read('word 9\nthe 3')]).toEqual(['WORD WORK', 'THE WORD']));

test('reports what it skips', () => {
  const skipped: SkippedEntry[] = [];
  const text = `A list of things\ncat\nx-ray\ndon't\nice cream\n${'a'.repeat(16)}\nI\ndog\ncafé\n`;
  expect([...Dictionary.parse(text, { onSkip: (entry) => skipped.push(entry) })]).toEqual(['CAFE', 'CAT', 'DOG']);
  expect(skipped.map(({ line, entry, reason }) => `${line} ${entry}: ${reason}`)).toEqual([
    '1 A list of things: a title or heading',
    '3 x-ray: not only letters',
    "4 don't: not only letters",
    '5 ice cream: not only letters',
    '6 aaaaaaaaaaaaaaaa: longer than 15 letters',
    '7 I: a single letter',
  ]);
});

test.each<[string | Uint8Array, RegExp]>([
  ['', /no words/],
  ['# nothing\n123\n', /no words/],
  [Uint8Array.from([0x50, 0x4b, 3, 4, 0, 0, 99, 97, 116]), /binary/],
  ['["cat", "dog"', /not valid JSON/],
  ['{"cat": 1}', /array/],
  ['cat,dog,bird\nfish,cow,hen', /Line 1 has several words/],
])('refuses %j', (file, message) =>
  expect(refusalOf(() => read(file))).toMatchObject({ code: 'BAD_FILE', message: expect.stringMatching(message) }),
);

test('reads 64 MB, and refuses a byte more', () => {
  const file = Buffer.alloc(64 * 1024 * 1024 + 1, ' ');
  file.write('cat\n#');
  expect(read(file.subarray(0, -1))).toBe('CAT');
  expect(codeOf(() => read(file))).toBe('TOO_LARGE');
});
