import { Dictionary, formatGCG, Game, parseGCG } from '../../scrabble';
import { recordShowing } from '../../src/records/from-game';
import { shownInRecord, sightOf, type RackPrivacy } from '../../src/session/privacy';
import { chainSeats, settingsOf } from '../../src/session/seats';
import { afterComputers } from '../support/running';

afterEach(() => jest.restoreAllMocks());

test.each([
  undefined,
  7,
  [],
  { computers: 'strong', racks: 'all', timeMs: -1, allowOffensive: 'yes', dictionaryFile: 1 },
])("another program's meta %j seats only people", (meta) =>
  expect(settingsOf(new Game({ meta }))).toEqual({ computers: [null, null], allowOffensive: false }),
);

test("a chain's seats have levels of their own", () =>
  expect(chainSeats({ players: [1, 2, 3], computers: ['hard', 'expert'] })).toEqual(['hard', null, null]));

test.each<[RackPrivacy, string, number, boolean, string]>([
  ['mover', 'pp', 1, false, '.x'],
  ['mover', 'pc', 1, false, 'x.'],
  ['mover', 'ppc', 2, false, '...'],
  ['covered', 'pp', 1, false, '.?'],
  ['covered', 'pp', 1, true, '.x'],
  ['open', 'pc', 0, false, 'xx'],
])('%s racks for %s, with seat %i to move and asked %s, show %s', (privacy, seats, turn, hasAsked, shown) => {
  const computers = [...seats].map((seat) => (seat === 'c' ? 'strong' : null));
  const { sees, waitingFor } = sightOf({ privacy, computers, turn, isOver: false }, hasAsked);
  expect(computers.map((_, seat) => (sees(seat) ? 'x' : seat === waitingFor ? '?' : '.')).join('')).toBe(shown);
});

test('at the end nothing is secret', () =>
  expect(sightOf({ privacy: 'covered', computers: [null, null], turn: 0, isOver: true }, false)).toMatchObject({
    seesAll: true,
    waitingFor: null,
  }));

test("the computer follows the game's allowOffensive", async () => {
  const options = { dictionary: new Dictionary(['shit']), drawOrder: 'SHITEEE', rules: { minBagToExchange: 99 } };
  const types = [];
  for (const allowOffensive of [false, true]) {
    const game = await afterComputers(new Game({ ...options, meta: { computers: ['strong'], allowOffensive } }));
    types.push(game.history[0].type);
  }
  expect(types).toEqual(['pass', 'play']);
});

test("the game's timeMs outranks the usual time", async () => {
  let time = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => time++);
  const game = new Game({ seed: 1, meta: { computers: ['expert'], timeMs: 40 } });
  await afterComputers(game, { think: (snapshot, turn) => snapshot.think({ ...turn, timeMs: 1000 }) });
  expect([time > 20, time < 100]).toEqual([true, true]);
});

test('a record during a game shows only the tiles of those who may be seen', () => {
  const game = new Game({ drawOrder: 'CATSEEEQXZJKVW', seed: 1 });
  for (const move of ['8G CAT', '-QXZ']) game.play(move);
  const shown = (computers: (string | null)[]) =>
    formatGCG(recordShowing(game, shownInRecord({ privacy: 'covered', computers, turn: 0, isOver: false })));
  const racksIn = (text: string) => [/: [ACEST]{7} 8G/.test(text), /[QXZJKVW]{3}/.test(text), text.match(/#rack\d/g)];
  expect(racksIn(shown([null, null]))).toEqual([false, false, null]);
  expect(racksIn(shown([null, 'strong']))).toEqual([true, false, ['#rack1']]);
  expect(parseGCG(shown([null, null])).players.map(({ score }) => score)).toEqual([10, 0]);
});
