import { chooseMove, formatGCG, Game, parseGCG, type Rules } from '../../scrabble';
import { describeTime } from '../../src/game/play/clock';
import { afterComputers } from '../support/running';
import { codeOf, refusalOf } from '../support/helpers';

function timed(rules: Partial<Rules>, players = ['Ann', 'Bob']) {
  const clock = { time: 5000, now: () => clock.time, wait: (seconds: number) => (clock.time += 1000 * seconds) };
  const game = new Game({ players, rules, now: clock.now, drawOrder: 'CATDOGS', seed: 1 });
  return { ...clock, game, times: (of = game) => of.players.map((_, seat) => of.timeLeft(seat)) };
}

test("only the mover's clock runs, and a move earns the increment", () => {
  const { game, wait, times } = timed({ minutes: 1, incrementSeconds: 5 });
  wait(20);
  expect([game.check('8G CAT').ok, codeOf(() => game.play('8G CTA')), times()]).toEqual([true, 'NOT_A_WORD', [40, 60]]);
  game.play('8G CAT');
  wait(61.5);
  expect(times()).toEqual([45, -1.5]);
  game.undo();
  wait(1);
  expect(times()).toEqual([59, 60]);
});

test('a challenge takes time, and earns none', () => {
  const { game, wait, times } = timed({ minutes: 1, incrementSeconds: 5, challenge: 'single' });
  game.play('8G CTA');
  wait(10);
  game.challenge();
  wait(3);
  expect(times()).toEqual([65, 47]);
});

test('clocks stand still in a pause and in a save, and never run backwards', () => {
  const { game, wait, now, times } = timed({ minutes: 1 });
  wait(10);
  const running = JSON.stringify(game);
  game.pause();
  wait(1000);
  const [opened, paused] = [running, game.toJSON()].map((save) => Game.fromJSON(save, { now }));
  game.resume();
  wait(2);
  expect([times(), times(opened), times(paused), paused.isPaused]).toEqual([[48, 60], [48, 60], [50, 60], true]);
  wait(-500);
  expect(times()).toEqual([48, 60]);
});

test.each([
  [60, 0],
  [60.001, 10],
  [120, 10],
  [121, 20],
])('%d seconds of a minute cost %i points at the end', (seconds, cost) => {
  const { game, wait } = timed({ minutes: 1, stalledRounds: 1 });
  wait(seconds);
  game.pass();
  expect(game.players[0].score).toBe(0);
  game.pass();
  expect(game.players[0].score).toBe(-11 - cost);
  expect(game.events.filter(({ type }) => type === 'penalty')).toHaveLength(cost > 0 ? 1 : 0);
  expect(game.history.at(-1)).toMatchObject(cost > 0 ? { type: 'settle', tiles: [], score: -cost } : { player: 1 });
  expect(parseGCG(formatGCG(game))).toMatchObject({ warnings: [], players: [{ score: -11 - cost }, {}] });
});

test('a player past their overtime has lost, whoever looks first', () => {
  const { game, wait, now, times } = timed({ minutes: 1, overtimeMinutes: 2 });
  game.play('8G CAT');
  game.pass();
  wait(180);
  expect(game.result).toBeNull();
  wait(500);
  expect(codeOf(() => game.pass())).toBe('GAME_OVER');
  for (const each of [game, Game.fromJSON(game.toJSON(), { now })])
    expect([each.result, times(each), each.players[0].score]).toEqual([
      { winners: [1], reason: 'resigned', onTime: true },
      [-120, 60],
      -10,
    ]);
  expect(parseGCG(formatGCG(game)).events.slice(-2)).toMatchObject([
    { type: 'resign', onTime: true },
    { type: 'penalty' },
  ]);
  game.undo();
  expect([game.result, times()]).toEqual([null, [60, 60]]);
});

test.each([
  { minutes: -1 },
  { minutes: 0 },
  { minutes: NaN },
  { minutes: 1, incrementSeconds: -1 },
  { overtimeMinutes: -1 },
  { challenge: 'triple' },
])('%j is refused by name', (rules) =>
  expect(refusalOf(() => new Game({ rules: rules as Rules })).message).toContain(Object.keys(rules).at(-1)),
);

test('a game that uses none of this has the rules and the save of a plain one', () => {
  const game = new Game({ rules: { challenge: 'void', incrementSeconds: 0 }, seed: 1 });
  game.pause();
  expect([game.toJSON(), game.timeLeft(0), game.isPaused]).toEqual([new Game({ seed: 1 }).toJSON(), Infinity, false]);
  expect([game.toJSON().version, Object.keys(game.rules).length]).toEqual([3, 4]);
});

test('anyone can resign, even out of turn', () => {
  const [{ game }, { game: usual }] = [0, 1].map(() => timed({}, ['Ann', 'Bob', 'Cy']));
  expect(codeOf(() => game.resign({ player: 3 }))).toBe('BAD_INPUT');
  expect([game.resign({ player: 2 }).player, usual.resign({ player: 0 }).player]).toEqual([2, 0]);
  expect([game.toJSON().version, usual.toJSON().version]).toEqual([3, 3]);
  expect(Game.fromJSON(game.toJSON()).result).toEqual({ winners: [0, 1], reason: 'resigned' });
});

test('the expert takes only a share of the time that it has left', () => {
  const { game, wait } = timed({ minutes: 1 });
  let time = 0;
  const spy = jest.spyOn(performance, 'now').mockImplementation(() => (time += 0.25));
  wait(58);
  expect(game.check(chooseMove(game, { level: 'expert', timeMs: 5000 })).ok).toBe(true);
  spy.mockRestore();
  expect([time > 10, time < 2000 / 14]).toEqual([true, true]);
});

test('a computer whose time runs out as it thinks has lost', async () => {
  const game = await afterComputers(
    new Game({ rules: { minutes: 0.05, overtimeMinutes: 0 }, meta: { computers: ['strong', null] } }),
    { think: async (snapshot, turn) => ({ ...(await snapshot.think(turn)), ms: 4000 }) },
  );
  expect(game.result).toMatchObject({ winners: [1], onTime: true });
});

test('a clock shows the second that has begun', () =>
  expect([1500, 59.2, 0, -0.1, -61].map(describeTime)).toEqual(['25:00', '1:00', '0:00', '-0:01', '-1:01']));

test('a limit of days starts afresh each turn, outlasts a save, and costs no overtime', () => {
  let days = 0;
  const now = () => days * 24 * 3_600_000;
  const game = new Game({ rules: { daysPerTurn: 3 }, now });
  days = 2.5;
  game.pass();
  days = 4.5;
  const opened = Game.fromJSON(game.toJSON(), { now });
  expect(opened.viewFor(0)).toMatchObject({ clocks: null, turnSecondsLeft: 86_400, result: null });
  days = 5.6;
  expect(Game.fromJSON(opened.toJSON()).viewFor(0)).toMatchObject({
    scores: [0, 0],
    result: { winners: [0], onTime: true },
  });
  expect(() => new Game({ rules: { daysPerTurn: 366 } })).toThrow('up to 365');
});
