import { Dictionary, type ParseWordListOptions, type SkippedEntry } from '../../scrabble';
import { codeOf, fixture, refusalOf } from '../support/helpers';

const read = (file: string | Uint8Array) => [...Dictionary.parse(file)].join(' ');
const PLAIN = 'cat\ncats\ndog\n';

test.each<[string, string | Uint8Array]>([
  ['a byte-order mark and CRLF', fixture('word-lists/words-bom-crlf.txt')],
  ['UTF-16', fixture('word-lists/words-utf16le.txt')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le').swap16()],
  ['old Mac line endings', 'dog\rCAT\rCats\rcat'],
  ['comments and blank lines', '# mine\n\ncat\n// more\n  cats \t\n;x\ndog # a pet\n'],
  ['a title', `My favourite animals\n${PLAIN}`],
  ['a title above definitions', 'Good short ones\nCAT a small animal\nCATS more of them\nDOG a pet'],
  ['a tournament list with definitions', 'CAT a feline [n -S]\nCATS CAT, a feline [n]\nDOG to follow, closely [v -S]'],
  ['plain details for only some', 'cat\ncats\ndog - a pet\ncat (noun)\ncat'],
  ['a study export with hooks and meanings', 'CAT\tes\ta feline\nCATS\t\tmore of them\nDOG\tesy\ta pet'],
  ['a quiz', 'Q: ACT\nA: CAT\n\nQ: ACST\nA: CATS\n\nQ: DGO\nA: DOG'],
  ['counts in front', '    120 cat\n     31 cats\n      7 dog'],
  ["Excel's sep= line", 'sep=;\ncat;1\ncats;2\ndog;3'],
  ['counts', 'cat 120\ncats\t31\ndog,7'],
  ['numbered lines', '1. cat\n2. cats\n3) dog'],
  ['a CSV with a heading', 'Word\r\n"cat"\r\n"cats",\r\ndog;\r\n,\r\n'],
  ['a CSV with counts', 'word,count\ncat,1\ncats,2\ndog,3'],
  ['one line with commas', 'cat, cats, dog'],
  ['edited JSON in a code fence', '```json\n// mine\n[\n"cat", "cats",\n"dog",\n]\n```'],
  ['a CSV in a code fence', '```csv\nword\ncat\ncats\ndog\n```'],
  ['a title with a year', 'CSW 2019\nCAT\nCATS\nDOG'],
  ['a title that ends in a colon', `Animals:\n${PLAIN}`],
  ['a CSV with ids', 'id,word\n1,cat\n2,cats\n3,dog'],
  ['phrases among bare words', `${PLAIN.repeat(5)}US Navy\nCatch 22\nkm/h\ncolo(u)r`],
  ["a spelling checker's flags", '3\ncat/SM\ncats\ndog/S'],
  ['a JSON array', '\ufeff[\n "cat",\n "Cats", "dog"]'],
])('reads %s', (_, file) => expect(read(file)).toBe('CAT CATS DOG'));

test('keeps WORD where it is one of the words', () =>
  expect([readWith('word\nwork', { column: 1 }).words, read('word 9\nthe 3')]).toEqual(['WORD WORK', 'THE WORD']));

test.each([
  ['QI\ncat\ndog', 1, /title/],
  ['Animals\ncat\ndog', 1, /title/],
  ['Animals\n\nCat\nDog', 1, /title/],
  ['My list\nAnimals\ncat\ndog', 2, /title/],
  ['cat\ndog\n\nBirds\nemu', 4, /title/],
  ['Felines\n-------\ncat\n\nCanines\n=======\ndog', 1, /title/],
  ['word\nwork', 1, /heading/],
  ['word\ndog\ncat', 1, /heading/],
  ['animals\ncat,5\ndog,7', 1, /title/],
  ['name;meaning\ncat;a pet, small\ndog;a pet, loyal', 1, /heading/],
  ['apple,unknown\ncat,5\ndog,7', 1, /heading/],
  ['entry\ncat\ndog', 1, /title/],
  ['man of war\njack in the box\ncat', 1, /several words/],
  ['English,French\ncat,chat\ndog,chien', 1, /Which column/],
  ['cat\nemu\nNote: more to come\ndog', 3, /note/],
  ['TWL word list\nCAT\nCATS\nDOG', 1, /note/],
  ['CAT\nCATS\nDOG a pet', 3, /note/],
  ['CAT a pet\n    purring\nDOG a pet', 2, /note/],
  ['word,count\ncat,5\ndog,7\nTotal,12', 4, /totals/],
  ['word,n\ncat,1\ndog,2\nTotal,3\nAverage,1.5\nCount,2', 4, /totals/],
  ['cat,1\ndog,2\nSum,3\nSpread,1', 3, /totals/],
  ['AA\tAB\tAD\nAE\tAG\tAH', 1, /Which column/],
  ['cat,ant\ndog,bet\nemu,fox', 1, /Which column/],
  ['cat\ndog\temu\nfox\ngnu', 2, /Which column/],
  ['cat,1\ndog,emu\nfox,3', 2, /note/],
  ['Spelling,Meaning\nCat,A pet\nDog,Pal\nEmu,A bird', 1, /headings/],
  ['Vocabulary,Notes\nCat,\nDog,big pet\nEmu,', 1, /headings/],
  ['term,period of time\ncat,small pet\ndog,big pet', 1, /title/],
  ['QI,n/a\ncat,3\nemu,4', 1, /title/],
  ['cat\ndog\nNote (see below)\nemu', 3, /note/],
  ['2024\ncat\nand/or\ndog', 1, /Hunspell/],
  ['3\ncat\nand/or\ndog', 1, /Hunspell/],
  ['2024\ncat\nAC/DC\ndog', 1, /Hunspell/],
  ['man of war\njack in the box\ncat', 1, /Put # before .* first word of every line/],
  ['note,word\nsoft,cat\nsmall,red,hen', 3, /more cells/],
])('%j could be read two ways, so line %i is refused', (file, line, cause) => {
  const { code, message } = refusalOf(() => read(file));
  expect([code, message]).toEqual(['BAD_FILE', expect.stringMatching(new RegExp(`^Line ${line}, .*${cause.source}`))]);
});

describe('beyond the first 200 rows', () => {
  const sorted = [...'abcdefghijklmno'].flatMap((first, _, all) => all.map((second) => first + second)).join('\n');

  test('a second word on a line is refused', () => expect(() => read(`${sorted}\ndog\temu`)).toThrow(/^Line 226, /));

  test('a list headed "word" keeps that word', () => expect(read(`word\n${sorted}\nword`)).toMatch(/ OO WORD$/));
});

describe('Spanish digits', () => {
  const spanish = (file: string) => readWith(file, { edition: 'spanish' }).words;

  test('stand for long tiles', () =>
    expect(['1ico\nca2e\npe3o\ncromle1', '1ico,5\nca2e,3\npe3o,2\ncromle1,1'].map(spanish)).toEqual(
      Array(2).fill('CA[LL]E CROMLE[CH] [CH]ICO PE[RR]O'),
    ));

  test('are reported', () =>
    expect(readWith('casa\nca2e', { edition: 'spanish' }).warnings).toEqual([
      expect.stringMatching(/"ca2e" is CALLE/),
    ]));

  test.each([
    ['casa\nmesa\n1era', 3],
    ['3er\ncasa\n2o\n1a\nmesa', 1],
    ['casa,1\nmesa,2\nh2o,3', 3],
    ['ca2e\npe3o\n2do', 3],
    ['# 1a edición\nmesa\ncasa1', 3],
  ])('that may be numbers are refused: %j', (file, line) =>
    expect(() => spanish(file)).toThrow(new RegExp(`^Line ${line}, .* may have a number`)),
  );

  test('that look like an ordinal are tiles in a whole lexicon', () =>
    expect(spanish(`1a\n${'ca2e\n'.repeat(101)}`)).toBe('CA[LL]E [CH]A'));

  test('make no word in another list', () =>
    expect([spanish('mp3\ncasa1\nperro'), read('1ico\ncat')]).toEqual(['PE[RR]O', 'CAT']));

  test('are refused beside tiles that are spelled out', () =>
    expect(() => spanish('perro\n1era')).toThrow(/Line 2, "1era", .* line 1, "perro"/));
});

test('reports what it skips', () => {
  const skipped: SkippedEntry[] = [];
  const text = `A list of things\ncat\nx-ray\ndon't\nice cream\n${'a'.repeat(16)}\nI\ndog\ncafé\n`;
  expect([...Dictionary.parse(text, { onSkip: (entry) => skipped.push(entry) })]).toEqual(['CAFE', 'CAT', 'DOG']);
  expect(skipped.map(({ line, entry, reason }) => `${line} ${entry}: ${reason}`)).toEqual([
    '1 A list of things: not only letters',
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
  ['[{"word": "cat"}]', /array of strings/],
  ['cat,dog,bird\nfish,cow,hen', /Line 1, .* has several words/],
])('refuses %j', (file, message) =>
  expect(refusalOf(() => read(file))).toMatchObject({ code: 'BAD_FILE', message: expect.stringMatching(message) }),
);

test('reads 64 MB, and refuses a byte more', () => {
  const file = Buffer.alloc(64 * 1024 * 1024 + 1, ' ');
  file.write('cat\n#');
  expect(read(file.subarray(0, -1))).toBe('CAT');
  expect(codeOf(() => read(file))).toBe('TOO_LARGE');
});

const list = (name: string) => fixture(`word-lists/${name}`);

function readWith(file: string | Uint8Array, options: ParseWordListOptions = {}) {
  const warnings: string[] = [];
  const words = [...Dictionary.parse(file, { ...options, onWarning: (message) => warnings.push(message) })].join(' ');
  return { words, warnings };
}

describe('tables', () => {
  test.each([
    ['second-column.csv', 'APPLE CAT'],
    ['two-line-cell.csv', 'CAT DOG'],
    ['title-and-heading.csv', 'CAT DOG'],
    ['other-heading.csv', 'CAT DOG'],
    ['phrase-cell.csv', 'CAT'],
  ])('%s is %s', (name, words) => expect(readWith(list(name))).toEqual({ words, warnings: [] }));

  test.each([
    ['two rows of headings', 'Details,Values\nword,count\ncat,5\ndog,7'],
    ['a title above an unknown heading', 'Pets\nName,Points\ncat,5\ndog,7'],
    ['two files joined', 'word,count\ncat,5\nword,count\ndog,7'],
    ['a column of row numbers', '#,kind,word\n1,pet,cat\n2,hound,dog'],
    ['quoted delimiters before the words', 'note,word\n"small, soft",cat\n"a ""good"" boy",dog'],
    ['an empty first cell', 'hooks;word\ns;cat\n;dog'],
    ['a definition that starts with a quotation', 'cat\t"puss" to a child\ndog\ta pet'],
    ['capitals with their hooks', 'CAT\tes\nDOG\tesy'],
    ['a Markdown table', '| Kind | Word |\n| --- | --- |\n| pet | cat |\n| hound | dog |'],
    ['mostly phrases', 'ice cream,3\nhot dog,4\nbig top,2\ncat,5\ndog,5'],
  ])('reads %s', (_, file) => expect(read(file)).toBe('CAT DOG'));

  test('keeps a word that could be a heading or a total', () =>
    expect(read('ant,an insect\nentry,a way in\nfig,a fruit') + read('total,9\ncat,5')).toBe('ANT ENTRY FIGCAT TOTAL'));

  test.each<[string | Uint8Array, string | number, string]>([
    [list('front-hooks.txt'), 2, 'CAT DOG OAT RAT'],
    [list('alphagram-column.txt'), 2, 'ACT CAT DOG GOD HEN PIG'],
    [list('rows-of-words.txt'), 1, 'AA AE AI'],
    ['English,French\ncat,chat\ndog,chien', 'french', 'CHAT CHIEN'],
    ['cat,noun\ndog,noun', 1, 'CAT DOG'],
    ['cat a pet\ndog a pet, loyal', 1, 'CAT DOG'],
    ['animal,cat\nfruit,apple', 2, 'APPLE CAT'],
    ['a pet,cat\nbig bird,emu', 2, 'CAT EMU'],
    ['term,period of time\ncat,small pet', 1, 'CAT TERM'],
    ['Spelling,Meaning\nCat,A pet\nDog,Pal\nEmu,A bird', 'spelling', 'CAT DOG EMU'],
    ['cat feline\ndog canine', 1, 'CAT DOG'],
  ])('refuses list %# until its column is given', (file, column, words) => {
    expect(refusalOf(() => read(file))).toMatchObject({ code: 'BAD_FILE', message: expect.stringMatching(/--column/) });
    expect(readWith(file, { column }).words).toBe(words);
  });

  test('the row below the headings is data, whatever its word', () =>
    expect(read('word,meaning\nterm,period of time\ncat,small pet')).toBe('CAT TERM'));

  test('a chosen column outranks the heading "word"', () =>
    expect(['kind', 1].map((column) => readWith('kind,word\npet,cat', { column }).words)).toEqual(['PET', 'PET']));

  test.each<[string, ParseWordListOptions, RegExp]>([
    ['word,count\ncat,5', { column: 'name' }, /No column has the heading "name"/],
    ['cat,5\ndog,7', { column: 3 }, /nothing in column 3/],
    ['cat\ndog', { column: 0 }, /from 1 up/],
    ['word,count', {}, /no words/],
    ['word,note\ncat,"a pet\ndog,loyal', {}, /Line 2 has a quotation mark/],
    ['ice cream\nhot dog\nbig top', {}, /several words/],
    ['ACT - ACT, CAT\nDGO - DOG, GOD', {}, /several words/],
    ['My words\naa ab ad\nae ag ah', {}, /several words/],
  ])('refuses %j with %j', (file, options, message) =>
    expect(refusalOf(() => readWith(file, options)).message).toMatch(message),
  );

  test('a skipped row is reported by the line that it starts on', () => {
    const lines: number[] = [];
    Dictionary.parse('word,note\ncat,"a\nb"\nx-ray,c', { onSkip: ({ line }) => lines.push(line) });
    expect(lines).toEqual([1, 4]);
  });
});

test.each([
  ['a count at the end', 'cat\ndog\n2 words'],
  ['translations', 'cat,кошка\ndog,собака'],
  ['a phrase in a short list', 'cat\ndog\nice cream'],
  ['a phrase with a definition', 'cat - a pet\nice cream - a dessert\ndog - a pet'],
  ['a phrase in capitals', 'CAT a pet\nICE CREAM a dessert\nDOG a pet'],
  ['a definition that runs on', 'CAT a pet\n    that purrs\nDOG a pet'],
])('gains no word from %s', (_, file) => expect(read(file)).toBe('CAT DOG'));

test('keeps the names with which a sorted list begins', () =>
  expect(read('AG\nAGFA\ncat\ndog')).toBe('AG AGFA CAT DOG'));

test('a Hunspell dictionary gives its stems, and says so', () =>
  expect(readWith(list('hunspell.dic'))).toEqual({
    words: 'CAT DOG NASA',
    warnings: [expect.stringMatching(/endings are not expanded/)],
  }));

describe('encodings', () => {
  const polish = list('polish-windows-1250.txt');

  test('a stated one is used', () =>
    expect(readWith(polish, { encoding: 'windows-1250' })).toEqual({ words: 'KOT SCIANA ZLE', warnings: [] }));

  test('Polish is refused until its encoding is named', () => {
    const file = Buffer.from('kot\nby\xe6\n\x9cnieg\nr\xeaka\nko\xf1', 'latin1');
    expect(refusalOf(() => readWith(file, { edition: 'polish' }))).toMatchObject({
      code: 'BAD_FILE',
      message: expect.stringMatching(/^Line 2 .*\(--encoding\), such as windows-1250\.$/),
    });
    expect(readWith(file, { edition: 'polish', encoding: 'windows-1250' }).words).toBe('BYĆ KOŃ KOT RĘKA ŚNIEG');
  });

  test.each<[string, Buffer, string | undefined, RegExp]>([
    [
      'UTF-8 with one bad byte',
      Buffer.from([...Buffer.from('café\r\ncat\r\nd'), 0xff]),
      undefined,
      /^Line 3 .*--encoding/,
    ],
    ['a stated one that does not fit', polish, 'utf-8', /is not UTF-8/],
    ['UTF-16 with no mark', Buffer.from(PLAIN, 'utf16le'), undefined, /--encoding.*utf-16le/],
    ['UTF-16 that was cut short', list('words-utf16le.txt').subarray(0, -1), undefined, /not UTF-16LE/],
  ])('%s is refused', (_, file, encoding, message) => expect(() => readWith(file, { encoding })).toThrow(message));

  test.each([
    ['windows-1252', Buffer.from('\x9cuf', 'latin1'), 'OEUF'],
    ['iso-8859-16', Buffer.from('\xbaah', 'latin1'), 'SAH'],
    ['utf-16le', Buffer.from('cat', 'utf16le'), 'CAT'],
  ])('%s reads', (encoding, file, words) => expect(readWith(file, { encoding }).words).toBe(words));

  test('a byte-order mark outranks the stated one', () =>
    expect(readWith(list('words-utf16le.txt'), { encoding: 'latin2' }).words).toBe('CAT CATS DOG'));

  test('an unknown one is refused', () =>
    expect(codeOf(() => readWith(polish, { encoding: 'klingon' }))).toBe('BAD_INPUT'));
});

describe('accents', () => {
  test('a word is found as its list spelled it', () => {
    const dictionary = Dictionary.parse('café\nłódź\nstraße');
    expect(['café', 'CAFE\u0301', 'Łódź', 'straße'].every((word) => dictionary.isValidWord(word))).toBe(true);
    expect([dictionary.match('*é'), dictionary.wordsFrom('éfac')]).toEqual([['CAFE', 'STRASSE'], ['CAFE']]);
  });

  test('merged spellings are counted, and plain repeats are not', () => {
    expect(readWith('côte\ncoté\ncote\nCôte\npêche\npéché\ncafé\ncafe\u0301\ncat\nCAT').warnings).toEqual([
      expect.stringMatching(/merged 3 entries/),
    ]);
    expect(readWith('café\ncat\ncat').warnings).toEqual([]);
  });
});

test.each(['shift_jis', 'gbk', 'csiso2022kr'])('the encoding %s is refused by name', (encoding) =>
  expect(() => Dictionary.parse(Buffer.from('cat'), { encoding })).toThrow(/must be UTF-8, UTF-16 or/),
);
