import type { Page } from 'playwright-core';
import { fixture } from '../support/helpers';
import { chooseFile, downloadOf, expectSound, PHONE, press, see, servedPage } from './browser';

const site = servedPage();

async function enter(page: Page, text = '') {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function enterOn(page: Page, button: string) {
  await page.locator('button:focus', { hasText: button }).waitFor();
  await enter(page);
}

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
])('on %s, the words of a link are learned by keyboard, and each answer is kept', async (_, device) => {
  const page = await site.open(device, `${site.address}#/cards/add/english/QI,RETAINS`);
  await enterOn(page, 'Add these 2 words');
  await see(page, '2 cards are due, of 2.');
  await expectSound(page, 'cards');
  await enterOn(page, 'Study these');
  await page.getByRole('img', { name: 'Tiles: I Q' }).waitFor();
  await enter(page, 'qa');
  await see(page, 'QA is not made of these tiles.');
  await enter(page, 'qi');
  await see(page, 'Right.');
  await page.getByRole('img', { name: /^Hooks after: .*S/ }).waitFor();
  await enter(page);
  await enter(page, 'retains nastier');
  await see(page, /Found 2 of \d+: RETAINS, NASTIER/);
  await expectSound(page, 'card');
  await enter(page);
  await page.locator('.missed', { hasText: 'RETINAS' }).locator('.meaning').waitFor();
  await expectSound(page, 'card-answers');
  await enter(page);
  await see(page, '1 right of 2.');
  await page.reload();
  await see(page, 'No cards are due now. You have 2 cards.');
});

test('cards come from lists, searches and files, and move in a progress file and in a backup', async () => {
  const page = await site.open({}, `${site.address}#/cards`);
  await chooseFile(page, 'Load a progress file', 'p.json', fixture('saves/study-v1.json'));
  await see(page, 'Loaded p.json: 4 cards are new or changed.');
  await chooseFile(page, 'Add from a file', 'quiz.txt', 'Q: DGO\nA: DOG\nQ: ZZZZ\n');
  await see(page, /Added 1 card\. Left out 1 entry .*"ZZZZ"/);
  await chooseFile(page, 'Add from a file', 'old.txt', Buffer.from('éclair\n', 'latin1'));
  await page.getByLabel('Read as').selectOption('windows-1252');
  await see(page, /of 6\./);
  await page.getByText('From a search').click();
  await page.getByLabel('Length').fill('7');
  await page.getByLabel('Likeliest, by rank').fill('1-3');
  await press(page, 'Add the words found');
  await see(page, 'Added 3 cards.');
  await press(page, 'Twos');
  await see(page, /Added \d\d+ cards/);
  await expectSound(page, 'cards-search');
  const progress = await downloadOf(page, 'Download progress');
  expect(JSON.parse(progress).cards.slice(0, 4)).toMatchObject(
    JSON.parse(fixture('saves/study-v1.json').toString()).cards,
  );

  await page.goto(site.address);
  await press(page, 'Back up everything');
  const backup = await downloadOf(page, 'Download the backup');
  const other = await site.open();
  await chooseFile(other, 'Load a saved game or backup', 'b.json', backup);
  await see(other, /\d+ study cards are new or changed/);
  await other.goto(`${site.address}#/cards`);
  expect(await downloadOf(other, 'Download progress')).toBe(progress);
});

test('a card is removed as it is asked, and a whole list from the start', async () => {
  const page = await site.open(PHONE, `${site.address}#/cards/add/english/ZAX,QI,AT,RETAINS`);
  await press(page, 'Add these 4 words');
  await press(page, 'Study these');
  await page.getByRole('img', { name: 'Tiles: A X Z' }).waitFor();
  await press(page, 'Remove this card');
  await see(page, /The card A X Z was removed/);
  await page.getByRole('img', { name: 'Tiles: I Q' }).waitFor();
  await press(page, 'Stop');
  await see(page, '3 cards are due, of 3.');
  await page.getByLabel('Remove cards instead').check();
  await expectSound(page, 'cards-removing');
  await press(page, 'Twos');
  await see(page, /Removed 2 cards/);
  expect(await page.getByLabel('Remove cards instead').isChecked()).toBe(false);
  await page.reload();
  await see(page, '1 card is due, of 1.');
});

test('a sitting goes on when another tab removes the card that it is asking', async () => {
  const page = await site.open({}, `${site.address}#/cards/add/english/QI,ZAX`);
  await press(page, 'Add these 2 words');
  await press(page, 'Study these');
  await page.getByRole('img', { name: 'Tiles: I Q' }).waitFor();
  const other = await page.context().newPage();
  await other.goto(`${site.address}#/cards`);
  await other.getByLabel('Remove cards instead').check();
  await press(other, 'Twos');
  await see(other, /Removed 1 card/);
  await enter(page, 'qi');
  await see(page, /The card I Q was removed/);
  await page.getByRole('img', { name: 'Tiles: A X Z' }).waitFor();
});

/** From the next load on, the page's workers have no IndexedDB. */
async function loseIndexedDb(page: Page) {
  await page.context().route('**/v-*/*worker*.js', async (route) => {
    const response = await route.fetch();
    const body = `Object.defineProperty(self, 'indexedDB', { value: undefined });${await response.text()}`;
    await route.fulfill({ response, body });
  });
  await page.reload();
}

test('without IndexedDB, an add that fails does not stop a backup', async () => {
  const page = await site.open({}, `${site.address}#/cards/add/english/QI,ZAX`);
  await loseIndexedDb(page);
  await press(page, 'Add these 2 words');
  // The screen says it once of reading the cards, and again of the add.
  await page.getByText('Your cards were not saved').nth(1).waitFor();
  await page.goto(site.address);
  await press(page, 'Back up everything');
  const backup = JSON.parse(await downloadOf(page, 'Download the backup'));
  expect([backup.settings['cards-edition'], backup.studies]).toEqual(['english', undefined]);
});

test('a backup is refused if cards were stored and cannot be read', async () => {
  const page = await site.open({}, `${site.address}#/cards/add/english/QI,ZAX`);
  await press(page, 'Add these 2 words');
  await see(page, '2 cards are due, of 2.');
  await page.goto(site.address);
  await loseIndexedDb(page);
  await press(page, 'Back up everything');
  await press(page, 'Download the backup');
  await see(page, /could not read your word study cards/);
});
