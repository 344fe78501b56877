// The mistakes that people make at a table, and how each is mended.
import { logOf } from '../../src/game/log';
import fc from 'fast-check';
import {
  bestPlay,
  Dictionary,
  formatGCG,
  parseGCG,
  review,
  Scorekeeper,
  type ScorekeeperOptions,
} from '../../scrabble';
import { Budget } from '../../src/analysis/threads/budget';
import { isMove } from '../../src/game/rules/public-state';
import { CHALLENGE_RULES } from '../../src/game/rules/rules';
import { describeEvent, describeResult } from '../../src/records/describe';
import { correctionNews, lastEntryNews, firstOutOfOrder } from '../../src/session/scores-news';
import { say } from '../../src/messages/message';
import { orRefusal } from '../../src/support/errors';
import { createRandom, shuffled, type Random } from '../../src/support/random';
import { fixture, holds, refusalOf, sized, spelledOut } from '../support/helpers';

// A scorekeeper and its record get the same review however far their endgame is searched.
const { ofSearches } = Budget;
jest.spyOn(Budget, 'ofSearches').mockImplementation(() => ofSearches(30));

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];
const THREE = { players: NAMES.slice(0, 3), rules: { challenge: 'double' } } as const;

function after(moves: string[], options: ScorekeeperOptions = {}) {
  const keeper = new Scorekeeper({ players: ['Ann', 'Bob'], ...options });
  for (const move of moves) keeper.play(move);
  return keeper;
}
const scoresOf = ({ players }: Scorekeeper) => players.map(({ score }) => score);
const told = ({ events }: Scorekeeper) => events.map((event) => `${NAMES[event.player]} ${describeEvent(event)}`);
const reopened = (keeper: Scorekeeper) => Scorekeeper.fromJSON(JSON.stringify(keeper));

describe('a small letter', () => {
  test.each([
    [[], '8H Ox', undefined, 2],
    [[], 'Ox 8 H across', undefined, 2],
    [['8G CAT'], '8G (CAT)s', undefined, 5],
    [['8G CAT'], 'H8 .x', undefined, 1],
    [['8G CAT'], 'H8 Ax', undefined, 1],
    [['8G CAT'], '8g (cat)s', undefined, 6],
    [['8G CAT'], 'h8 ax', undefined, 9],
    [[], '8H Quota', undefined, 30],
    [[], '8h quota', undefined, 30],
    [[], '8H Cat', undefined, 10],
    [[], '8H Ox', 'OX?', 2],
    [[], '8H Ox', 'OXE', 18],
    [['8G caT'], 'H8 .x', undefined, 8],
  ])('after %j, %s with the rack %s scores %i', (moves, move, rack, score) =>
    expect(after(moves).play(move, { rack }).score).toBe(score),
  );

  test('is a blank in a correction and an insertion too', () => {
    expect(after(['8H OX']).correct(0, '8H Ox').score).toBe(2);
    expect(after(['-']).insert(0, '8H Ox').score).toBe(2);
  });
});

describe('the finish', () => {
  const tiles = Object.fromEntries([...'CARTSQVIOE'].map((tile, at) => [tile, { count: 1, value: at + 1 }]));
  const edition = { tiles, board: new Array(7).fill('.......'), rackSize: 5 };
  /** The bag is empty from the start, and Bob holds Q V I O E. */
  const played = (word: string) => after([`4B ${word}`], { edition, dictionary: null });

  test.each([
    ['CARTS', ['', 'QVIO'], 'The leftovers lack E, of the unplayed E I O Q V.'],
    ['CARTS', ['QVIOE', ''], 'Ann went out, not Bob.'],
    ['CARTS', ['Q', 'VIOE'], 'Ann went out.'],
    [
      'CART',
      ['', 'QVIOE'],
      'The leftovers lack S, of the unplayed E I O Q S V. Ann did not go out, and should hold 1 tile.',
    ],
    ['CART', ['QVIOE', 'S'], 'Ann should hold 1 tile, not 5.'],
  ])('after %s with %j is refused, unless the table insists', (word, leftovers, message) => {
    const keeper = played(word);
    expect([refusalOf(() => keeper.finish(leftovers)).message, keeper.result]).toEqual([message, null]);
    expect(keeper.finish(leftovers, { insist: true })).toEqual(
      Scorekeeper.fromJSON(keeper.toJSON(), { dictionary: null }).result,
    );
  });

  test('names both sides of a mistyped tile, and has nobody out while the bag has tiles', () => {
    expect(refusalOf(() => played('CARTS').finish(['', 'QVIOA'])).message).toMatch(/2 of A.* lack E/);
    expect(refusalOf(() => after(['8G CAT']).finish(['', 'Q'])).message).toMatch(/Ann cannot .* hold 83 tiles/);
  });

  test('that was checked stays true through corrections', () => {
    const keeper = played('CARTS');
    expect(keeper.finish(['', 'q, v i o e'])).toEqual({ winners: [0], reason: 'went-out' });
    keeper.correct(0, '4B SCART');
    expect(refusalOf(() => keeper.correct(0, '4B CART')).message).toMatch(/^The finish would no longer fit/);
    keeper.remove(1);
    expect([keeper.result, keeper.correct(0, '4B CART').score]).toEqual([null, 10]);
  });

  test.each([[['V', 'I']], [['', '']]])('with %j is "Finished", in its record too', (leftovers) => {
    const keeper = after(['8G CAT']);
    keeper.finish(leftovers);
    expect([describeResult(logOf(keeper), NAMES), parseGCG(formatGCG(keeper)).finished]).toEqual([
      'Finished. Ann wins!',
      true,
    ]);
  });

  test('tells L L from LL, as a rack and an exchange do', () => {
    const keeper = after([], { edition: 'spanish', dictionary: null });
    expect(keeper.exchange('L L', { rack: 'L L, LL' })).toMatchObject({ tiles: ['L', 'L'], rack: ['L', 'L', 'LL'] });
    keeper.finish(['L L', 'LL']);
    expect(scoresOf(reopened(keeper))).toEqual([-2, -8]);
  });
});

describe('a correction', () => {
  test('of a challenged play keeps its ruling, and whose each turn was', () => {
    const keeper = after(['8H HORSE', 'H8 HOUSE'], { rules: { challenge: 'double' } });
    keeper.challenge();
    for (const move of ['L7 ZEBRA', 'J6 FIR']) keeper.play(move);
    keeper.correct(1, 'H8 HOUSY');
    const turns = ['Ann 8H HORSE', 'Bob H8 HOUSY', 'Ann lost the turn', 'Bob L7 ZEBRA', 'Ann J6 FIR'];
    expect(told(keeper)).toEqual(turns);

    keeper.challenge({ event: 1 });
    expect(told(keeper)).toEqual(turns.with(2, 'Bob challenged off'));
    keeper.removeChallenge(1);
    expect(told(keeper)).toEqual(turns.toSpliced(2, 1));
    expect(firstOutOfOrder(keeper.events, ['Ann', 'Bob'])?.message).toBe(
      "Turn 3 (L7 ZEBRA) is Bob's, but Ann was to move.",
    );
  });

  test('finds no new use for the blank of the old rack, and keeps an old use', () => {
    const keeper = after([]);
    keeper.play('8H FOX', { rack: 'FOXAB?E' });
    const { events } = keeper;
    expect(keeper.correct(0, '8H FIX')).toMatchObject({ score: 26, rack: [], play: { blanks: [] } });
    expect(say(correctionNews(events, keeper.events, NAMES))).toMatch(/Now: Ann's 8H FIX \+26\. Its rack is dropped/);
    keeper.correct(0, '8H FIX', { rack: 'FOXAB?E' });
    expect(keeper.correct(0, '8G FIX')).toMatchObject({ score: 24, rack: { length: 7 } });
  });

  test('inserts a forgotten turn, and moves later turns to other players only when told to', () => {
    const keeper = after(['8G CAT', 'H8 AX', '-2']);
    expect(keeper.insert(1, '8G CATS').player).toBe(1);
    expect(told(keeper)).toEqual(['Ann 8G CAT', 'Bob 8G CATS', 'Bob H8 AX', 'Ann exchange 2']);
    keeper.reassign(2, 0, { onward: true });
    expect([told(keeper).slice(2), scoresOf(keeper), keeper.turn]).toEqual([
      ['Ann H8 AX', 'Bob exchange 2'],
      [19, 6],
      0,
    ]);
    keeper.reassign(3, 0);
    expect(told(keeper).slice(2)).toEqual(['Ann H8 AX', 'Ann exchange 2']);
  });

  test('scores a later word again through the tiles of an inserted one', () => {
    const keeper = after(['8G CAT', 'H8 AXE']);
    keeper.insert(1, 'H8 AX', { player: 0 });
    expect(keeper.events[2]).toMatchObject({ player: 1, score: 10 });
    expect(refusalOf(() => keeper.remove(1)).message).toMatch(/^Turn 3 would no longer fit/);
  });

  test('removes a turn with its challenge', () => {
    const keeper = after(['8G CAT', 'H8 AX'], { rules: { challenge: 'five-point' } });
    keeper.challenge();
    keeper.pass();
    expect(refusalOf(() => keeper.remove(2)).message).toMatch(/came of a challenge/);
    keeper.remove(1);
    expect([told(keeper), scoresOf(keeper)]).toEqual([
      ['Ann 8G CAT', 'Ann pass'],
      [10, 0],
    ]);
  });

  test('is what an undo takes back, even from a save', () => {
    const keeper = after(['8G CAT', 'H8 AX']);
    keeper.correct(0, '8G COT');
    keeper.pass();
    const opened = reopened(keeper);
    expect(opened.undo()).toMatchObject([{ type: 'pass' }]);
    expect(opened.undo()).toMatchObject([{ play: { word: 'COT' } }, { play: { word: 'OX' } }]);
    expect(opened.toJSON()).toEqual(after(['8G CAT', 'H8 AX']).toJSON());
  });
});

describe('a challenge', () => {
  test.each([
    [undefined, 15],
    [['ho', 'AX'], 10],
  ])('of the words %j at five each gains %i', (words, bonus) => {
    const keeper = after(['8G HAT', '9G OX'], { rules: { challenge: 'five-per-word' } });
    keeper.challenge({ words });
    expect(reopened(keeper).events[2]).toMatchObject({ type: 'bonus', score: bonus });
  });

  test('judges only the words that it names', () =>
    expect(after(['8G CAT', '9G OX']).challenge({ words: ['OX'] })).toEqual({ upheld: false, words: [] }));

  test("in vain by a third player costs that player's own next turn", () => {
    const keeper = after(['8G CAT'], THREE);
    expect(refusalOf(() => keeper.challenge({ player: 0 })).message).toMatch(/their own play/);
    keeper.challenge({ player: 2 });
    expect([keeper.turn, say(lastEntryNews(keeper, NAMES))]).toEqual([1, expect.stringMatching(/Cy will lose/)]);
    keeper.play('H8 AZ');
    const turns = ['Ann 8G CAT', 'Bob H8 AZ', 'Cy lost the turn'];
    expect([told(reopened(keeper)), keeper.turn]).toEqual([turns, 0]);
    keeper.challenge();
    expect([told(keeper), keeper.turn]).toEqual([turns.toSpliced(2, 0, 'Bob challenged off'), 0]);
    keeper.undo();
    expect(told(keeper)).toEqual(turns);
  });

  test('can follow a penalty', () => {
    const keeper = after(['8G CTA']);
    keeper.penalize(0, 10, { overdraw: true });
    keeper.challenge();
    expect([told(keeper), scoresOf(keeper)]).toEqual([
      ['Ann 8G CTA', 'Ann challenged off', 'Ann overdraw'],
      [-10, 0],
    ]);
  });
});

test('overtime after the finish can change the winner', () => {
  const keeper = after(['8G CAT']);
  keeper.finish(['', '']);
  expect([keeper.penalize(0, 20).total, reopened(keeper).result?.winners]).toEqual([-10, [1]]);
  keeper.remove(1);
  expect(keeper.result?.winners).toEqual([0]);
});

test('a finish with no tiles can be removed after a correction, and that can be undone', () => {
  const keeper = after(['8G CAT']);
  expect(refusalOf(() => keeper.removeFinish()).code).toBe('BAD_INPUT');
  keeper.finish(['', '']);
  keeper.correct(0, '8G COT');
  keeper.penalize(0, 10);
  keeper.removeFinish();
  expect([keeper.result, told(keeper)]).toEqual([null, ['Ann 8G COT', 'Ann overtime']]);
  const resumed = reopened(keeper);
  resumed.undo();
  expect(resumed.result).toEqual({ winners: [0, 1], reason: 'stalled' });
});

test('in a version-1 save that played on after Ann was out, her challenge in vain still costs her turn', () => {
  const keeper = Scorekeeper.fromJSON(fixture('saves/scores-v1-played-on.json').toString());
  expect(told(keeper)).toEqual(['Ann 4B TATAT', 'Bob C4 AT', 'Ann lost the turn', 'Bob E4 AT']);
  expect(reopened(keeper).events).toEqual(keeper.events);
});

test('a version-2 save opens whole, with its corrections to undo', () => {
  const text = fixture('saves/scores-v2.json').toString();
  const keeper = Scorekeeper.fromJSON(text);
  expect([scoresOf(keeper), keeper.toJSON()]).toEqual([[11, 18, -20], JSON.parse(text)]);
  for (let count = 0; count < 3; count++) keeper.undo();
  expect(told(keeper)[0]).toBe('Ann 8G CAT');
});

describe('any scorekeeper, however corrected', () => {
  const edition = {
    board: ['T..d..T', '.D...D.', '..t.t..', 'd..D..d', '..t.t..', '.D...D.', 'T..d..T'],
    rackSize: 5,
    tiles: Object.fromEntries([...'AEIOSTN?'].map((tile) => [tile, { count: 3, value: tile === '?' ? 0 : 1 }])),
  };
  const dictionary = new Dictionary(
    ['??', '???'].flatMap((pattern) => new Dictionary().match(pattern)),
    { edition },
  );

  /** The first four are new entries, and the rest are corrections. */
  function someActions(keeper: Scorekeeper, random: Random): (() => unknown)[] {
    const { events, players, board } = keeper;
    const [event, player] = [random(events.length + 1), random(players.length)];
    const tiles = shuffled([...spelledOut(keeper.unseen())], random);
    const rack = tiles.slice(0, 5);
    const play = () => (rack.length > 0 && bestPlay(board, rack)) || 'pass';
    const move = () => [play(), 'pass', '-2', `-${rack[0]}`][random(4)];
    const options = random(3) === 0 ? {} : { rack };
    return [
      () => keeper.play(play(), options),
      () => keeper.play(move(), options),
      () => keeper.challenge({ player, upheld: random(3) === 0 }),
      () => keeper.penalize(player, 10, { overdraw: random(2) === 0 }),
      () => keeper.correct(event, move()),
      () => keeper.insert(event, move(), options),
      () => keeper.remove(event),
      () => keeper.challenge({ event, upheld: random(3) === 0 }),
      () => keeper.removeChallenge(events.findIndex(({ type }) => type === 'play')),
      () => keeper.reassign(event, player, { onward: random(2) === 0 }),
    ];
  }
  const REASSIGN = 9;
  const moversIn = ({ events }: Scorekeeper) =>
    events.flatMap((event) => (isMove(event) && !('lostTurn' in event) ? event.player : []));
  /** Whether one list is the other, or the other with one more. */
  const differsByOne = (some: number[], others: number[]): boolean =>
    some.length < others.length
      ? differsByOne(others, some)
      : [some, ...some.map((_, at) => some.toSpliced(at, 1))].some((each) => each.join() === others.join());

  test('keeps its players, undoes and saves exactly, and has the same review through its GCG', () => {
    const done = new Set<number>();
    const tables = fc.tuple(
      fc.integer(),
      fc.integer({ min: 2, max: 4 }),
      fc.constantFrom('double', ...CHALLENGE_RULES),
    );
    holds(
      fc.property(tables, ([seed, seats, challenge]) => {
        const random = createRandom(seed);
        let keeper = new Scorekeeper({ players: NAMES.slice(0, seats), dictionary, rules: { challenge } });
        const snapshot = () => JSON.stringify([keeper, keeper.events, keeper.turn]);
        for (let step = 0; step < 24; step++) {
          const [before, movers, choice] = [snapshot(), moversIn(keeper), Math.max(0, random(13) - 3)];
          if (orRefusal(() => ({ ok: true, made: someActions(keeper, random)[choice]() })).ok) {
            done.add(choice);
            expect(choice === REASSIGN || differsByOne(movers, moversIn(keeper))).toBe(true);
            const [made, save] = [snapshot(), keeper.toJSON()];
            keeper.undo();
            expect(snapshot()).toBe(before);
            keeper = Scorekeeper.fromJSON(save, { dictionary });
            expect(snapshot()).toBe(made);
          } else expect(snapshot()).toBe(before);
        }
        // Nobody can go out by a play that an exchange has followed.
        const canGoOut = keeper.events.findLast(({ type }) => type === 'play' || type === 'exchange')?.type === 'play';
        const [tiles, out] = [spelledOut(keeper.unseen()), canGoOut ? random(2 * seats) : -1];
        const leftovers = keeper.players.map((_, seat) => (seat === out ? '' : (tiles[seat] ?? '')));
        if (random(4) > 0) orRefusal(() => keeper.finish(leftovers, { insist: true }));

        const record = parseGCG(formatGCG(keeper));
        expect([record.warnings, record.players.map(({ score }) => score)]).toEqual([[], scoresOf(keeper)]);
        expect(review(record, { dictionary })).toEqual(review(keeper));
      }),
      sized(18, 200),
    );
    expect(done.size).toBe(10);
  });
});
