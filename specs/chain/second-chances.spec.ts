import { chooseWord, WordChain, type RangeChoice } from '../../scrabble';
import { codeOf, fixture, refusalOf } from '../support/helpers';

function chainAfter(range: RangeChoice, ...words: string[]) {
  const chain = new WordChain({ range, turnSeconds: null, sessionMinutes: null });
  for (const word of words) chain.play(word);
  return chain;
}

describe('a near miss', () => {
  test.each<[RangeChoice, string[], string, string | undefined]>([
    ['english', [], 'elephnt', 'elephant'],
    ['english', ['car'], 'recieve', 'receive'],
    ['english', ['cat', 'tiger', 'rat'], 'tigerr', 'tigers'],
    ['english', ['elf'], 'fuckk', undefined],
    ['english', ['can'], 'niggr', undefined],
    ['english', ['music'], 'cumz', undefined],
    ['english', [], 'xqzjvw', undefined],
    ['cities', ['Oslo'], 'Otawa', 'Ottawa'],
    ['cities', ['York'], 'Kathmandoo', 'Kathmandu'],
    ['movies', [], 'Jurrasic Park', 'Jurassic Park'],
    ['movies', [], '1917', 'Nineteen Seventeen'],
    ['french', [], 'bonjuor', 'bonjour'],
    [{ name: 'fruit', words: () => ['Kiwi', 'Ilama'] }, [], 'kiwo', 'Kiwi'],
  ])('in %j after %j, %s offers %s', (range, words, typed, suggestion) => {
    const { message, suggestion: offered } = refusalOf(() => chainAfter(range, ...words).play(typed));
    expect([offered, /Did you mean "(.*)"\?$/.exec(message)?.[1]]).toEqual([suggestion, suggestion]);
  });

  test('is offered by check too', () =>
    expect(chainAfter('english').check('elephnt')).toMatchObject({ code: 'NOT_A_WORD', suggestion: 'elephant' }));
});

describe('allowing a word', () => {
  test('plays one that the range lacks, and the save remembers it', () => {
    const chain = chainAfter('cities', 'Oslo');
    expect([chain.canAllow('Oakvale Green'), chain.allow('Oakvale Green')]).toEqual([
      true,
      { word: 'Oakvale Green', player: 1, score: 12, allowed: true },
    ]);
    const resumed = WordChain.fromJSON(JSON.stringify(chain));
    expect([chain.toJSON().version, resumed.words, resumed.players]).toEqual([3, chain.words, chain.players]);
    resumed.play('Ningbo');
    expect(codeOf(() => resumed.allow('oakvale green'))).toBe('REPEATED');
  });

  test('marks nothing that the range has', () => {
    const chain = chainAfter('cities');
    expect([chain.canAllow('Oslo'), chain.allow('Oslo')]).toEqual([false, { word: 'Oslo', player: 0, score: 4 }]);
  });

  test('takes a rhyme that the game does not know, and goes on from its sound', () => {
    const chain = chainAfter('rhymes', 'cat');
    expect([chain.canAllow('hat'), chain.allow('zplat').allowed, chain.result]).toEqual([false, true, null]);
    const resumed = WordChain.fromJSON(chain.toJSON());
    expect([resumed.check('hat').ok, resumed.check('dog').ok, resumed.canAllow('dog')]).toEqual([true, false, true]);
  });

  test('goes on from either sound after a rhyme that the game hears otherwise, also once it is saved', () => {
    const chain = chainAfter('rhymes', 'snow', 'grow', 'below');
    chain.allow('window');
    for (const each of [chain, WordChain.fromJSON(chain.toJSON())]) {
      expect([each.result, each.check('slow').ok, each.canAllow('slow')]).toEqual([null, true, false]);
      expect(each.check('cat')).toMatchObject({ code: 'WRONG_LINK' });
      expect(each.check('slowq')).toMatchObject({ suggestion: 'slow' });
      for (const level of ['easy', 'medium', 'hard'] as const)
        expect(each.check(chooseWord(each, { level })!).ok).toBe(true);
    }
    chain.allow('dog');
    expect(['slow', 'frog'].map((word) => chain.check(word).ok)).toEqual([true, true]);
    chain.play('frog');
    expect(['slow', 'log'].map((word) => chain.check(word).ok)).toEqual([false, true]);
  });

  test('refuses one with no reply, which would beat the player who agreed', () => {
    const chain = chainAfter({ name: 'fruit', words: () => ['kiwi', 'ilama', 'apple'] }, 'kiwi');
    expect([chain.canAllow('imbu'), codeOf(() => chain.allow('imbu')), chain.result]).toEqual([
      false,
      'DEAD_END',
      null,
    ]);
    expect(chain.allow('icaca').allowed).toBe(true);
  });

  test("leaves the computer the range's last word with the same first and last letters", () => {
    const chain = chainAfter({ name: 'fruit', words: () => ['papaya', 'acerola'] }, 'papaya');
    chain.allow('anona');
    expect(chooseWord(chain, { level: 'hard' })).toBe('acerola');
  });

  test.each<[RangeChoice, string, string]>([
    ['english', 'blorp', 'WRONG_LINK'],
    ['three', 'tlorp', 'OUT_OF_RANGE'],
    [['rhymes', 'three'], 'zxat', 'OUT_OF_RANGE'],
    ['english', '123', 'BAD_INPUT'],
  ])('in %s does not bend another rule for %s', (range, word, code) => {
    const chain = chainAfter(range, 'cat');
    expect([chain.canAllow(word), codeOf(() => chain.allow(word)), chain.words.length]).toEqual([false, code, 1]);
  });
});

// These files stand for what users have stored. Never regenerate them.
test('saves open with the same scores, though their words have since been merged or dropped', () => {
  const saves: object[] = JSON.parse(fixture('saves/chain-v1-merged.json').toString());
  expect(saves.map((save) => WordChain.fromJSON(save).players.map(({ score }) => score))).toEqual([
    [106, 75],
    [52, 30],
  ]);
});

test('a save with an allowed word opens', () =>
  expect(WordChain.fromJSON(fixture('saves/chain-v2-allowed.json').toString()).words[1]).toEqual({
    word: 'Oakvale Green',
    player: 1,
    score: 12,
    allowed: true,
  }));
