import { Duplicate } from '../../scrabble';
import { expectRefusal, workspace } from '../support/command';

const SHEET = { 's.txt': 'CATRUEE CAT 8G\nRUEESOO CATS 8G\n' };

test('alone, a play stands beside the top, and a missed top feeds the training', () => {
  const { run } = workspace(SHEET);
  expect(run('duplicate --sheet s.txt --save g.json', ['8H ZOO', '8H AT']).stdout).toMatch(
    /no Z[^]*Top: 8G CAT 10 +You: 8H AT 4 \(-6\)/,
  );
  expect(run('duplicate --resume g.json', ['8G CATS']).stdout).toMatch(/top![^]*10 of 16 points: 62.5%/);
  expect(run('report g.json').stdout).toMatch(/Tops found: 1 of 2[^]*CAT/);
  expect(run('puzzle g.json --player you', ['8H ACT']).stdout).toMatch(/Find the top[^]*Solved/);
  expect(run('study --missed g.json --player you --no-quiz').stdout).toMatch(/Added 1 card/);
  expectRefusal(run('review g.json'), /game of duplicate/);
});

test("a seed gives the library's game, and the clock warns and then closes the round", async () => {
  const game = workspace().start('duplicate --seed 7 --seconds 60');
  await game.waitFor(
    new RegExp(`Seed 7[^]*Draw: ${new Duplicate({ seed: 7 }).rack.join('').replaceAll('?', '.')}[^]*> `),
  );
  await game.moveClock(31);
  await game.waitFor(/30 seconds left/);
  await game.moveClock(30);
  await game.waitFor(/You: no play 0/);
  game.type('quit');
  expect(await game.closed).toBe(0);
});

test('an arbiter types draws, slips and tops, and writes the results', () => {
  const { run, read } = workspace();
  const lines = ['ZZZZZZZ', 'CATRUEE', 'H8 AT', 'bob: H7 CAT', '1: H8 CAR', 'H7 CAT', '+SOO', 'top H7 CATS', 'finish'];
  const command = 'duplicate Ann Bob --type-draws --no-list --coordinates french --save g.json';
  expect(run(command, [...lines, 'standings r.csv', 'sheet g.json']).stdout).toMatch(
    /cannot supply[^]*g.json is in use/,
  );
  expect(read('r.csv')).toContain('1,"Ann",10,62.50,-6\r\n1,"Bob",10');
  expect(run('duplicate --resume g.json --print standings').stdout).toBe(read('r.csv'));
  expect(run('duplicate --resume g.json --print sheet').stdout).toMatch(/2 +RUEE\+SOO +CATS +H7 +6 +16/);
});
