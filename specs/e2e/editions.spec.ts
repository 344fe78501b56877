import type { Page } from 'playwright-core';
import { Game } from '../../scrabble';
import { fixture } from '../support/helpers';
import { expectSound, fill, PHONE, press, see, servedPage, square, startGame } from './browser';

const site = servedPage();

async function dealt(edition: string, drawOrder: string, device = {}) {
  const page = await site.open(device);
  const save = JSON.stringify(new Game({ edition, drawOrder, players: ['Ann', 'Bob'], seed: 1 }));
  await page.evaluate((text) => localStorage.setItem('scrabble-kit:game:a', text), save);
  await page.goto(`${site.address}#/game/a`);
  return page;
}

async function playHints(page: Page, turns: number) {
  for (let turn = 1; turn <= turns; turn++) {
    await press(page, 'Hint');
    await see(page, / for \d+ points?$/);
    await press(page, 'Make Move');
    await page
      .getByRole('list', { name: 'Moves' })
      .getByRole('listitem')
      .nth(2 * turn - 1)
      .waitFor();
  }
}

test.each([
  ['polish', ['dictionary-polish', 'leaves-polish', 'vocabulary-polish']],
  ['feud-dutch', ['dictionary-dutch', 'leaves-feud-dutch', 'vocabulary-dutch']],
  ['super', ['definitions', 'dictionary', 'leaves-super', 'vocabulary']],
])('%s plays on a laptop and a phone, and downloads only its own packs', async (edition, expected) => {
  for (const device of [{}, PHONE]) {
    const page = await site.open(device);
    const packs = new Set<string>();
    page.context().on('request', (request) =>
      request
        .url()
        .match(/(?<=data\/)[\w-]+/)
        ?.forEach((pack) => packs.add(pack)),
    );
    await startGame(page, { Edition: edition, 'Player 2 is': 'strong' });
    await playHints(page, 3);
    await expectSound(page, edition);
    expect([...packs].sort()).toEqual(expected);
  }
});

test('on a phone the largest board zooms, and a tile is still laid where it is tapped', async () => {
  const page = await dealt('super', 'CAT', PHONE);
  await press(page, 'Zoom in');
  const center = (await square(page, 'K11').boundingBox())!;
  expect(center.width).toBeGreaterThan(26);
  expect(Math.abs(center.x - page.viewportSize()!.width / 2)).toBeLessThan(center.width);
  await square(page, 'K11').tap();
  for (const tile of ['A, 1 point', 'T, 1 point']) await page.getByRole('button', { name: tile }).first().tap();
  await see(page, 'AT for 4 points');
  await expectSound(page, 'zoomed');
});

test('long tiles are typed as their letters', async () => {
  const page = await dealt('spanish', 'CHORROCRÑ');
  await square(page, 'G8').click();
  await page.keyboard.type('chorro');
  await see(page, 'CHORRO for 30 points');
  await expectSound(page, 'spanish');
});

test('AltGr and dead keys type accented tiles', async () => {
  const page = await dealt('polish', 'ŻÓŁĆ');
  const keys = await page.context().newCDPSession(page);
  const [ALT, CTRL] = [1, 2];
  await square(page, 'H8').click();
  await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'ż', modifiers: ALT | CTRL });
  await keys.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
  await keys.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await keys.send('Input.insertText', { text: 'ó' });
  for (const key of 'łć') await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key, modifiers: ALT });
  await page.keyboard.press('Enter');
  await see(page, 'Ann played 8H ŻÓŁĆ for 38');
});

test('an edition can come from a file', async () => {
  const page = await site.open(PHONE);
  const begin = async (spec: object) => {
    await page
      .getByLabel("The edition's JSON file")
      .setInputFiles({ name: 'e.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(spec)) });
    await press(page, 'Begin');
  };
  await press(page, 'Set up a board game');
  await fill(page, { Edition: 'file' });
  await begin({ rackSize: 12 });
  await see(page, 'rackSize must be');
  await expectSound(page, 'own-setup');
  await begin({ base: 'french', board: ['T.d.T', '.....', 'q.Q.t', '.....', 'D...D'], rackSize: 9 });
  await square(page, 'E5').waitFor();
  expect(await page.getByRole('group', { name: /rack/ }).getByRole('button').count()).toBe(9);
  await expectSound(page, 'own');
});

test('records open in their own edition, or the chosen one, even with no word list', async () => {
  const page = await site.open();
  const choose = (buffer: Buffer) =>
    page.getByLabel('Open a GCG file').setInputFiles({ name: 'g.gcg', mimeType: 'text/plain', buffer });
  await choose(fixture('gcg/spanish.gcg'));
  await see(page, '8G CHORRO');
  await page.goBack();
  await page.getByText('If the file does not name its language').click();
  await fill(page, { "The record's edition": 'german' });
  await choose(Buffer.from('#player1 a\n#player2 b\n>a: BÄR 8G BÄR'));
  await see(page, 'no built-in word list');
  await see(page, '+20');
});

test('a word chain can be in Polish', async () => {
  const page = await site.open();
  await press(page, 'Play Word Chain');
  await page.getByLabel('Any Polish word').check();
  await press(page, 'Begin');
  await page.getByLabel('Your word').fill('stół');
  await press(page, 'Play word');
  await see(page, 'starts with Ł');
});

test('a Polish record that is not UTF-8 opens once its encoding is chosen', async () => {
  const page = await site.open();
  const buffer = Buffer.from('#lexicon OSPS49\n#player1 m Micha\xb3\n#player2 b B\n>m: R\xcaKA 8G R\xcaKA', 'latin1');
  await page.getByLabel('Open a GCG file').setInputFiles({ name: 'g.gcg', mimeType: 'text/plain', buffer });
  await see(page, /Line 2 is not UTF-8.*windows-1250/);
  await expectSound(page, 'record-encoding');
  await fill(page, { 'Read as': 'windows-1250' });
  await see(page, 'Michał');
});

test('set-up shows the limits of an edition, Swap counts down to its reason, and passes end the game', async () => {
  const page = await site.open(PHONE);
  await press(page, 'Set up a board game');
  await fill(page, { Edition: 'polish', Rules: 'tournament', Racks: 'open' });
  await see(page, 'Each player may make 3 exchanges. The game ends after 4 passes in a row.');
  await page.getByText('Exchanges and passes').click();
  await fill(page, { 'Exchanges for each player': '1', 'Passes in a row to end': '2' });
  await expectSound(page, 'limits-setup');
  await press(page, 'Begin');
  const swap = page.getByRole('button', { name: 'Swap', exact: true });
  await swap.click();
  await see(page, 'You have 1 exchange left.');
  await page.getByRole('dialog').locator('.slot').first().click();
  await press(page, 'Exchange 1');
  await see(page, /exchanged 1 tile/);
  await press(page, 'Pass');
  await press(page, 'Skip turn');
  await see(page, /skipped a turn/);
  expect([await swap.getAttribute('aria-disabled'), await swap.getAttribute('data-left')]).toEqual(['true', '0']);
  await swap.click({ force: true });
  await see(page, 'No exchange is left');
  await expectSound(page, 'limits-swap');
  await press(page, 'Pass');
  await see(page, 'That makes 2 passes in a row, which ends the game.');
  await press(page, 'Skip turn');
  await see(page, 'The game ended after 2 passes in a row.');
});
