import {
  Board,
  Dictionary,
  Edition,
  formatCGP,
  formatGCG,
  Game,
  parseCGP,
  parseGCG,
  Scorekeeper,
  TileBag,
  type EditionSpec,
  type SkippedEntry,
} from '../../scrabble';
import { vocabularyOf } from '../../src/words/vocabulary';
import { codeOf, refusalOf } from '../support/helpers';

const SIZES = {
  english: 100,
  french: 102,
  spanish: 100,
  dutch: 102,
  polish: 100,
  german: 102,
  italian: 120,
  portuguese: 120,
  swedish: 100,
  norwegian: 100,
  catalan: 100,
  super: 200,
  friends: 104,
  feud: 104,
  'feud-dutch': 104,
  'feud-french': 104,
  'feud-spanish': 104,
  'feud-german': 102,
  'feud-swedish': 104,
  'feud-norwegian': 104,
};

test('there are twenty names', () => expect(Edition.names).toEqual(Object.keys(SIZES)));

test.each(Object.entries(SIZES))('%s has %i tiles, and brings its blanks unless it is English', (edition, size) => {
  expect(new TileBag({ edition }).tilesRemaining()).toBe(edition === 'english' ? 98 : size);
  const { choice } = new Edition(JSON.parse(JSON.stringify(new Edition(edition))));
  expect(choice).toBe(edition);
});

test.each([
  ['spanish', 'chorro', 'CH O RR O', 15],
  ['spanish', 'c[h]illó', 'C H I LL O', 17],
  ['spanish', 'An\u0303o', 'A Ñ O', 10],
  ['catalan', 'col·legi', 'C O L·L E G I', 18],
  ['catalan', 'coŀla', 'C O L·L A', 14],
  ['catalan', 'quinyó', 'QU I NY O', 20],
  ['german', 'Größe', 'G R Ö S S E', 14],
  ['french', 'cœur', 'C O E U R', 7],
  ['dutch', 'ĳs', 'I J S', 7],
  ['swedish', 'wü?', 'W Ü ?', 0],
])('in %s, %s is %s for %i', (name, word, tiles, points) => {
  const edition = new Edition(name);
  expect([edition.split(word).join(' '), edition.score(word)]).toEqual([tiles, points]);
});

test('a fold may replace letters that are tiles', () =>
  expect(new Edition({ base: 'norwegian', fold: { aa: 'å' } }).split('Aalen')).toEqual([...'ÅLEN']));

test('a final sigma is a sigma', () => {
  const tiles = Object.fromEntries([...'ΛΟΓΣ'].map((name) => [name, { count: 5, value: 1 }]));
  expect(new Edition({ tiles }).split('λόγος')).toEqual([...'ΛΟΓΟΣ']);
});

test('text that needs an absent tile is refused', () =>
  expect(codeOf(() => new Edition('spanish').split('kilo'))).toBe('BAD_INPUT'));

test('boards have their premiums', () => {
  const premiums = (name: string) =>
    [
      [0, 0],
      [2, 5],
      [7, 7],
      [21, 0],
    ].map(([row, column]) => new Edition(name).premiumAt(row, column));
  expect(['english', 'super', 'friends'].map(premiums)).toEqual([
    ['3W', null, '2W', null],
    ['4W', '4L', '2W', null],
    [null, null, null, null],
  ]);
});

test('a description takes what it leaves out from its base, and is copied', () => {
  const spec = { base: 'french', rackSize: 8 };
  const edition = new Edition(spec);
  spec.rackSize = 9;
  expect(edition).toMatchObject({ name: 'custom', size: 15, rackSize: 8, bingoBonus: 50, tiles: { K: { value: 10 } } });
  expect(new Board({ edition }).canPlay('été', 7, 7, 'across')).toBe(true);
  expect(() => Object.assign(edition.tiles.K, { value: 1 })).toThrow(TypeError);
});

const tile = { count: 9, value: 1 };
test.each<[unknown, RegExp]>([
  ['klingon', /edition must be one of english/],
  [{ base: 'klingon' }, /base/],
  [
    { tiles: Object.fromEntries([...'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÅÆØÑ'].map((name) => [name, tile])) },
    /tiles .*not 33/,
  ],
  [{ tiles: { A: tile } }, /tiles .*too few to deal/],
  [{ tiles: { A: { count: -1, value: 1 } } }, /tiles\.A\.count/],
  [{ tiles: { A: { count: 20, value: 1.5 } } }, /tiles\.A\.value/],
  [{ tiles: { A: tile, B: tile, '?': { count: 5, value: 0 } } }, /tiles\.\?\.count/],
  [{ tiles: { A: tile, a: tile } }, /tiles include A twice/],
  [{ tiles: { A: tile, 7: tile } }, /tiles include "7"/],
  [{ fold: { ñ: 'Ñ' } }, /fold of "ñ"/],
  [{ fold: { A: 'B' } }, /fold cannot replace "A"/],
  [{ board: new Array(6).fill('......') }, /board .*odd/],
  [{ board: new Array(23).fill('.'.repeat(23)) }, /board .*not 23/],
  [{ board: ['.....', '.....', '....', '.....', '.....'] }, /board .*row 3 has 4/],
  [{ board: new Array(5).fill('..x..') }, /board row 1/],
  [{ rackSize: 10 }, /rackSize/],
  [{ bingoBonus: -1 }, /bingoBonus/],
  [{ name: 'a\nb' }, /name/],
])('bad edition %# names its field', (spec, message) =>
  expect(refusalOf(() => new Edition(spec as EditionSpec))).toMatchObject({
    code: 'BAD_INPUT',
    message: expect.stringMatching(message),
  }),
);

test('tiles that serve two may be too few for four', () => {
  const edition = { tiles: { A: tile, B: tile } };
  const options = { dictionary: new Dictionary(['ab'], { edition }) };
  expect(new Game(options).tilesRemaining()).toBe(4);
  expect(refusalOf(() => new Game({ ...options, players: [...'abcd'] })).message).toMatch(/tiles .*too few to deal 4/);
});

describe('dictionaries', () => {
  test.each([
    ['french', 408, 'être où cœur', 'kg cf cc cm'],
    ['spanish', 645, 'chorro año llamé', 'c[h]orro the'],
    ['dutch', 306, 'ijs ruïne ei', 'bv kg vmbo amsterdam'],
    ['polish', 3276, 'żółć źdźbło aż', 'np kg itd zolc'],
  ])('%s has about %i thousand words', (edition, thousands, words, others) => {
    const dictionary = new Dictionary(undefined, { edition });
    expect(Math.round(dictionary.size / 1000)).toBe(thousands);
    expect(`${words} ${others}`.split(' ').filter((word) => dictionary.isValidWord(word))).toEqual(words.split(' '));
  });

  test('a long tile is one tile in every look-up', () => {
    const dictionary = new Dictionary(['chorro', 'coro', 'ch'], { edition: 'spanish' });
    expect([...dictionary]).toEqual(['CORO', '[CH]O[RR]O']);
    expect([dictionary.match('?o?o'), dictionary.wordsFrom(['CH', 'O', '?', 'O'], { exact: true })]).toEqual([
      ['CORO', '[CH]O[RR]O'],
      ['[CH]O[RR]O'],
    ]);
  });

  test('entries that need absent tiles are reported', () => {
    const skipped: SkippedEntry[] = [];
    Dictionary.parse('casa\nkilo\nwhisky', { edition: 'italian', onSkip: (entry) => skipped.push(entry) });
    expect(skipped.map(({ reason }) => reason)).toEqual(['no tile for K', 'no tile for W']);
  });

  test('a word can be as long as the board', () =>
    expect(['english', 'super'].map((edition) => new Dictionary(['internationalisations'], { edition }).size)).toEqual([
      0, 1,
    ]));

  test('one serves any edition with its letters, in whatever order, and no other', () => {
    const dictionary = new Dictionary(['ab'], { edition: { tiles: { B: tile, A: tile } } });
    expect(
      new Board({ dictionary, edition: { tiles: { A: tile, B: tile }, rackSize: 5 } }).canPlay('ab', 7, 7, 'down'),
    ).toBe(true);
    expect(new Board({ dictionary: new Dictionary(['xq']), edition: 'french' }).play('8H XQ').score).toBe(36);
    expect(refusalOf(() => new Game({ dictionary, edition: 'polish' }))).toMatchObject({
      code: 'BAD_INPUT',
      message: expect.stringMatching(/dictionary does not fit the polish/),
    });
  });

  test('an edition without one says where to get it', () =>
    expect(refusalOf(() => new Game({ edition: 'swedish' })).message).toMatch(
      /apt install wswedish.*--dictionary \S+swedish --encoding latin1/,
    ));
});

describe.each(Edition.names.filter((name) => name.startsWith('feud')))('%s', (name) => {
  const [edition, language] = [new Edition(name), new Edition(name.slice('feud-'.length) || 'english')];

  test("takes its language's dictionary, and scores a bingo over a plain centre", () => {
    const board = new Board({ edition, dictionary: new Dictionary(['senaten'], { edition: language }) });
    expect(board.play('8E SENATEN').score).toBe(edition.score('senaten') + 40);
    expect([edition.premiumAt(0, 0), edition.premiumAt(0, 4), edition.toJSON().board]).toEqual(['3L', '3W', 'feud']);
    expect(Object.keys(edition.tiles)).toEqual(Object.keys(language.tiles));
    expect(edition.toJSON().fold).toEqual(language.toJSON().fold);
  });

  test('shares its vocabulary', () => expect(vocabularyOf(edition)).toBe(vocabularyOf(language)));

  test('is named by its records and positions', () => {
    const keeper = new Scorekeeper({ edition });
    expect(parseGCG(formatGCG(keeper)).board.edition.name).toBe(name);
    expect(parseCGP(formatCGP({ board: keeper.board })).board.edition.name).toBe(name);
  });
});

test("a record with a Dutch list on Wordfeud's board has that game's Dutch tiles", () =>
  expect(parseGCG('#player1 a A\n#player2 b B\n#lexicon DSW25\n#board-layout Wordfeud\n').board.edition.name).toBe(
    'feud-dutch',
  ));
