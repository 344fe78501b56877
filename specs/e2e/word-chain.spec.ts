import type { Page } from 'playwright-core';
import { expectSound, fill, PHONE, press, see, servedPage } from './browser';

const site = servedPage();

async function setUp(page: Page, settings: Record<string, string>) {
  await press(page, 'Play Word Chain');
  await fill(page, { 'Player 1 name': 'Ann', 'Player 2 name': 'Bob', ...settings });
  return page;
}

async function say(page: Page, word: string) {
  await page.getByLabel('Your word').fill(word);
  await page.keyboard.press('Enter');
}

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
])('a chain on %s shows meanings and survives a reload', async (_, device) => {
  const page = await setUp(await site.open(device), {});
  await expectSound(page, 'chain-setup');
  await press(page, 'Begin');
  await say(page, 'elephant');
  await see(page, 'pachyderm');
  await page.reload();
  await say(page, 'dog');
  await see(page, 'must start with T');
  await say(page, 'taiwan');
  await see(page, 'island of Taiwan');
  await expectSound(page, 'chain');
  await press(page, 'End session');
  await press(page, 'Yes');
  await see(page, 'Ann wins!');
  await expectSound(page, 'chain-end');
});

test('the computer replies, the person times out, and only the chosen range is fetched', async () => {
  const page = await setUp(await site.open(), { 'Player 1 is': 'hard', 'Seconds a turn': '3' });
  const packs: string[] = [];
  page.context().on('request', (request) => packs.push(...(request.url().match(/(?<=data\/)\w+/) ?? [])));
  await page.getByLabel('Cities').check();
  await press(page, 'Begin');
  await see(page, 'Bob ran out of time. Ann wins!');
  expect(packs.sort()).toEqual(['cities', 'vocabulary']);
});

test('a second tab takes a chain over, and the first lets go', async () => {
  const first = await setUp(await site.open(), {});
  await first.getByLabel('Film').check();
  await press(first, 'Begin');
  await say(first, 'avatar');
  await see(first, 'a film of 2009');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await see(first, 'another tab');
  await say(second, 'rocky');
  await see(second, 'a film of 1976');
});

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
])('on %s, a near miss, an allowed word and a hint, and then the same game again', async (_, device) => {
  const page = await setUp(await site.open(device), { 'Seconds a turn': '300' });
  await page.getByLabel('Cities').check();
  await press(page, 'Begin');
  await say(page, 'Otawa');
  await see(page, 'Did you mean "Ottawa"?');
  await expectSound(page, 'chain-offers');
  await press(page, 'Play “Ottawa”');
  await see(page, 'Ottawa, Canada');
  await say(page, 'Appleby Vale');
  await press(page, 'We all allow “Appleby Vale”');
  await see(page, 'Bob, allowed by the others');
  await page.reload();
  await see(page, 'Bob, allowed by the others');
  await press(page, 'Hint');
  await page.getByLabel('Your word').and(page.locator(':focus')).waitFor();
  await page.keyboard.press('Enter');
  await see(page, /Ann played “[EÉ]/);
  await expectSound(page, 'chain-allowed');
  await press(page, 'End session');
  await press(page, 'Yes');
  await press(page, 'Play again');
  await see(page, 'Ann, give the first word');
  await say(page, 'Cardiff');
  await see(page, 'Cardiff, United Kingdom');
  expect(Number(await page.getByRole('timer').innerText())).toBeGreaterThan(200);
});

test('rhymes are asked for by name, and go badly with films', async () => {
  const page = await setUp(await site.open(), {});
  await page.getByLabel('must rhyme').check();
  await page.getByLabel('Film').check();
  await see(page, 'Rhymes are known only');
  await page.getByLabel('Any English').check();
  expect(await page.getByText('Rhymes are known only').count()).toBe(0);
  await press(page, 'Begin');
  await say(page, 'dog');
  await see(page, 'Bob, give a word that rhymes with “dog”');
});
