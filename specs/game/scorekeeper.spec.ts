import {
  analyze,
  Dictionary,
  formatGCG,
  parseGCG,
  rankMoves,
  review,
  Scorekeeper,
  type ScorekeeperOptions,
} from '../../scrabble';
import { correctionNews } from '../../src/session/scores-news';
import { say } from '../../src/messages/message';
import { codeOf, fixture, refusalOf, spelledOut } from '../support/helpers';

function after(moves: string[], options: ScorekeeperOptions = {}) {
  const keeper = new Scorekeeper({ players: ['Ann', 'Bob'], ...options });
  for (const move of moves) keeper.play(move);
  return keeper;
}
const scoresOf = ({ players }: Scorekeeper) => players.map(({ score }) => score);

function expectRefused(keeper: Scorekeeper, action: () => unknown, code: string, message: RegExp) {
  const before = JSON.stringify([keeper, keeper.events]);
  expect(refusalOf(action)).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(JSON.stringify([keeper, keeper.events])).toBe(before);
}

test('it scores plays with no racks, for up to four, and counts down a set with its blanks', () => {
  const keeper = after(['8H QUoTA', '-3', '-', 'L8 AX'], { players: ['a', 'b', 'c', 'd'] });
  expect([scoresOf(keeper), keeper.turn, spelledOut(keeper.unseen()).length]).toEqual([[28, 0, 0, 9], 0, 94]);
  expect(keeper.unseen()).toMatchObject({ Q: 0, '?': 1, O: 8 });
  expect(keeper.events[1]).toEqual({ type: 'exchange', player: 1, rack: [], tiles: [], count: 3, score: 0, total: 0 });
  expect([keeper.check('M9 I').ok, keeper.check('1A AT').ok, keeper.events.length]).toEqual([true, false, 4]);
});

test('a rack fills in its blank, and must hold the tiles', () => {
  const keeper = after([]);
  expectRefused(keeper, () => keeper.play('8H CAT', { rack: 'CAEEEEE' }), 'NOT_IN_RACK', /no T/);
  expectRefused(keeper, () => keeper.exchange('Q', { rack: 'CAEEEEE' }), 'NOT_IN_RACK', /no Q/);
  expect(keeper.play('8H CAT', { rack: 'CA?EEEE' })).toMatchObject({ score: 8, play: { blanks: [2] } });
});

test('a word outside the list is accepted and flagged, and comes off if it is challenged', () => {
  const keeper = after([]);
  expect(keeper.play('8G CTA').unlistedWords).toEqual(['CTA']);
  expect([keeper.challenge(), scoresOf(keeper), keeper.turn]).toEqual([{ upheld: true, words: ['CTA'] }, [0, 0], 1]);
  expectRefused(keeper, () => keeper.challenge(), 'BAD_INPUT', /nothing to challenge/);
  expect(keeper.undo()).toMatchObject([{ type: 'withdrawal' }]);
  expect([keeper.challenge({ upheld: false }).upheld, scoresOf(keeper)]).toEqual([false, [10, 0]]);
});

test('it needs no word list, and then the table decides a challenge', () => {
  const keeper = after(['8H ÖL'], { edition: 'german', rules: { challenge: 'ten-point' } });
  expectRefused(keeper, () => keeper.challenge(), 'BAD_INPUT', /no word list/);
  keeper.challenge({ upheld: false });
  expect(scoresOf(Scorekeeper.fromJSON(keeper.toJSON()))).toEqual([30, 0]);
});

test('more of a tile than the set has is refused, wherever it is said to be', () => {
  const keeper = after(['8H ZA']);
  expectRefused(keeper, () => keeper.play('I7 ZA'), 'BAD_INPUT', /2 of Z, but the set has 1.*blank/);
  expectRefused(keeper, () => keeper.pass({ rack: 'Z' }), 'BAD_INPUT', /2 of Z/);
  expectRefused(keeper, () => keeper.exchange('Z'), 'BAD_INPUT', /2 of Z/);
  expectRefused(keeper, () => keeper.finish(['', 'Z']), 'BAD_INPUT', /2 of Z/);
  expectRefused(keeper, () => keeper.play('I5 zzzA'), 'BAD_INPUT', /3 of the blank/);
  expectRefused(keeper, () => keeper.exchange(8), 'BAD_INPUT', /1 to 7/);
});

test('an exchange needs a bag', () => {
  const keeper = after([], { rules: { minBagToExchange: 87 } });
  expectRefused(keeper, () => keeper.exchange(1), 'BAG_TOO_SMALL', /it has 86/);
});

test.each([
  ['home', ['', 'QI'], [21, -11], 'went-out'],
  ['tournament', ['', 'QI'], [32, 0], 'went-out'],
  ['tournament', ['V', 'I'], [6, -1], 'stalled'],
  ['home', ['', ''], [10, 0], 'stalled'],
] as const)('under %s rules, leftovers of %j make %j', (rules, leftovers, scores, reason) => {
  const keeper = after(['8G CAT'], { rules });
  expect([keeper.finish(leftovers, { insist: reason === 'went-out' }), scoresOf(keeper)]).toEqual([
    { winners: [0], reason },
    scores,
  ]);
  expect([codeOf(() => keeper.pass()), parseGCG(formatGCG(keeper)).warnings]).toEqual(['GAME_OVER', []]);
  keeper.undo();
  expect([keeper.result, scoresOf(keeper)]).toEqual([null, [10, 0]]);
});

test('leftovers that cannot be are refused', () => {
  const keeper = after([], { players: ['a', 'b', 'c'] });
  expectRefused(keeper, () => keeper.finish(['', 'A']), 'BAD_INPUT', /each of the 3/);
  expectRefused(keeper, () => keeper.finish(['', '', 'A']), 'BAD_INPUT', /Only one/);
});

test('a correction scores the later turns again, through the corrected tile', () => {
  const keeper = after(['8G CAT', 'H8 AX', '-']);
  keeper.finish(['', 'Q'], { insist: true });
  expect(keeper.correct(0, '8G CoT').score).toBe(8);
  expect(keeper.events[1]).toMatchObject({ play: { word: 'OX' }, score: 8 });
  expect([scoresOf(keeper), keeper.result?.winners]).toEqual([[18, -2], [0]]);
  expectRefused(keeper, () => keeper.correct(0, '-'), 'BAD_INPUT', /^Turn 2 would no longer fit/);
  expectRefused(keeper, () => keeper.correct(3, '-'), 'BAD_INPUT', /Only a play/);
});

test('a correction keeps a rack that fits, and the ruling on a challenge', () => {
  const keeper = after([], { rules: { challenge: 'five-point' } });
  keeper.play('8G CTA', { rack: 'CATDOGS' });
  keeper.challenge();
  const { events } = keeper;
  expect([keeper.correct(0, '8G CAT').rack.length, scoresOf(keeper)]).toEqual([7, [0, 0]]);
  keeper.challenge({ event: 0 });
  expect(say(correctionNews(events, keeper.events, ['Ann', 'Bob']))).toMatch(/off -10\. Now: .*challenge bonus \+5\./);
  expect([keeper.correct(0, '8G HAT').rack, scoresOf(keeper)]).toEqual([[], [17, 0]]);
});

test('two tiles that spell a third stay two in a record', () => {
  const keeper = after(['8H PER[R]O', 'L8 OSA'], { edition: 'spanish' });
  expect(parseGCG(formatGCG(keeper)).board.toCGP()).toBe(keeper.board.toCGP());
});

test('a rack that later plays belie counts as unknown', () => {
  const keeper = after([]);
  keeper.play('8H CAT', { rack: 'CATZEEE' });
  keeper.play('I7 ZA');
  expect(refusalOf(() => rankMoves(keeper)).message).toMatch(/not known/);
});

test('tiles of several letters survive a save and a correction', () => {
  const keeper = after(['8H CHORRO', 'I7 C(O)LLA'], { edition: 'spanish' });
  const opened = Scorekeeper.fromJSON(JSON.stringify(keeper));
  opened.correct(0, '8H CHARRO');
  expect(opened.events[1]).toMatchObject({ play: { word: 'CA[LL]A' } });
});

test('its record is reviewed, and its position analysed once the rack is known', async () => {
  const keeper = after([]);
  expect(refusalOf(() => rankMoves(keeper)).message).toMatch(/rack .* not known/);
  keeper.play('8G TAE', { rack: 'AEINRST' });
  expect(review(parseGCG(formatGCG(keeper))).turns).toEqual(review(keeper).turns);
  expect(review(keeper).turns[0].equityLost).toBeGreaterThan(30);
  expect(rankMoves(keeper, { rack: 'ZX', limit: 1 })[0].score).toBeGreaterThan(15);
  keeper.pass();
  expect((await analyze(keeper, { timeMs: 0 })).moves[0].leave.every((tile) => 'INRS'.includes(tile))).toBe(true);
});

test('a version-1 save opens whole, though its finish would now be refused', () => {
  const text = fixture('saves/scores-v1.json').toString();
  const keeper = Scorekeeper.fromJSON(text);
  expect([scoresOf(keeper), keeper.result, keeper.toJSON()]).toMatchObject([
    [44, -11],
    { winners: [0], reason: 'went-out' },
    { ...JSON.parse(text), version: 2 },
  ]);
  expect(Scorekeeper.fromJSON(keeper.toJSON()).events).toEqual(keeper.events);
  expect(refusalOf(() => Scorekeeper.fromJSON(text.replace('"score":44', '"score":45'))).message).toMatch(
    /does not follow/,
  );
});

test("scores that were kept with one's own list need it again", () => {
  const dictionary = new Dictionary(['cta']);
  const save = after(['8G CTA'], { dictionary }).toJSON();
  expect(codeOf(() => Scorekeeper.fromJSON(save))).toBe('BAD_INPUT');
  expect(Scorekeeper.fromJSON(save, { dictionary }).events[0].unlistedWords).toBeUndefined();
});
