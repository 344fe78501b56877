// The board game's screen: what it hides, what it keeps, and how it fits a phone.
import type { Page } from 'playwright-core';
import { Game, type GameOptions } from '../../scrabble';
import { expectInView, expectSound, fill, PHONE, press, rackTile, reopen, see, servedPage, square } from './browser';

const site = servedPage();
const SMALL = { viewport: { width: 360, height: 640 }, hasTouch: true };
const COVERED = { meta: { racks: 'covered' } };

async function open(drawOrder: string, moves: string[] = [], options: GameOptions = {}, device = {}) {
  const game = new Game({ players: ['Ann', 'Bob'], drawOrder, seed: 1, ...options });
  for (const move of moves) game.play(move);
  const page = await reopen(await site.open(device), JSON.stringify(game));
  await page.getByRole('grid').waitFor();
  return page;
}
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const faceUp = (page: Page) => page.locator('.rack, .tile.pending, .tile-row .letter').count();
const rackOf = async (page: Page) => (await page.locator('.rack .letter').allInnerTexts()).join('');

test('Enter twice, or held, leaves hidden racks covered', async () => {
  const page = await open('CATSQZEDOGUUVV', ['8G CAT'], { ...COVERED, rules: { challenge: 'single', minutes: 25 } });
  const insist = async (name: string, outcome: string) => {
    await button(page, name).focus();
    await page.keyboard.down('Enter');
    await see(page, outcome);
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.keyboard.press('Enter');
    await page.getByRole('group', { name: /covered|Paused/ }).waitFor();
    expect([name, await faceUp(page)]).toEqual([name, 0]);
  };
  await insist('Undo', 'Took back');
  await insist('Redo', 'Ann played');
  await press(page, "Show Bob's tiles");
  await insist('Challenge CAT', 'the play stands');
  await insist('Pause', 'Paused');
  await insist('Start the clocks again', "Show Bob's tiles");
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await rackTile(page, 'D').waitFor();
});

test('with hidden racks, a refusal goes when another tab moves, and resigning is final', async () => {
  const page = await open('CATSQZEDOGUUVV', [], COVERED);
  await press(page, "Show Ann's tiles");
  await fill(page, { Word: 'qzt' });
  await press(page, 'Make Move');
  await see(page, 'QZT is not');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "Show Ann's tiles");
  await press(other, 'Pass');
  await press(other, 'Skip turn');
  await see(page, "Show Bob's tiles");
  expect(await page.getByText('QZT').count()).toBe(0);
  await press(page, 'Resign');
  await see(page, 'cannot be undone');
  await press(page, 'Give up');
  await see(page, 'Bob resigned');
  expect(await button(page, 'Undo').count()).toBe(0);
});

test('typing that can be read two ways takes the word, or offers both', async () => {
  const page = await open('TOPSQZEBOKCEEI', ['8G TOP']);
  const type = async (keys: string) => {
    await page.keyboard.press('Escape');
    await square(page, 'H7').click();
    await page.keyboard.type(` ${keys}`);
  };
  await type('bok');
  await see(page, 'BOK for');
  await press(page, 'BOOK instead');
  await see(page, 'BOOK for');
  await type('cok');
  await see(page, 'COOK for');
  await type('cok\n');
  await see(page, 'Bob played H7 COOK');
});

test('on a phone, each tile goes on the square tapped before it, and the board zooms in and out', async () => {
  const page = await open('CATSQZE', [], { meta: { computers: [null, 'casual'] } }, SMALL);
  await page.getByText('Your turn', { exact: true }).waitFor();
  const widthOfSquare = async () => (await square(page, 'H8').boundingBox())!.width;
  const whole = await widthOfSquare();
  for (const [name, tile] of Object.entries({ H7: 'C', H8: 'A', H9: 'T' })) {
    await square(page, name).tap();
    await rackTile(page, tile).tap();
  }
  await button(page, 'Play 10').waitFor();
  expect(await widthOfSquare()).toBeGreaterThan(1.4 * whole);
  await expectInView(page, '.board', '.rack', '.actions');
  await expectSound(page, 'screen-zoomed');
  await press(page, 'Show the whole board');
  await rackTile(page, 'S').tap();
  await button(page, 'Play 12').waitFor();
  expect(await widthOfSquare()).toBe(whole);
  await press(page, 'Play 12');
  await see(page, /Bob (played|exchanged)/);
  await press(page, 'Menu');
  await expectSound(page, 'screen-menu');
  await page.keyboard.press('Escape');
  await press(page, 'Type a move');
  await expectInView(page, '.move-form');
  await expectSound(page, 'screen-form');
});

test('a challenge that can cost the turn asks first', async () => {
  const page = await open('CATSQZE', ['8G CAT'], { rules: { challenge: 'double' } }, PHONE);
  await press(page, 'Challenge CAT');
  await see(page, 'If every word is good, you lose your turn.');
  await press(page, 'Cancel');
  await see(page, 'Your turn, Bob');
  await press(page, 'Challenge CAT');
  await press(page, 'Challenge');
  await page.getByRole('list', { name: 'Moves' }).getByText('lost the turn').waitFor();
});

test("laid tiles outlast a pause, and a rack's order the other's turn", async () => {
  const page = await open('CATSQZEDOGUUVV', [], { rules: { minutes: 25 } });
  await rackTile(page, 'E').dragTo(rackTile(page, 'S'));
  await square(page, 'G8').click();
  await page.keyboard.type('cat');
  await press(page, 'Pause');
  await square(page, 'A1').click();
  await press(page, 'Start the clocks again');
  await button(page, 'Play 10').waitFor();
  expect([await rackOf(page), await page.locator('.primary').count()]).toEqual(['ESQZ', 1]);
  await expectSound(page, 'screen-desktop');
  await press(page, 'Play 10');
  await see(page, 'Your turn, Bob');
  await fill(page, { Word: 'dog' });
  await press(page, 'Pass');
  await press(page, 'Skip turn');
  await see(page, 'Your turn, Ann');
  expect(await rackOf(page)).toMatch(/^ESQZ/);
});

test.each(['no-preference', 'reduce'])('a new word moves only if motion is welcome: %s', async (reducedMotion) => {
  const page = await open('CATSQZE', ['8G CAT'], {}, { reducedMotion });
  const animation = await page
    .locator('.tile.last')
    .first()
    .evaluate((tile) => getComputedStyle(tile).animationName);
  expect(animation).toBe(reducedMotion === 'reduce' ? 'none' : 'land');
});

const FOUR = ['Annabel Lee', 'Bartholomew', 'Cy', 'Di'];
const CLUB = { challenge: 'double', minutes: 25 } as const;
test.each<[string, GameOptions, object]>([
  ['two', { rules: { minutes: 25 } }, SMALL],
  ['three', { players: FOUR.slice(1), rules: CLUB, edition: 'super' }, { ...SMALL, colorScheme: 'dark' }],
  ['four', { players: FOUR, rules: CLUB, edition: { base: 'super', rackSize: 9 }, meta: { racks: 'open' } }, SMALL],
  ['sideways', { players: FOUR, rules: CLUB }, { ...SMALL, viewport: { width: 640, height: 360 } }],
])('the board, the rack and one row of buttons fit a small phone: %s', async (name, options, device) => {
  const page = await open('CAT', [(options.edition ? '11J' : '8G') + ' CAT'], options, device);
  await expectSound(page, `screen-${name}`);
  await expectInView(page, '.scores', '.board', '.report', '.rack', '.actions');
  const boxes = await Promise.all(['Swap', 'Pass', 'Play'].map((each) => button(page, each).boundingBox()));
  expect(new Set(boxes.map((box) => box!.y)).size).toBe(1);
  expect((await page.locator('.board').boundingBox())!.width).toBeGreaterThan(300);
});
