// The main paths in a second browser. Playwright can drive only its own build of Firefox, so this uses Puppeteer.
import { join } from 'node:path';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { formatGCG } from '../../scrabble';
import { workspace } from '../support/command';
import { playedGame } from '../support/helpers';
import { PASS, startHost, type Host } from '../support/host';
import { findBrowser } from './browser';

let [browser, host, page] = [] as unknown as [Browser, Host, Page];
const errors: string[] = [];

beforeAll(async () => {
  host = await startHost('', workspace({ 'club.txt': 'zqe\ntac\n', 'game.gcg': formatGCG(playedGame({ seed: 7 })) }));
  browser = await puppeteer.launch({
    browser: 'firefox',
    defaultViewport: null,
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
  });
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(String(error)));
});
beforeEach(() => page.goto(`${host.address}#/`));
afterEach(async () => {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `firefox-${Date.now()}.png`) });
  expect(errors).toEqual([]);
});
afterAll(() => browser.close());

const see = (pattern: RegExp) => page.waitForFunction(`${pattern}.test(document.body.innerText)`);
const press = (name: string) =>
  page.locator(`::-p-xpath(//*[self::button or self::a][normalize-space() = "${name}"])`).click();
const click = (selector: string) => page.locator(selector).click();

async function upload(label: string, name: string) {
  const input = await page.waitForSelector(`::-p-xpath(//label[contains(., "${label}")]/input)` as 'input');
  await input!.uploadFile(host.place.path(name));
}

test('a game against the computer, over a reload', async () => {
  await press('Set up a board game');
  await page.locator('input[name=seed]').fill('7');
  await (await page.$$('select[name=level]'))[1].select('casual');
  await press('Begin');
  await press('Hint');
  await page.waitForSelector('.tile.pending');
  await page.keyboard.press('Enter');
  await see(/Casual bot (played|exchanged)/);
  await page.reload();
  await see(/Casual bot (played|exchanged)/);
});

test('the finder and its analysis', async () => {
  await press('Find plays');
  await click('.square[aria-label^="G8,"]');
  await page.keyboard.type('cat\nretains');
  await see(/Best: \w+ \w{7,} for \d\d/);
  await press('Analysis');
  await see(/Estimated from up to [\d,]+ deals/);
});

test('a review', async () => {
  await upload('Open a GCG file', 'game.gcg');
  await press('Next');
  await see(/Turn 2 of[^]*Biggest misses/);
});

test('word chain', async () => {
  await press('Play Word Chain');
  await press('Begin');
  await see(/give the first word/);
  await page.type('[aria-label="Your word"]', 'cat\n');
  await see(/a word that starts with T/);
});

test('a game with a friend', async () => {
  const table = await host.game({}, []);
  await page.goto(`${host.address}#/online/${table.id}/${table.invite}`);
  await page.locator('input[name="name"]').fill('Bob');
  await press('Join the game');
  await see(/Ann's turn/);
  await host.act(table, 0, PASS);
  await see(/Ann skipped a turn/);
});

test('your own list, in the look-up, with the server gone', async () => {
  await press('Word lists');
  await upload('Choose a word list', 'club.txt');
  await see(/Read 2 words/);
  await press('Use this list');
  await see(/now use club.txt/);
  await page.waitForFunction('navigator.serviceWorker.controller !== null');
  await host.kill();
  await page.goto(`${host.address}index.html#/words/tiles=zqe`);
  await see(/ZQE is valid/);
});
