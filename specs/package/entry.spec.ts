// The built library, as Node loads it.
import { execFileSync } from 'node:child_process';
import { ROOT } from '../support/helpers';

const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: ROOT, env: {}, encoding: 'utf8' });

test('scoring loads only the core, and the rest then throws the same error', () => {
  const script = `const Scrabble = require('./scrabble');
    const isLoaded = () => Object.keys(require.cache).some((file) => file.endsWith('library.js'));
    console.log(new Scrabble.Player('Ann').play('dog'), isLoaded());
    try { new Scrabble.Board().play('1A CAT') } catch (error) { console.log(error instanceof Scrabble.ScrabbleError, isLoaded()) }`;
  expect(node('-e', script)).toBe('5 false\ntrue true\n');
});

test('an ES module can import any name from the launcher', () => {
  const script =
    "import Scrabble, { Board, score } from './scrabble.js'; console.log(Board === Scrabble.Board, score('dog'))";
  expect(node('--input-type=module', '-e', script)).toBe('true 5\n');
});

test.each([
  ["require('node:test').mock.method(Scrabble, 'bestPlay', () => 'mocked')", 'mocked'],
  ["Object.defineProperty(Scrabble, 'bestPlay', { value: () => 'stubbed' })", 'stubbed'],
  ['Object.freeze(Scrabble)', 'null'],
])('%s works before anything has been read', (change, result) => {
  const script = `const Scrabble = require('./scrabble'); ${change}; console.log(Scrabble.bestPlay(new Scrabble.Board(), 'Q'))`;
  expect(node('-e', script)).toBe(`${result}\n`);
});
