import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { REPEATABLE } from '../support/command';
import { ROOT } from '../support/helpers';

const OUTPUTS: Record<string, RegExp> = {
  'first-script.js': /makes \w+, for \d+ points[^]*Ada has 1\d\d points[^]*TileBag {/,
  'game-host.js': /not your turn[^]*rack: null[^]*After \d+ moves: Ann -?\d+, Bob -?\d+/,
};

test.each(readdirSync(join(ROOT, 'examples')))('the example %s runs', (name) =>
  expect(
    execFileSync(process.execPath, [join('examples', name)], { cwd: ROOT, env: REPEATABLE, encoding: 'utf8' }),
  ).toMatch(OUTPUTS[name]),
);
