import fc from 'fast-check';
import Scrabble from '../../scrabble';
import { codeOf, holds, refusalOf } from '../support/helpers';

const { score, highestScoreFrom, tileValue } = Scrabble;
const word = fc.stringMatching(/^[a-zA-Z]{1,7}$/);

describe('score', () => {
  test.each([
    ['AEIOULNRST', 1],
    ['DG', 2],
    ['BCMP', 3],
    ['FHVWY', 4],
    ['K', 5],
    ['JX', 8],
    ['QZ', 10],
  ])('%s are worth %i each', (letters, value) => {
    for (const letter of letters) expect([score(letter), tileValue(letter.toLowerCase())]).toEqual([value, value]);
  });

  test.each([
    ['dog', 5],
    ['DoG', 5],
    ['academy', 65],
    ['zzzzzz', 60],
  ])('%s scores %i', (text, points) => expect(score(text)).toBe(points));

  test.each([
    [''],
    ['elephant'],
    ['two up'],
    ['dog\n'],
    ['a1'],
    ['?'],
    ['ß'],
    ['ı'],
    ['\u212a'],
    ['é'],
    [7],
    [null],
    [['dog']],
  ])('refuses %j', (bad) => expect(codeOf(() => score(bad as string))).toBe('BAD_INPUT'));

  test('is the sum of the tiles, plus 50 for seven, in any case', () =>
    holds(
      fc.property(word, (text) => {
        const sum = [...text].reduce((total, letter) => total + tileValue(letter), 0);
        expect(score(text.toUpperCase())).toBe(sum + (text.length === 7 ? 50 : 0));
      }),
    ));

  test('a blank is worth nothing', () => expect(tileValue('?')).toBe(0));

  test('a message shortens what it quotes, and drops control characters', () => {
    const { message } = refusalOf(() => score(`\x1b[2J${'x'.repeat(5000)}`));
    expect(message.length).toBeLessThan(120);
    expect(message).not.toContain('\x1b');
  });
});

describe('highestScoreFrom', () => {
  test('returns the top scorer as it was given', () => expect(highestScoreFrom(['dog', 'Quiz', 'cat'])).toBe('Quiz'));

  test('on a tie, seven letters win', () => {
    expect(highestScoreFrom(['zzzzzz', 'aaaaaaf'])).toBe('aaaaaaf');
    expect(highestScoreFrom(['aaaaaaf', 'zzzzzz', 'iiiiiif'])).toBe('aaaaaaf');
  });

  test('else the shortest wins, else the first', () => {
    expect(highestScoreFrom(['aaaa', 'dg', 'f', 'h'])).toBe('f');
    expect(highestScoreFrom(['dog', 'god'])).toBe('dog');
  });

  test.each([['dog'], [[]], [['dog', '']], [['elephant']], [new Array(2)], [undefined]])('refuses %j', (bad) =>
    expect(codeOf(() => highestScoreFrom(bad as string[]))).toBe('BAD_INPUT'),
  );

  test('no word beats it', () =>
    holds(
      fc.property(fc.array(word, { minLength: 1 }), (words) => {
        expect(score(highestScoreFrom(words))).toBe(Math.max(...words.map((each) => score(each))));
      }),
    ));
});
