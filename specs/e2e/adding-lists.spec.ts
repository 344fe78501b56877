// A player whose language has no built-in word list adds one without leaving the screen.
import type { Page } from 'playwright-core';
import { Dictionary, Game } from '../../scrabble';
import { chooseFile, expectSound, fill, PHONE, press, reopen, see, servedPage } from './browser';

const site = servedPage();
const GERMAN = 'Bär\nBären\nStraße\n';

async function addList(page: Page, contents: string | Buffer = GERMAN) {
  await chooseFile(page, 'Choose a word list', 'words.txt', contents);
  await press(page, 'Use this list');
}

test('set-up asks for a list, and keeps its choices. The list then serves the other board too', async () => {
  const page = await site.open(PHONE);
  await press(page, 'Set up a board game');
  await fill(page, { 'Player 1 name': 'Jürgen', Edition: 'german' });
  await expectSound(page, 'list-needed');
  await press(page, 'Begin');
  await see(page, 'install the package wngerman');
  await expectSound(page, 'add-list');
  await addList(page);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await press(page, 'Begin');
  await page.getByRole('grid').waitFor();
  await see(page, 'Jürgen');

  await page.goto(`${site.address}#/find/${'15/'.repeat(14)}15+BÄR/+0/0+0+ld+feud-german%3B`);
  await see(page, /Best: .* BÄR/);
});

test('the finder takes a Swedish list that is not UTF-8, and shows how it read the accents', async () => {
  const page = await site.open(PHONE, `${site.address}#/find/${'15/'.repeat(14)}15+BÅT/+0/0+0+ld+feud-swedish%3B`);
  await see(page, 'This edition has no built-in word list.');
  await expectSound(page, 'finder-list-needed');
  await press(page, 'Add a word list');
  await chooseFile(page, 'Choose a word list', 'swedish', Buffer.from('bil\nbåt\nöga\n', 'latin1'));
  await see(page, 'Some words with accents: BÅT, ÖGA');
  await expectSound(page, 'add-list-read');
  await press(page, 'Use this list');
  await see(page, /Best: .* BÅT/);
});

test('a saved game asks for its list, and opens once it has it', async () => {
  site.expectErrors(/404/);
  const game = new Game({ edition: 'german', dictionary: Dictionary.parse(GERMAN, { edition: 'german' }) });
  const page = await reopen(await site.open(), JSON.stringify(game));
  await press(page, 'Add a word list');
  await see(page, 'Add a word list: German');
  await addList(page);
  await page.getByRole('grid').waitFor();
});
