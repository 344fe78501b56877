import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { newTiles, referencePlays } from '../../bench/reference-generator';
import { bestPlay, Board, chooseMove, Dictionary, findPlays, formatMove, Game, type Play } from '../../scrabble';
import { boardAfter, codeOf, fixture, holds, playedGame, ROOT, sized } from '../support/helpers';

const dictionary = new Dictionary(readFileSync(`${ROOT}/node_modules/word-list/words.txt`, 'utf8').split('\n'));
const written = (plays: Play[]) => plays.map((play) => `${formatMove(play)} ${play.score}`);

function expectAgreement(board: Board, rack: string, words: Dictionary) {
  const plays = findPlays(board, rack);
  const keys = (all: Play[]) => all.map((play) => `${newTiles(board, play)} ${play.score}`).sort();
  expect(keys(plays)).toEqual(keys(referencePlays(board, rack, words)));
  expect(plays.map((play) => board.check(play, { rack })).map((verdict) => verdict.ok && verdict.play)).toEqual(plays);
  for (const limit of [1, 2, 9]) expect(findPlays(board, rack, { limit })).toEqual(plays.slice(0, limit));
}

test('a blank is tried in every place', () => {
  const plays = findPlays(new Board({ dictionary }), '?AAKY');
  expect(plays).toHaveLength(1148);
  expect(written(plays)).toEqual(expect.arrayContaining(['8D KAYAk 32', '8D kAYAK 22']));
});

test('one tile is listed once', () =>
  expect(findPlays(boardAfter('8G CAT', 'H8 AX'), 'I', { dictionary }).map(({ score }) => score)).toEqual([13, 3]));

test('a rack with no play gives none', () => {
  expect(findPlays(new Board({ dictionary }), 'CCQVVWW')).toEqual([]);
  expect(bestPlay(new Board({ dictionary }), 'CCQVVWW')).toBeNull();
});

test("it uses the board's dictionary, else the built-in one, unless given another", () => {
  const own = new Dictionary(['xq']);
  expect(bestPlay(new Board({ dictionary: own }), 'xqi')?.word).toBe('XQ');
  expect(bestPlay(new Board({ dictionary: null }), 'xqi')?.word).toBe('QI');
  expect(bestPlay(new Board(), ['X', 'Q', 'I'], { dictionary: own })?.word).toBe('XQ');
  expect(findPlays(new Board({ dictionary: new Dictionary([]) }), 'AB?')).toEqual([]);
});

test('it finds a word that fills a whole row', () => {
  const board = Board.parse('1XYP1EN1UT1ZO2/15/15/15/15/15/15/15/15/15/15/15/15/15/15', {
    dictionary: new Dictionary(['oxyphenbutazone']),
  });
  expect(written(findPlays(board, 'OHBANE'))).toEqual(['1A OXYPHENBUTAZONE 1107']);
});

test.each(['', 'ABCDEFGH', 'A B', ['AB']])('refuses the rack %j', (rack) =>
  expect(codeOf(() => findPlays(new Board(), rack))).toBe('BAD_INPUT'),
);

test('it matches an answer key from other engines', () => {
  for (const line of fixture('positions.jsonl').toString().trim().split('\n')) {
    const { board: cgp, rack, plays: count, scoreSum, topScore } = JSON.parse(line);
    const board = Board.parse(cgp, { dictionary });
    const plays = findPlays(board, rack);
    const scores = plays.map(({ score }) => score);
    expect([cgp, plays.length, scores.reduce((sum, score) => sum + score, 0), scores[0] ?? 0]).toEqual([
      cgp,
      count,
      scoreSum,
      topScore,
    ]);
    expect(scores.every((score, place) => place === 0 || score <= scores[place - 1])).toBe(true);
    expect(findPlays(board, rack, { limit: 5 })).toEqual(plays.slice(0, 5));
    expect(bestPlay(board, rack)).toEqual(plays[0] ?? null);
  }
});

test('it agrees with the reference on scattered tiles and small dictionaries', () => {
  const tile = fc.tuple(fc.nat(224), fc.constantFrom(...'ABQEabq'));
  const words = fc.array(fc.stringMatching(/^[ABQE]{2,3}$|^[ABQE]{2,9}$/), { minLength: 8, maxLength: 30 });
  holds(
    fc.property(
      fc.array(tile, { maxLength: 90, size: 'max' }),
      words,
      fc.stringMatching(/^[ABQE]{1,5}[ABQE?]{0,2}$|^\?{1,3}$/),
      (tiles, list, rack) => {
        const squares = new Array(225).fill('.');
        for (const [square, letter] of tiles) squares[square] = letter;
        const small = new Dictionary(list);
        expectAgreement(Board.parse(squares.join('').replace(/.{15}/g, '$&\n'), { dictionary: small }), rack, small);
      },
    ),
    sized(4, 60),
  );
});

/** Searches until the dictionary's anagrams have been built, after which a limit takes the quicker way. */
function warmUp(board: Board, rack: string) {
  for (let search = 0; search < 250; search++) bestPlay(board, rack);
}

test.each(['english', 'polish', 'spanish', 'super'])('in %s, a limit gives the start of the full list', (edition) => {
  const game = new Game({ edition, rules: 'tournament', seed: 2 });
  warmUp(game.board, 'A');
  for (; !game.result && game.history.length < sized(4, 30); game.play(chooseMove(game))) {
    const { rack } = game.players[game.turn];
    const plays = findPlays(game.board, rack);
    for (const limit of [1, 300]) expect(findPlays(game.board, rack, { limit })).toEqual(plays.slice(0, limit));
  }
});

test('a limit gives the start of the full list among scattered tiles, whether or not they make words', () => {
  const tile = fc.tuple(fc.nat(224), fc.constantFrom(...'ABQEabq'));
  const words = fc.array(fc.stringMatching(/^[ABQE]{2,3}$|^[ABQE]{2,12}$/), { minLength: 20, maxLength: 80 });
  const rack = fc.stringMatching(/^[ABQE]{3,5}[ABQE?]{0,2}$/);
  holds(
    fc.property(fc.array(tile, { maxLength: 120, size: 'max' }), words, rack, (tiles, list, held) => {
      const squares = new Array(225).fill('.');
      for (const [square, letter] of tiles) squares[square] = letter;
      const board = Board.parse(squares.join('').replace(/.{15}/g, '$&\n'), { dictionary: new Dictionary(list) });
      warmUp(board, 'A');
      const plays = findPlays(board, held);
      for (const limit of [1, 9, 1000]) expect(findPlays(board, held, { limit })).toEqual(plays.slice(0, limit));
    }),
    sized(8, 300),
  );
});

test('a limit finds a word that is too long to be among the anagrams of a large list', () => {
  const board = Board.parse('15/15/15/15/15/15/15/4ROBIONE4/15/15/15/15/15/15/15', { edition: 'polish' });
  warmUp(board, 'A');
  const plays = findPlays(board, 'NIEZMU');
  expect(plays.map(({ word }) => word)).toContain('NIEZROBIONEMU');
  expect(findPlays(board, 'NIEZMU', { limit: 20 })).toEqual(plays.slice(0, 20));
});

test('a limit is right on a board where scores run into millions', () => {
  const edition = {
    board: new Array(9).fill('Q'.repeat(9)),
    rackSize: 9,
    tiles: { A: { count: 20, value: 99 }, B: { count: 1, value: 1 }, '?': { count: 1, value: 0 } },
  };
  const board = new Board({
    edition,
    dictionary: new Dictionary(['AA', 'AAAAAAAAA', 'AAAAAAAAB', 'BAAAAAAAA'], { edition }),
  });
  const plays = findPlays(board, 'AAAAAAAA?');
  expect(plays[0].score).toBe(8 * 99 * 4 ** 9 + 50);
  for (const limit of [1, 2, 30]) expect(findPlays(board, 'AAAAAAAA?', { limit })).toEqual(plays.slice(0, limit));
});

test('it agrees with the reference in real games', () =>
  holds(
    fc.property(fc.integer(), fc.integer({ min: 1, max: 25 }), (seed, turns) => {
      const game = playedGame({ seed, rules: 'tournament' }, ({ history }) => history.length === turns);
      expectAgreement(game.board, game.players[game.turn].rack.slice(0, 4).join('') || 'E', new Dictionary());
    }),
    sized(1, 3),
  ));
