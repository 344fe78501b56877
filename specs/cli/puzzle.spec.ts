import { expectRefusal, workspace } from '../support/command';

const GCG = '#player1 ann Ann\n#player2 bob Bob\n>ann: EINQTTU 8G TIE +6 6\n';
const { run } = workspace({ 'games/a.gcg': 'no record', 'games/b.gcg': GCG, 'words.txt': 'quintet\ntie\n' });

test('puzzle poses a miss, weighs a wrong move, hints in steps and gives the meaning', () => {
  const input = ['8G TIE', '8G TIN', 'hint', 'hint', 'H4 QUINTET'];
  const { status, stdout, stderr } = run('puzzle games --player ann -d words.txt', input);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Skipped: .*a\.gcg/)]);
  expect(stdout).toMatch(
    /Find the best bingo[^]*8G TIE scores 6.*worth[^]*TIN[^]*starts at[^]*7 tiles[^]*Solved! H4 QUINTET scores 102.\nQUINTET: .*five/,
  );
});

test('puzzle names a player who is in none of the games', () => {
  expectRefusal(run('puzzle games/b.gcg --player Cy'), /Nobody in these games is called "Cy"/);
});

test('a word list that cannot be read stops puzzle, and no game is blamed', () => {
  expectRefusal(run('puzzle games/b.gcg -d gone.txt'), /^scrabble: Cannot read gone\.txt/);
});

test.each(['puzzle notes', 'report notes', 'study --missed notes --player Ann --progress p.json'])(
  '%s says that the folder has no game',
  (command) => expectRefusal(workspace({ 'notes/a.txt': '' }).run(command), /No game could be read/),
);

test.each<[string, number]>([
  ['report --player Ann', 0],
  ['puzzle --player Ann', 0],
  ['puzzle --player Bob', 1],
  ['study --progress p.json --player Ann --missed', 0],
  ['study --progress p.json --player Bob --missed', 1],
  ['study --progress none.json --remove --player Ann --missed', 1],
])('%s exits with %i, but with 2 if it skips a bad file', (command, status) => {
  const statusFor = (path: string) => run(`${command} ${path} -d words.txt --json`).status;
  expect([statusFor('games/b.gcg'), statusFor('games')]).toEqual([status, 2]);
});
