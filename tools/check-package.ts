// Packs the tarball, installs it in another folder and uses it there, with every example in the docs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';

const LARGEST_TARBALL = 16_000_000;
const folder = mkdtempSync(join(tmpdir(), 'scrabble-package-'));

const bin = (name: string): string => resolve('node_modules/.bin', name);
const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);

function run(program: string, args: readonly string[], input = ''): string {
  try {
    return execFileSync(program, args, { cwd: folder, input, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`, { cause: error });
  }
}

function install(): void {
  run('npm', ['pack', resolve()]);
  const [tarball] = readdirSync(folder);
  const { size } = statSync(join(folder, tarball));
  console.log(`${tarball} is ${(size / 1e6).toFixed(1)} MB.`);
  assert.ok(size < LARGEST_TARBALL);
  run(bin('publint'), ['run', tarball, '--strict']);
  run(bin('attw'), [tarball, '--entrypoints', '.']);
  write('package.json', '{ "private": true }');
  run('npm', ['install', `./${tarball}`]);
}

function checkImports(): void {
  write(
    'imports.mjs',
    `import { createRequire } from 'node:module';
     import Scrabble, { Board, score } from 'scrabble-kit';
     const required = createRequire(import.meta.url)('scrabble-kit');
     console.log(score('dog'), Scrabble === required, Board === required.Board);`,
  );
  assert.equal(run(process.execPath, ['imports.mjs']), '5 true true\n');

  const typed = `import Scrabble, { Board, type Play } from 'scrabble-kit';
    const play: Play | null = Scrabble.bestPlay(new Board(), 'CAT');
    // @ts-expect-error A score is no string.
    export const wrong: string | undefined = play?.score;`;
  for (const file of ['typed.mts', 'typed.cts']) write(file, typed);
  run(bin('tsc'), ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022', 'typed.mts', 'typed.cts']);

  const { outputFiles } = buildSync({
    entryPoints: [join(folder, 'typed.mts')],
    bundle: true,
    platform: 'browser',
    write: false,
  });
  assert.doesNotMatch(outputFiles[0].text, /node:/);
}

/** Runs each `js` block. A line that ends "// => value" asserts it, and a block that names a file is that file. */
function checkExamples(): void {
  for (const page of ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
    name.endsWith('.md'),
  )) {
    for (const [, code] of readFileSync(page, 'utf8').matchAll(/^```js\n([^]*?)^```/gm)) {
      const isModule = /^import /m.test(code);
      const name = /^\/\/ (\S+\.js)$/m.exec(code)?.[1] ?? (isModule ? 'example.mjs' : 'example.cjs');
      const asserted = code.replace(
        /^(.*); \/\/ => (.*)$/gm,
        "process.getBuiltinModule('assert').deepStrictEqual($1, $2);",
      );
      write(name, asserted);
      run(process.execPath, [name]);
    }
  }
}

function checkCommand(): void {
  const scrabble = (args: string, input?: string): string =>
    run(join(folder, 'node_modules/.bin/scrabble'), args.split(' '), input);
  assert.match(scrabble('solve QUOTAES'), /QUOT|EQUA/);
  assert.match(scrabble('solve CHORRO --edition spanish'), /CHORRO/);
  assert.match(scrabble('match strong beginner --games 2'), /strong won/);
  assert.match(scrabble('play Ann --computer casual --save game.json', 'pass\nresign\n'), /Computer \(casual\) wins/);
  assert.match(scrabble('chain --range planets.range.wordchain.js', 'Mars\nSaturn\n'), /planet 6/);
  assert.match(scrabble('web --export site'), /Wrote/);
}

try {
  install();
  checkImports();
  checkExamples();
  checkCommand();
  console.log(`The installed package and the examples work on Node ${process.version}.`);
} finally {
  rmSync(folder, { recursive: true });
}
