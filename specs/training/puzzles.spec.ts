import {
  analyze,
  checkPuzzle,
  Dictionary,
  findPuzzles,
  formatMove,
  Game,
  makePuzzle,
  parseCGP,
  parseGCG,
  rankMoves,
  type Puzzle,
} from '../../scrabble';
import { say } from '../../src/messages/message';
import { dailySeed } from '../../src/training/puzzles/make-puzzle';
import { sharedPuzzle } from '../../src/training/puzzles/puzzle-at';
import { attempt, hintsFor } from '../../src/training/puzzles/solving';
import { vocabularyOf } from '../../src/words/vocabulary';
import { sized } from '../support/helpers';

const EMPTY = new Array(15).fill(15).join('/');
const ENDGAME =
  '3D3R3FAHS/KYBO1GREW4E1/2UN3m5L1/2TA3E2FJELD/CUT1ERUDITE2U1/AGO4I1HAE1V1/R1NOO1PAVER2AN/I2MERIL6I/E4EX5I1N/S4TYND3G1C/7I4AZO/7Q4POM/7A4OE1/7b5A1/7S3WIST BLNOT/I 379/387 0';
const seeds = Array.from({ length: sized(1, 8) }, (_, seed) => seed);

function wordsOf({ position, answer }: Puzzle) {
  const checked = parseCGP(position).board.check(formatMove(answer));
  return checked.ok ? checked.words.map(({ word }) => word.toLowerCase()) : [checked.message];
}

describe('a fresh puzzle', () => {
  test.each(['bingo', 'best-play'] as const)(
    'of the kind %s leads by a wide margin, and hides the other rack',
    (kind) => {
      for (const seed of seeds) {
        const puzzle = makePuzzle({ seed, kind });
        const ranked = rankMoves(puzzle.position);
        const [best] = ranked;
        const rival = ranked.filter(({ equity }) => equity < best.equity - 0.1)[0];
        expect(best.equity - rival.equity).toBeGreaterThan(9.8);
        expect([puzzle.kind, best.leave.length === 0]).toEqual([kind, kind === 'bingo']);
        expect(checkPuzzle(puzzle, best.move)).toEqual({ solved: true, pointsLost: 0 });
        expect(checkPuzzle(puzzle, rival.move).pointsLost).toBeCloseTo(best.equity - rival.equity, 0);
        expect(parseCGP(puzzle.position).racks[1]).toBe('');
        expect(sharedPuzzle(puzzle.position, {})).toEqual(JSON.parse(JSON.stringify(puzzle)));
      }
    },
  );

  test('in the endgame agrees with the exact analysis', async () => {
    for (const seed of seeds) {
      const puzzle = makePuzzle({ seed, kind: 'endgame' });
      const { exact, moves } = await analyze(puzzle.position, { limit: 2 });
      expect([exact, moves[0].move]).toEqual([true, puzzle.answer]);
      const pointsLost = (moves[0].margin ?? 0) - (moves[1].margin ?? 0);
      expect(pointsLost).toBeGreaterThanOrEqual(5);
      expect(checkPuzzle(puzzle, moves[1].move)).toEqual({ solved: false, pointsLost });
    }
  });

  test('repeats with its seed, and an easy one forms only common words', () => {
    for (const seed of seeds) {
      const puzzle = makePuzzle({ seed, kind: 'bingo', easy: true });
      const common = vocabularyOf(parseCGP(puzzle.position).board.edition).commonWords(35);
      expect(wordsOf(puzzle).filter((word) => !common.has(word))).toEqual([]);
      expect(makePuzzle({ seed, kind: 'bingo', easy: true })).toEqual(puzzle);
    }
  });

  test('of the day changes at midnight UTC', () => {
    const times = ['2027-01-31T23:59:59Z', '2027-01-31T19:00:00-05:00'];
    expect(times.map((time) => dailySeed(new Date(time)))).toEqual([20270131, 20270201]);
  });

  test('is refused where none can be made', () => {
    expect(() => makePuzzle({ kind: 'bingo', dictionary: new Dictionary(['zzz']) })).toThrow(/too small/);
    const dictionary = new Dictionary(['gat'], { edition: 'catalan' });
    expect(() => makePuzzle({ easy: true, dictionary })).toThrow(/no list of common words/);
  });
});

describe('puzzles from games', () => {
  const opening = (rack: string, move: string) =>
    parseGCG(`#player1 ann Ann Lee\n#player2 bob Bob\n>ann: ${rack} ${move}\n`);
  const missed = opening('EINQTTU', '8G TIE +6 6');
  const dictionary = new Dictionary(['quintet', 'tie']);

  test('are those that the player missed, each once', () => {
    const [puzzle, ...rest] = findPuzzles([missed, missed], { player: 'ANN', dictionary });
    expect([puzzle, rest]).toMatchObject([{ kind: 'bingo', answer: { word: 'QUINTET' } }, []]);
    expect(findPuzzles([missed], { player: 'Bob', dictionary })).toEqual([]);
  });

  test('need the whole rack', () => {
    expect(findPuzzles([opening('EIT', '8G TIE +6 6')], { dictionary })).toEqual([]);
  });

  test('leave out an answer that was found, unless no player is named', () => {
    const game = Game.fromPosition(ENDGAME, { players: ['Ann', 'Bob'] });
    game.play('1A OB');
    expect(findPuzzles([game], { player: 'Ann' })).toEqual([]);
    expect(findPuzzles([game])).toEqual([sharedPuzzle(ENDGAME, {})]);
  });

  test.each([
    ['the word', '7S7', 'HI*HEAD', (last: string) => [`SHI${last}HEAD`]],
    ['a cross-word', '4SHI8', '*AZEINS', (last: string) => [`SHI${last}`, `${last}AZE`]],
  ])('never have an offensive answer, in %s', (_, row, rack, wordsEnding) => {
    const puzzleWith = (last: string) =>
      sharedPuzzle(`${EMPTY.split('/').with(7, row).join('/')} ${rack.replace('*', last)}/ 0/0 0`, {
        dictionary: new Dictionary(wordsEnding(last)),
      });
    expect(puzzleWith('P').answer).toMatchObject({ word: wordsEnding('P').at(-1) });
    expect(() => puzzleWith('T')).toThrow(/no puzzle/);
  });
});

describe('solving', () => {
  test('takes any equally good move, and refuses an illegal one', () => {
    const answer = { word: 'KITCHEN', row: 7, column: 3, direction: 'across' } as const;
    const puzzle: Puzzle = { position: `${EMPTY} CEHIKNT/ 0/0 0`, kind: 'bingo', answer };
    expect(checkPuzzle(puzzle, 'H4 KITCHEN')).toEqual({ solved: true, pointsLost: 0 });
    expect(checkPuzzle(puzzle, 'pass').solved).toBe(false);
    expect(() => checkPuzzle(puzzle, '8H KNITCHE')).toThrow(/KNITCHE/);
    expect(hintsFor(puzzle).map(say)).toEqual([
      'The word starts at D8, and reads across.',
      'It is 7 tiles long.',
      'The word is KITCHEN.',
    ]);
  });

  test('an endgame goes on against the computer, and ends on the proven margin', async () => {
    const [{ margin = NaN }] = (await analyze(ENDGAME, { limit: 1 })).moves;
    let news = '';
    for (let puzzle: Puzzle | undefined = sharedPuzzle(ENDGAME, {}); puzzle;) {
      const tried = attempt(puzzle, puzzle.answer, {});
      [news, puzzle] = [say(tried.news), tried.next];
    }
    const [, yours, theirs] = /ends (\d+) to (\d+)/.exec(news) ?? [];
    expect(Number(yours) - Number(theirs)).toBe(379 - 387 + margin);
  });
});
