import { expectRefusal, workspace } from '../support/command';
import { entryReply, scriptedServer } from '../support/scripted-server';

const RANGE =
  "{ name: 'fruit', words: () => ['Kiwi', 'Ilama', 'Apple', 'Elder'], describe: (word) => 'tasty ' + word }";
const { run, start } = workspace({
  'cjs/package.json': '{ "type": "commonjs" }',
  'cjs/a.range.wordchain.js': `module.exports = ${RANGE};`,
  'cjs/esm/b.range.wordchain.js': `export default ${RANGE};`,
  'esm/package.json': '{ "type": "module" }',
  'esm/a.range.wordchain.js': `export default ${RANGE};`,
  'esm/cjs/b.range.wordchain.js': `module.exports = ${RANGE};`,
  'fruit.txt': Buffer.from('\ufeffKiwi\ttasty kiwi\r\nIlama\r\nApple\r\n', 'utf16le'),
  // English takes a second to index, so it is used only where it matters.
  'pets.txt': 'cat\ntiger\nrat\ntoad\ndog\ngoat',
  'syntax.range.wordchain.js': 'module.exports = {',
  'empty.range.wordchain.js': '',
  'async.range.wordchain.js': "module.exports = { name: 'x', async words() { throw new Error('no'); } };",
  'late.range.wordchain.js':
    "module.exports = { name: 'x', words: () => ['ab', 'ba'], follows() { throw new Error('oops'); } };",
});

test('piped words play with the defaults, and their end finishes the session', () => {
  const { status, stdout } = run('chain Ann Bob', [
    'elephant',
    'dog',
    'taiwan',
    'nano',
    'orange',
    'electron',
    'noah',
    'horse',
  ]);
  expect(stdout).toMatch(/pachyderm[^]*must start with T[^]*\nAnn +25 +4 [^]*\nBob +16 +3 [^]*Ann wins!/);
  expect(status).toBe(0);
});

test('time runs out with no key pressed', async () => {
  const chain = start('chain Ann Bob Cy --range movies --turn-seconds 20');
  for (const name of ['Ann', 'Bob']) {
    await chain.waitFor(new RegExp(`${name}.*> `));
    await chain.moveClock(21);
  }
  expect([await chain.closed, chain.output()]).toEqual([
    0,
    expect.stringMatching(/Ann is out[^]*Bob ran out of time. Cy wins!/),
  ]);
});

test('the computer replies, in combined ranges', () =>
  expect(run('chain Ann --range cities,three --computer hard --scoring letters', ['Ufa', '/resign']).stdout).toMatch(
    /Ann: Ufa \+6.*\n +Ufa, Russia\n +Computer \(hard\): A\S\S /,
  ));

test.each([
  'cjs/a.range.wordchain.js',
  'cjs/esm/b.range.wordchain.js',
  'esm',
  'esm/cjs',
  'fruit.txt',
  'fruit --plugins cjs',
])('--range %s', (range) =>
  expect(run(`chain --range ${range}`, ['kiwi', 'igloo']).stdout).toMatch(/tasty kiwi[^]*not in the list of fruit/),
);

test.each([
  ['syntax.range.wordchain.js', /syntax.range.wordchain.js cannot be loaded/],
  ['empty.range.wordchain.js', /empty.range.wordchain.js must export/],
  ['late.range.wordchain.js', /late.range.wordchain.js failed in follows\(\): oops/],
  ['async.range.wordchain.js', /async.range.wordchain.js failed in words\(\): it must not be async/],
  ['gone.txt', /gone.txt: there is no such file/],
  ['planets', /The ranges are english, cities/],
])('--range %s is refused by name', (range, message) => expectRefusal(run(`chain --range ${range}`, ['ab']), message));

test('play does not wait for a server, and its failure is told once', async () => {
  const server = await scriptedServer(async (command, socket) => {
    await chain.waitFor(/Player 1: rat/);
    socket.end(command.includes('cat') ? entryReply('cat', 'cat\r\n  says the server') : '420 busy\r\n');
  });
  const chain = start(`chain --range pets.txt --dict ${server.address}`);
  chain.child.stdin.end('cat\ntiger\nrat\n');
  await chain.closed;
  await server.close();
  expect(chain.output()).toMatch(/cat: says the server[^]*tiger: \(noun\)[^]*rat: \(noun\)/);
  expect(chain.output().match(/unavailable/g)).toHaveLength(1);
});

test('--edition plays in that language, with no English meanings', () => {
  const { stdout } = run('chain --edition french', ['pain', 'nothing', 'noël']);
  expect(stdout).toMatch(/pain \+4.*\n.*starting with N[^]*not in the dictionary[^]*noël \+4/);
});

test('a near miss can be taken, and other people can allow a word', () => {
  const { stdout } = run('chain Ann Bob --range cities', ['Otawa', '/yes', 'Appleby Vale', '/allow', '/allow']);
  expect(stdout).toMatch(/Did you\smean\s"Ottawa"[^]*Ann: Ottawa \+6[^]*Bob: Appleby Vale \+11, allowed[^]*\n2 words/);
});

test('a computer cannot agree to a word, but there is a hint', () => {
  const { stdout } = run('chain Ann --computer easy --range pets.txt', ['zzqzzq', '/allow', '/hint']);
  expect(stdout).toMatch(/Hint: [a-z]+\n[^]*\n0 words/);
  expect(stdout).not.toMatch(/others agree/);
});

test('the prompt asks for a rhyme, and films with rhymes bring a warning', () => {
  expect(run('chain --range rhymes', ['dog', 'frog'])).toMatchObject({
    stdout: expect.stringMatching(/a rhyme for dog> [^]*frog \+4/),
    stderr: '',
  });
  expect(run('chain --range movies,rhymes').stderr).toMatch(/Warning: Rhymes are known only/);
});

test('a long meaning is wrapped, not cut', () => {
  const { stdout } = workspace({ 'long.txt': `ab\t${'word '.repeat(30)}end\nba\tshort` }).run('chain -r long.txt', [
    'ab',
  ]);
  expect([stdout.includes('    end\n'), stdout.split('\n').filter((line) => line.length > 80)]).toEqual([true, []]);
});
