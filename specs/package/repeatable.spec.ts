// What specs/support/repeatable/ promises to every other spec.
import { execFileSync } from 'node:child_process';
import { Game, TileBag, WordChain } from '../../scrabble';
import { LAUNCHER, REPEATABLE } from '../support/command';
import { moveClock } from '../support/repeatable/clock';

const range = { name: 'pets', words: () => ['cat', 'toad'] };
const deals = () => [new TileBag().drawTiles(7), new Game().players[0].rack, new Game().players[0].rack].join(' ');
const atLoading = deals();

test.each([1, 2])('test %i gets the same tiles as any other, though its own games differ', () => {
  expect(deals()).toBe(atLoading);
  expect(new Set(atLoading.split(' ')).size).toBe(3);
});

test('a program that a spec starts has the same tiles and the same time', () => {
  const script = `const { Game, TileBag } = require(${JSON.stringify(LAUNCHER)});
    [[new TileBag().drawTiles(7), new Game().players[0].rack, new Game().players[0].rack].join(' '), new Date().toJSON()].join()`;
  const output = execFileSync(process.execPath, ['-p', script], { env: REPEATABLE, encoding: 'utf8' });
  expect(output).toBe(`${atLoading},2020-01-01T00:00:00.000Z\n`);
});

test('clocks and time limits stand still until a spec moves them', async () => {
  const chain = new WordChain({ range });
  const limit = new Promise((resolve) => setTimeout(resolve, 1000, 'passed'));
  await new Promise((resolve) => setTimeout(resolve, 30));
  expect([chain.timeLeft(), await Promise.race([limit, 'waiting'])]).toEqual([45, 'waiting']);
  moveClock(46);
  expect([chain.result?.reason, await limit]).toEqual(['timeout', 'passed']);
});
