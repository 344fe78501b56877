// `npm run messages`, on a copy of the project whose catalogs can be spoiled.
import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspace } from '../support/command';
import { ROOT } from '../support/helpers';

test('the check passes a whole catalog, and fails on a missing, an unused or a stale message', () => {
  const { path, read } = workspace();
  for (const name of ['src', 'tools/messages', 'package.json', 'tsconfig.json'])
    cpSync(join(ROOT, name), path(name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), path('node_modules'));
  const check = (...args: string[]) =>
    spawnSync('npm', ['run', '-s', 'messages', '--', ...args], { cwd: path('.'), encoding: 'utf8' });
  const writeDutch = (catalog: object) => writeFileSync(path('src/web/locales/nl.json'), JSON.stringify(catalog));

  const english = JSON.parse(check('en', '--json').stdout.replaceAll("'", '’'));
  expect(Object.keys(english)).toEqual(expect.arrayContaining(['board.gap', 'notices.yourTurn', 'page.cards.title']));
  expect(Object.keys(english).filter((key) => /^(terminal|dict|costInVain)\b/.test(key))).toEqual([]);
  writeDutch(english);
  expect(check('nl', '--accept')).toMatchObject({ status: 0, stdout: 'nl: 0 problems.\n' });

  writeDutch({ ...english, 'board.gap': undefined, 'board.gone': 'Weg.' });
  const board = read('src/messages/board.ts').replace("noTiles: '", "spare: 'Spare.', noTiles: 'Now: ");
  writeFileSync(path('src/messages/board.ts'), board);
  const { status, stdout } = check('en', 'nl');
  expect([status, stdout.match(/^\w\w \S+: \w+/gm)]).toEqual([
    1,
    ['en board.spare: unused', 'nl board.gap: missing', 'nl board.noTiles: stale', 'nl board.gone: unused'],
  ]);
});
