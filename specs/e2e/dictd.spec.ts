// The DICT client against Debian's dictd and dict-wn.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { define } from '../../scrabble';
import { workspace } from '../support/command';
import { scriptedServer } from '../support/scripted-server';

const stops: (() => void)[] = [];
afterAll(() => stops.forEach((stop) => stop()));

async function startDictd(access: string) {
  const { path } = workspace({
    'dictd.conf': `global {\nlisten_to 127.0.0.1\n}\naccess {\n${access}\n}
      database wn { data "/usr/share/dictd/wn.dict.dz" index "/usr/share/dictd/wn.index" }\n`,
  });
  // Started by root, dictd becomes a user of its own.
  chmodSync(path('.'), 0o755);
  const placeholder = await scriptedServer(() => {});
  await placeholder.close();
  const server = placeholder.address;
  const args = [
    '-c',
    path('dictd.conf'),
    '--listen-to',
    '127.0.0.1',
    '-p',
    new URL(server).port,
    '-d',
    'nodetach',
    '--locale',
    'C.UTF-8',
  ];
  const dictd = spawn('dictd', args, {
    detached: true,
    stdio: 'ignore',
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  await once(dictd, 'spawn');
  // Its children outlive it unless the whole group is signalled.
  stops.push(() => process.kill(-dictd.pid!, 'SIGKILL'));
  const isDown = () =>
    define('cat', { server }).then(
      () => false,
      ({ message }) => /nothing is listening/.test(message),
    );
  for (let tries = 0; tries < 200 && (await isDown()); tries++) await setTimeout(50);
  return server;
}

let server: string;
beforeAll(async () => void (server = await startDictd('allow 127.0.0.1')));

test('looks up words at once: phrases, apostrophes, base forms and unknown ones', async () => {
  const answers = await Promise.all(
    ['elephant', 'new york', "o'clock", 'cats', 'zzxqj', 'say "hi"\\'].map((word) => define(word, { server })),
  );
  expect(answers.map(([first]) => first?.word.toLowerCase())).toEqual([
    'elephant',
    'new york',
    "o'clock",
    'cat',
    undefined,
    undefined,
  ]);
  expect(answers[0][0]).toMatchObject({
    text: expect.stringMatching(/pachyderm[^]*Republican/),
    source: expect.stringContaining('WordNet'),
  });
});

test('an unknown database or a denied client is reported', async () => {
  await expect(define('cat', { server: `${server}/d::nope` })).rejects.toThrow(/550/);
  await expect(define('cat', { server: await startDictd('deny *') })).rejects.toMatchObject({
    code: 'SERVER_UNAVAILABLE',
    message: expect.stringContaining('530'),
  });
});

test('the commands use it', () => {
  const { run } = workspace();
  expect(run(`define mice --dict ${server}`).stdout).toMatch(/n 1: any of numerous small rodents/);
  expect(run(`chain --dict ${server}`, ['elephant']).stdout).toMatch(/elephant: n 1: five-toed pachyderm/);
});
