import type { Page } from 'playwright-core';
import { playedGame } from '../support/helpers';
import { chooseFile, expectSound, PHONE, see, servedPage } from './browser';

const site = servedPage();

const gcg = (turn: string) => `#player1 a Ann\n#player2 b <b>Bob\n>b: Q - +0 0\n>a: ${turn}\n`;
const FILES = {
  '10.gcg': gcg('ABERSTZ 8G ZAB +28 28'),
  '9.gcg': gcg('CEIKQRU 8G ICE +10 10'),
  'copy.gcg': gcg('CEIKQRU 8G ICE +10 10'),
  'bad.gcg': '>a: what',
};
const openFiles = (page: Page) =>
  page
    .getByLabel('Open GCG files')
    .setInputFiles(
      Object.entries(FILES).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
    );

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
])('on %s, My progress totals opened records and saved games', async (_, device) => {
  const page = await site.open(device, `${site.address}#/progress`);
  await see(page, 'Finish a game here');
  await openFiles(page);
  await see(page, '2 records were added. 1 was here already.');
  await see(page, /^Skipped bad.gcg: /);
  await see(page, '2 games: 0 won, 0 lost, 2 unfinished');
  const study = page.getByRole('link', { name: 'Study these words' });
  expect(await study.getAttribute('href')).toBe('#/cards/add/english/QUICKER');
  // The costly 9.gcg comes before 10.gcg.
  expect(await page.getByRole('img', { name: /game by game/ }).getAttribute('aria-label')).toMatch(
    /: \d{2,3}\.\d in 1, /,
  );
  await page.getByRole('link', { name: 'ZAB' }).waitFor();
  await page.getByRole('link', { name: 'QUICKER' }).click();
  await see(page, 'Turn 2 of 2: Ann');

  await page.goto(site.address);
  const save = JSON.stringify(playedGame({ players: ['ann', 'Cy'], seed: 3 }));
  await chooseFile(page, 'Load a saved game or backup', 'game.json', save);
  await see(page, /game\.json/);
  await page.goto(`${site.address}#/progress`);
  await see(page, /^3 games: .* 2 unfinished/);
  await expectSound(page, 'progress');

  await page.getByLabel('You are').selectOption('<b>Bob');
  await page.reload();
  await see(page, '0 turns were judged. 2 turns had no known rack');
});
