import fc from 'fast-check';
import {
  bestPlay,
  Board,
  chooseMove,
  chooseWord,
  Dictionary,
  Edition,
  findPlays,
  formatCGP,
  formatGCG,
  formatMove,
  Game,
  parseCGP,
  parseGCG,
  parseMove,
  review,
  WordChain,
  type EditionChoice,
  type Level,
} from '../../scrabble';
import { newTiles, referencePlays } from '../../bench/reference-generator';
import { Budget } from '../../src/analysis/threads/budget';
import { drawBoard } from '../../src/cli/terminal/draw-board';
import { vocabularyOf } from '../../src/words/vocabulary';
import { codeOf, fixture, holds, refusalOf, sized } from '../support/helpers';

const LEVELS: Level[] = ['beginner', 'casual', 'strong', 'expert'];
const OWN = {
  name: 'a; b',
  base: 'catalan',
  board: [
    'Q..d..t..',
    '.D...t...',
    '..q...d..',
    'd..T.....',
    '.t..d..D.',
    '.....D...',
    '..d...t..',
    'T...d...D',
    '.D....d.Q',
  ],
  rackSize: 9,
  bingoBonus: 20,
};

// A game and its record get the same review however far their endgame is searched.
const { ofSearches } = Budget;
jest.spyOn(Budget, 'ofSearches').mockImplementation((searches) => ofSearches(sized(100, searches)));

/** Each large list takes the move finder a second to index. */
const WITH_OWN_LIST = ['english', 'spanish', 'super', ...sized([], ['french', 'dutch', 'polish', 'friends'])];
/** Short Spanish words stand in elsewhere. */
const borrowed = new Dictionary(undefined, { edition: 'spanish' })
  .match('?????')
  .concat(...['??', '???'].map((pattern) => new Dictionary(undefined, { edition: 'spanish' }).match(pattern)))
  .map((word) => word.replace('[LL]', 'l·l').replace('Ñ', 'ny').replace(/[[\]]/g, ''));

test.each<[string, EditionChoice]>([...Edition.names.map((name): [string, string] => [name, name]), ['your own', OWN]])(
  'a whole game in %s, by every level, survives each of its files',
  (_, edition) => {
    const hasList = WITH_OWN_LIST.includes(edition as string);
    const dictionary = hasList ? undefined : new Dictionary(borrowed, { edition });
    const game = new Game({ edition, dictionary, seed: 5, rules: 'tournament' });
    const tiles = game.tilesRemaining() + 2 * game.edition.rackSize;
    while (!game.result) {
      const move = chooseMove(game, { level: LEVELS[game.history.length % 4], seed: 1, timeMs: 0 });
      const { board, players, turn } = game;
      const position = { board, racks: [board.edition.alphabet.join(players[turn].rack), ''] };
      expect(parseCGP(formatCGP(position))).toMatchObject({
        racks: position.racks,
        board: { grid: board.grid, edition: { name: game.edition.name } },
      });
      game.play(parseMove(formatMove(move), { edition, strict: true }));
    }
    const { board, history, players } = game;
    expect(
      board.grid.flat().filter(Boolean).length + game.tilesRemaining() + players.flatMap(({ rack }) => rack).length,
    ).toBe(tiles);
    expect(history.filter(({ type }) => type === 'play').length).toBeGreaterThan(8);

    expect(game.toJSON().version).toBe(3);
    expect(Game.fromJSON(JSON.stringify(game), { dictionary }).history).toEqual(history);
    const record = parseGCG(formatGCG(game));
    expect(record).toMatchObject({ events: history, warnings: [] });
    expect(review(record, { dictionary })).toEqual(review(game));
    for (const text of [board.toString(), drawBoard(board).join('\n')])
      expect(Board.parse(text, { edition, dictionary }).grid).toEqual(board.grid);
  },
);

test('the move finder agrees with the reference on any board, with the last of 32 letters', () => {
  const letters = [...'AŻŹŁ'];
  const word = fc.array(fc.constantFrom(...letters), { minLength: 2, maxLength: 5 }).map((tiles) => tiles.join(''));
  const row = fc.stringMatching(/^[.dqDQ]{7}$/);
  holds(
    fc.property(
      fc.array(row, { minLength: 7, maxLength: 7 }),
      fc.array(word, { minLength: 20, maxLength: 40 }),
      fc.array(fc.array(fc.constantFrom(...letters, ...letters, '?'), { minLength: 5, maxLength: 5 }), {
        minLength: 4,
        maxLength: 4,
      }),
      (rows, words, racks) => {
        const dictionary = new Dictionary(words, { edition: { base: 'polish', board: rows, rackSize: 5 } });
        const board = new Board({ dictionary });
        for (const rack of racks.map((tiles) => tiles.join(''))) {
          const plays = findPlays(board, rack);
          const keys = (all: typeof plays) => all.map((play) => `${newTiles(board, play)} ${play.score}`).sort();
          expect(keys(plays)).toEqual(keys(referencePlays(board, rack, dictionary)));
          expect(findPlays(board, rack, { limit: 3 })).toEqual(plays.slice(0, 3));
          if (plays.length > 0) board.play(plays[0]);
        }
      },
    ),
    sized(5, 20),
  );
});

test('the largest scores that an edition allows are still in order', () => {
  const edition = { tiles: { A: { count: 30, value: 100 } }, board: new Array(21).fill('Q'.repeat(21)), rackSize: 9 };
  const board = new Board({ dictionary: new Dictionary(['AA', 'AAAAAAAA', 'AAAAAAAAA'], { edition }) });
  const scores = findPlays(board, 'AAAAAAAAA').map(({ score }) => score);
  expect([...new Set(scores)]).toEqual([900 * 4 ** 9 + 50, 800 * 4 ** 8, 200 * 4 ** 2]);
  expect(bestPlay(board, 'AAAAAAAAA')!.score).toBe(scores[0]);
});

describe('a tile of several letters', () => {
  const board = () => new Board({ edition: 'spanish' });

  test('takes one square, and can be a blank', () => {
    const played = board();
    expect(played.play('8G chorro', { rack: 'CHO?O' })).toMatchObject({ word: '[CH]O[RR]O', blanks: [2], score: 14 });
    expect([played.grid[7].slice(6, 11), played.toCGP().split('/')[7]]).toEqual([
      ['CH', 'O', 'rr', 'O', null],
      '6[CH]O[rr]O5',
    ]);
    expect(formatMove(parseMove('8G CHOrrO', { edition: 'spanish' }))).toBe('8G [CH]O[rr]O');
  });

  test('cannot be made of its letters', () =>
    expect([board().check('8G ocho', { rack: ['O', 'C', 'H', 'O'] }), board().check('8G oc[h]o')]).toMatchObject([
      { code: 'NOT_IN_RACK' },
      { code: 'NOT_A_WORD' },
    ]));

  test("is bracketed in other programs' racks, so bare letters there are single tiles", () =>
    expect(parseCGP(`${board().toCGP()} ACH[LL]/CHORROAES 0/0 0 lex FILE2017;`).racks).toEqual([
      'AC[H][LL]',
      '[CH]O[RR]OAES',
    ]));

  test.each([
    ['......CHORRO.....', ['CH', 'O', 'RR', 'O']],
    ['......CHORRO...', [...'CHORRO']],
  ])('in the row %s is %j', (row, tiles) => {
    const text = new Array(15).fill('.'.repeat(15)).with(7, row).join('\n');
    expect(Board.parse(text, { edition: 'spanish' }).grid[7].filter(Boolean)).toEqual(tiles);
  });

  test('takes a hyphen for its raised dot, but not a full stop', () => {
    const catalan = new Board({ edition: 'catalan', dictionary: null });
    expect(catalan.check('8G col.la')).toMatchObject({ message: expect.stringContaining('write L·L') });
    expect(catalan.play('8G col-la').word).toBe('CO[L·L]A');
  });

  test('is bare in a Catalan record', () => {
    const { events, warnings } = parseGCG('#lexicon DISC2\n#player1 a\n#player2 b\n>a: AIL·LQU 8G QUIL·LA +40 40');
    expect([events[0].rack, warnings]).toEqual([['A', 'I', 'L·L', 'QU'], []]);
  });
});

test.each([
  ['FUß', undefined],
  ['Fuß', undefined],
  ['fuß', undefined],
  ['aß', undefined],
  ['Aß', undefined],
  ['STrAßE', [2]],
])('the ß of %s marks no blanks', (word, blanks) =>
  expect((parseMove(`8G ${word}`, { edition: 'german' }) as { blanks?: number[] }).blanks).toEqual(blanks),
);

test('a board of another size asks for its edition', () =>
  expect(() => Board.parse(String(new Board({ edition: 'super' })))).toThrow(/21 rows instead of 15.*--edition/));

describe('records', () => {
  test("an English board's CGP options are written as they are given", () =>
    expect(formatCGP({ board: new Board(), options: { lex: 'FRA20' } })).toMatch(/ 0 lex FRA20;$/));

  const EMPTY = new Board().toCGP();

  test('a Spanish one has its totals', () =>
    expect(parseGCG(fixture('gcg/spanish.gcg'))).toMatchObject({
      players: [{ score: 30 }, { score: 10 }],
      warnings: [],
    }));

  test.each([
    ['-lex FRA20', { name: 'french' }],
    ['-lex CSW21 -bb 35', { name: 'custom', bingoBonus: 35 }],
    ['ld german; lex CSW21;', { name: 'german' }],
    ['ld english; bdn standard15; bb 50;', { name: 'english' }],
  ])('CGP with %s is honoured', (options, edition) =>
    expect(parseCGP(`${EMPTY} A/ 0/0 0 ${options}`).board.edition).toMatchObject(edition),
  );

  test.each(['#board-layout SuperCrosswordGame', '#game-type classic_super', '#tile-distribution english_super'])(
    '%s is the super edition',
    (pragma) => expect(parseGCG(`${pragma}\n#player1 a\n#player2 b\n>a: 11K AT`).board.edition.name).toBe('super'),
  );

  test('one that names no edition is read in the given one, and written with it', () => {
    const text = '#player1 a\n#player2 b\n>a: ŻAL 8G ŻAL +16 16';
    expect(refusalOf(() => parseGCG(text)).message).toMatch(/--edition/);
    expect(parseGCG(formatGCG(parseGCG(text, { edition: 'polish' })))).toMatchObject({
      warnings: [],
      board: { edition: { name: 'polish' } },
    });
  });
});

describe('saves of version 2', () => {
  const save = () => JSON.parse(fixture('saves/game-v2.json').toString());

  test.each(['game-v2', 'game-v2-custom'])('%s opens whole', (name) => {
    const text = fixture(`saves/${name}.json`).toString();
    const saved = JSON.parse(text);
    // The built-in lists have grown since.
    const dictionary = saved.dictionary.builtIn ? expect.objectContaining({ builtIn: true }) : saved.dictionary;
    expect(Game.fromJSON(text).toJSON()).toEqual({ ...saved, dictionary, version: 3 });
  });

  test.each([
    [{ edition: undefined }, /edition is missing/],
    [{ edition: 'klingon' }, /edition must be/],
    [{ edition: 'french' }, /tiles has some that the french edition lacks/],
    [{ edition: { base: 'spanish', rackSize: 3 } }, /rackSize/],
    [{ version: 1 }, /tiles/],
  ])('with %j, one is refused by its field', (change, message) =>
    expect(refusalOf(() => Game.fromJSON({ ...save(), ...change }))).toMatchObject({
      code: 'BAD_FILE',
      message: expect.stringMatching(message),
    }),
  );

  test('one refuses a dictionary with other letters', () =>
    expect(codeOf(() => Game.fromJSON(save(), { dictionary: new Dictionary() }))).toBe('BAD_INPUT'));
});

test.each(['french', 'spanish', 'dutch', 'polish'])('in %s the beginner forms only common words', (edition) => {
  const game = new Game({ edition, seed: 4 });
  for (let turn = 0; turn < 10; turn++) game.play(chooseMove(game, { level: 'beginner', seed: 1 }));
  const words = game.history
    .flatMap((turn) => (turn.type === 'play' ? turn.words : []))
    .map(({ word }) => word.toLowerCase());
  expect([words.length > 5, words.filter((word) => !vocabularyOf(game.edition).commonWords(20).has(word))]).toEqual([
    true,
    [],
  ]);
});

test("the computer knows each language's obscenities", () => {
  const game = new Game({
    dictionary: new Dictionary(['merde'], { edition: 'french' }),
    drawOrder: 'MERDEEE',
    rules: { minBagToExchange: 999 },
  });
  expect([false, true].map((allowOffensive) => 'word' in chooseMove(game, { allowOffensive }))).toEqual([false, true]);
});

test('without trained values, strong still keeps a blank and swaps a dreadful rack', () => {
  const dictionary = new Dictionary(['ei', 'eis'], { edition: 'german' });
  const moves = ['EI?NRTA', 'UUUIIIE'].map((drawOrder) => formatMove(chooseMove(new Game({ dictionary, drawOrder }))));
  expect(moves).toEqual([expect.not.stringMatching(/[a-z?]/), expect.stringMatching(/^-/)]);
});

describe('word chain', () => {
  test('links and scores by the letters of its language', () => {
    const chain = new WordChain({ range: 'polish', scoring: 'letters' });
    expect([chain.play('stół').score, chain.nextLetter]).toEqual([11, 'Ł']);
    expect(['las', 'łodka', 'łaskotałybyście'].map((word) => chain.check(word))).toMatchObject([
      { code: 'WRONG_LINK' },
      { code: 'NOT_A_WORD' },
      { ok: true },
    ]);
  });

  test('takes LL for one letter, and drops other accents', () => {
    const chain = new WordChain({ range: 'spanish' });
    chain.play('árbol');
    expect([chain.check('llave'), chain.check('lechón')]).toMatchObject([
      { code: 'WRONG_LINK', message: expect.stringContaining('LL is a letter of its own') },
      { score: 5 },
    ]);
  });

  test.each(['easy', 'medium', 'hard'] as const)('%s plays in French', (level) => {
    const chain = new WordChain({ range: 'french' });
    chain.play('été');
    expect(chain.check(chooseWord(chain, { level, seed: 1 })!).ok).toBe(true);
  });

  test('a save of version 2 opens whole', () => {
    const text = fixture('saves/chain-v2.json').toString();
    expect(WordChain.fromJSON(text, { now: () => 0 }).toJSON()).toEqual({ ...JSON.parse(text), version: 3 });
  });
});
