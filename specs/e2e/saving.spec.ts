import type { Page } from 'playwright-core';
import { Game, WordChain } from '../../scrabble';
import { fixture } from '../support/helpers';
import { expectSound, fill, PHONE, press, see, servedPage } from './browser';

const site = servedPage();
const GAME = JSON.stringify(new Game({ players: ['Ann', 'Bob'], drawOrder: 'CAT', seed: 1 }));

function chain(range: string, word: string) {
  const played = new WordChain({ players: [range, 'Bob'], range, turnSeconds: null });
  played.play(word);
  return JSON.stringify(played);
}

async function pageWith(saves: Record<string, string>, device = {}) {
  const page = await site.open(device);
  await page.evaluate((all) => {
    for (const [key, save] of Object.entries(all)) localStorage.setItem(`scrabble-kit:${key}`, save);
  }, saves);
  await page.reload();
  return page;
}

const saved = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage[`scrabble-kit:${name}`] ?? 'null'), key);
const open = (page: Page, name: string) => page.getByRole('link', { name }).click();

async function deleteGame(page: Page, name: string) {
  await press(page, new RegExp(`^Delete ${name}`));
  await press(page, 'Delete');
}

test.each(['a saved chain', 'a new chain'])('%s that loads late leaves the next one alone', async (first) => {
  const page = await pageWith({ 'chain:a': chain('english', 'cat'), 'chain:b': chain('movies', 'avatar') });
  const request = new Promise<() => Promise<void>>((resolve) =>
    page.context().route('**/dictionary.bin.gz', (route) => resolve(() => route.continue())),
  );
  if (first === 'a saved chain') await open(page, 'english');
  else for (const button of ['Play Word Chain', 'Begin']) await press(page, button);
  const release = await request;
  await page.goBack();
  await open(page, 'movies');
  await see(page, 'a film of 2009');
  await release();
  // The worker answers in order, and the dictionary takes it about half of this.
  await page.waitForTimeout(2000);
  await page.getByLabel('Your word').fill('rocky');
  await press(page, 'Play word');
  await see(page, 'a film of 1976');
  expect([await saved(page, 'chain:a'), await saved(page, 'chain:b')]).toMatchObject([
    { words: [{ word: 'cat' }] },
    { words: [{ word: 'avatar' }, { word: 'rocky' }] },
  ]);
});

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
])('on %s, a move that does not fit is marked, and saved once there is room', async (_, device) => {
  const page = await pageWith({ 'game:a': GAME, 'chain:b': chain('movies', 'avatar') }, device);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.filler ?? '') + 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await open(page, 'Ann');
  await fill(page, { Word: 'cat' });
  await press(page, 'Make Move');
  await see(page, 'Not saved');
  await expectSound(page, 'unsaved-game');
  await open(page, 'scrabble-kit');
  await see(page, 'Not saved: storage is full');
  await expectSound(page, 'unsaved-list');
  await deleteGame(page, 'movies');
  await page.getByText('Not saved').waitFor({ state: 'detached' });
  await page.reload();
  expect((await saved(page, 'game:a')).moves).toHaveLength(1);
});

test.each([
  ['game:a', GAME, 'Ann'],
  ['chain:a', chain('movies', 'avatar'), 'movies'],
])('%s stays deleted, and the tab that has it open is told', async (key, save, name) => {
  const first = await pageWith({ [key]: save });
  await open(first, name);
  await first.getByLabel('Scores').waitFor();
  const second = await first.context().newPage();
  await second.goto(site.address);
  await deleteGame(second, name);
  await see(first, 'deleted in another tab');
  expect(await saved(first, key)).toBeNull();
});

test('a tab that slept through a deletion does not bring the game back', async () => {
  const page = await pageWith({ 'game:a': GAME });
  await open(page, 'Ann');
  await fill(page, { Word: 'cat' });
  await page.evaluate(() => localStorage.clear());
  await press(page, 'Make Move');
  await see(page, 'deleted in another tab');
  expect(await saved(page, 'game:a')).toBeNull();
});

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
])("on %s, a record's encoding is the one that it declares or the reader chooses", async (_, device) => {
  const page = await site.open(device);
  const declared = fixture('gcg/declared-encoding.gcg');
  const choose = (buffer: Buffer) =>
    page.getByLabel('Open a GCG file').setInputFiles({ name: 'g.gcg', mimeType: 'text/plain', buffer });
  await choose(declared);
  await see(page, 'Michał');
  await page.goBack();
  await choose(declared.subarray(declared.indexOf('#player1')));
  await see(page, 'Micha³');
  await fill(page, { 'Read as': 'windows-1250' });
  await see(page, 'Michał');
  await page.reload();
  await see(page, 'Michał');
  await expectSound(page, 'encoding');
});
