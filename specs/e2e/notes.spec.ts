import type { Page } from 'playwright-core';
import { Game, parseGCG } from '../../scrabble';
import { fixture } from '../support/helpers';
import { startHost } from '../support/host';
import { chooseFile, downloadOf, expectSound, PHONE, press, reopen, see, servedPage } from './browser';

const site = servedPage();

const GCG =
  '#player1 a Ann\n#player2 b Bob\n>a: ACEINRT 8G CAT +10 10\n#note From the file.\n>b: DGOQSUV 8G ...S +6 6\n';
const box = (page: Page) => page.getByLabel('Note on this turn');
const row = (page: Page) => page.getByRole('link', { name: /^Ann: 10 · Bob/ });
const notesIn = (gcg: string) => parseGCG(gcg).events.map(({ note }) => note);
const annotated = async (page: Page) => notesIn(await downloadOf(page, 'Download GCG with notes'));
const storedKeys = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /record|notes/.test(key)));
const load = (page: Page, text: string | Buffer) => chooseFile(page, 'Load a saved game or backup', 'b.json', text);

async function openRecord(page: Page, name = 'club.gcg') {
  await page.goto(site.address);
  await chooseFile(page, 'Open a GCG file', name, GCG);
  await box(page).waitFor();
  return page;
}

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
])('on %s, an opened record is kept with its notes until it is deleted', async (_, device) => {
  const first = await openRecord(await site.open(device));
  expect(await box(first).inputValue()).toBe('From the file.');
  await box(first).fill('');
  await press(first, 'Next');
  await box(first).pressSequentially('<b>Keep</b> the S\n>a: rely');
  // The arrow keys move in the text, and not through the game.
  await box(first).press('ArrowLeft');
  await box(first).pressSequentially('l');
  await expectSound(first, 'note');

  // A new browser has what the last one stored, but nothing of its tabs.
  const page = await site.open({ ...device, storageState: await first.context().storageState() });
  await see(page, /Record, club.gcg, 2 moves/);
  await expectSound(page, 'kept-record');
  const notes = [undefined, '<b>Keep</b> the S\n>a: relly'];
  expect(notesIn(await downloadOf(page, /^Download Ann: 10/))).toEqual(notes);
  await row(page).click();
  expect(await annotated(page)).toEqual(notes);

  await openRecord(page, 'renamed.gcg');
  expect(await annotated(page)).toEqual(notes);
  await page.goBack();
  await row(page).waitFor();
  expect(await row(page).count()).toBe(1);
  await press(page, /^Delete Ann: 10/);
  await see(page, 'Your notes are deleted too.');
  await press(page, 'Delete');
  await see(page, 'Each game is kept in this browser');
  expect(await storedKeys(page)).toEqual([]);
});

test('on a phone, the pinned board does not cover the note that is being typed, and a long name fits the list', async () => {
  const page = await openRecord(await site.open(PHONE), `${'long'.repeat(50)}.gcg`);
  await box(page).fill('long'.repeat(50));
  const isInFront = await box(page).evaluate((element) => {
    scrollBy(0, element.getBoundingClientRect().top - 250);
    const { x, y } = element.getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20) === element;
  });
  expect(isInFront).toBe(true);
  await expectSound(page, 'long-note');
  await page.goBack();
  await row(page).waitFor();
  await expectSound(page, 'long-name');
});

test('a file that cannot be read, or has no moves, is not kept', async () => {
  const page = await site.open();
  await chooseFile(page, 'Open a GCG file', 'g.gcg', 'not a game');
  await see(page, /Line 1: .* not GCG/);
  await page.goBack();
  await chooseFile(page, 'Open a GCG file', 'g.gcg', '#player1 a\n#player2 b');
  await see(page, 'This game has no moves.');
  expect(await storedKeys(page)).toEqual([]);
});

test('your own finished game takes notes, up to their limit', async () => {
  const game = new Game({ players: ['Ann', 'Bob'], drawOrder: 'CAT' });
  game.play('8G CAT');
  game.resign();
  const page = await reopen(await site.open(), JSON.stringify(game), 'study');
  await box(page).fill('x'.repeat(5001));
  await see(page, /at most 5,?000 characters/);
  await press(page, 'Next');
  await box(page).fill('The phone rang.');
  await page.reload();
  expect(await annotated(page)).toEqual(['x'.repeat(5000), 'The phone rang.']);
});

test('two tabs share their notes, and a deletion', async () => {
  const first = await openRecord(await site.open());
  const second = await first.context().newPage();
  await second.goto(first.url());
  await box(first).fill('One.');
  await second.waitForFunction(() => document.querySelector('textarea')?.value === 'One.');
  await press(second, 'Next');
  await box(second).fill('Two.');
  expect(await annotated(second)).toEqual(['One.', 'Two.']);
  await second.goto(site.address);
  await press(second, /^Delete Ann: 10/);
  await press(second, 'Delete');
  await see(first, 'deleted in another tab');
  expect([await box(first).count(), await storedKeys(first)]).toEqual([0, []]);
});

test('a note that does not fit says so, can be downloaded, and is saved once there is room', async () => {
  const page = await openRecord(await site.open());
  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler${count}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await box(page).fill('No room.');
  await see(page, 'Not saved');
  expect(await annotated(page)).toEqual(['No room.', undefined]);
  await page.evaluate(() =>
    Object.keys(localStorage).map((key) => /^filler/.test(key) && localStorage.removeItem(key)),
  );
  await page.getByText('Not saved').waitFor({ state: 'detached' });
  await page.reload();
  expect(await box(page).inputValue()).toBe('No room.');
});

test('a backup carries records and notes, and adds its notes to a record that is here', async () => {
  const first = await openRecord(await site.open());
  await box(first).fill('From the laptop.');
  await first.goto(site.address);
  await press(first, 'Back up everything');
  const backup = await downloadOf(first, 'Download the backup');

  const second = await openRecord(await site.open(), 'other-name.gcg');
  await box(second).fill('From the phone.');
  await second.goto(site.address);
  await load(second, backup);
  await see(second, '0 new games');
  expect(notesIn(await downloadOf(second, /^Download Ann: 10/))[0]).toBe('From the phone.\nFrom the laptop.');

  await load(second, fixture('saves/backup-v2.json'));
  await second.getByRole('link', { name: /^Michał: 10 · Bob: 6/ }).click();
  expect(await annotated(second)).toEqual(['CERTAIN was there.\n#1 miss', undefined]);
});

test('a hosted game takes notes only once it is over, and only from its players', async () => {
  site.expectErrors(/status of 4/);
  const host = await startHost();
  const table = await host.game();
  const review = `${host.address}#/study/${table.id}/online`;
  const player = await site.open({}, host.address);
  const ticket = [`scrabble-kit:online:${table.id}`, JSON.stringify({ token: table.tokens[0] })];
  await player.evaluate(([key, text]) => localStorage.setItem(key, text), ticket);
  await host.act(table, 0, { move: 'pass' });
  await player.goto(review);
  await player.getByRole('alert').waitFor();
  expect(await box(player).or(player.getByText('Download GCG')).count()).toBe(0);

  await host.act(table, 1, { resign: true });
  await player.reload();
  await box(player).fill('Why pass?');
  expect(await annotated(player)).toEqual(['Why pass?', undefined]);
  const watcher = await site.open({}, review);
  expect([await annotated(watcher), await box(watcher).count()]).toEqual([[undefined, undefined], 0]);
});
