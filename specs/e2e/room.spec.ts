import type { Page } from 'playwright-core';
import { parseSheet } from '../../scrabble';
import { startHost, type Host } from '../support/host';
import { downloadOf, expectInView, expectSound, fill, PHONE, press, see, servedPage } from './browser';

const site = servedPage();
const DRAW = 'The draw, with ? for a blank';

async function join(link: string, name: string, locale = 'en') {
  const page = await site.open({ ...PHONE, locale }, link);
  await page.locator('.join input').fill(name);
  await page.locator('.join .primary').click();
  await page.locator('.board').waitFor();
  return page;
}

/** Types a word across from the centre. */
async function lay(page: Page, word: string) {
  await page.locator('.rack .tile').first().waitFor();
  await page.locator('.square[data-row="7"][data-column="7"]').click();
  await page.keyboard.type(word);
  await page.locator('.play-score').waitFor();
}

async function handIn(page: Page, word: string) {
  await lay(page, word);
  await page.keyboard.press('Enter');
}

async function openRoom(host: Host, rules = {}) {
  const { id, token, invite } = await host.call('', { body: { kind: 'duplicate', name: 'Ann', rules } });
  return {
    id,
    link: `${host.address}#/online/${id}/${invite}`,
    seat: (name: string) => host.call(`/${id}/join`, { body: { invite, name } }),
    run: (action: object, on = host) => on.call(`/${id}/actions`, { token, body: { action } }),
  };
}

test('a host runs a room for two players in different languages and one who comes late', async () => {
  site.expectErrors(/status of (403|422)/);
  const ann = await site.open({}, `${site.address}#/room`);
  await fill(ann, { 'Your name': 'Ann' });
  await expectSound(ann, 'room-setup');
  await press(ann, 'Open the room');
  const link = await ann.getByLabel('Send this link').inputValue();
  const [bob, zoe] = [await join(link, '=Bob'), await join(link, 'Zoé', 'fr')];
  await ann.getByText('Type a draw or a top').click();
  for (const [draw, answer] of [
    ['QQOTAVV', 'The bag cannot supply that draw.'],
    ['BCDFGHA', 'too few vowels or consonants'],
    ['QUOTAVV', 'The draw of round 1 is QUOTAVV.'],
  ]) {
    await fill(ann, { [DRAW]: draw });
    await press(ann, 'Use this draw');
    await see(ann, answer);
  }
  await expectSound(ann, 'room-gathering');

  await ann.getByRole('link', { name: 'Projector view' }).click();
  await see(ann, '2 players');
  expect(await ann.locator('.tile').count()).toBe(0);
  expect(await ann.content()).not.toContain('QUOTAVV');
  await ann.keyboard.press('Space');
  await handIn(bob, 'oat');
  await see(bob, /Handed in.*OAT/);
  await expectSound(bob, 'room-slip');
  await see(ann, 'Answered: 1 of 2');
  await ann.getByRole('link', { name: 'Leave this view' }).click();
  await see(ann, 'Not answered: Zoé');
  await expectSound(ann, 'room-host');
  await handIn(zoe, 'quota');
  await see(ann, 'the top is 8D QUOTA for 48');
  await see(zoe, 'H4 QUOTA');

  const cy = await site.open(PHONE, link);
  await see(cy, 'The game is in round 2.');
  await expectSound(cy, 'room-join');
  await fill(cy, { 'Your name': 'Cy' });
  await press(cy, 'Join the game');
  await ann.getByText('Players (3)').click();
  await press(ann, 'Remove Cy');
  await press(ann, 'Remove');
  await see(cy, 'The host has removed you from this game.');

  await press(ann, 'End the game');
  await ann.locator('dialog .primary').click();
  await see(ann, 'Final standings');
  expect(parseSheet(await downloadOf(ann, 'Download the sheet'))).toMatchObject([{ top: { word: 'QUOTA' } }]);
  expect(await downloadOf(ann, 'Download the standings (CSV)')).toContain(`2,"'=Bob",6,12.50,-42`);
  await press(ann, 'Print the sheet');
  await ann.emulateMedia({ media: 'print' });
  expect(await ann.getByRole('row').nth(1).innerText()).toBe('1\tQUOTAVV\tQUOTA\t8D\t48\t48');
  expect(await ann.getByRole('button').count()).toBe(0);
  await expectSound(ann, 'room-printed');
});

test("a finished room is shut, stays in a player's list, and gives them puzzles", async () => {
  const room = await openRoom(await startHost());
  await room.seat('Cy');
  const bob = await join(room.link, 'Bob');
  for (const action of [{ rack: 'QUOTAVV' }, { start: true }]) await room.run({ round: 1, ...action });
  await handIn(bob, 'oat');
  await see(bob, /Handed in.*OAT/);
  await room.run({ round: 1, close: true });
  await room.run({ finish: true });
  await see(await site.open(PHONE, room.link), 'This game is over, so nobody else can join.');
  await bob.locator('.brand').click();
  await bob.locator('.saved summary').click();
  await bob.getByRole('link', { name: /^Bob: 6 Duplicate, hosted by Ann/ }).click();
  await press(bob, 'Practise the tops that I missed');
  await bob.waitForURL(/puzzle\/mine/);
  await bob.locator('.tile', { hasText: 'Q' }).waitFor();
});

test('a slip waits for a server that restarts, and one that is late counts for no round', async () => {
  site.expectErrors(/ERR_|Failed to load resource/);
  const first = await startHost();
  const room = await openRoom(first, { secondsPerRound: null });
  await room.seat('Cy');
  const bob = await join(room.link, 'Bob');
  await room.run({ round: 1, rack: 'QUOTAVV' });
  await room.run({ round: 1, start: true });
  await bob.locator('.rack .tile').first().waitFor();
  await lay(bob, 'oat');
  await first.kill();
  await bob.keyboard.press('Enter');
  await see(bob, 'Sending your slip…');
  const second = await startHost(`--port ${new URL(first.address).port}`, first.place);
  await see(bob, /Handed in.*OAT/);
  await room.run({ round: 1, close: true }, second);
  await room.run({ round: 2, rack: 'VVEEIRS' }, second);
  await room.run({ round: 2, start: true }, second);

  await bob.route('**/actions', (route) => route.abort());
  await bob.locator('.rack .tile', { hasText: 'S' }).click();
  await bob.locator('.square[data-row="7"][data-column="8"]').click();
  await bob.keyboard.press('Enter');
  await see(bob, 'Sending your slip…');
  await room.run({ round: 2, close: true }, second);
  await room.run({ round: 3, start: true }, second);
  await bob.reload();
  await see(bob, 'Sending your slip…');
  await bob.unroute('**/actions');
  await see(bob, 'Round 2 is closed, so this slip does not count.');
  const { view } = await second.call(`/${room.id}`);
  expect(view).toMatchObject({ round: 3, answered: 0, standings: [{ name: 'Bob', total: 6 }, { total: 0 }] });
});

test('a slip that is held up while the host retypes the rack does not count for the new one', async () => {
  site.expectErrors(/ERR_|Failed to load resource/);
  const host = await startHost();
  const room = await openRoom(host, { secondsPerRound: null });
  const bob = await join(room.link, 'Bob');
  for (const action of [{ rack: 'QUOTAVV' }, { start: true }]) await room.run({ round: 1, ...action });
  await bob.route('**/actions', (route) => route.abort());
  await handIn(bob, 'oat');
  await see(bob, 'Sending your slip…');
  await room.run({ round: 1, rack: 'RETAINS' });
  await bob.locator('.rack .tile', { hasText: 'R' }).waitFor();
  await bob.unroute('**/actions');
  await see(bob, 'The rack has been changed, so this slip does not count.');
  await handIn(bob, 'tea');
  await bob.locator('.comparison').waitFor();
  expect((await host.call(`/${room.id}`)).view.standings).toMatchObject([{ name: 'Bob', total: 6 }]);
});

test('a projector fits a full room on its screen, and the next to come is told that it is full', async () => {
  const host = await startHost();
  const room = await openRoom(host, { secondsPerRound: 30 });
  await Promise.all(Array.from({ length: 200 }, (_, at) => room.seat(`Player ${at} ${'Long'.repeat(at % 9)}`)));
  await see(await site.open(PHONE, room.link), 'This room is full');
  // A QR code is shown only for an address that other devices could open.
  const wall = await site.open({ viewport: { width: 1280, height: 720 } }, 'about:blank');
  await wall.route(host.address, async (route) => {
    const response = await route.fetch();
    const shared = `name="scrabble-kit-server" content="${host.address}"`;
    await route.fulfill({
      response,
      body: (await response.text()).replace(/name="scrabble-kit-server"[^>]*"/, shared),
    });
  });
  await wall.goto(`${room.link}/projector`);
  await wall.locator('.qr').waitFor();
  await expectSound(wall, 'projector-gathering');
  await room.run({ round: 1, start: true });
  await room.run({ round: 1, close: true });
  await see(wall, 'Top of round 1');
  await expectInView(wall, '.board', '.qr', '.projector-bar');
  await expectSound(wall, 'projector-result');
  await room.run({ round: 2, start: true });
  await wall.locator('.clock.short').waitFor();
  for (const height of [720, 1080]) {
    await wall.setViewportSize({ width: (16 * height) / 9, height });
    await expectSound(wall, 'projector-running');
    await expectInView(wall, '.board', '.large-rack', '.fitted-standings li:last-child', '.projector-bar');
    expect(await wall.locator('.fitted-standings li').count()).toBeGreaterThan(6);
  }
});
