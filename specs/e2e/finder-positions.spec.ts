// The word finder's saved positions, and boards whose premium squares were moved.
import type { Page } from 'playwright-core';
import { findPlays, parseCGP } from '../../scrabble';
import {
  chooseFile,
  downloadOf,
  expectInView,
  expectSound,
  fill,
  PHONE,
  press,
  see,
  servedPage,
  square,
} from './browser';

const site = servedPage();
const CAT = '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15';
const finderAt = (cgp: string, device = {}) => site.open(device, `${site.address}#/find/${cgp.replaceAll(' ', '+')}`);
const hasRack = (page: Page, rack: string) =>
  page.waitForFunction((text) => document.querySelector<HTMLInputElement>('input.rack')?.value === text, rack);

async function giveName(page: Page, name: string) {
  await page.getByLabel(/^Name/).fill(name);
  await press(page, 'Save');
}

test('premium squares are tapped into place, and hold in the plays, a link, a line, a picture and a side line', async () => {
  const page = await finderAt(`${CAT} / 0/0 0 ld feud;`, PHONE);
  await expectSound(page, 'random-board');
  await press(page, 'Edit premium squares');
  await expectSound(page, 'premium-editor');
  await expectInView(page, '.board', '.premium-kinds', '.premium-actions');
  await press(page, 'Clear all');
  await press(page, /^triple word/);
  for (const name of ['J8', 'A1', 'A1', 'H8']) await square(page, name).tap();
  await press(page, "Edition's board");
  await press(page, 'Undo');
  await page.getByRole('button', { name: 'triple word, 2 on the board' }).waitFor();
  await press(page, 'Done');
  await fill(page, { Rack: 'S' });
  await see(page, 'Best: 8G CATS for 21');

  await press(page, 'Position');
  await expectSound(page, 'own-premiums');
  expect(await page.getByLabel('Edition', { exact: true }).inputValue()).toBe('feud');
  const line = await page.getByLabel('As a CGP line').inputValue();
  expect(line).toBe(`${CAT} S/ 0/0 0 ld feud; bdn ${CAT.replace('6CAT6', '7T1T5')};`);
  expect(findPlays(parseCGP(line).board, 'S')[0].score).toBe(21);
  expect((await downloadOf(page, 'Download picture')).match(/>[23][LW]</g)).toEqual(['>3W<']);
  await fill(page, { Edition: 'super' });
  await fill(page, { Edition: 'feud-dutch' });
  await square(page, 'J8').and(page.locator('.premium-3W')).waitFor();
  await fill(page, { Edition: 'feud' });

  const friend = await site.open({}, page.url());
  await see(friend, 'Best: 8G CATS for 21');
  await fill(friend, { Rack: 'SVVWWUU' });
  await press(friend, 'Analysis');
  await friend.locator('.analysis .moves tbody button').first().click();
  await press(friend, 'Try it');
  await see(friend, 'Leave the side line');
  expect(await friend.locator('.square[class*="premium-"]').count()).toBe(2);
});

test('a board can be typed, and an impossible one in a link is refused by name', async () => {
  const page = await finderAt(`${CAT} S/ 0/0 0`);
  await press(page, 'Position');
  await press(page, 'Edit premium squares');
  await page.keyboard.type('12344');
  for (const key of ['Backspace', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expectSound(page, 'premium-editor');
  await page.keyboard.press('Escape');
  const address = page.url();
  expect(address).toContain('bdn+dtDT1d1T3d2T/');
  await page.goto(address.replace('dtDT1d', 'dtDT2d'));
  await see(page, /cannot be read.*board must be square, but row 1 has 16 squares/);
  expect(page.url()).toBe(address);
});

test('each position keeps its own board, edition and undo, and all go in a backup', async () => {
  const page = await site.open(PHONE);
  // As the first release left it.
  await page.evaluate((line) => localStorage.setItem('scrabble-kit:finder', line), `${CAT}+QS%3F/+5/7+0+ld+friends%3B`);
  await press(page, 'Find plays');
  await hasRack(page, 'QS?');
  await fill(page, { Rack: 'ZS' });
  await press(page, 'Saved');
  await press(page, 'New position');
  await giveName(page, 'Position 1');
  await see(page, 'You already have a position named Position 1.');
  await expectSound(page, 'position-name');
  await giveName(page, '<b>Oma</b>');
  await fill(page, { Rack: 'HOND' });
  await press(page, 'Position');
  await fill(page, { Edition: 'feud' });
  await press(page, 'Saved');
  await see(page, 'Friends: English on its own board · 3 tiles · 5–7');
  await expectSound(page, 'positions');
  await press(page, /^Position 1/);
  await page.reload();
  await press(page, 'Undo');
  await hasRack(page, 'QS?');

  await page.goto(site.address);
  await press(page, 'Back up everything');
  const backup = await downloadOf(page, 'Download the backup');
  const other = await finderAt(`${CAT} E/ 0/0 0`);
  await hasRack(other, 'E');
  await other.goto(site.address);
  await chooseFile(other, 'Load a saved game or backup', 'backup.json', backup);
  await see(other, 'The word finder has 2 new positions.');
  await press(other, 'Find plays');
  await press(other, 'Saved');
  expect((await other.locator('.positions strong').allTextContents()).sort()).toEqual([
    '<b>Oma</b>',
    'Position 1',
    'Position 1 (2)',
  ]);
  await press(other, /^<b>Oma/);
  await hasRack(other, 'HOND');
});

test('two tabs follow one position, keep out of each other on two, and a full storage says so', async () => {
  const page = await finderAt(`${CAT} QS/ 0/0 0`);
  await hasRack(page, 'QS');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await fill(second, { Rack: 'ZS' });
  await hasRack(page, 'ZS');
  await press(second, 'Saved');
  await press(second, 'New position');
  await giveName(second, 'Bob');
  await fill(second, { Rack: 'DOG' });
  await fill(page, { Rack: 'JS' });
  await second.reload();
  await hasRack(second, 'DOG');

  await press(second, 'Saved');
  await press(second, 'Rename Position 1');
  await giveName(second, 'Ann');
  await see(page, 'Ann · Using');
  await press(second, 'Delete Ann');
  await press(second, 'Delete');
  await see(page, 'This position was deleted in another tab.');
  await hasRack(page, 'JS');

  await page.evaluate(() => {
    for (let size = 1 << 22, at = 0; size > 0; at++) {
      try {
        localStorage.setItem(`filler${at}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await press(page, 'Save as new');
  await press(page, 'Save');
  await see(page, 'This position is not saved');
  await page.evaluate(() => localStorage.removeItem('filler0'));
  await second.locator('.positions strong', { hasText: 'Position 1' }).waitFor();
});
