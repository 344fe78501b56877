import { say } from '../../src/messages/message';
import { duplicateKind, type DuplicateAction } from '../../src/session/kinds/duplicate';
import { kindNameOf } from '../../src/session/saves';
import { snapshotOf } from '../../src/session/snapshot';

type Step = [seat: number, action: DuplicateAction];
const STARTED: Step[] = [
  [0, { round: 1, rack: 'QUOTAVV' }],
  [0, { round: 1, start: true }],
];

async function after(steps: Step[], dictionary?: null) {
  const game = duplicateKind.create({ players: ['Ann', 'Bob'], rules: { secondsPerRound: 60 }, seed: 1 }, dictionary);
  let snapshot = snapshotOf(duplicateKind, game);
  for (const [seat, action] of steps) snapshot = await snapshot.after(1000, { seat, action });
  return snapshot;
}

test('a round closes when everyone has answered, and the next one waits', async () => {
  const first: Step[] = [...STARTED, [1, { round: 1, move: '8H QVOTA' }]];
  expect((await after(first)).status).toMatchObject({ toAct: [0], allowedMs: 59_000 });
  const closed = await after([...first, [0, { round: 1, move: '8H OAT' }]]);
  expect(closed.status).toMatchObject({ toAct: [0], allowedMs: Infinity, scores: [6, 0], moveCount: 1 });
  expect(say(closed.news)).toBe('Round 1: the top is 8D QUOTA for 48.');
  expect(say(closed.view(1).refusals[0]!)).toMatch(/QVOTA/);
  expect(kindNameOf(closed.save())).toBe('duplicate');
  expect(duplicateKind.outline(closed.save())).toMatchObject({ scores: [6, 0], seed: 1, isOver: false });
});

test('a round closes when its time is up, but no view runs ahead to that', async () => {
  const running = await after(STARTED);
  expect(running.view(1, 99_000)).toMatchObject({ phase: 'running', timeLeft: 0, rounds: [] });
  expect((await running.after(60_001)).view(1)).toMatchObject({ phase: 'waiting', round: 2 });
});

test('with no word list, it waits for the top', async () => {
  const late = await (await after(STARTED, null)).after(60_001);
  expect([late.view(0), late.status.allowedMs]).toMatchObject([
    { phase: 'time-up', arbiter: { needsTop: true } },
    Infinity,
  ]);
  const closed = await late.after(0, { seat: 0, action: { round: 1, close: true, top: '8H VAV' } });
  expect(closed.view(0).sumOfTops).toBe(18);
});

test('only the arbiter sees a typed draw before the start, and is told if it breaks the rule', async () => {
  const waiting = await after([[0, { round: 1, rack: 'BCDFGHA' }]]);
  expect(waiting.view(0).arbiter).toMatchObject({ typedDraw: 'BCDFGHA', keepsDrawRule: false });
  for (const seat of [1, null]) expect(JSON.stringify(waiting.view(seat))).not.toMatch(/BCDFGHA|arbiter|seed/);
});

test('only the arbiter runs the game, and only the round that they saw', async () => {
  await expect(after([[1, { round: 1, start: true }]])).rejects.toThrow('Only the host');
  const close: Step = [0, { round: 1, close: true }];
  await expect(after([...STARTED, close, close])).rejects.toThrow('now in round 2');
});

test('a top is missed only by someone who was there for its round, and still plays', async () => {
  const steps: Step[] = [...STARTED, [0, { round: 1, close: true }], [0, { join: 'Cy' }], [0, { remove: 0 }]];
  const snapshot = await after(steps);
  expect([0, 1, 2, null].map((seat) => snapshot.view(seat).hasMissedTop)).toEqual([false, true, false, false]);
});
