// Runs the built command as a user would, in a folder of its own that is also its data folder.
import {
  spawn,
  spawnSync,
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  type SpawnOptions,
} from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from './helpers';

export const LAUNCHER = join(ROOT, 'scrabble.js');

/** Gives a Node program the same fixed chance and stopped clock that the specs have. */
export const REPEATABLE = {
  NODE_OPTIONS: `--require ${JSON.stringify(require.resolve('./repeatable/in-command.js'))}`,
};

const folders: string[] = [];
const children: ChildProcess[] = [];
afterAll(() => {
  for (const child of children) child.kill('SIGKILL');
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function workspace(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'scrabble-kit-'));
  folders.push(folder);
  const path = (name: string) => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  const options = { cwd: folder, env: { PATH: process.env.PATH, XDG_DATA_HOME: folder, CI: 'true', ...REPEATABLE } };

  return {
    path,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    run(args: string | string[], input: string | string[] = '', env = {}) {
      const { status, stdout, stderr } = spawnSync(
        process.execPath,
        [LAUNCHER, ...(Array.isArray(args) ? args : (args.match(/\S+/g) ?? []))],
        {
          ...options,
          env: { ...options.env, ...env },
          input: Array.isArray(input) ? `${input.join('\n')}\n` : input,
          encoding: 'utf8',
          maxBuffer: 1 << 26,
          timeout: 110_000,
        },
      );
      return { status, stdout, stderr };
    },
    /** Runs a shell command in which "scrabble" can write no file beyond `kilobytes`, as on a nearly full disk. */
    runCramped(kilobytes: number, command: string, input = '') {
      const script = `scrabble() { "$0" "$LAUNCHER" "$@"; }; ulimit -f ${kilobytes}; ${command}`;
      const env = { ...options.env, LAUNCHER };
      return spawnSync('bash', ['--norc', '-c', script, process.execPath], {
        ...options,
        env,
        input,
        encoding: 'utf8',
      });
    },
    /** A running command whose input stays open. With `kilobytes`, it can write no larger file. */
    start(args: string, kilobytes?: number) {
      const command = [LAUNCHER, ...args.split(' ')];
      const withChannel: SpawnOptions = { ...options, stdio: ['pipe', 'pipe', 'pipe', 'ipc'] };
      const limited = ['--norc', '-c', `ulimit -f ${kilobytes}; exec "$0" "$@"`, process.execPath, ...command];
      const child = (
        kilobytes ? spawn('bash', limited, withChannel) : spawn(process.execPath, command, withChannel)
      ) as ChildProcessWithoutNullStreams;
      children.push(child);
      let output = '';
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
      const closed = once(child, 'close').then(([status]) => status);
      return {
        child,
        closed,
        output: () => output,
        type: (line: string) => child.stdin.write(`${line}\n`),
        /** Its clock stands still until this moves it on. */
        async moveClock(seconds: number) {
          child.send(seconds);
          await Promise.race([once(child, 'message'), closed]);
        },
        async waitFor(pattern: RegExp) {
          while (!pattern.test(output)) {
            const hasClosed = await Promise.race([
              closed.then(() => true),
              once(child.stdout, 'data').then(() => false),
            ]);
            if (hasClosed && !pattern.test(output)) throw new Error(`The command ended without ${pattern}:\n${output}`);
          }
          return pattern.exec(output)!;
        },
      };
    },
  };
}

export function expectRefusal(result: { status: number | null; stderr: string }, message: RegExp) {
  expect(result.stderr).toMatch(message);
  expect(result.stderr.trimEnd().split('\n')).toHaveLength(1);
  expect(result.status).toBe(2);
}
