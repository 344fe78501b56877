import { Player } from '../../scrabble';
import { codeOf } from '../support/helpers';

function playerAfter(words: string[], options = {}) {
  const player = new Player('Ann', options);
  for (const word of words) player.play(word);
  return player;
}

const HUNDRED = ['zzzzz', 'qqqqq'];

test('needs a name of up to 100 characters', () => {
  expect(new Player('😀'.repeat(100)).name).toHaveLength(200);
  expect(codeOf(() => new Player('x'.repeat(101)))).toBe('TOO_LARGE');
  for (const name of [undefined, '', '  ', 3]) expect(codeOf(() => new Player(name as string))).toBe('BAD_INPUT');
});

test('records words as given, and returns their scores', () => {
  const player = new Player('Ann');
  expect([player.play('Dog'), player.play('QUIZ')]).toEqual([5, 22]);
  expect(player.plays).toEqual(['Dog', 'QUIZ']);
  expect([player.totalScore(), player.highestScoringWord(), player.highestWordScore()]).toEqual([27, 'QUIZ', 22]);
});

test('does not record a bad word', () => {
  const player = new Player('Ann');
  expect(codeOf(() => player.play('no way'))).toBe('BAD_INPUT');
  expect(player.plays).toEqual([]);
});

test('wins above 100, and then plays no more', () => {
  const player = playerAfter(HUNDRED);
  expect(player.hasWon()).toBe(false);
  player.play('a');
  expect(player.hasWon()).toBe(true);
  expect(player.play('dog')).toBe(false);
  expect(player.plays).toHaveLength(3);
});

test('winAbove 99 makes exactly 100 a win', () => expect(playerAfter(HUNDRED, { winAbove: 99 }).hasWon()).toBe(true));

test('totals follow the plays array', () => {
  const player = new Player('Ann');
  player.plays.push('dg', 'f');
  expect([player.totalScore(), player.highestScoringWord()]).toEqual([8, 'f']);
});

test('has no best word before any play', () => {
  expect(codeOf(() => new Player('Ann').highestScoringWord())).toBe('BAD_INPUT');
  expect(codeOf(() => new Player('Ann').highestWordScore())).toBe('BAD_INPUT');
});
