import { duplicateKind } from '../../src/session/kinds/duplicate';
import { moveClock } from '../support/repeatable/clock';
import { running } from '../support/running';

const SLIP = { round: 1, move: 'pass' };

/** A round of ten seconds, on a disk whose first write ends when the spec says. */
function slowRound() {
  const game = duplicateKind.create({ players: [...'ABCDE'], rules: { secondsPerRound: 10 }, seed: 1 });
  game.startRound();
  let begin = () => {};
  let end: (error?: Error) => void;
  const begun = new Promise<void>((resolve) => (begin = resolve));
  const write = jest.fn().mockImplementationOnce(() => {
    begin();
    return new Promise<void>((resolve, reject) => (end = (error) => (error ? reject(error) : resolve())));
  });
  return { ...running(duplicateKind, game, { storage: { write } }), write, begun, end: (error?: Error) => end(error) };
}

const outcomes = async (acts: Promise<void>[]) =>
  (await Promise.allSettled(acts)).map((each) => ('reason' in each ? (each.reason.code ?? each.reason.message) : 'OK'));

test('slips that wait together share a write, are answered only after it, and cost the clock nothing', async () => {
  const { runner, write, begun, end } = slowRound();
  const onAnswer = jest.fn();
  const first = runner.actInBatch(0, SLIP).then(onAnswer);
  await begun;
  moveClock(1);
  const rest = [SLIP, { round: 1, move: null }, SLIP].map((slip, at) => runner.actInBatch(at + 1, slip));
  moveClock(2);
  expect([onAnswer.mock.calls, runner.view(null).answered]).toEqual([[], 0]);
  end();
  expect(await outcomes([first, ...rest])).toEqual(['OK', 'OK', 'BAD_INPUT', 'OK']);
  expect([write.mock.calls.length, runner.view(null)]).toMatchObject([2, { answered: 3, timeLeft: 7 }]);
  runner.close();
});

test('a slip counts if it arrived in time, however late its turn comes', async () => {
  const { runner, live, begun, end } = slowRound();
  const first = runner.actInBatch(0, SLIP);
  await begun;
  const caughtUp = runner.catchUp();
  moveClock(9.9);
  const inTime = runner.actInBatch(1, SLIP);
  moveClock(0.2);
  const late = runner.actInBatch(2, SLIP);
  moveClock(5);
  end();
  expect(await outcomes([first, inTime, late, caughtUp])).toEqual(['OK', 'OK', 'ROUND_CLOSED', 'OK']);
  expect(live().rounds[0].slips.map(Boolean)).toEqual([true, true, false, false, false]);
});

test('if the write fails they are all refused, and the clock waits for them', async () => {
  const { runner, begun, end } = slowRound();
  moveClock(9);
  const both = [0, 1].map((seat) => runner.actInBatch(seat, SLIP));
  await begun;
  moveClock(60);
  end(new Error('full'));
  expect(await outcomes(both)).toEqual(['full', 'full']);
  await runner.actInBatch(1, SLIP);
  expect(runner.view(null)).toMatchObject({ round: 1, answered: 1, timeLeft: 1 });
  runner.close();
});
