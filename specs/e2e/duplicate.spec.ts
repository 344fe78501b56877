import type { Page } from 'playwright-core';
import { Duplicate, formatMove, formatSheet } from '../../scrabble';
import { expectInView, expectSound, fill, PHONE, press, see, servedPage, square } from './browser';

const site = servedPage();
const SEED = 7;
const linkTo = (more = '') => `${site.address}#/duplicate/same/edition=english&${more}seed=${SEED}&variant=classic`;
const countSaves = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('scrabble-kit:duplicate:')).length);
const first = new Duplicate({ seed: SEED });
const { rack } = first;
const [top] = first.tops();

async function layTop(page: Page) {
  await square(page, `${'ABCDEFGH'[top.column]}${top.row + 1}`).click();
  if (top.direction === 'down') await page.keyboard.press('Space');
  await page.keyboard.type(top.word.toLowerCase());
  await page.locator('.play-score', { hasText: String(top.score) }).waitFor();
}

test('alone on a phone, a phony scores 0 beside the top, which becomes a puzzle', async () => {
  const page = await site.open(PHONE);
  await press(page, 'Play duplicate');
  await fill(page, { 'Deal number (optional)': String(SEED) });
  await expectSound(page, 'duplicate-setup');
  await press(page, 'Begin');
  await press(page, 'Start');
  await square(page, 'H8').click();
  await page.keyboard.type(
    rack
      .filter((tile) => tile !== '?')
      .join('')
      .toLowerCase(),
  );
  await see(page, /for \d+ points/);
  await expectInView(page, '.round-line', '.rack', '.actions');
  await expectSound(page, 'duplicate-round');
  await press(page, /^Hand in \d/);
  await page.locator('.refused').waitFor();
  await see(page, formatMove(top));
  await expectInView(page, '.comparison', '.actions');
  await expectSound(page, 'duplicate-result');
  expect(await page.getByLabel('A link to this same game').inputValue()).toContain(new URL(linkTo()).hash);
  await press(page, 'End the game');
  await page.getByRole('dialog').getByRole('button', { name: 'End the game' }).click();
  await see(page, `0 of ${top.score} points. Negative: -${top.score}.`);
  await expectSound(page, 'duplicate-end');
  await page.getByRole('link', { name: 'Solve the tops that you missed' }).click();
  await page.locator('.rack').waitFor();
});

test('a link opens one copy of its game, and laid tiles outlast a reload and the clock', async () => {
  const page = await site.open();
  await page.clock.install();
  await page.goto(linkTo('seconds=180&'));
  await press(page, 'Start');
  await layTop(page);
  await page.clock.fastForward(151_000);
  await page.reload();
  await page.locator('.clock.short').waitFor();
  await page.locator('.play-score').waitFor();
  await expectSound(page, 'duplicate-clock');
  await page.clock.runFor(30_000);
  await see(page, 'You found the top!');
  await page.goto(linkTo('seconds=180&'));
  await see(page, 'You found the top!');
  expect(await countSaves(page)).toBe(1);
  await page.goto(linkTo('list=0123abcd&'));
  await page.getByRole('button', { name: 'Add a word list' }).waitFor();
  await page.goto(linkTo().replace('&variant=classic', ''));
  await see(page, 'This link to a game of duplicate is damaged.');
  expect(await countSaves(page)).toBe(1);
});

test("an arbiter enters a club's slips, and the game is listed", async () => {
  const page = await site.open(PHONE, `${site.address}#/duplicate`);
  await page.getByLabel('A club, on this device').check();
  await fill(page, { 'The players, one name on each line': 'Ann\nBob', 'Deal number (optional)': String(SEED) });
  await press(page, 'Begin');
  await press(page, 'Start');
  await fill(page, { 'The play, such as 8H WORD': 'pass' });
  await press(page, 'Enter the slip');
  await see(page, 'Slip of Bob');
  await fill(page, { 'The play, such as 8H WORD': formatMove(top) });
  await expectSound(page, 'duplicate-club');
  await press(page, 'Enter the slip');
  await see(page, 'Slips in round 1');
  expect(await page.locator('.standings .entrant').allInnerTexts()).toEqual(['Bob', 'Ann']);
  await expectSound(page, 'duplicate-club-result');
  await page.goto(site.address);
  await see(page, /Duplicate, 1 round/);
  await expectSound(page, 'duplicate-listed');
});

test('a pasted sheet of 7 and 8 with a joker is replayed with its own tops', async () => {
  const played = new Duplicate({ variant: '7-and-8', joker: true });
  played.setRack('STRAINE?');
  played.closeRound({ top: '8H STRAINEr' });
  played.finish();
  const page = await site.open(PHONE, `${site.address}#/duplicate`);
  await page.getByText('Replay a sheet').click();
  await fill(page, { 'The sheet, with a draw and its top on each line': formatSheet(played) });
  await press(page, 'Begin');
  await press(page, 'Start');
  await square(page, 'H8').click();
  expect(await page.locator('.rack .tile').count()).toBe(8);
  await page.keyboard.type('retains');
  await page.locator('.play-score', { hasText: '66' }).waitFor();
  await expectInView(page, '.rack', '.actions');
  await expectSound(page, 'duplicate-eight');
  await press(page, /^Hand in \d/);
  await see(page, '66 of 123 points. Negative: -57.');
  await expectSound(page, 'duplicate-sheet-end');
});

test("a club's arbiter lays another of the tied tops", async () => {
  const page = await site.open({}, `${site.address}#/duplicate`);
  await page.getByLabel('A club, on this device').check();
  await fill(page, { 'The players, one name on each line': 'Ann\nBob' });
  await press(page, 'Begin');
  await page.getByText('Type a draw or a top').click();
  await fill(page, { 'The draw, with ? for a blank': 'CATIIII' });
  await press(page, 'Use this draw');
  await press(page, 'Start round 1');
  await press(page, 'Close the round');
  await page.locator('dialog .primary').click();
  await page.getByLabel('Tied tops of round 1').selectOption({ label: '8H ACT' });
  await expectSound(page, 'duplicate-tied');
  await press(page, 'Start round 2');
  await page.locator('.square[aria-label^="J8, T"]').waitFor();
});
