import { WordChain, type WordChainOptions } from '../../scrabble';
import { describeChainResult } from '../../src/chain/describe';
import { describeTime } from '../../src/game/play/clock';
import { codeOf, fixture, refusalOf } from '../support/helpers';

let time: number;
beforeEach(() => void (time = 1_000_000));
const now = () => time;
const wait = (seconds: number) => (time += seconds * 1000);

const listOf = (...words: string[]) => ({ name: 'list', words: () => words });
const scoresOf = (chain: WordChain) => chain.players.map(({ score }) => score);

function chainAfter(words: string[], options: WordChainOptions = {}) {
  const chain = new WordChain({ players: ['Ann', 'Bob'], now, ...options });
  for (const word of words) chain.play(word);
  return chain;
}

describe('words', () => {
  test('the classic chain ends 25 to 16', () => {
    const chain = chainAfter('elephant taiwan nano orange electron noah horse'.split(' '));
    expect([scoresOf(chain), chain.turn, chain.nextLetter, chain.result]).toEqual([[25, 16], 1, 'E', null]);
    expect(chain.words[1]).toEqual({ word: 'taiwan', player: 1, score: 6 });
  });

  test('scores by letter values, with no bonus, or by a function', () => {
    expect(scoresOf(chainAfter(['elephant', 'tractor'], { scoring: 'letters' }))).toEqual([13, 9]);
    expect(scoresOf(chainAfter(['Café'], { scoring: (word) => (word === 'cafe' ? 100 : 0) }))).toEqual([100, 0]);
    expect(codeOf(() => chainAfter(['cat'], { scoring: () => NaN }))).toBe('BAD_INPUT');
  });

  test.each([
    ['tot', 'REPEATED'],
    ['dog', 'WRONG_LINK'],
    ['tzzq', 'NOT_A_WORD'],
    ['?!', 'BAD_INPUT'],
    ['300', 'BAD_INPUT'],
  ])('after Tot, %s is %s, and may be retried', (word, code) => {
    const chain = chainAfter(['Tot']);
    expect([chain.check(word), codeOf(() => chain.play(word))]).toEqual([
      expect.objectContaining({ ok: false, code }),
      code,
    ]);
    expect(chain.check('tea')).toEqual({ ok: true, ...chain.play('tea') });
  });

  test('punctuation neither links nor scores', () =>
    expect(scoresOf(chainAfter(['Mamma Mia!', 'Avatar'], { range: listOf('Mamma Mia!', 'Avatar') }))).toEqual([8, 6]));

  test('digits tell titles apart, but neither link nor score', () => {
    const chain = chainAfter(['Apollo 13', "11 o'clock", 'k2', 'K 3'], {
      range: listOf('Apollo 13', "11 O'Clock", 'K2', 'K3', 'Kes'),
    });
    expect(chain.words.map(({ score }) => score)).toEqual([6, 6, 1, 1]);
  });

  test('a word with no reply wins at once, but cannot open', () => {
    const range = listOf('cat', 'tax');
    expect(chainAfter(['cat', 'tax'], { range }).result).toEqual({ winners: [1], reason: 'no-reply' });
    expect(codeOf(() => chainAfter(['tax'], { range }))).toBe('DEAD_END');
    expect(codeOf(() => chainAfter(['tot'], { range: listOf('tot') }))).toBe('DEAD_END');
  });

  test('dead ends can be refused throughout, and then leaving only dead ends wins', () => {
    const chain = chainAfter(['cat'], { range: listOf('cat', 'tax', 'tea', 'ax'), deadEnds: false });
    expect(chain.check('tax')).toMatchObject({ code: 'DEAD_END' });
    chain.play('tea');
    expect(chain.result).toEqual({ winners: [1], reason: 'no-reply' });
  });
});

describe('clocks', () => {
  test('45 seconds a turn, which a refused word does not restart', () => {
    const chain = chainAfter([]);
    wait(44);
    chain.play('cat');
    wait(44.5);
    expect([codeOf(() => chain.play('dog')), chain.timeLeft(), chain.result]).toEqual(['WRONG_LINK', 0.5, null]);
    wait(0.5);
    expect([chain.result, chain.timeLeft(), codeOf(() => chain.play('tea'))]).toEqual([
      { winners: [0], reason: 'timeout' },
      0,
      'GAME_OVER',
    ]);
    expect(describeChainResult(chain, ['Ann', 'Bob'])).toBe('Bob ran out of time. Ann wins!');
  });

  test('with more players, the slow one drops out and the rest go on', () => {
    const chain = chainAfter(['elephant'], { players: ['a', 'b', 'c', 'd'] });
    wait(100);
    expect([chain.players.map(({ out }) => out), chain.turn, chain.timeLeft()]).toEqual([
      [false, true, true, false],
      3,
      35,
    ]);
    chain.play('tea');
    chain.resign();
    expect(chain.result).toEqual({ winners: [3], reason: 'resigned' });
  });

  test('after 30 minutes the higher score wins', () => {
    const chain = chainAfter(['cat', 'tiger'], { turnSeconds: null });
    wait(1799);
    expect([chain.result, describeTime(chain.sessionTimeLeft())]).toEqual([null, '0:01']);
    wait(1);
    expect(chain.result).toEqual({ winners: [1], reason: 'session-over' });
  });

  test('whichever limit came first decides, however late anyone looks', () => {
    const [short, long] = [chainAfter(['cat'], { sessionMinutes: 0.5 }), chainAfter(['cat'])];
    wait(1e6);
    expect([short.result?.reason, long.result?.reason]).toEqual(['session-over', 'timeout']);
  });

  test.each([0, null, Infinity])('%p turns a limit off', (off) => {
    const chain = chainAfter(['cat', 'tea'], { turnSeconds: off, sessionMinutes: off });
    wait(1e9);
    expect(chain.timeLeft()).toBe(Infinity);
    chain.finish();
    expect(chain.result).toEqual({ winners: [0, 1], reason: 'session-over' });
  });
});

describe('saving', () => {
  // This file stands for what users have stored. Never regenerate it.
  test('a version-1 save opens whole', () => {
    const chain = WordChain.fromJSON(fixture('saves/chain-v1.json').toString(), { now });
    expect([scoresOf(chain), chain.turn, chain.timeLeft(), chain.sessionTimeLeft()]).toEqual([[10, 4, 0], 2, 33, 1778]);
    expect(chain.check('Oslo')).toMatchObject({ code: 'REPEATED' });
  });

  test('a version-3 save opens whole, and a later one is refused as newer', () => {
    const save = JSON.parse(fixture('saves/chain-v3.json').toString());
    expect(WordChain.fromJSON(save, { now }).toJSON()).toEqual({ ...save, version: 3 });
    expect(refusalOf(() => WordChain.fromJSON({ ...save, version: 4 })).message).toMatch(/newer/);
  });

  test('the clocks stand still while it is saved', () => {
    const chain = chainAfter(['cat']);
    wait(10);
    const save = chain.toJSON();
    wait(5000);
    const resumed = WordChain.fromJSON(save, { now });
    expect([resumed.timeLeft(), resumed.toJSON()]).toEqual([35, save]);
    expect(WordChain.fromJSON(JSON.stringify(chain)).result).toEqual({ winners: [0], reason: 'timeout' });
  });

  test('a range or scoring of your own must be given again', () => {
    const options = { range: listOf('cat', 'tea'), scoring: () => 2 };
    const save = chainAfter(['cat'], options).toJSON();
    expect(refusalOf(() => WordChain.fromJSON(save)).message).toMatch(/range "list"/);
    expect(refusalOf(() => WordChain.fromJSON(save, { range: options.range })).message).toMatch(/scoring/);
    expect(WordChain.fromJSON(save, options).play('tea').score).toBe(2);
  });

  test.each([
    { turn: 5 },
    { version: 2 },
    { words: [{ word: 'cat', player: 0, score: 9 }] },
    { ranges: [{ name: 'gone', builtIn: true }] },
    { result: { winners: [], reason: 'timeout' } },
  ])('refuses a save with %j', (damage) =>
    expect(codeOf(() => WordChain.fromJSON({ ...chainAfter([]).toJSON(), ...damage }))).toBe('BAD_FILE'),
  );
});
