import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { Dictionary, formatGCG, formatMove, Game, parseGCG } from '../../scrabble';
import { ENGLISH } from '../../src/editions/edition';
import { moveOf } from '../../src/game/events';
import { expectRefusal, workspace } from '../support/command';
import { playedGame } from '../support/helpers';

const finished = playedGame({ players: ['Ann', 'Bob'], seed: 7 });
const MOVES = finished.history.flatMap((turn) => moveOf(ENGLISH.alphabet, turn) ?? []).map(formatMove);
const NEW_GAME = 'play Ann Bob --seed 7';
const movesIn = (save: string) =>
  Game.fromJSON(save)
    .toJSON()
    .moves.map(({ move }) => move);
const dealt = (drawOrder: string) =>
  workspace({ 'g.json': JSON.stringify(new Game({ players: ['Ann', 'Bob'], drawOrder, seed: 1 })) });

test('a whole game plays to its end, within 80 columns, and exports', () => {
  const { run, read } = workspace();
  const { status, stdout, stderr } = run('play --seed 7 --save g.json', ['Ann', 'Bob', ...MOVES, 'export g.gcg']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain(`${finished.players[finished.result!.winners[0]].name} wins!`);
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(Game.fromJSON(read('g.json')).history).toEqual(finished.history);
  expect(parseGCG(read('g.gcg')).players).toMatchObject(finished.players.map(({ name, score }) => ({ name, score })));
});

test('takes every way of writing a move, and explains a wrong one', () => {
  const { run, read } = dealt('HELPAAAQUOTEEE');
  const forms = ['8H HELP', 'h8 help', 'help 8 H across', 'Help 8 8 down'].flatMap((move) => [move, 'undo']);
  const { stdout } = run('play --resume g.json', [
    ...forms,
    '8A HELP',
    'dance',
    '',
    'exchange q u',
    'shuffle',
    'unseen',
    'history',
    'hint',
    'help',
    'quit',
    '-',
  ]);
  expect(stdout.match(/Ann played \w+ HELP/g)).toEqual(
    ['8H', 'H8', '8H', 'H8'].map((square) => `Ann played ${square} HELP`),
  );
  expect(stdout).toMatch(
    /centre square[^]*"dance" is not a move[^]*91 unseen[^]*Bob +exchange 2[^]*Hint: [^]*the long way/,
  );
  expect(movesIn(read('g.json'))).toEqual(['-', '-QU']);
});

test('only --open-racks shows the waiting rack', () => {
  const { run } = dealt('HELPAAAQUOTEEE');
  expect(run('play --resume g.json').stdout).not.toMatch(/Q.? +U/);
  expect(run('play --resume g.json --open-racks').stdout).toContain('Q U O T E E E');
});

test('games in the data folder do not overwrite each other, and the latest unfinished one resumes', () => {
  const { run, path, read } = workspace();
  expectRefusal(run('play --resume'), /no unfinished game/);
  run(NEW_GAME, MOVES.slice(0, 2));
  run('play Cy Di', ['resign']);
  run('play Ed Flo', ['quit']);
  run('play --resume', MOVES.slice(2, 5));
  const saves = readdirSync(path('scrabble-kit')).map((name) => movesIn(read(`scrabble-kit/${name}`)));
  expect(saves.sort((a, b) => a.length - b.length)).toEqual([['resign'], MOVES.slice(0, 5)]);
});

test('a game that is saved elsewhere leaves no stale copy to resume', () => {
  const { run, read } = workspace();
  run(NEW_GAME, ['pass', 'save moved.json', 'pass']);
  expect(movesIn(read('moved.json'))).toEqual(['-', '-']);
  expectRefusal(run('play --resume'), /no unfinished game/);
});

test('a new game replaces a finished one, but nothing else', () => {
  const { run, read } = workspace({
    'done.json': JSON.stringify(finished),
    'going.json': JSON.stringify(new Game()),
    'essay.txt': 'mine',
  });
  expectRefusal(run(`${NEW_GAME} --save going.json`), /unfinished game/);
  expectRefusal(run(`${NEW_GAME} --save essay.txt`), /something else/);
  expectRefusal(run('play --resume essay.txt'), /essay.txt: .*damaged/);
  expect(run(`${NEW_GAME} --save done.json`, ['save essay.txt', 'export essay.txt']).stdout).toMatch(
    /something else[^]*is in use/,
  );
  expect([movesIn(read('done.json')), read('essay.txt')]).toEqual([[], 'mine']);
});

test('if saving fails, it says so and goes on', () => {
  const { run, read } = workspace();
  const { status, stderr } = run(`${NEW_GAME} --save no/such/g.json`, [
    ...MOVES.slice(0, 2),
    'save here.json',
    MOVES[2],
  ]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Not saved. Cannot write no\/such\/g.json/)]);
  expect(movesIn(read('here.json'))).toEqual(MOVES.slice(0, 3));
});

test.each(['SIGKILL', 'SIGINT'] as const)('%s loses no completed move', async (signal) => {
  const { start, run, read } = workspace();
  const game = start(`${NEW_GAME} --save g.json`);
  MOVES.slice(0, 12).forEach(game.type);
  await game.waitFor(new RegExp(`played ${MOVES[2]}`));
  game.child.kill(signal);
  await game.closed;
  const saved = movesIn(read('g.json'));
  expect(saved.length).toBeGreaterThanOrEqual(game.output().match(/^\w+ (played|exchanged|skipped)/gm)!.length);
  run('play --resume g.json', MOVES.slice(saved.length));
  expect(movesIn(read('g.json'))).toEqual(MOVES);
});

test("one program does not overwrite another's moves", async () => {
  const { start, path, read } = workspace();
  const game = start(`${NEW_GAME} --save g.json`);
  await game.waitFor(/Ann's move/);
  writeFileSync(path('g.json'), 'from elsewhere');
  game.child.stdin.end(`${MOVES[0]}\n`);
  await game.closed;
  expect([read('g.json'), movesIn(read(/goes to (\S+json)/.exec(game.output())![1]))]).toEqual([
    'from elsewhere',
    [MOVES[0]],
  ]);
});

test('a resumed game keeps its computer and its word list', () => {
  const { run, read, path } = workspace({ 'list.txt': 'aa\nee\n' });
  run('play Ann --computer casual --dictionary list.txt --blanks 1 --save g.json', ['pass']);
  expect(run('play --resume g.json', ['pass']).stdout).toMatch(/Computer \(casual\) (played|exchanged)/);
  expect(JSON.parse(read('g.json'))).toMatchObject({
    moves: new Array(4).fill({}),
    rules: { blanks: 1 },
    dictionary: { size: 2 },
  });
  rmSync(path('list.txt'));
  expectRefusal(run('play --resume g.json'), /list.txt, which is gone/);
  expectRefusal(run('play --resume g.json --seed 1'), /keeps its own/);
});

test('names are printed without control characters', () =>
  expect(workspace().run(['play', 'A\x1b[2Jnn', 'B\nob']).stdout).toMatch(/A\[2Jnn\n.*B ob/));

describe('on a disk that fills up', () => {
  test('the last good save stays, and the player is told', () => {
    const { runCramped, read, path } = workspace();
    const { stdout, stderr } = runCramped(1, `scrabble ${NEW_GAME} --save g.json`, MOVES.join('\n'));
    expect(stderr).toMatch(/^Not saved. Cannot write g.json: .*limit[^]*last good save is still in g.json/);
    expect(stdout).not.toContain('is saved');
    const saved = movesIn(read('g.json'));
    expect([saved.length > 5, saved, readdirSync(path('.'))]).toEqual([true, MOVES.slice(0, saved.length), ['g.json']]);
  });

  test('an export keeps the file that it would have replaced', () => {
    const earlier = formatGCG(finished, { goingOut: 'double' });
    const { runCramped, read } = workspace({ 'g.json': JSON.stringify(finished), 'g.gcg': earlier });
    const { stdout } = runCramped(0, 'scrabble play --resume g.json', 'export g.gcg\n');
    expect([read('g.gcg'), stdout]).toEqual([earlier, expect.stringContaining('Cannot write g.gcg')]);
  });

  test('redirected output is not cut short in silence', () =>
    expectRefusal(workspace().runCramped(1, "scrabble words --pattern 'Q*' > words.txt"), /Cannot write the output/));
});

test("a save clears the temporary files of dead programs, and no one else's", () => {
  const temporary = (pid: number) => `.scrabble-kit-${pid}-0123abcd.tmp`;
  const { pid: dead } = spawnSync(process.execPath, ['--version']);
  const { run, path } = workspace({ [temporary(dead)]: '{', [temporary(process.pid)]: '{', 'g.json.1': 'mine' });
  run(`${NEW_GAME} --save g.json`);
  expect(readdirSync(path('.')).sort()).toEqual([temporary(process.pid), 'g.json', 'g.json.1']);
});

test('a save goes through a link, and keeps its permissions', () => {
  const { run, path, read } = dealt('HELP');
  chmodSync(path('g.json'), 0o600);
  symlinkSync('g.json', path('link.json'));
  run('play --resume link.json', ['pass']);
  expect([movesIn(read('g.json')), statSync(path('g.json')).mode & 0o777]).toEqual([['-'], 0o600]);
});

test("a resumed game keeps its list's column and encoding", () => {
  const { run } = workspace({ 'list.csv': Buffer.from('cat,\x9cciana\ndog,kot', 'latin1') });
  run('play Ann Bob --dictionary list.csv --column 2 --encoding windows-1250 --save g.json');
  expect(run('play --resume g.json')).toMatchObject({ status: 0, stderr: '' });
});

test('a game saved with the first column of an ambiguous list still opens', () => {
  const game = new Game({ dictionary: new Dictionary(['cat', 'dog']), meta: { dictionaryFile: 'list.csv' } });
  const { run } = workspace({ 'list.csv': 'cat,chat\ndog,chien', 'g.json': JSON.stringify(game) });
  expect(run('play --resume g.json')).toMatchObject({ status: 0, stderr: '' });
});

test('a list that was read by a guess still opens its save, and replay takes it where it has moved', () => {
  const game = new Game({ dictionary: new Dictionary(['cafe', 'dog']), meta: { dictionaryFile: 'gone.txt' } });
  const { run } = workspace({ 'moved.txt': Buffer.from('café\ndog', 'latin1'), 'g.json': JSON.stringify(game) });
  expectRefusal(run('replay g.json'), /gone.txt, which is gone. Give it with --dictionary/);
  expect(run('replay g.json --dictionary moved.txt')).toMatchObject({ status: 0, stderr: '' });
});

test("a piped export replaces its own game's record, and no other's", () => {
  const other = formatGCG(finished);
  const { run, read } = workspace({ 'other.gcg': other });
  const { stdout } = run(NEW_GAME, ['export g.gcg', 'pass', 'export g.gcg', 'export other.gcg']);
  expect(stdout).toMatch(/Exported to g.gcg[^]*Exported to g.gcg[^]*other.gcg holds another game/);
  expect([read('other.gcg'), read('g.gcg')]).toEqual([other, expect.stringContaining(' - +0 0')]);
});

test('a home game exports with its ending doubled', () => {
  const { run, read } = workspace({ 'g.json': JSON.stringify(finished) });
  run('play --resume g.json', ['export --going-out double g.gcg']);
  expect(read('g.gcg').match(/\(\w+\)/g)).toHaveLength(1);
  expect(run('replay g.json --going-out double').stdout).toBe(read('g.gcg'));
});

test('a Spanish game takes its long tiles without brackets, and resumes in its edition', () => {
  const game = new Game({ edition: 'spanish', players: ['Ana', 'Beto'], drawOrder: 'CHORROAESL[L]C[H]ÑAE', seed: 1 });
  const { run, read } = workspace({ 'g.json': JSON.stringify(game) });
  const { stdout } = run('play --resume g.json', ['8G chorro', 'exchange ll c h']);
  expect(stdout).toMatch(/Ana played 8G CHORRO for 30[^]*Beto exchanged 4 tiles/);
  expect(movesIn(read('g.json'))).toEqual(['8G [CH]O[RR]O', '-L[L]C[H]']);
  expectRefusal(run('play --resume g.json --edition french'), /saved in the spanish edition/);
});

test('the largest board fits 80 columns', () => {
  const { stdout } = workspace().run('play Ann --computer casual --edition super --seed 1', ['pass']);
  expect(stdout).toMatch(/^21 4W/m);
  expect(stdout.split('\n').filter((line) => line.length > 80 && !line.includes('.json'))).toEqual([]);
});

test('the limits on passes and exchanges have flags, help and refusals', () => {
  const { run } = workspace();
  const flags = 'play Ann Bob --edition feud --seed 1 --open-racks --max-exchanges 0';
  const lines = [
    'help',
    `exchange ${new Game({ edition: 'feud', seed: 1 }).players[0].rack[0]}`,
    'pass',
    'pass',
    'pass',
    'y',
  ];
  const { stdout, stderr } = run(flags, lines);
  for (const text of ['It also ends after 3 passes', 'without exchanges', 'The game ended after 3 passes in a row.'])
    expect((stdout + stderr).replace(/\s+/g, ' ')).toContain(text);
  expect(run(`${flags} --passes-to-end none`, lines).stdout).not.toContain('passes in a row');
});
