// Packs the tarball, installs it in another folder and uses it there, with every example in the docs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync, type BuildOptions } from 'esbuild';

const LARGEST_TARBALL = 16_000_000;
const OLDEST_TYPESCRIPT = '5.0.4';
/** The most bytes of a minified bundle that imports one name. */
const LARGEST_BUNDLES = { score: 5000, Player: 5000, TileBag: 30_000, Dictionary: 100_000, Board: 100_000 };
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
  run('npm', ['install', `./${tarball}`, `typescript@${OLDEST_TYPESCRIPT}`]);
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
  // With no settings at all, which for TypeScript 5 means ES5.
  write('uses-it.ts', typed);
  run(join(folder, 'node_modules/.bin/tsc'), ['uses-it.ts']);
  run(process.execPath, ['uses-it.js']);
}

function bundled(contents: string, options: BuildOptions): string {
  const stdin = { contents, resolveDir: folder };
  return buildSync({ stdin, bundle: true, minify: true, ...options, write: false }).outputFiles[0].text;
}

function checkBundles(): void {
  assert.doesNotMatch(bundled("export * from 'scrabble-kit';", { platform: 'browser', format: 'esm' }), /node:/);
  for (const platform of ['browser', 'node'] as const) {
    for (const [name, largest] of Object.entries(LARGEST_BUNDLES)) {
      const { length } = bundled(`import { ${name} } from 'scrabble-kit'; console.log(${name});`, { platform });
      console.log(`A ${platform} bundle of ${name} is ${(length / 1000).toFixed(1)} KB.`);
      assert.ok(length < largest);
    }
  }
}

/** A program that is bundled into a folder of its own says that it needs the packs, and works once it has them. */
function checkBundledProgram(): void {
  const program = `import { analyze, Dictionary, Game, load } from 'scrabble-kit';
    (async () => {
      if (process.argv[2]) await load(['dictionary'], { baseUrl: process.argv[2] });
      const { samples } = await analyze(new Game({ seed: 1 }), { threads: 2 });
      console.log(samples > 100, Dictionary.parse('word,n\\ncat,1\\ndog,2').size);
    })().catch((error) => console.log(error.message));`;
  cpSync(join(folder, 'node_modules/scrabble-kit/data'), join(folder, 'packs'), { recursive: true });
  for (const [name, format] of [
    ['program.cjs', 'cjs'],
    ['program.mjs', 'esm'],
  ] as const) {
    write(name, bundled(program, { platform: 'node', format }));
    assert.match(run(process.execPath, [name]), /await load\(\['\w+'\], { baseUrl: folder }\)/);
    assert.equal(run(process.execPath, [name, 'packs']), 'true 2\n');
  }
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
    run(join(folder, 'node_modules/.bin/scrabble'), args.match(/\S+/g) ?? [], input);
  assert.match(scrabble(''), /score\('academy'\).* 65/);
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
  checkBundles();
  checkBundledProgram();
  checkExamples();
  checkCommand();
  console.log(`The installed package and the examples work on Node ${process.version}.`);
} finally {
  rmSync(folder, { recursive: true });
}
