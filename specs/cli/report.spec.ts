import { WordStudy } from '../../scrabble';
import { expectRefusal, workspace } from '../support/command';

const gcg = (turn: string) => `#player1 a Ann\n#player2 b Bob\n>a: AEINRST ${turn}\n>b: Q - +0 0\n`;
const FILES = {
  'list.txt': 'retains\nrat\n',
  'games/2.gcg': gcg('8G TAR +6 6'),
  'games/3.gcg': '',
  'games/later/10.GCG': gcg('8D RETAINS +66 66'),
  'games/cards.json': JSON.stringify(new WordStudy()),
  'games/notes.txt': 'No game.',
};

test('report totals a folder, and names the file that it skips', () => {
  const { status, stdout, stderr } = workspace(FILES).run('report games --player ANN -d list.txt');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^scrabble: Skipped a file. games.3.gcg: .*\n$/)]);
  expect(stdout).toMatch(/^Ann\n2 games: 0 won, 0 lost, 2 unfinished\n[^]*Bingos found +1\n +Bingos missed +1\n/);
  expect(stdout).toMatch(/Word knowledge +1 +\d+ +9\d%[^]*\n +1 +[\d.]+ +█{40}\n +2 /);
  expect(stdout).toMatch(/Missed bingos\n +RETAINS\n[^]*lacks\n +TAR\n\nJudged by list.txt.\n$/);
});

test('in JSON, a game is an index into the files that were read', () => {
  const { stdout } = workspace(FILES).run('report gone.gcg games/later games/2.gcg -d list.txt --json');
  expect(JSON.parse(stdout)).toMatchObject({
    players: [{ missedBingos: [{ game: 1, event: 0, word: 'RETAINS' }] }, { name: 'Bob', unknownRacks: 2 }],
    files: [expect.stringMatching(/10.GCG$/), 'games/2.gcg'],
    skipped: [{ file: 'gone.gcg', error: { code: 'BAD_FILE' } }],
  });
});

test('a name that is in no game is refused with those that are', () => {
  expectRefusal(workspace(FILES).run('report games/2.gcg --player Cy -d list.txt'), /called "Cy".*"Ann", "Bob"/);
});

test('a file that is named twice, or lies in a folder that is named too, counts once', () => {
  const { stdout } = workspace(FILES).run('report games/later ./games/later/10.GCG --player Ann -d list.txt');
  expect(stdout).toMatch(/^Ann\n1 game: /);
});
