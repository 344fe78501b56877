import type { Page } from 'playwright-core';
import { Game } from '../../scrabble';
import { fixture } from '../support/helpers';
import {
  chooseFile,
  downloadOf,
  expectInView,
  expectSound,
  fill,
  PHONE,
  press,
  savedGames,
  see,
  servedPage,
  startGame,
} from './browser';

const site = servedPage();
const DEVICES = [
  ['a laptop', {}],
  ['a phone', PHONE],
] as const;

function saveOf(options: object = {}, isOver = false) {
  const game = new Game({ players: ['Ann', 'Bob'], drawOrder: 'CAT', seed: 1, ...options });
  game.play('8G CAT');
  if (isOver) game.resign();
  return JSON.stringify(game);
}

const ticket = (name: string, state: object) =>
  JSON.stringify({
    token: 't',
    startedAt: 1.7e12,
    players: [
      { name: 'Ann', score: 31 },
      { name, score: 54 },
    ],
    ...state,
  });

const store = (page: Page, entries: Record<string, string>) =>
  page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(`scrabble-kit:${key}`, text);
  }, entries);
const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);
const load = (page: Page, text: string) => chooseFile(page, 'Load a saved game or backup', 'b.json', text);
const backupFrom = (origin: string) =>
  fixture('saves/backup-v1.json').toString().replace('https://games.example', origin);

/** The server has none of these hosted games, so it is kept out of reach, and the page shows what it has stored. */
async function openCutOff(device = {}) {
  const page = await site.open(device);
  site.expectErrors(/ERR_FAILED/);
  await page.context().route('**/api/**', (route) => route.abort());
  return page;
}

async function pageWith(entries: Record<string, string>, device = {}) {
  const page = await openCutOff(device);
  await store(page, entries);
  await page.reload();
  return page;
}

test.each(DEVICES)('on %s, the games that wait come first, and are counted', async (_, device) => {
  const page = await openCutOff(device);
  await expectInView(page, '.hero .primary');
  await page.addInitScript(() => {
    navigator.setAppBadge = async (count) => void (document.documentElement.dataset.badge = String(count));
  });
  await store(page, {
    'game:mjs0a1b2c3d4': saveOf(),
    'game:done': saveOf({}, true),
    'online:a': ticket('Gran', { isYourTurn: true }),
    'online:b': ticket('Cy', { isInvited: true, hasBegun: false, startedAt: 1.6e12 }),
    'online:c': ticket('Di', { isYourTurn: false }),
    'online:d': ticket('Ed', { isYourTurn: true, isOver: true }),
  });
  await page.reload();
  await see(page, '2 finished games');
  expect(await page.locator('.whose-turn').allInnerTexts()).toEqual([
    'Your turn',
    'You are invited',
    "Bob's turn",
    'Their turn',
  ]);
  await expectInView(page, '.games li');
  await expectSound(page, 'start-waiting');
  await press(page, 'Set up a board game');
  expect([await page.title(), await page.locator('html').getAttribute('data-badge')]).toEqual([
    '(2) scrabble-kit',
    '2',
  ]);
  const other = await page.context().newPage();
  await other.goto(site.address);
  await store(other, { 'online:a': ticket('Gran', {}), 'online:b': ticket('Cy', {}) });
  await page.locator('html[data-badge="0"]').waitFor();
  expect(await page.title()).toBe('scrabble-kit');
});

test('300 games are folded, and several are deleted at once', async () => {
  const [unfinished, finished] = [saveOf(), saveOf({}, true)];
  const saves = Array.from({ length: 300 }, (_, at) => [`game:g${at}`, at < 50 ? unfinished : finished]);
  const page = await pageWith(Object.fromEntries(saves), PHONE);
  await see(page, '250 finished games');
  expect(await page.locator('.games li').count()).toBe(4);
  await expectInView(page, '.games .button');
  await press(page, 'Select games');
  await page.getByText('250 finished games').click();
  await press(page, 'Select the finished');
  await page.getByRole('checkbox').first().check();
  expect((await page.getByText('Play the computer').boundingBox())!.y).toBeLessThan(1200);
  await expectSound(page, 'start-selecting');
  await press(page, 'Delete 251 games');
  await see(page, '1 of them is not finished.');
  await press(page, 'Delete');
  await see(page, '45 more games in progress');
  expect(await savedGames(page)).toEqual(Array(49).fill(unfinished));
});

test('a download that shows hidden tiles asks first', async () => {
  const page = await pageWith({
    'game:a': saveOf({ meta: { racks: 'covered' } }),
    'game:b': saveOf({ players: ['Cy', 'Di'], meta: { racks: 'open' } }),
  });
  expect(await downloadOf(page, /^Download Cy/)).toContain('"Cy"');
  await press(page, /^Download Ann/);
  await see(page, "shows every player's tiles");
  expect(await downloadOf(page, 'Download')).toContain('"Ann"');
});

test('windows on a timed game show the same clocks', async () => {
  const first = await pageWith({ 'game:a': saveOf({ rules: { minutes: 10 } }) });
  const shows = (page: Page, time: RegExp) => page.getByRole('timer').nth(1).getByText(time).waitFor();
  async function openWindow() {
    const page = await first.context().newPage();
    await page.goto(new URL('#/game/a', site.address).href);
    return page;
  }
  // Like a hidden window, it runs on but notes nothing by itself.
  await first.addInitScript(() => Object.assign(window, { setInterval: () => 0 }));
  await first.reload();
  await first.getByRole('link', { name: /^Ann/ }).click();
  await first.getByRole('grid').waitFor();
  await first.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 120_000;
  });
  const second = await openWindow();
  await shows(second, /^7:[345]/);
  await press(second, 'Pause');
  await press(first, 'Start the clocks again');
  for (const page of [first, second]) await shows(page, /^7:[345]/);
  await first.close();
  await second.reload();
  await shows(second, /^7:[345]/);
});

test.each([
  [{ 'Minutes each': '-5' }, /^Minutes each: .*0\.01/],
  [{ 'Seconds added': '5' }, /^Minutes each: Added seconds and overtime need a clock/],
  [{ 'Overtime minutes': '2' }, /^Minutes each: Added seconds and overtime need a clock/],
])('set-up unfolds %j, and says what is wrong', async (values, problem) => {
  const page = await site.open(PHONE);
  await press(page, 'Set up a board game');
  await page.getByText('Challenges and clocks').click();
  await fill(page, values);
  await page.getByText('Challenges and clocks').click();
  await press(page, 'Begin');
  await see(page, problem);
  await fill(page, { 'Minutes each': '5' });
  await press(page, 'Begin');
  await page.getByRole('timer').first().waitFor();
});

test.each(DEVICES)('on %s, set-up remembers the blanks and the names', async (_, device) => {
  const page = await site.open(device);
  const blanks = page.getByRole('switch', { name: 'Play with blank tiles' });
  await press(page, 'Set up a board game');
  for (const [values, isOn] of [
    [{ Edition: 'french' }, true],
    [{ Edition: 'english' }, false],
    [{ Rules: 'tournament' }, true],
    [{ Rules: 'home' }, false],
  ] as const) {
    await fill(page, values);
    await blanks.and(page.locator(isOn ? ':checked' : ':not(:checked)')).waitFor();
  }
  await blanks.check();
  await page.goto(site.address);
  await startGame(page);
  expect(JSON.parse((await savedGames(page))[0]).rules).toMatchObject({ blanks: 2, goingOut: 'transfer' });
  await page.goto(site.address);
  await press(page, 'Set up a board game');
  const names = () => Promise.all([1, 2].map((seat) => page.getByLabel(`Player ${seat} name`).inputValue()));
  expect([await names(), await blanks.isChecked()]).toEqual([['Ann', 'Bob'], true]);
  await expectSound(page, 'setup-remembered');
  await fill(page, { 'Player 2 is': 'casual' });
  expect(await names()).toEqual(['Ann', '']);
});

test('the browser is asked to keep its storage once there is a game', async () => {
  const page = await site.open();
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.documentElement.dataset.asked = 'yes'));
  });
  await page.reload();
  await see(page, 'Each game is kept');
  expect(await page.locator('html').getAttribute('data-asked')).toBeNull();
  await startGame(page);
  expect(await page.locator('html').getAttribute('data-asked')).toBe('yes');
});

test('a backup carries everything to another browser', async () => {
  const first = await openCutOff(PHONE);
  await load(first, backupFrom(new URL(site.address).origin));
  await see(first, 'Loaded b.json: 4 new games and 1 new word list.');
  await press(first, 'Back up everything');
  await see(first, 'play as you');
  await expectSound(first, 'backup');
  const file = await downloadOf(first, 'Download the backup');
  const second = await openCutOff();
  await load(second, file);
  await see(second, '4 new games');
  expect(await storage(second)).toEqual(await storage(first));
  expect((await storage(second))['scrabble-kit:key']).toMatch(/^an-example-key/);
  await second.reload();
  await second.getByRole('link', { name: /^Zoë: 10 · Bob/ }).click();
  await second
    .getByRole('timer')
    .getByText(/^8:[123]/)
    .waitFor();
});

test('loading replaces nothing, and loading twice adds nothing', async () => {
  const own = {
    'game:mjs0a1b2c3d4': saveOf(),
    'online:0123456789abcdef0123': ticket('Cy', {}),
    key: 'my-own-key-which-is-long-enough-to-be-one',
    name: 'Ann',
  };
  const page = await pageWith({ ...own, 'other-keys': '["an-older-key-which-is-long-enough-too"]' });
  await load(page, backupFrom(new URL(site.address).origin));
  await see(page, /3 new games.* you now have both.* keeps the seat/);
  const after = await storage(page);
  expect(Object.keys(own).map((name) => after[`scrabble-kit:${name}`])).toEqual(Object.values(own));
  expect(after['scrabble-kit:other-keys']).toBe(
    '["an-older-key-which-is-long-enough-too","an-example-key-of-no-use-on-any-server"]',
  );
  await load(page, backupFrom(new URL(site.address).origin));
  await see(page, '0 new games and 0 new word lists');
  expect(await storage(page)).toEqual(after);
});

test('keys and seats are left out at another address', async () => {
  const page = await site.open();
  await load(page, backupFrom('https://games.example'));
  await see(page, /3 new games.* belong to https:\/\/games\.example/);
  expect(JSON.stringify(await storage(page))).not.toContain('an-example');
});

test('a damaged backup, or one that does not fit, changes nothing', async () => {
  const page = await pageWith({ 'game:a': saveOf() });
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.filler ?? '') + 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
    localStorage.filler = localStorage.filler.slice(1500);
  });
  const names = () => page.evaluate(() => Object.keys(localStorage).sort());
  const before = await names();
  await load(page, backupFrom('').slice(0, -50));
  await see(page, /b\.json: This backup is damaged.*cut short/);
  await load(page, backupFrom(''));
  await see(page, /storage is full.* nothing was loaded/);
  expect(await names()).toEqual(before);
});
