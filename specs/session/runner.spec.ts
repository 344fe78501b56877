import { Game, WordChain } from '../../scrabble';
import { say } from '../../src/messages/message';
import type { Kind } from '../../src/session/kind';
import { chainKind } from '../../src/session/kinds/chain';
import { gameKind } from '../../src/session/kinds/game';
import { moveClock } from '../support/repeatable/clock';
import { running } from '../support/running';

const PASS = { move: 'pass' };
const RULES = { minutes: 1, overtimeMinutes: 0 };
const timed = (computers: (string | null)[] = []) => new Game({ rules: RULES, meta: { computers } });

/** A promise that the spec settles. */
function later<Value = void>() {
  let settle!: (value: Value) => void;
  return Object.assign(new Promise<Value>((resolve) => (settle = resolve)), { settle });
}

describe('saving', () => {
  test('nobody sees a move before it is stored', async () => {
    const [asked, stored] = [later(), later()];
    const { runner } = running(gameKind, new Game(), { storage: { write: () => (asked.settle(), stored) } });
    const moving = runner.act(0, PASS);
    await asked;
    expect(runner.view(null).turn).toBe(0);
    stored.settle();
    await moving;
    expect(runner.view(null).turn).toBe(1);
  });

  test('a move that cannot be stored changes nothing, and stops the clock until one is', async () => {
    const write = jest.fn().mockRejectedValueOnce(new Error('full'));
    const { runner } = running(gameKind, timed(), { storage: { write } });
    moveClock(10);
    await expect(runner.act(0, PASS)).rejects.toThrow('full');
    moveClock(600);
    expect([runner.isClockStopped, runner.view(null).clocks]).toEqual([true, [50, 60]]);
    await runner.act(0, PASS);
    moveClock(5);
    expect([runner.isClockStopped, runner.view(null).clocks]).toEqual([false, [50, 55]]);
    runner.close();
  });

  test('a word that cannot be stored can be played again', async () => {
    const live = { chain: new WordChain({ range: 'cities', turnSeconds: 0, sessionMinutes: 0 }), computers: [] };
    const write = jest.fn().mockRejectedValueOnce(new Error('full'));
    const { runner } = running(chainKind, live, { storage: { write } });
    await expect(runner.act(0, { move: 'London' })).rejects.toThrow('full');
    await runner.act(0, { move: 'London' });
    expect(runner.view(null).words.map(({ word }) => word)).toEqual(['London']);
  });

  test('a refused action, or one out of turn, stores nothing', async () => {
    const { runner, saves } = running(gameKind, new Game());
    await expect(runner.act(0, { move: '1A AT' })).rejects.toMatchObject({ code: 'MISSES_CENTER' });
    await expect(runner.act(1, PASS)).rejects.toThrow('not your turn');
    await expect(runner.act(0, { pause: true })).rejects.toThrow('no clock');
    runner.close();
    await expect(runner.act(0, PASS)).rejects.toThrow('put away');
    expect(saves).toEqual([]);
  });
});

describe('the clock', () => {
  test('ends a game with nobody asking, and no view shows the racks before that is stored', async () => {
    const { runner, saves, until } = running(gameKind, timed());
    moveClock(61);
    expect(runner.view(0)).toMatchObject({ clocks: [0, 60], racks: null, result: null });
    await until(() => saves.length > 0);
    expect(Game.fromJSON(saves[0]).result).toEqual({ winners: [1], reason: 'resigned', onTime: true });
  });

  test('applies each deadline that has passed, from when it fell', async () => {
    const chain = new WordChain({ players: ['A', 'B', 'C', 'D'], range: 'cities', turnSeconds: 10 });
    const { runner } = running(chainKind, { chain, computers: [] });
    moveClock(24);
    await runner.catchUp();
    expect(runner.view(null)).toMatchObject({ turn: 2, secondsLeft: 6 });
    runner.close();
  });

  test('stands in a pause, which keeps the time spent', async () => {
    const { runner } = running(gameKind, timed());
    moveClock(10);
    await runner.act(1, { pause: true });
    moveClock(600);
    await runner.act(1, { pause: false });
    moveClock(5);
    expect(runner.view(null).clocks).toEqual([45, 60]);
    runner.close();
  });
});

describe('a computer', () => {
  test('is charged for its thinking, and not for waiting', async () => {
    const think = async () => (moveClock(600), { action: PASS, ms: 2000 });
    const { runner, saves, until } = running(gameKind, timed(['expert']), { think });
    await until(() => saves.length > 0);
    expect(runner.view(null)).toMatchObject({ turn: 1, clocks: [58, 60] });
    runner.close();
  });

  test("waits on a chain's session, which can end meanwhile, but not on its own turn", async () => {
    const chain = new WordChain({ range: 'cities', turnSeconds: 5, sessionMinutes: 1 });
    const words = ['London', 'Nairobi'];
    const think = async () => (moveClock(40), { action: { move: words.shift()! }, ms: 0 });
    const { runner, until } = running(chainKind, { chain, computers: ['easy', 'easy'] }, { think });
    await until(() => runner.snapshot.status.isOver);
    expect(runner.view(null)).toMatchObject({ words: [{ word: 'London' }], result: { reason: 'session-over' } });
  });

  test('is tried again after a failure, which costs it no time', async () => {
    const think = jest.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue({ action: PASS, ms: 0 });
    const { runner, saves, errors, until } = running(gameKind, timed(['strong']), { think });
    await until(() => errors.length > 0);
    moveClock(600);
    await until(() => saves.length > 0);
    expect(runner.view(null).clocks).toEqual([60, 60]);
    runner.close();
  });

  test('loses its move to a resignation that comes first', async () => {
    const [asked, choice] = [later(), later<{ action: typeof PASS; ms: number }>()];
    const { runner, saves, errors } = running(gameKind, timed(['strong']), { think: () => (asked.settle(), choice) });
    await asked;
    await runner.act(1, { resign: true });
    choice.settle({ action: PASS, ms: 0 });
    await new Promise((resolve) => setTimeout(resolve, 5));
    expect([saves.length, errors, runner.isBusy]).toEqual([1, [], false]);
  });
});

test("undo goes back to a person's turn, and redo holds until anything else happens", async () => {
  const game = new Game({ players: ['Ann', 'Bot'], meta: { computers: [null, 'beginner'] } });
  const { runner, saves, until } = running(gameKind, game, { think: async () => ({ action: PASS, ms: 0 }) });
  await runner.act(0, PASS);
  await until(() => saves.length === 2);
  await runner.undo();
  expect([runner.view(null).moves, say(runner.snapshot.news)]).toEqual([[], "Took back Ann's pass."]);
  await runner.redo();
  expect([saves[3], runner.canRedo]).toEqual([saves[1], false]);
  await runner.undo();
  await runner.act(0, { resign: true });
  expect(runner.canRedo).toBe(false);
});

test('a kind in which everyone acts at once runs too, on one clock', async () => {
  type Round = { bids: (number | null)[]; spentMs: number };
  const waiting = ({ bids, spentMs }: Round) => [...bids.keys()].filter((seat) => spentMs <= 30_000 && !bids[seat]);
  const auction = {
    save: (round) => round,
    copyAfter: ({ bids, spentMs }, elapsedMs) => ({ bids: [...bids], spentMs: spentMs + elapsedMs }),
    status: (round) => ({
      names: ['Ann', 'Bob', 'Cy', 'Bot'],
      computers: [null, null, null, 'easy'],
      toAct: waiting(round),
      isOver: waiting(round).length === 0,
      moveCount: 0,
      allowedMs: waiting(round).length === 0 ? Infinity : 30_000 - round.spentMs,
      undoable: [],
    }),
    view: ({ bids }) => bids,
    news: () => [],
    isAnyTime: () => false,
    act: ({ bids }, seat, bid) => void (bids[seat] = bid),
    choose: () => 4,
  } satisfies Partial<Kind<Round, number>>;
  const { runner, until } = running(auction as unknown as Kind<Round, number>, { bids: [0, 0, 0, 0], spentMs: 0 });
  moveClock(20);
  await Promise.all([runner.act(1, 2), runner.act(0, 1)]);
  await expect(runner.act(0, 9)).rejects.toThrow('not your turn');
  await until(() => runner.snapshot.status.toAct.length === 1);
  moveClock(11);
  await until(() => runner.snapshot.status.isOver);
  expect(runner.view(null)).toEqual([1, 2, 0, 4]);
});
