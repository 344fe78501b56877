import { Dictionary, WordStudy } from '../../scrabble';
import { parseCardFile } from '../../src/training/cards/card-file';
import { READY_LISTS } from '../../src/training/cards/ready-lists';
import { fixture } from '../support/helpers';

const DAY = 86_400_000;
const START = Date.UTC(2027, 0, 1);
const dictionary = new Dictionary(['cat', 'act', 'qi', 'at', 'ta', 'zax', 'quit', 'qat']);

function studying(words: string[]) {
  const clock = { time: START, now: () => clock.time };
  const study = new WordStudy({ dictionary, now: clock.now });
  study.add(words);
  return { study, clock };
}

test('anagrams share a card, which is due at once', () => {
  const { study } = studying(['qi']);
  expect(study.add(['cat', 'ACT', 'IQ', 'dog', 'axz'])).toEqual({ added: 2, skipped: ['dog'] });
  expect([study.size, study.due()]).toEqual([3, ['IQ', 'ACT', 'AXZ']]);
  expect(() => study.add(['quit', 'c4t'])).toThrow('"c4t"');
  expect(study.size).toBe(3);
});

test('an answer is right only with every word and no other', () => {
  const { study } = studying(['cat']);
  expect(study.answer('ACT', ['cat'])).toEqual({ right: false, missed: ['ACT'], wrong: [] });
  expect(study.answer('cat', ['cat', 'act', 'tac'])).toEqual({ right: false, missed: [], wrong: ['TAC'] });
  expect(study.answer('ACT', ['Cat', 'act', 'CAT'])).toEqual({ right: true, missed: [], wrong: [] });
  expect(() => study.answer('IQ', ['qi'])).toThrow('no card for "IQ"');
});

test('right answers wait ever longer, and a miss comes back in minutes, ahead of new cards', () => {
  const { study, clock } = studying(['qi']);
  const waits = [1, 2, 3].map(() => {
    study.answer('IQ', ['qi']);
    expect(study.due()).toEqual([]);
    const wait = study.toJSON().cards[0].due! - clock.time;
    clock.time += wait;
    expect(study.due()).toEqual(['IQ']);
    return wait / DAY;
  });
  expect(waits).toEqual([2, 11, 46]);
  study.add(['zax', 'at']);
  study.answer('AT', []);
  study.answer('IQ', ['qi']);
  clock.time += 5 * 60_000;
  expect(study.due()).toEqual(['AT', 'AXZ']);
  expect('dueFormat' in Date.prototype).toBe(false);
});

test('version 1 opens whole, and a word list that lacks some cards loses none', () => {
  const text = fixture('saves/study-v1.json').toString();
  const now = () => START + 20 * DAY;
  const smaller = WordStudy.fromJSON(text, { dictionary: new Dictionary(['cat']), now });
  expect([smaller.size, smaller.due(), smaller.toJSON()]).toEqual([4, ['ACT'], JSON.parse(text)]);
  expect(() => smaller.answer('IQ', [])).toThrow('no word in this list');
  expect(WordStudy.fromJSON(smaller.toJSON(), { now }).due()).toEqual(['ACT', 'IQ', 'AXZ', 'AEINRST']);
});

test('two histories merge into what one would have been, however often', () => {
  const [here, there, both] = [studying(['qi']), studying(['qi', 'zax']), studying(['qi', 'zax'])];
  for (const [day, side] of [here, there, here].entries()) {
    for (const { study, clock } of [side, both]) {
      clock.time = START + 3 * day * DAY;
      study.answer('IQ', side === here ? ['qi'] : []);
    }
  }
  expect([here.study.merge(there.study.toJSON()), here.study.merge(there.study.toJSON())]).toEqual([2, 0]);
  expect(here.study.toJSON()).toEqual(both.study.toJSON());
});

test('a removed card is not asked, and has its history when it is added again', () => {
  const { study, clock } = studying(['qi', 'cat']);
  study.answer('IQ', ['qi']);
  expect(() => study.remove(['qi', 'c4t'])).toThrow('"c4t"');
  expect(study.remove(['qi', 'IQ', 'zax'])).toBe(1);
  clock.time += 2 * DAY;
  expect([study.size, study.due()]).toEqual([1, ['ACT']]);
  expect(() => study.answer('IQ', ['qi'])).toThrow('no card for "IQ"');
  expect(study.add(['qi']).added).toBe(1);
  study.answer('IQ', ['qi']);
  expect([study.size, study.toJSON().cards[0].due]).toEqual([2, clock.time + 11 * DAY]);
});

test('a removal outlasts a merge with an older copy, and so does adding again, even by a clock that is behind', () => {
  const [here, there] = [studying(['qi', 'cat']), studying(['qi', 'cat'])];
  there.study.answer('IQ', ['qi']);
  here.clock.time += DAY;
  here.study.remove(['qi']);
  expect([here.study.merge(there.study.toJSON()), there.study.merge(here.study.toJSON())]).toEqual([1, 1]);
  expect([here.study.size, there.study.toJSON()]).toEqual([1, here.study.toJSON()]);
  there.study.add(['qi']);
  expect([there.study.merge(here.study.toJSON()), here.study.merge(there.study.toJSON())]).toEqual([0, 1]);
  expect([here.study.size, here.study.toJSON().cards[0].right]).toEqual([2, [START]]);
});

test.each<[string, string[], (study: WordStudy) => unknown]>([
  ['a first add', [], (study) => study.add(['qi'])],
  ['an add of a card that is there', ['qi'], (study) => study.add(['qi'])],
  ['an answer', ['qi'], (study) => study.answer('IQ', [])],
])('of a removal on one device and %s on another, the later wins', (_, words, act) => {
  const sizes = [1, 3].map((day) => {
    const [here, there] = [studying(['qi']), studying(words)];
    here.clock.time += 2 * DAY;
    here.study.remove(['qi']);
    there.clock.time += day * DAY;
    act(there.study);
    const [ours, theirs] = [JSON.stringify(here.study), JSON.stringify(there.study)];
    here.study.merge(theirs);
    there.study.merge(ours);
    expect(here.study.toJSON()).toEqual(there.study.toJSON());
    return here.study.size;
  });
  expect(sizes).toEqual([0, 1]);
});

test('a card can be removed after an answer from a clock that is ahead', () => {
  const { study, clock } = studying(['qi']);
  clock.time += DAY;
  study.answer('IQ', ['qi']);
  clock.time = START;
  expect([study.remove(['qi']), study.size]).toEqual([1, 0]);
});

test('a card that two devices added on different days is not counted as changed', () => {
  const [here, there] = [studying(['qi']), studying([])];
  there.clock.time += DAY;
  there.study.add(['qi']);
  expect([here.study.merge(there.study.toJSON()), here.study.toJSON().cards[0].added]).toEqual([0, START + DAY]);
});

test('version 1 keeps which cards are removed', () => {
  const text = fixture('saves/study-v1-removals.json').toString();
  const study = WordStudy.fromJSON(text, { dictionary, now: () => START + DAY });
  expect([study.due(), study.toJSON()]).toEqual([['ACT'], JSON.parse(text)]);
});

test.each<[object, RegExp]>([
  [{ cards: [{ alphagram: 'IQ', removed: true }] }, /cards\.0/],
  [{ version: 2 }, /newer scrabble-kit/],
  [{ format: 'scrabble-kit/game' }, /not a progress file/],
  [{ edition: 'spanish' }, /for the spanish edition/],
  [{ cards: [{ alphagram: 'QI' }] }, /cards\.0/],
  [{ cards: [{ alphagram: 'IQ' }, { alphagram: 'IQ' }] }, /cards\.1/],
  [{ cards: [{ alphagram: 'IQ', due: 1, right: ['x'], wrong: [] }] }, /cards\.0/],
])('a save with %j is refused', (changes, message) => {
  const save = { ...new WordStudy({ dictionary }).toJSON(), ...changes };
  expect(() => WordStudy.fromJSON(save, { dictionary })).toThrow(message);
});

test('a tile of two letters stays one tile', () => {
  const spanish = new Dictionary(['chorro', 'hacer'], { edition: 'spanish' });
  const study = new WordStudy({ dictionary: spanish, now: () => START });
  study.add(['chorro', 'hacer']);
  const again = WordStudy.fromJSON(JSON.stringify(study), { dictionary: spanish });
  const [first, second] = again.due();
  expect(first).toBe('[CH]OO[RR]');
  expect([again.answer(first, ['chorro']).right, again.answer(second, ['hacer']).right]).toEqual([true, true]);
});

test('ready lists come from the word list', () => {
  expect(READY_LISTS.twos(dictionary)).toEqual(['AT', 'IQ']);
  expect(READY_LISTS['q-without-u'](dictionary)).toEqual(['QI', 'QAT']);
});

test.each([
  ['hooks and meanings', 'CAT\ts\tes\ta pet\nQI\t\ts\tlife force\n'],
  ['a heading and uneven hooks', 'Word\tFront\tBack\nCAT\tS\tES\nQI\t\tS\nACT\t\tAS\n'],
  ['hooks on its first word alone', 'CAT\tS\tES\nQI\t\tS\nACT\t\tAS\nCAT\t\t\n'],
  ['alphagrams', 'ACT\r\nIQ\r\n'],
  ['questions and answers', 'Q: ACT\nA: ACT\nA: CAT a pet\n\nQ: IQ\nA: QI\n'],
])('an export with %s gives its cards', (_, text) =>
  expect(studying(parseCardFile(text, {})).study.due()).toEqual(['IQ', 'ACT']),
);
