import { Game, parseGCG, Scorekeeper, type GameOptions } from '../../scrabble';
import { expectRefusal, workspace } from '../support/command';

const dealt = (options: GameOptions) =>
  workspace({
    'g.json': JSON.stringify(new Game({ players: ['Ann', 'Bob'], drawOrder: 'CATDOGSAXEEIIO', seed: 1, ...options })),
  });

test('people challenge, and undo a challenge', () => {
  const { run, read } = dealt({ rules: { challenge: 'five-point' } });
  const { stdout } = run('play --resume g.json', [
    'challenge',
    '8G CTA',
    'challenge',
    'undo',
    'challenge',
    '8H AX',
    'challenge',
    'history',
  ]);
  expect(stdout).toMatch(
    /nothing to challenge[^]*CTA is not a word, so Ann's play comes off[^]*Took back Bob's challenge[^]*the play stands\. Bob gains 5/,
  );
  expect(stdout).toMatch(/challenged off +-10 +0[^]*challenge bonus +\+5 +23/);
  expect(Game.fromJSON(read('g.json')).players.map(({ score }) => score)).toEqual([0, 23]);
});

test('the computer challenges a bad word and then moves, and undo takes back all three', () => {
  const { run, read } = dealt({ rules: { challenge: 'double' }, meta: { computers: [null, 'strong'] } });
  expect(run('play --resume g.json', ['8G CTA', 'undo']).stdout).toMatch(
    /Bob challenged: CTA[^]*Bob (played|exchanged)[^]*Took back Ann's 8G CTA/,
  );
  expect(Game.fromJSON(read('g.json')).events).toEqual([]);
});

test('computers play a whole club game', () => {
  const { run, read } = workspace();
  const { stdout } = run(
    'play -c strong -c casual --challenge double --minutes 25 --increment-seconds 2.5 --seed 1 --save g.json',
  );
  expect(stdout).toMatch(/That goes out[^]*\[25:\d\d\][^]*went out[^]*accepted the last play/);
  expect(JSON.parse(read('g.json'))).toMatchObject({
    version: 3,
    rules: { challenge: 'double', minutes: 25, incrementSeconds: 2.5 },
  });
});

test('a player who sits at the prompt loses on time, and that is saved', async () => {
  const { start, read } = workspace();
  const game = start('play Ann Bob --minutes 1 --overtime-minutes 0 --save g.json');
  await game.waitFor(/Ann's move/);
  await game.moveClock(61);
  await game.waitFor(/Ann ran out of time\. Bob wins![^]*Enter to leave/);
  expect(Game.fromJSON(read('g.json')).result?.onTime).toBe(true);
});

test('a pause hides the rack, and outlasts the program', () => {
  const { run, read } = dealt({ rules: { minutes: 25 } });
  expect(run('play --resume g.json', ['pause', 'quit']).stdout.split("Ann's move>")[1]).not.toMatch(/rack/);
  expect(Game.fromJSON(read('g.json')).isPaused).toBe(true);
  run('play --resume g.json', ['', '8G CAT']);
  expect(Game.fromJSON(read('g.json'))).toMatchObject({ isPaused: false, turn: 1 });
});

test('anyone can resign, check a word or ask its meaning', () => {
  const { stdout } = dealt({ players: ['Ann', 'Bob', 'Cy'] }).run('play --resume g.json', [
    'check qi, alot',
    'define owl',
    'pause',
    'resign Di',
    'resign cy',
  ]);
  expect(stdout).toMatch(/QI is valid\. ALOT is not a word[^]*OWL: .*bird[^]*no clock[^]*2 for Bob[^]*Cy resigned/);
});

test.each([
  ['play a b --minutes -5', /minutes must be a number above 0/],
  ['play a b --minutes soon', /minutes must be/],
  ['play a b --increment-seconds 5', /needs a clock/],
  ['play a b --challenge triple', /one of void/],
  ['play --resume --minutes 5', /keeps its own/],
  ['keep --resume', /no unfinished game/],
])('%s is refused', (command, message) => expectRefusal(workspace().run(command), message));

test('the judge gives one verdict, and does not say which word failed', () => {
  const { run } = workspace();
  expect(run('judge qi za')).toMatchObject({ status: 0, stdout: 'The play is acceptable.\n' });
  expect(run('judge qi,alot')).toEqual({ status: 1, stdout: 'The play is not acceptable.\n', stderr: '' });
  expect(JSON.parse(run('judge --json', 'qi alot').stdout)).toEqual({ valid: false });
});

test('keep scores a game, carries it on, and exports a record that review opens', () => {
  const { run, read } = workspace();
  const first = run('keep Ann Bob --challenge five-point', [
    '8g cat rack catdogs',
    '',
    'H8 AX',
    'challenge',
    'exchange 3',
    'I7 ZT',
    'challenge',
    'G8 CZZ',
  ]);
  expect(first.stdout).toMatch(/Bob gains 5[^]*Not in the word list: ZT[^]*comes off[^]*2 of Z[^]*keep --resume/);
  expectRefusal(run('play --resume'), /no unfinished game/);
  const second = run('keep --resume', [
    'save s.json',
    'correct 1 8G CUT',
    'correct 9 -',
    'judge cut ux',
    'unseen',
    'finish - QI',
    'insist',
    'export g.gcg',
    'help',
  ]);
  expect(second.stdout).toMatch(
    /Now: Ann's 8G CUT \+10, Bob's\sH8\sUX[^]*no turn 9[^]*not acceptable[^]*96 unseen[^]*Ann cannot have gone out[^]*Ann went out/,
  );
  expect(
    [first, second].flatMap(({ stdout }) =>
      stdout.split('\n').filter((line) => line.length > 80 && !line.includes('--resume')),
    ),
  ).toEqual([]);
  expect(parseGCG(read('g.gcg')).players).toMatchObject(Scorekeeper.fromJSON(read('s.json')).players);
  for (const file of ['g.gcg', 's.json'])
    expect(run(`review ${file}`)).toMatchObject({ status: 0, stdout: expect.stringMatching(/8G CUT for 10/) });
  expectRefusal(run('play --resume s.json'), /keep --resume/);
});

test('keep needs no word list, and asks for the leftovers', () => {
  const { stdout } = workspace().run('keep Ann Bob --edition german', [
    '8H ÖL',
    'challenge',
    'challenge stands',
    'finish',
    '',
    'ä',
    'insist',
  ]);
  expect(stdout).toMatch(/no word list[^]*play stands[^]*Ann 26 \(\+6 for leftover tiles\)/);
});

test('keep mends the mistakes of a table in place', () => {
  const { run, read } = workspace();
  const { stdout } = run('keep Ann Bob Cy --challenge double --save s.json', [
    '8H Ox',
    'challenge ox stands by cy',
    '8G Fox',
    'H8 OH rack H E N by Ann',
    'insert 2 exchange 2',
    'reassign 4 Ann onward',
    'undo',
    'remove 2',
    'remove challenge 1',
    'reassign 3 3',
    'overdraw Bob 5',
    'overtime Di 10',
    'remove penalty',
    'insist',
    'finish V / I / Q',
    'overtime ann 10',
  ]);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(
    /It scores 2 if so, and 18 if not\. Taken as yes.*Cy will lose the next turn.*Cy loses the turn.*Bob's, but Ann was to move.*"reassign 4 1 onward".*Took back the last change.*Bob loses 5 for overdraw.*Who is "Di".*no refused finish.*Finished\. Bob wins.*-10 for overtime/,
  );
  expect(Scorekeeper.fromJSON(read('s.json')).players.map(({ score }) => score)).toEqual([-12, 4, -5]);
});

test('keep tells the leftovers L L from LL', () => {
  const lines = ['finish - L L', 'insist', 'undo', 'finish', 'L L', 'LL'];
  expect(workspace().run('keep Ann Bob --edition spanish', lines).stdout).toMatch(
    /Ann 2 .*Bob -2 [^]*Ann -2 .*Bob -8 /,
  );
});
