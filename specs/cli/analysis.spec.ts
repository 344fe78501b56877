import { Board } from '../../scrabble';
import { fixture } from '../support/helpers';
import { expectRefusal, workspace } from '../support/command';

const { run } = workspace({
  'block.gcg': fixture('gcg/endgame-block.gcg'),
  'stall.gcg': fixture('gcg/sixth-scoreless-turn.gcg'),
  'phony.gcg': fixture('gcg/phony-opening.gcg'),
  'partial.gcg': fixture('gcg/count-and-rackless.gcg'),
  'two-q.cgp': `${new Board().toCGP()} QQ/ 0/0 0`,
});

test("analyze shows a record's endgame, with its line", () =>
  expect(run('analyze block.gcg --turn 21 --limit 1').stdout).toMatch(
    /Move +Score +Leave +Equity +Margin +Wins\nO12 LEK +8 +ACIRS .* \+48 +100.0%[^]*proven. Best line: O12 LEK for 8/,
  ));

test('analyze takes a rack, and gives JSON', () =>
  expect(JSON.parse(run('analyze QUOTERS --time-ms 100 --limit 1 --json').stdout)).toMatchObject({
    method: 'simulation',
    moves: [{ leave: '', winChance: expect.any(Number), move: expect.stringMatching(/QU/) }],
  }));

test('analyze marks the move that was played and those asked about, and says why they are behind', () =>
  expect(run('analyze block.gcg --turn 21 --limit 1 --move pass').stdout).toMatch(
    /O12 LEK .* played\npass .* yours\n[^]*pass\n {2}Scores 8 fewer than O12 LEK, and the best reply scores 36 instead of 10/,
  ));

test('analyze says that a play was challenged off', () =>
  expect(run('analyze phony.gcg --turn 1 --time-ms 0').stdout).toMatch(/8G ZaK +0 .* played, and challenged off/));

test('analyze gives the replies and the reason as JSON', () => {
  const { moves } = JSON.parse(
    run('analyze UUVVWWC --move pass --opponent-holds AEINRST --rules home -n 1 --seed 1 --json').stdout,
  );
  expect(moves.at(-1)).toMatchObject({
    move: '-',
    included: true,
    reason: expect.stringContaining('Scores'),
    outlook: {
      reply: { bingoChance: 1, commonest: [{ move: expect.stringMatching(/^\w+ [AEINRST]{7}$/), share: 1 }] },
    },
  });
});

test.each([
  ['analyze QUOTERS --move -Z', /Z/],
  ['analyze QUOTERS --opponent-holds Q', /cannot hold Q/],
  ['analyze RETAIN? --rules home', /blank/],
  ['analyze block.gcg', /over after 25 turns.*--turn/],
  ['analyze partial.gcg --turn 3', /whole rack of turn 3/],
  ['analyze --board two-q.cgp', /2 of Q/],
  ['analyze --turn 1', /needs a record/],
  ['analyze', /Give a rack/],
])('%s is refused', (args, message) => expectRefusal(run(args), message));

test('a deep review takes many files, and goes on past a bad one', () => {
  const { status, stdout, stderr } = run('review missing.gcg stall.gcg --time-ms 30');
  expect([status, stderr]).toEqual([2, expect.stringContaining('missing.gcg')]);
  expect(stdout).toMatch(/exchange IIUUUVW +0.\d% +\d[^]*Best: [^]*Chance lost +Mistakes\nAnn +4/);
});
