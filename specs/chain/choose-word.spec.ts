import fc from 'fast-check';
import { chooseWord, WordChain, type ChainLevel, type Range, type WordChainOptions } from '../../scrabble';
import { codeOf, holds, sized } from '../support/helpers';

const LEVELS: ChainLevel[] = ['easy', 'medium', 'hard'];
const listOf = (words: string[]) => ({ name: 'list', words: () => words });
const untimed = (options: WordChainOptions) => new WordChain({ turnSeconds: null, ...options });

test.each(LEVELS)('%s finds the only reply, but never an obscene one', (level) => {
  for (const [reply, expected] of [
    ['tiger', 'tiger'],
    ['Total Shit', null],
  ]) {
    const chain = untimed({ range: listOf(['cat', reply!]) });
    chain.play('cat');
    expect(chooseWord(chain, { level })).toBe(expected);
  }
});

describe.each([['english'], ['cities'], ['movies'], ['three'], ['rhymes'], ['three', 'cities']])(
  'in %s %s',
  (...range) => {
    test.each(LEVELS)('%s plays legal words, and repeats by seed', (level) => {
      const chain = untimed({ range, deadEnds: level !== 'medium' });
      expect(chooseWord(chain, { level, seed: 1 })).toBe(chooseWord(chain, { level, seed: 1 }));
      for (let word; chain.words.length < 4 && !chain.result && (word = chooseWord(chain, { level, seed: 1 }));)
        chain.play(word);
      expect(chain.words.length).toBeGreaterThan(0);
    });
  },
);

test.each(['easy', 'medium'] as const)('%s runs out of words against hard', (level) => {
  const chain = untimed({});
  while (!chain.result) {
    const word = chooseWord(chain, { level: chain.turn === 0 ? level : 'hard', seed: 1 });
    if (word) chain.play(word);
    else chain.resign();
  }
  expect(chain.result.winners).toEqual([1]);
  expect(codeOf(() => chooseWord(chain))).toBe('GAME_OVER');
});

describe('hard wins whenever brute force can', () => {
  const byLetter = (previous: string, next: string) => previous.at(-1) === next[0];
  const byNearLetter = (previous: string, next: string) => Math.abs(previous.charCodeAt(2) - next.charCodeAt(0)) === 1;

  test.each([
    ['by letter', byLetter, {}],
    ['by another link', byNearLetter, { follows: byNearLetter }],
  ])('%s', (_, follows, link: Partial<Range>) => {
    const canWin = (previous: string, left: string[]): boolean =>
      left.some(
        (word) =>
          follows(previous, word) &&
          !canWin(
            word,
            left.filter((other) => other !== word),
          ),
      );
    holds(
      fc.property(
        fc.uniqueArray(fc.stringMatching(/^[a-e][xyz][a-e]$/), { minLength: 4, maxLength: 11, size: 'max' }),
        (words) => {
          const chain = untimed({ range: { ...listOf(words), ...link } });
          let left = words;
          const without = (word: string) => left.filter((other) => other !== word);
          const hasWinningOpening = words.some(
            (word) => without(word).some((reply) => follows(word, reply)) && !canWin(word, without(word)),
          );
          for (
            let word;
            !chain.result && (word = chooseWord(chain, { level: 'hard', seed: 1 }));
            left = without(word)
          ) {
            const previous = chain.words.at(-1)?.word;
            expect(!canWin(word, without(word))).toBe(previous ? canWin(previous, left) : hasWinningOpening);
            chain.play(word);
          }
        },
      ),
      sized(40, 150),
    );
  });
});

test.each(['easy', 'medium'] as const)('%s knows a few words for every letter', (level) => {
  const stuck = [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => {
    const chain = untimed({ range: 'english' });
    for (const round of [1, 2, 3, 4]) {
      chain.allow(`${chain.nextLetter ?? ''}qq${round}${letter}`);
      const word = chooseWord(chain, { level, seed: 1 });
      if (word === null) return true;
      chain.play(word);
    }
    return false;
  });
  expect(stuck).toEqual([]);
});

test.each([
  ['english', (word: string) => word === word.toLowerCase()],
  ['cities', (word: string, meaning?: string) => meaning?.startsWith(`${word}, `)],
  ['movies', (word: string, meaning?: string) => meaning?.startsWith(`${word}, `)],
])('in %s, hard keeps to dictionary words and main names while it can', (range, isSure) => {
  const chain = untimed({ range });
  while (chain.words.length < 12 && !chain.result) chain.play(chooseWord(chain, { level: 'hard', seed: 2 })!);
  expect(chain.words.filter(({ word }) => !isSure(word, chain.describe(word)))).toEqual([]);
});
