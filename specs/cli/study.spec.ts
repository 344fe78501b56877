import { expectRefusal, workspace } from '../support/command';

const LIST = { 'words.txt': 'cat\nact\nqi\nzax\n' };
const STUDY = 'study -d words.txt --progress p.json';

test('two runs at once mark their cards, and keep every answer', async () => {
  const folder = workspace({ ...LIST, 'p.json.lock': String(2 ** 30) });
  const runs = [folder.start(`${STUDY} cat`), folder.start(`${STUDY} --list twos`)];
  await Promise.all(runs.map((run) => run.waitFor(/0\/\d> /)));
  runs[0].type('cat, dog tac\n');
  runs[1].type('QI');
  expect(await Promise.all(runs.map((run) => run.closed))).toEqual([0, 0]);
  expect(runs[0].output()).toMatch(
    /"dog" is not made of these tiles.\nTAC is not a word.[^]*missed +ACT[^]*0 right of 1/,
  );
  expect(runs[1].output()).toMatch(/Right\.\n +QI .*\w[^]*1 right of 1/);
  expect(JSON.parse(folder.read('p.json')).cards).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ alphagram: 'ACT', wrong: [expect.any(Number)] }),
      expect.objectContaining({ alphagram: 'IQ', right: [expect.any(Number)] }),
    ]),
  );
});

test('a damaged progress file is named, and left as it is', () => {
  const folder = workspace({ ...LIST, 'p.json': '{"format":' });
  expectRefusal(folder.run(`${STUDY} cat`), /p\.json: This progress file is damaged/);
  expect(folder.read('p.json')).toBe('{"format":');
});

test('missed bingos become cards, beside those of another progress file', () => {
  const folder = workspace({
    'words.txt': 'cat\nat\nqi\ncertain\n',
    'games/a.gcg': '#player1 a Ann\n#player2 b Bob\n>a: ACEINRT 8G CAT +10 10\n',
    'games/b.gcg': 'no record',
    'page.json': JSON.stringify({
      format: 'scrabble-kit/study',
      version: 1,
      edition: 'english',
      cards: [{ alphagram: 'IQ' }],
    }),
  });
  const { stdout, stderr } = folder.run('study -d words.txt --missed games --player ann --merge page.json --json');
  expect(JSON.parse(stdout)).toMatchObject({ size: 2, due: ['IQ', 'ACEINRT'] });
  expect(stderr).toMatch(/Skipped.*b\.gcg/);
});

test('--remove takes out the cards of any source, and needs one', () => {
  const { run } = workspace(LIST);
  run(`${STUDY} cat qi zax --no-quiz`);
  expect(run(`${STUDY} --remove act --list twos`).stdout).toMatch(/^Removed 2 cards.*\n1 card, 1 due.*\n$/);
  expect(run(`${STUDY} --remove act`).status).toBe(1);
  expectRefusal(run(`${STUDY} --remove`), /which cards to remove/);
  expect(JSON.parse(run(`${STUDY} --json`).stdout).due).toEqual(['AXZ']);
});

test('an order or an empty flag is no search, so it neither adds nor removes the whole list', () => {
  const { run } = workspace(LIST);
  expect(JSON.parse(run(`${STUDY} --list twos --order probability --json`).stdout).due).toEqual(['IQ']);
  expectRefusal(run(`${STUDY} --remove --order probability`), /which cards to remove/);
  expectRefusal(run(`${STUDY} --remove --includes=`), /which cards to remove/);
});

test('a search is refused beside a source that it would seem to narrow', () => {
  expectRefusal(workspace(LIST).run(`${STUDY} --list threes --to 1`), /cannot narrow/);
});

test('ranks add the likeliest first', () => {
  const { stdout } = workspace({ 'words.txt': 'axe\nbox\ntea\n' }).run(`${STUDY} --length 3 --to 2 --json`);
  expect(JSON.parse(stdout).due).toEqual(['AET', 'AEX']);
});

test('--json prints the cards even if a search finds nothing', () => {
  const { status, stdout } = workspace(LIST).run(`${STUDY} --length 9 --json`);
  expect([status, JSON.parse(stdout)]).toEqual([1, { path: 'p.json', size: 0, due: [] }]);
});

test('a sitting goes on when another run removes the card that it is asking', async () => {
  const folder = workspace(LIST);
  const sitting = folder.start(`${STUDY} qi zax`);
  await sitting.waitFor(/0\/1> /);
  folder.run(`${STUDY} --remove qi`);
  sitting.type('qi\nzax');
  expect(await sitting.closed).toBe(0);
  expect(sitting.output()).toMatch(/has removed this card[^]*Right\.[^]*1 right of 1/);
});
