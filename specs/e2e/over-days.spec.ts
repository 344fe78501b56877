import type { Page } from 'playwright-core';
import { PASS, startHost } from '../support/host';
import { expectSound, fill, PHONE, press, see, servedPage } from './browser';

const site = servedPage();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const TWO_ROUNDS_MS = 25_000;

async function invite(page: Page, settings: Record<string, string> = {}, clock: Record<string, string> = {}) {
  await page.goto(new URL('#/online', page.url()).href);
  await fill(page, { 'Your name': 'Ann', ...settings });
  if (Object.keys(clock).length > 0) await page.getByText('Challenges and clocks').click();
  await fill(page, clock);
  await press(page, 'Get a link to send');
  return page.getByLabel('Send this link').inputValue();
}

async function join(page: Page) {
  await fill(page, { 'Your name': 'Bob' });
  await press(page, 'Join the game');
  await page.locator('.game, .chain').waitFor();
  return page;
}

/** Ann is to move. */
async function pair(settings: Record<string, string> = {}, address = '') {
  const ann = await site.open({}, address);
  const link = await invite(ann, settings);
  const bob = await join(await site.open(SMALL_PHONE, link));
  await ann.locator('.game, .chain').waitFor();
  return { ann, bob, id: link.split('/').at(-2)! };
}

async function pass(page: Page) {
  await press(page, 'Make Move');
  await press(page, 'Skip turn');
}

const goHome = (page: Page) => page.goto(new URL('#/', page.url()).href);
const openGame = (page: Page, id: string) => page.goto(new URL(`#/online/${id}`, page.url()).href);
const listed = (page: Page, id: string) => page.locator(`a[href="#/online/${id}"]`).first();
const seeRack = (page: Page, name: string) => page.getByRole('group', { name: `${name}'s rack` }).waitFor();
const stored = (page: Page, name: string) =>
  page.evaluate((item) => localStorage.getItem(item), `scrabble-kit:${name}`);
const comeBack = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function until(check: () => Promise<unknown>) {
  for (let waitedMs = 0; !(await check()); waitedMs += 100) {
    if (waitedMs > TWO_ROUNDS_MS) throw new Error(`Never true: ${check}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

const untilTicket = (page: Page, id: string, wanted: Record<string, unknown>) =>
  until(async () => {
    const ticket = JSON.parse((await stored(page, `online:${id}`)) ?? '{}');
    return Object.entries(wanted).every(([name, value]) => ticket[name] === value);
  });

async function idsFor(key: string | null, address = site.address) {
  const response = await fetch(`${address}api/my-games`, { headers: { Authorization: `Bearer ${key}` } });
  return ((await response.json()) as { games: { id: string }[] }).games.map(({ id }) => id).sort();
}

async function deviceLink(page: Page) {
  await press(page, 'Play on another device');
  return page.getByLabel('Your private link').inputValue();
}

test('the list is current after the other player moves and resigns, and through a restart', async () => {
  site.expectErrors(/ERR_|Failed to load/);
  const first = await startHost();
  const { ann, bob, id } = await pair({ 'Time for each turn': '3' }, first.address);
  await see(bob, /[23] days left/);
  await goHome(bob);
  await untilTicket(bob, id, { isYourTurn: false, hasBegun: true });
  await pass(ann);
  await untilTicket(bob, id, { isYourTurn: true, isOver: false });

  await first.kill();
  await startHost(`--port ${new URL(first.address).port}`, first.place);
  await ann.reload();
  await see(ann, /[23] days left/);
  await press(ann, 'Resign');
  await press(ann, 'Give up');
  await untilTicket(bob, id, { isYourTurn: false, isOver: true });
  await bob.getByText('1 finished game').click();
  await listed(bob, id).waitFor();
}, 90_000);

test('a link carries games to a third browser, which keeps its own, and the key is never in an address', async () => {
  const { ann, bob, id } = await pair();
  const third = await site.open(PHONE);
  const own = (await invite(third)).split('/').at(-2)!;
  const link = await deviceLink(ann);
  const key = (await stored(ann, 'key'))!;
  expect(link).toBe(`${site.address}#/device/${key}`);
  await expectSound(ann, 'days-devices');

  const asked: string[] = [];
  third.on('request', (request) => asked.push(request.url()));
  await third.goto(link);
  await see(third, 'only if you made this link yourself');
  expect([third.url(), (await stored(third, 'key')) === key]).toEqual([`${site.address}#/device`, false]);
  await expectSound(third, 'days-arrival');
  await press(third, 'Bring my games here');
  await listed(third, id).click();
  await seeRack(third, 'Ann');
  expect([await idsFor(key), asked.filter((url) => url.includes(key))]).toEqual([[id, own].sort(), []]);
  await press(third, 'Resign');
  await press(third, 'Give up');
  await see(bob, 'Ann resigned');

  await third.goto(link.slice(0, -20));
  await see(third, 'This link is not complete');
});

test("a backup's key brings its games, and takes none from the device that made it", async () => {
  const { ann, id } = await pair();
  const other = await site.open();
  const own = (await invite(other)).split('/').at(-2)!;
  const key = await stored(ann, 'key');
  await other.evaluate((text) => localStorage.setItem('scrabble-kit:other-keys', text), JSON.stringify([key, 'short']));
  await goHome(other);
  await until(async () => (await stored(other, 'other-keys')) === null);
  await listed(other, id).waitFor();
  expect(await idsFor(await stored(other, 'key'))).toEqual([id, own].sort());
  await pass(ann);
  await see(ann, 'Ann skipped');
  await Promise.all([ann.waitForResponse(`**/api/games/${id}`), goHome(ann).then(() => ann.reload())]);
  await listed(ann, id).click();
  await seeRack(ann, 'Ann');
});

test('replacing the key shuts other devices out, even if the answer is lost and the page is closed', async () => {
  site.expectErrors(/ERR_|Failed to load/);
  const { ann, bob, id } = await pair();
  const link = await deviceLink(ann);
  const lost = await site.open({}, link);
  await press(lost, 'Bring my games here');
  await listed(lost, id).waitFor();

  let isLost = false;
  await ann.route('**/my-games/key', (route) => route.fetch().then(() => ((isLost = true), route.abort())));
  await ann.getByText('I lost a device').click();
  await press(ann, 'Replace my key');
  await until(async () => isLost);
  await ann.goto('about:blank');
  await ann.unrouteAll({ behavior: 'ignoreErrors' });
  await ann.goto(`${site.address}#/online/${id}`);
  await seeRack(ann, 'Ann');
  expect(await deviceLink(ann)).not.toBe(link);
  await comeBack(lost);
  await listed(lost, id).waitFor({ state: 'detached' });
  await openGame(lost, id);
  await lost.getByRole('alert').waitFor();
  expect(await lost.getByRole('grid').count()).toBe(0);

  await ann.getByText('I lost a device').click();
  await press(ann, 'Replace my key');
  await see(ann, 'Your key is replaced');
  await press(ann, 'Close');
  await pass(ann);
  await see(bob, 'Ann skipped');
});

test('a seat from before there were keys joins one when its page opens', async () => {
  const host = await startHost();
  const table = await host.game();
  await host.act(table, 0, PASS);
  const bob = await site.open({}, host.address);
  expect(await stored(bob, 'key')).toBeNull();
  const ticket = { token: table.tokens[1], players: [{ name: 'Ann' }, { name: 'Bob' }], startedAt: 5, isOver: false };
  await bob.evaluate(
    ([id, text]) => localStorage.setItem(`scrabble-kit:online:${id}`, text),
    [table.id, JSON.stringify(ticket)],
  );
  await bob.reload();
  await untilTicket(bob, table.id, { isYourTurn: true, startedAt: 5 });
  expect(await idsFor(await stored(bob, 'key'), host.address)).toEqual([table.id]);
  await listed(bob, table.id).click();
  await seeRack(bob, 'Bob');
});

test('messages stay text, are marked until read, and move nothing on a small phone', async () => {
  const { ann, bob } = await pair();
  const boardAt = await bob.getByRole('grid').boundingBox();
  await press(ann, 'Messages');
  const text = '<b>Good luck</b> with all of those vowels, you will need it';
  await fill(ann, { 'Your message': text });
  await press(ann, 'Send');
  await see(bob, `Ann: ${text}`);
  await expectSound(bob, 'days-unread');
  expect(await bob.getByRole('grid').boundingBox()).toEqual(boardAt);
  await bob.reload();
  await press(bob, /^1 new/);
  await fill(bob, { 'Your message': 'Thanks!' });
  await press(bob, 'Send');
  for (const page of [ann, bob]) await page.getByRole('listitem').getByText('Thanks!').waitFor();
  await expectSound(bob, 'days-messages');
  await expectSound(ann, 'days-messages');
  await bob.reload();
  await seeRack(bob, 'Bob');
  expect(await bob.locator('.unread').count()).toBe(0);
});

test('another game with the same people needs no link, and one declined offline does not come back', async () => {
  site.expectErrors(/ERR_/);
  const { ann, bob, id } = await pair();
  const offerAnother = async () => {
    await press(ann, 'Another game with the same people');
    await see(ann, 'Waiting for Bob');
    const next = ann.url().split('/').at(-1)!;
    await goHome(bob);
    await untilTicket(bob, next, { isInvited: true, hasBegun: false });
    await listed(bob, next).click();
    await see(bob, 'Ann invites you to play');
    return next;
  };
  const second = await offerAnother();
  await expectSound(bob, 'days-invited');
  await press(bob, 'Accept the invitation');
  await seeRack(ann, 'Ann');
  await seeRack(bob, 'Bob');

  const third = await offerAnother();
  await bob.route('**/forget', (route) => route.abort());
  await press(bob, 'No, take it off my list');
  await listed(bob, id).waitFor();
  await bob.reload();
  await bob.unroute('**/forget');
  await comeBack(bob);
  await until(async () => (await stored(bob, 'forgotten')) === null);
  expect(await idsFor(await stored(bob, 'key'))).toEqual([id, second].sort());
  expect(await stored(bob, `online:${third}`)).toBeNull();
});

test('an invitation gives all the terms, and the clocks stand while the host is away', async () => {
  const ann = await site.open();
  const link = await invite(ann, {}, { 'Minutes each': '5', 'Seconds added': '3', 'Overtime minutes': '1' });
  await expectSound(ann, 'days-waiting');
  await ann.goto('about:blank');
  const bob = await site.open(SMALL_PHONE, link);
  for (const term of ['5 minutes each', 'adds 3 seconds', '1 minute of overtime', 'goes out gains'])
    await see(bob, term);
  await expectSound(bob, 'days-terms');
  await see(await join(bob), 'The clocks wait for Ann');
  await expectSound(bob, 'days-absent');
  const clock = bob.getByRole('timer').first();
  await bob.waitForTimeout(1500);
  expect(await clock.textContent()).toBe('5:00');
  await ann.goto(link);
  await clock.getByText(/^4:5/).waitFor();
  expect(await bob.getByText('The clocks wait').count()).toBe(0);
  await bob.goto(await invite(ann, { 'Time for each turn': '2' }));
  await see(bob, '2 days for each turn');
});

test('in a hosted chain a suggestion is one tap, and the others allow or decline a word', async () => {
  site.expectErrors(/422/);
  const ann = await site.open();
  const bob = await site.open(SMALL_PHONE, await invite(ann, { Game: 'chain', 'Minutes a session': '20' }));
  for (const term of ['a point for each letter', 'lasts 20 minutes', 'no reply is allowed']) await see(bob, term);
  await join(bob);
  const tryWord = async (page: Page, word: string) => {
    await see(page, /, give /);
    await fill(page, { 'Your word': word });
    await press(page, 'Play word');
  };
  await tryWord(ann, 'elephnat');
  await press(ann, 'Play “elephant”');
  await tryWord(bob, 'tzzork');
  await press(bob, 'Ask the others to allow “tzzork”');
  await see(bob, 'Waiting for Ann to allow');
  await press(ann, 'Decline');
  await see(bob, '“tzzork” was not allowed');
  await tryWord(bob, 'tiktoker');
  await press(bob, 'Ask the others to allow “tiktoker”');
  await see(ann, 'Bob asks you to allow “tiktoker”');
  await expectSound(ann, 'days-vote');
  await press(ann, 'Allow it');
  await see(bob, 'Bob, allowed by the others');

  await press(ann, 'Messages');
  await fill(ann, { 'Your message': 'Just this once' });
  await press(ann, 'Send');
  await see(bob, 'Ann: Just this once');
  await expectSound(bob, 'days-chain');
});

/** No browser here may reach a push service, so all that would is replaced. */
const STUB_PUSH = `{
  window.asked = 0;
  window.permission = 'denied';
  Notification.requestPermission = async () => (asked++, permission);
  let current = null;
  const endpoint = 'http://127.0.0.1:9/mock';
  const toJSON = () => ({ endpoint, keys: { p256dh: 'mock', auth: 'mock' } });
  const pushManager = {
    getSubscription: async () => current,
    subscribe: async () => (current = { endpoint, toJSON, unsubscribe: async () => (current = null) }),
  };
  Object.defineProperty(navigator.serviceWorker, 'ready', { value: Promise.resolve({ pushManager }) });
  navigator.serviceWorker.getRegistration = async () => ({ pushManager });
}`;

test('notifications ask only when pressed, say why they cannot be on, and follow a new key', async () => {
  const ann = await site.open();
  await ann.addInitScript(STUB_PUSH);
  await ann.reload();
  const sent: string[] = [];
  await ann.route(/subscribe$/, (route) => {
    sent.push(`${route.request().url().split('/').at(-1)} ${route.request().headers().authorization}`);
    return route.fulfill({ json: {} });
  });
  await invite(ann);
  expect(await ann.evaluate('asked')).toBe(0);
  await press(ann, 'Turn on notifications');
  await see(ann, 'not allowed for this site');
  await press(ann, 'Close');
  await ann.evaluate(`permission = 'granted'`);
  await press(ann, 'Turn on notifications');
  await see(ann, 'Turn off notifications');
  const first = await stored(ann, 'key');

  await deviceLink(ann);
  await ann.getByText('I lost a device').click();
  await press(ann, 'Replace my key');
  await until(async () => sent.length === 2);
  await ann.keyboard.press('Escape');
  await press(ann, 'Turn off notifications');
  await see(ann, 'Turn on notifications');
  const second = await stored(ann, 'key');
  expect(sent).toEqual([`subscribe Bearer ${first}`, `subscribe Bearer ${second}`, `unsubscribe Bearer ${second}`]);
});

test('the service worker shows a notice, sets the badge, and opens the game on a click', async () => {
  const page = await site.open({ serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [worker] = page.context().serviceWorkers();
  const id = (await invite(page)).split('/').at(-2)!;
  await goHome(page);
  const body = { key: 'spec.moved', english: '{name} has moved.', params: { name: 'Bob' } };
  const shown = await worker.evaluate(`new Promise((resolve) => {
    let shown;
    registration.showNotification = async (title, { body, tag }) => (shown = { title, body, tag });
    navigator.setAppBadge = async (count) => resolve({ ...shown, count });
    const data = { json: () => (${JSON.stringify({ id, title: 'Your turn', body, waiting: 2 })}) };
    dispatchEvent(Object.assign(new Event('push'), { data, waitUntil() {} }));
  })`);
  expect(shown).toEqual({ title: 'Your turn', body: 'Bob has moved.', tag: id, count: 2 });
  await worker.evaluate(`dispatchEvent(Object.assign(new Event('notificationclick'), {
    notification: { tag: '${id}', close() {} },
    waitUntil: (work) => work.catch(() => {}),
  }))`);
  await see(page, 'Invite your friends');
});
