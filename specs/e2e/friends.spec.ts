import { renameSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { bestPlay, Board, formatMove } from '../../scrabble';
import { startHost } from '../support/host';
import { expectInView, expectSound, fill, PHONE, press, see, servedPage } from './browser';

const site = servedPage();

async function invite(page: Page, settings: Record<string, string> = {}) {
  await press(page, 'Play with a friend');
  await fill(page, { 'Your name': 'Ann', ...settings });
  await expectSound(page, 'friend-setup');
  await press(page, 'Get a link to send');
  return page.getByLabel('Send this link').inputValue();
}

async function join(page: Page, name = 'Bob') {
  await fill(page, { 'Your name': name });
  await press(page, 'Join the game');
  return page;
}

/** Everything that the routes send to a page, streams included. */
async function tapped(page: Page) {
  const received: string[] = [];
  await page.exposeFunction('received', (text: string) => received.push(text));
  await page.addInitScript(`{
    const plain = fetch;
    window.fetch = async (...args) => {
      const response = await plain(...args);
      let rest = '';
      const write = (text) => {
        const lines = (rest + text).split('\\n');
        rest = lines.pop();
        for (const line of lines) if (line.startsWith('data:')) received(line.slice(5));
      };
      const close = () => rest && received(rest);
      response.clone().body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write, close })).catch(() => {});
      return response;
    };
  }`);
  await page.reload();
  return received;
}

const rackOf = async (page: Page, name: string) =>
  (await page.getByRole('img', { name: `${name}'s rack` }).getAttribute('aria-label'))!.split(': ')[1].split(' ');

/** Each string and each array of strings in some JSON, as sorted letters. */
function tileSetsIn(value: unknown): string[] {
  if (typeof value === 'string') return [[...value].sort().join('')];
  if (typeof value !== 'object' || value === null) return [];
  const own =
    Array.isArray(value) && value.every((each) => typeof each === 'string') ? [value.toSorted().join('')] : [];
  return [...own, ...Object.values(value).flatMap(tileSetsIn)];
}

test("two browsers play a whole game, and neither is sent the other's rack", async () => {
  const ann = await site.open();
  const sentToAnn = await tapped(ann);
  const link = await invite(ann);
  await expectSound(ann, 'friend-waiting');
  const bob = await site.open(PHONE, link);
  const sent = [sentToAnn, await tapped(bob)];
  await see(bob, 'Ann invites you to play');
  await expectSound(bob, 'friend-join');
  await join(bob, '<b>Bob');
  const spectator = await site.open({}, link);
  await see(spectator, 'You are watching.');

  const [pages, names] = [
    [ann, bob],
    ['Ann', '<b>Bob'],
  ];
  const board = new Board();
  /** The racks at each revision. */
  const held: string[][][] = [];
  for (let turn = 0; ; turn++) {
    const page = pages[turn % 2];
    const lastMove = turn === 0 ? '.meaning:text("None yet")' : `[aria-label="Moves"] li:nth-child(${turn})`;
    for (const each of pages) await each.locator(lastMove).first().waitFor();
    if (await page.getByText('Game over').isVisible()) break;
    held[turn + 1] = await Promise.all(pages.map((each, seat) => rackOf(each, names[seat])));
    const rack = held[turn + 1][turn % 2];
    const play = bestPlay(board, rack);
    if (turn === 1) {
      await press(page, 'Exchange Tiles');
      await page.locator('dialog .slot').first().click();
      await press(page, 'Exchange 1');
    } else if (play) {
      board.play(play);
      await fill(page, {
        Word: formatMove(play).split(' ')[1],
        Row: `${play.row + 1}`,
        Column: `${play.column + 1}`,
        Direction: play.direction,
      });
      if (turn === 4 || turn === 5)
        await see(page, `for ${play.score} points`).then(() => expectSound(page, 'friend-game'));
      if (turn === 4) await expectSound(spectator, 'friend-watching');
      await press(page, 'Make Move');
    } else {
      await press(page, 'Make Move');
      await press(page, 'Skip turn');
    }
    if (turn === 0) expect(await page.getByRole('button', { name: /Hint|Undo|GCG/ }).count()).toBe(0);
  }

  for (const [seat, texts] of sent.entries()) {
    const running = texts.map((text) => JSON.parse(text)).filter(({ view }) => view && !view.result);
    expect(running.length).toBeGreaterThan(held.length);
    for (const { revision, view, ...rest } of running) {
      const [own, other] = [seat, 1 - seat].map((each) => held[revision][each].toSorted().join(''));
      if (view.player !== null) expect(tileSetsIn(view)).toContain(own);
      // A short rack can match a word on the board by chance, so the grid and the plays are left out here.
      const moves = view.moves.map((move: object) => ({ ...move, play: null, words: null }));
      if (other.length > 1 && other !== own)
        expect(tileSetsIn([rest, { ...view, grid: null, moves }])).not.toContain(other);
    }
  }

  await see(spectator, /wins|draw/);
  await press(ann, 'Rematch');
  await see(ann, 'Waiting for <b>Bob');
  await see(bob, 'Accept the rematch');
  await expectSound(bob, 'friend-over');
  await press(bob, 'Accept the rematch');
  await see(ann, "<b>Bob's turn");
  await spectator.getByRole('link', { name: 'Review the game' }).click();
  await see(spectator, 'Biggest misses');
}, 180_000);

test('a move made while the server is down is sent when it is back, and a seat outlasts a reload', async () => {
  site.expectErrors(/ERR_|Failed to load/);
  const first = await startHost();
  const ann = await site.open({}, first.address);
  const bob = await join(await site.open(PHONE, await invite(ann)));
  await see(ann, "Ann's turn");
  await first.kill();
  await see(bob, 'The connection is lost');
  await press(ann, 'Make Move');
  await press(ann, 'Skip turn');
  await see(ann, 'Your move (pass) will be sent');
  await startHost(`--port ${new URL(first.address).port}`, first.place);
  await see(bob, 'Ann skipped a turn.');

  await bob.goto(first.address);
  await bob.getByRole('link', { name: /Ann: 0 · Bob: 0/ }).click();
  await press(bob, 'Resign');
  await press(bob, 'Give up');
  await see(ann, 'Bob resigned. Ann wins!');
});

test('an action that waits out a cut connection is sent after a reload, and after others have acted', async () => {
  site.expectErrors(/ERR_|Failed to load/);
  const ann = await site.open();
  const bob = await join(await site.open(PHONE, await invite(ann)));
  await see(bob, "Ann's turn");
  await bob.route('**/actions', (route) => route.abort());
  await press(bob, 'Resign');
  await press(bob, 'Give up');
  await see(bob, 'Your resignation will be sent');
  await expectInView(bob, '.report .status');
  await press(ann, 'Make Move');
  await press(ann, 'Skip turn');
  await see(ann, 'Ann skipped');
  await bob.reload();
  await bob.unroute('**/actions');
  await see(ann, 'Bob resigned. Ann wins!');
});

test('a move whose answer is lost counts once', async () => {
  site.expectErrors(/ERR_|Failed to load/);
  const ann = await site.open();
  const bob = await join(await site.open({}, await invite(ann, { Game: 'chain' })));
  await ann.route('**/actions', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await see(ann, 'Ann, give');
  await fill(ann, { 'Your word': 'cat' });
  await press(ann, 'Play word');
  await see(bob, 'Bob, give');
  await ann.waitForFunction(() => !document.querySelector<HTMLInputElement>('.reply input')!.value);
  expect([await ann.getByRole('listitem').count(), await ann.locator('.status.bad').count()]).toEqual([1, 0]);
});

test('a join whose answer is lost still takes its seat', async () => {
  site.expectErrors(/ERR_/);
  const bob = await site.open({}, await invite(await site.open()));
  await bob.route('**/join', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await join(bob);
  await bob.getByRole('group', { name: "Bob's rack" }).waitFor();
});

test('the page waits out Retry-After on each route, says so, and then carries on', async () => {
  site.expectErrors(/429/);
  const waits: Record<string, number> = {};
  const refuseOnce = async (page: Page, route: string) => {
    let refusedAt = 0;
    await page.route(`**/${route}`, (call) => {
      if (refusedAt) {
        waits[route] ??= Date.now() - refusedAt;
        return call.continue();
      }
      refusedAt = Date.now();
      const json = { code: 'TOO_MANY_REQUESTS', message: 'Too many.' };
      return call.fulfill({ status: 429, headers: { 'Retry-After': '2' }, json });
    });
  };
  const ann = await site.open();
  for (const route of ['games', 'events', 'actions', 'rematch']) await refuseOnce(ann, route);
  const [link] = await Promise.all([invite(ann), see(ann, 'The server is busy')]);
  const bob = await site.open(PHONE, link);
  await refuseOnce(bob, 'join');
  await see(await join(bob), 'The server is busy');
  await see(bob, "Ann's turn");
  await press(ann, 'Resign');
  await press(ann, 'Give up');
  await see(ann, 'The server is busy');
  await see(bob, 'Ann resigned');
  await press(ann, 'Rematch');
  await see(ann, 'Waiting for Bob');
  expect(Object.values(waits).map((ms) => ms >= 2000)).toEqual([true, true, true, true, true]);
});

test('both players are told when a move cannot be stored and the clocks stand', async () => {
  site.expectErrors(/507/);
  const { address, place } = await startHost();
  const ann = await site.open({}, address);
  const bob = await join(await site.open(PHONE, await invite(ann, { Game: 'chain' })));
  await see(ann, 'Ann, give');
  renameSync(place.path('games'), place.path('away'));
  await fill(ann, { 'Your word': 'cat' });
  await press(ann, 'Play word');
  for (const page of [ann, bob]) await see(page, 'the clocks stand');
  await expectSound(bob, 'friend-clocks-stand');
  renameSync(place.path('away'), place.path('games'));
  await press(ann, 'Play word');
  await see(bob, 'Bob, give');
  expect(await bob.getByText('the clocks stand').count()).toBe(0);
});

test('friends play word chain, and a proxy gives its address to the QR code', async () => {
  const ann = await site.open();
  const bob = await join(await site.open(PHONE, await invite(ann, { Game: 'chain' })));
  for (const [page, name, word] of [
    [ann, 'Ann', 'cat'],
    [bob, 'Bob', 'tiger'],
  ] as const) {
    await see(page, `${name}, give`);
    await fill(page, { 'Your word': word });
    await press(page, 'Play word');
  }
  await see(bob, 'Ann must give a word that starts with R');
  await expectSound(bob, 'friend-chain');
  await press(bob, 'Give up');
  await press(bob, 'Yes');
  await see(ann, 'Bob gave up. Ann wins!');

  const proxied = await site.open(PHONE, (await startHost('--origin https://games.example')).address);
  expect(await invite(proxied)).toMatch(/^https:\/\/games\.example\/#\/online\/\w{20}\/\w{32}$/);
  await proxied.getByRole('img', { name: 'The link as a QR code' }).waitFor();
  await expectSound(proxied, 'friend-qr');
});
