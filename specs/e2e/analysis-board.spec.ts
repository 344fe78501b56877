// The analysis board of the finder and the review. An analysis is timed, so each spec chooses a move by name.
import type { Page } from 'playwright-core';
import { formatCGP, Game } from '../../scrabble';
import { playedGame } from '../support/helpers';
import { startHost } from '../support/host';
import {
  expectInView,
  expectSound,
  fill,
  ON_ITS_SIDE,
  PHONE,
  press,
  rackTile,
  reopen,
  savedGames,
  see,
  servedPage,
  square,
} from './browser';

const site = servedPage();
const CAT = '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15';

async function analysisOf(cgp: string, device = {}) {
  const page = await site.open(device, `${site.address}#/find/${cgp.replaceAll(' ', '+')}`);
  await press(page, 'Analysis');
  await page.getByLabel('Your own move').waitFor();
  return page;
}

async function enter(page: Page, label: string, text: string) {
  await fill(page, { [label]: text });
  await page.getByLabel(label).press('Enter');
}

const chosen = (page: Page, move: string) => page.locator('.moves .chosen', { hasText: move }).waitFor();
const sideLine = (page: Page) => page.getByRole('region', { name: 'Side line' });
const tilesDown = (page: Page) => page.locator('.board .tile:not(.pending)').count();
const rackOf = async (page: Page) => (await page.locator('.rack .letter').allInnerTexts()).join('');

/** Ann has ACEQTZE, and Bob DEEGIIO. */
function shortGame() {
  const game = new Game({ players: ['Ann', 'Bob'], seed: 7, drawOrder: 'TACQZEEDOGEEII' });
  for (const move of ['8H CAT', '9J OE', 'pass', 'pass']) game.play(move);
  game.resign();
  return JSON.stringify(game);
}

test('a move that is typed on the board or in notation joins the candidates, and an illegal one is refused', async () => {
  const page = await analysisOf(`${CAT} AEINRSV/ 0/10 0`);
  await square(page, 'J8').click();
  await page.keyboard.type('v\n');
  await see(page, /CATV is not/);
  await page.keyboard.press('Backspace');
  await page.keyboard.type('s');
  await see(page, 'CATS for 6');
  await page.keyboard.press('Enter');
  await chosen(page, '8G CATS (added)');

  for (const [move, refusal] of [
    ['1A RAIN', /touch/],
    ['8G CATCH', /no C/],
    ['-Q', /no Q/],
    ['what', /is not a move/],
  ] as const) {
    await enter(page, 'Your own move', move);
    await see(page, refusal);
  }
  await enter(page, 'Your own move', 'exchange vi');
  await chosen(page, 'exchange IV (added)');
  await enter(page, 'Your own move', 'pass');
  await chosen(page, 'pass (added)');
  await press(page, 'Remove');
  await press(page, '8G CATS (added)');
  await page.locator('.reason').waitFor();
  await expectSound(page, 'added');
  expect(await page.getByRole('button', { name: /\(added\)/ }).count()).toBe(2);
});

test.each([
  ['upright', PHONE],
  ['on its side', ON_ITS_SIDE],
])('on a phone %s, a move is tapped in, and played on with a likely reply', async (_, device) => {
  const page = await analysisOf(`${CAT} AEINRSV/ 0/10 0`, device);
  await square(page, 'J8').tap();
  await rackTile(page, 'S').tap();
  await see(page, 'CATS for 6');
  await expectSound(page, 'laying');
  await press(page, 'Add move');
  await see(page, /The reply averages/);
  await press(page, 'Stop');
  await page.locator('.square[aria-label$="in a likely reply"]').first().waitFor();
  await expectSound(page, 'replies');
  await page.getByRole('list', { name: 'Likely replies' }).getByRole('button', { name: / for / }).first().tap();
  await page.locator('.square[aria-label="J8, S, 1 point"]').waitFor();
  const replyTiles = await page.locator('.tile.pending').count();
  await expectInView(page, '.board');
  await expectSound(page, 'reply');
  await press(page, 'Try it');
  await see(page, /Player is to move\. Known: AEINRV\. Dealt at random from the unseen tiles: \S\./);
  expect([replyTiles > 0, await tilesDown(page)]).toEqual([true, 4 + replyTiles]);
  await expectInView(page, '.board', '.laying-board .stepper');
  await expectSound(page, 'side-line');
  await press(page, 'Leave the side line');
  await chosen(page, '8G CATS (added)');
});

test("a side line deals around the opponent's known tiles, and Escape comes back to the same position", async () => {
  const page = await analysisOf(`${CAT} AEINRSZ/ 0/10 0`);
  const address = page.url();
  await enter(page, 'Opponent holds', 'z');
  await page.locator('.status.bad', { hasText: 'Z' }).waitFor();
  await enter(page, 'Opponent holds', 'qxj');
  await enter(page, 'Your own move', '8G CATS');
  await press(page, 'Try it');
  await see(
    page,
    /Player: 6, Opponent: 10\. Opponent is to move\. Known: JQX\. Dealt at random from the unseen tiles: \S{4}\./,
  );
  expect(await rackOf(page)).toMatch(/J.*Q.*X/);
  await enter(page, 'Your own move', '-Q');
  await press(page, 'Try it');
  await see(page, 'Player is to move. Known: AEINRZ.');
  await see(page, '±');
  await expectSound(page, 'side-line');
  await press(page, 'Take back');
  await see(page, 'Opponent is to move');

  await square(page, 'A1').click();
  await page.keyboard.press('Escape');
  await sideLine(page).waitFor({ state: 'detached' });
  expect([await tilesDown(page), await rackOf(page), page.url()]).toEqual([3, 'AEINRSZ', address]);
  expect(await page.getByLabel('Opponent holds').inputValue()).toBe('JQX');
});

test('a side line ends as its game would', async () => {
  const page = await analysisOf(`${CAT} AEINRSZ/ 0/10 5`);
  await enter(page, 'Opponent holds', 'DDDDGGG');
  await enter(page, 'Your own move', 'pass');
  await press(page, 'Try it');
  await see(page, 'Player: -16, Opponent: -4. The game is over.');
  expect(await page.getByLabel('Your own move').count()).toBe(0);
});

test("an endgame's proven line is played on to its result, with nothing left to deal", async () => {
  const game = playedGame({ seed: 5, rules: 'tournament' }, (each) => each.tilesRemaining() === 0);
  const racks = [game.players[game.turn].rack.join(''), ''];
  const page = await analysisOf(formatCGP({ board: game.board, racks, scores: [100, 0] }).replaceAll('?', '%3F'));
  await see(page, 'Endgame, proven');
  const result = await page.locator('.moves tbody tr:first-child td:last-child').innerText();
  await page.getByRole('list', { name: "The endgame's line" }).getByRole('button').last().click();
  await press(page, 'Try it');
  const [own, other] = (await sideLine(page).getByText('The game is over').innerText()).match(/-?\d+/g)!.map(Number);
  expect(`Win by ${own - other}`).toBe(result);
  await sideLine(page).getByRole('button').first().click();
  await see(page, /Opponent is to move\. Known: \S+\.$/);
});

test('three players take their turns in a side line, and kept tiles cannot be talked away', async () => {
  const page = await analysisOf(`${CAT} AEINRSZ// 0/10/20 0`);
  await enter(page, 'Your own move', '8G CATS');
  await press(page, 'Try it');
  await see(page, 'Player: 6, Opponent 1: 10, Opponent 2: 20. Opponent 1 is to move.');
  await enter(page, 'Your own move', 'pass');
  await press(page, 'Try it');
  await see(page, 'Opponent 2 is to move.');
  await enter(page, 'Opponent holds', 'oo');
  await enter(page, 'Your own move', 'pass');
  await press(page, 'Try it');
  await see(page, 'The next player cannot hold OO as well as');
  await enter(page, 'Opponent holds', '');
  await page.locator('.status.bad').waitFor({ state: 'detached' });
  await press(page, 'Try it');
  await see(page, 'Player is to move. Known: AEINRZ.');
});

test("another edition's long tiles are laid, held and dealt", async () => {
  const page = await analysisOf(`${CAT.replace('6CAT6', '15')} [CH]AEIOSU/ 0/0 0 ld spanish;`);
  await enter(page, 'Opponent holds', 'rr');
  await square(page, 'H8').click();
  await page.keyboard.type('echa\n');
  await chosen(page, '8H ECHA (added)');
  await press(page, 'Try it');
  await see(page, 'Known: [RR].');
  expect(await tilesDown(page)).toBe(3);
});

test("a review's side line has the rack that the record shows, and leaves the game as it was", async () => {
  const save = shortGame();
  const page = await reopen(await site.open(), save, 'study');
  await press(page, 'Analyse this turn');
  await page.getByRole('row', { name: /8H CAT \(played\)/ }).waitFor();
  await enter(page, 'Your own move', '8G ACE');
  await chosen(page, '8G ACE (added)');
  await expectSound(page, 'review-board');
  await press(page, 'Try it');
  await see(page, /^Ann: 10, Bob: 0\. Bob is to move\. Known: DEEGIIO\.$/);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Escape');
  await chosen(page, '8G ACE (added)');
  await see(page, 'Turn 1 of 4');
  await press(page, 'Next');
  await page.getByRole('row', { name: /OE \(played\)/ }).waitFor();
  expect([await page.getByText('(added)').count(), await savedGames(page)]).toEqual([0, [save]]);
});

test('in a review a meaning names its word, and the arrow keys step unless a field has them', async () => {
  const page = await reopen(await site.open(), shortGame(), 'study');
  await see(page, /^CAT: .*feline/);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await see(page, 'Turn 2 of 4');
  await press(page, 'Analyse this turn');
  await page.getByLabel('Your own move').press('ArrowRight');
  await page.getByLabel('Step', { exact: true }).press('ArrowRight');
  expect(await page.getByLabel('Step', { exact: true }).inputValue()).toBe('3');
});

test("on a phone, a review's graph stays under the finger", async () => {
  const page = await reopen(await site.open({ ...PHONE, viewport: { width: 390, height: 844 } }), shortGame(), 'study');
  await see(page, /^CAT: /);
  const graph = page.getByRole('img', { name: 'Winning chances, turn by turn' });
  await graph.scrollIntoViewIfNeeded();
  const { x, y, width } = (await graph.boundingBox())!;
  for (const [share, text] of [
    [0.97, 'After turn 4'],
    [0.27, /^CAT: /],
  ] as const) {
    await page.touchscreen.tap(x + share * width, y + 20);
    await see(page, text);
    await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
    expect(Math.abs((await graph.boundingBox())!.y - y)).toBeLessThan(1.5);
  }
});

test('a hosted game has no analysis board until it is over', async () => {
  site.expectErrors(/status of 4\d\d/);
  const host = await startHost();
  const { id, invite, token } = await host.call('', { body: { name: 'Ann' } });
  const table = { id, invite, tokens: [token] };
  const page = await site.open({}, `${host.address}#/online/${id}/${invite}`);
  await fill(page, { 'Your name': 'Bob' });
  await press(page, /^Join/);
  await page.getByRole('grid').waitFor();
  await host.act(table, 0, { move: 'pass' });
  await see(page, 'Your turn');
  const ways = page.locator('a[href*="study"], a[href*="find"]').or(page.getByText(/Analys|Review|Hint|Add move/));
  expect(await ways.count()).toBe(0);

  await page.goto(`${host.address}#/study/${id}/online`);
  await see(page, 'This cannot be opened');
  expect(await page.locator('.board').count()).toBe(0);
  await host.act(table, 0, { resign: true });
  await press(page, 'Try again');
  await press(page, 'Analyse this turn');
  await page.getByLabel('Your own move').waitFor();
});
