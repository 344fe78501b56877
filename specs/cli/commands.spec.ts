import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { version } from '../../package.json';
import { Board, parseGCG, type Play } from '../../scrabble';
import { expectRefusal, LAUNCHER, workspace } from '../support/command';
import { boardAfter, fixture, fixturePath } from '../support/helpers';

const { run, start } = workspace({
  'mine.txt': 'My words\r\nxq\r\nx-ray\r\n',
  'cat.txt': boardAfter('8G CAT').toString(),
  'pairs.csv': 'café,coffee\nchat,cat',
  'polish.txt': fixture('word-lists/polish-windows-1250.txt'),
  'lower.txt': fixture('boards/all-lower-case.txt'),
  'typed.gcg': Buffer.from('#player1 m Micha\xb3\n#player2 b B\n#lexicon A\x1b[2J\n>m: 8G CAT', 'latin1'),
  'spanish.gcg': fixture('gcg/spanish.gcg'),
  'wörter.txt': 'Maß\nBär\nbar\n',
  'small.json': JSON.stringify({ board: ['T...T', '.....', '..Q..', '.....', 'T...T'], rackSize: 5, bingoBonus: 7 }),
  'ragged.json': JSON.stringify({ board: ['.....', '....', '.....', '.....', '.....'] }),
  'typo.json': '{ "racksize": 8 }',
  'short.txt': '....\n',
  'game.gcg': fixture('gcg/out-challenged.gcg'),
  'wrong.gcg': '#player1 a \x1b[31mAnn\n#player2 b B\n>a: ACT 8G CAT +12 12\n#note \x1b]0;hi\x07 there',
});

describe('the launcher', () => {
  const node = (...args: string[]) => spawnSync(process.execPath, args, { encoding: 'utf8' });

  test('when required, prints nothing and reads no word data', () => {
    const script = `const fs = require('fs'), { readFileSync } = fs, read = [];
      fs.readFileSync = (path, ...rest) => (read.push(path), readFileSync(path, ...rest));
      const { score } = require(${JSON.stringify(LAUNCHER)});
      process.exitCode = score('dog') + read.filter((path) => /\\.(gz|bin)$/.test(path)).length`;
    expect(node('-e', script)).toMatchObject({ status: 5, stdout: '', stderr: '' });
  });

  test('before the build, says what to do', () =>
    expectRefusal(node(workspace({ 'scrabble.js': readFileSync(LAUNCHER) }).path('scrabble.js')), /npm install/));
});

test('the demo fits two screens, and ends with the commands', () => {
  const { status, stdout } = run('');
  const lines = stdout.trimEnd().split('\n');
  expect([status, lines.length <= 56, lines.every((line) => line.length <= 80)]).toEqual([0, true, true]);
  expect(stdout).toMatch(/score\('academy'\).* 65\n[^]*\n {2}web /);
});

test('colour is for terminals, and NO_COLOR outranks all', () => {
  const isColoured = (env: object) => run('solve AT', '', env).stdout.includes('\x1b');
  expect([{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(isColoured)).toEqual([false, true, false]);
});

test.each([
  ['--version', '', 0, `${version}\n`],
  ['score dog academy', '', 0, 'dog 5\nacademy 65\n'],
  ['best', '\ufeffdog\r\nQuiz cat', 0, 'Quiz 22\n'],
  ['judge qi;za.', '', 0, 'The play is acceptable.\n'],
  ['check qi alot', '', 1, 'qi is valid\nalot is not a word\n'],
  ['words tac --exact', '', 0, 'ACT\nCAT\n'],
  ['words -l 7 --vowels 4- --anagrams 2 --includes nt --order probability --to 2', '', 0, 'NOTAIRE\nOTARINE\n'],
  ['words tac? --pattern c?t', '', 0, 'CAT\nCIT\nCOT\nCUT\n'],
  ['check café -d pairs.csv --column 1', '', 0, 'café is valid\n'],
  ['words -p * -d polish.txt --encoding windows-1250', '', 0, 'KOT\nSCIANA\nZLE\n'],
  ['score chorro --edition spanish', '', 0, 'chorro 15\n'],
  ['best kiwi zoo --edition French', '', 0, 'kiwi 22\n'],
  ['check żółć zolc --edition polish', '', 1, 'żółć is valid\nzolc is not a word\n'],
  ['words -p chorr? -e chorro --edition spanish', '', 0, 'CHORRO\n'],
  ['words -p * --edition german -d wörter.txt', '', 0, 'BAR\nBÄR\nMASS\n'],
  ['words stac --length 4 --pattern *t', '', 0, 'CAST\nSCAT\n'],
  ['words --length 2 -d mine.txt', '', 0, 'XQ\n'],
  ['words vvv', '', 1, ''],
  ['solve CCQVVWW', '', 1, ''],
  ['define zzxqj', '', 1, ''],
])('%s', (args, input, status, stdout) => expect(run(args, input)).toMatchObject({ status, stdout }));

test.each<[string, object]>([
  ['score dog', [{ word: 'dog', score: 5 }]],
  ['check xq --dictionary mine.txt', [{ word: 'xq', valid: true }]],
  ['words qi --details', [{ word: 'QI', score: 11, front: [], back: ['N', 'S'], meaning: expect.any(String) }]],
  ['define mice', [{ word: 'mouse' }]],
  ['solve SZ --board cat.txt --word cats', [{ move: '8G CATS', score: 6, leave: 'Z' }]],
  ['solve RETAINS --bingos --square B8 --limit 1', [{ score: 66, column: 1, leave: '' }]],
  ['replay game.gcg', [{ file: 'game.gcg', players: [{ score: 351 }, { score: 472 }], warnings: [] }]],
  ['solve QUOTA --edition small.json --limit 1', [{ word: 'QUOTA', score: 63 }]],
  ['solve CHORRO --edition spanish --word chorro --square G8 -n 1', [{ word: '[CH]O[RR]O', leave: '' }]],
  ['replay spanish.gcg', [{ players: [{ score: 30 }, { score: 10 }], warnings: [] }]],
  ['review spanish.gcg', { turns: [{ played: { word: '[CH]O[RR]O' } }, {}] }],
  ['match strong beginner --games 2 --seed 1 --edition dutch', { wins: [2, 0], edition: 'dutch' }],
  ['editions friends', { bingoBonus: 35 }],
  ['review game.gcg', { players: ['A', 'B'], turns: new Array(22).fill({ rackKnown: true }) }],
  ['match strong beginner --games 2 --seed 1', { wins: [2, 0], games: 2 }],
])('%s --json', (args, json) => {
  expect(JSON.parse(run(`${args} --json`).stdout)).toMatchObject(json);
});

test.each([
  ['scor dog', /unknown command.*score/],
  ['score elephant', /at most 7/],
  ['score', /at least one word/],
  ['check cat --dictionary nowhere.txt', /nowhere.txt: there is no such file/],
  ['check cat --dictionary .', /is a folder/],
  ['check cat -d pairs.csv', /pairs.csv: Line 1, .* has several words.*--column/],
  ['check kot -d polish.txt --edition polish', /polish.txt: Line \d .*--encoding.*windows-1250/],
  ['chain --range polish.txt', /polish.txt: Line \d .*--encoding/],
  ['check cat --column 2', /needs a word list/],
  ['check cat --encoding klingon', /encoding must be/],
  ['check bar --edition german', /apt install wngerman.*--dictionary \/usr\/share\/dict\/ngerman/],
  ['solve A --edition klingon', /The editions are english, french/],
  ['solve A --edition ragged.json', /ragged.json: .*board .*row 2 has 4 squares/],
  ['solve A --edition typo.json', /no field "racksize"/],
  ['solve A --edition mine.txt', /must be JSON/],
  ['words', /Give some tiles/],
  ['words --length 1', /--length/],
  ['web --export out --column 2', /describe a word list/],
  ['web --export out -d nowhere.txt', /no such file/],
  ['solve ABC --board short.txt', /short.txt: .*1 row/],
  ['solve ABC --limit none', /--limit/],
  ['replay game.gcg game.gcg --svg', /takes one file/],
  ['replay game.gcg --turn 99', /22 turns/],
  ['match strong wizard', /beginner, casual/],
  ['match strong strong --games 3', /even/],
  ['define cat --dict nonsense', /dict:\/\//],
])('%s is refused in one line', (args, message) => expectRefusal(run(args), message));

test('skipped entries are reported apart from the result', () =>
  expect(run('check xq -d mine.txt')).toMatchObject({
    stdout: 'xq is valid\n',
    stderr: expect.stringMatching(/Skipped 2 .*"x-ray" on line 3/),
  }));

test('words in detail gives a verdict, hooks and points, with blanks in lower case', () => {
  expect(run('words tac -e --details').stdout).toMatch(/^TAC is not a word.\n.*\n.* ACT .*\n +S +CAT +\w*S +5 +\(noun/);
  expect(run('words q? --details').stdout).toMatch(/\n +Qi +NS +10 /);
});

test('a closed pipe is no error', async () => {
  const words = start('words --pattern *');
  words.child.stdout.destroy();
  expect([await words.closed, words.output()]).toEqual([0, '']);
});

test("replay's position feeds solve, whose drawing reads back", () => {
  const cgp = run('replay game.gcg --turn 12 --cgp').stdout;
  expect(cgp).toMatch(/ DEFLRRU\/ 130\/186 0\n$/);
  const { stdout } = run('solve --board -', cgp);
  expect(stdout).toMatch(/^Play .*\n13G FLURRED +93 +-\n/);
  expect(Board.parse(stdout).toCGP()).toContain('FLURRED');
});

test('replay draws a position as SVG, with the play before it highlighted', () => {
  const [first] = parseGCG(fixture('gcg/out-challenged.gcg')).events;
  const board = new Board({ dictionary: null });
  const svg = board.toSVG({ highlight: board.play((first as { play: Play }).play) });
  expect(run('replay game.gcg --turn 2 --svg')).toEqual({ status: 0, stdout: svg, stderr: '' });
});

test('replay goes on past a bad file, warns by line, and prints no control characters', () => {
  const { status, stdout, stderr } = run('replay mine.txt wrong.gcg game.gcg');
  expect(stderr).toMatch(/mine.txt: Line 1.*\nWarning: wrong.gcg, line 3: 8G CAT is worth 10/);
  expect(stdout).toMatch(/there[^]*kept after the last play[^]*Final score: A 351, B 472/);
  expect([status, /[^\P{Cc}\n]/u.test(stdout)]).toEqual([2, false]);
});

test('replay and review take a saved game too, and review marks partial racks', () => {
  expect(run(['replay', fixturePath('saves/game-v1.json')]).stdout).toMatch(/Final score: Ann \d+, Zoë/);
  expect(run(['review', fixturePath('saves/game-v1.json')]).stdout).toMatch(/Biggest misses:\n {2}Turn \d+: /);
  expect(run(['review', fixturePath('gcg/count-and-rackless.gcg')]).stdout).toMatch(/S\* .*\n[^]*only partly known/);
});

test('web --export writes the page, and replaces nothing but its own', () => {
  const site = workspace({ 'mine/index.html': 'mine' });
  expect([site.run('web --export out').status, site.run('web --export out').status]).toEqual([0, 0]);
  expect(site.read('out/credits.txt')).toMatch(/Princeton[^]*preact/);
  expectRefusal(site.run('web --export mine'), /would replace/);
  expect(site.read('mine/index.html')).toBe('mine');
  expectRefusal(site.run(['web', '--export', '']), /--export must be a folder/);
});

test('a board in lower case is warned of', () =>
  expect(run('solve S --board lower.txt')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Every tile .* read as a blank/),
  }));

test('check prints a long input in batches that join up', () => {
  const verdicts = JSON.parse(run('check --json', 'qi;xq.\n'.repeat(5001)).stdout);
  expect([verdicts.length, verdicts.at(-1)]).toEqual([10_002, { word: 'xq', valid: false }]);
});

test('replay writes a typed game out in full, and prints its word list harmlessly', () => {
  expect(run('replay typed.gcg --gcg --encoding latin2').stdout).toMatch(/m Michał\n[^]*8G CAT \+10 10\n$/);
  expect(run('replay typed.gcg --cgp').stdout).toMatch(/ lex A\[2J;\n$/);
});

test("solve's rows differ, and by equity they can be exchanges", () => {
  const rows = (args: string) => run(`solve ${args}`).stdout.split('\n\n')[0].split('\n').slice(1);
  expect(new Set(rows('QUIZES?').map((row) => row.split(' ')[1].toUpperCase())).size).toBe(10);
  expect(
    rows('QUOTA --word quota')
      .map((row) => row.slice(0, 2))
      .sort(),
  ).toEqual(['8D', '8E', '8F', '8G', '8H']);
  expect(rows('AEIIUUV --sort equity')[0]).toMatch(/^exchange /);
});

test('review says which list it used', () =>
  expect(run('review -', '#lexicon NWL23\n#player1 a\n#player2 b\n>a: 8H TAC').stdout).toMatch(
    /8H TAC for 10 \?[^]*names NWL23, but it was judged by the built-in english list[^]*TAC \(turn 1\)/,
  ));
