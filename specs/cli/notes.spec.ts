import { parseGCG } from '../../scrabble';
import { expectRefusal, workspace } from '../support/command';
import { fixture } from '../support/helpers';

const GCG = [
  '#player1 a Ann\n#player2 b Bob',
  '>a: ACEINRT 8G TAC +10 10\n>a: ACEINRT -- -10 0\n#note A phony.',
  '>b: DGOQUVW 8G DOG +10 10\n#note Old.',
  '>a: ACEINRT - +0 0\n',
].join('\n');

test('note writes on the turn that review counts, and shows the note that it replaces', () => {
  const { run, read } = workspace({ 'g.gcg': GCG });
  expect(run(['note', 'g.gcg', '--turn', '2', 'Keeps the Q.\n>a: \x1b[2Jouch']).stdout).toMatch(
    /^Turn 2 \(8G DOG\) has the note:\n +Keeps the Q.\n +>a: \[2Jouch\nIts note was:\n +Old.\n$/,
  );
  const notes = ['A phony.', 'Keeps the Q.\n>a: [2Jouch', undefined];
  expect(parseGCG(read('g.gcg')).events.map(({ note }) => note)).toEqual([undefined, ...notes]);
  for (const flags of ['', '--time-ms 1'])
    expect(run(`review g.gcg ${flags}`).stdout).toMatch(
      / 1 +Ann[^]*A phony.\n +2 +Bob[^]*Keeps the Q.\n.*ouch\n +3 +Ann/,
    );
  expect(JSON.parse(run('review g.gcg --json').stdout).turns.map(({ note }: { note?: string }) => note)).toEqual(notes);

  expect(run(['note', 'g.gcg', '-t', '2', '']).stdout).toMatch(/has no note/);
  expect(parseGCG(read('g.gcg')).events[2].note).toBeUndefined();
});

test('a refused note leaves the file as it was', () => {
  const save = fixture('saves/game-v1.json').toString();
  const { run, runCramped, read } = workspace({ 'g.gcg': GCG, 'g.json': save });
  expectRefusal(run('note g.gcg x'), /--turn/);
  expectRefusal(run('note g.gcg --turn 4 x'), /g.gcg has 3 turns/);
  expectRefusal(run('note g.gcg --turn 1 two words'), /too many arguments/);
  expectRefusal(run(`note g.gcg --turn 1 ${'x'.repeat(5001)}`), /at most 5,?000 characters/);
  expectRefusal(run('note g.json --turn 1 x'), /saved game.*replay --gcg/);
  expectRefusal(run('note - --turn 1 x', GCG), /cannot be written back/);
  expectRefusal(runCramped(1, `scrabble note g.gcg --turn 1 ${'x'.repeat(3000)}`), /Cannot write g.gcg/);
  expect([read('g.gcg'), read('g.json')]).toEqual([GCG, save]);
});
