// Debian's Chromium, or whichever is on PATH or in CHROMIUM, on the page that the web command serves.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { workspace } from '../support/command';
import fixChance from '../support/repeatable/chance';

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, colorScheme: 'dark' } as const;
export const ON_ITS_SIDE = { viewport: { width: 664, height: 390 }, hasTouch: true } as const;

export function findBrowser(variable: string, names: string[]) {
  const candidates = process.env.PATH!.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`These specs need ${names[0]} on PATH, or its path in ${variable}.`);
  return path;
}

/** The service worker is off unless a spec allows it, since its fetches cannot be delayed or failed. */
export function servedPage() {
  let browser: Browser;
  let errors: string[];
  let expected: RegExp | null;
  const site = {
    address: '',
    /** For a spec that cuts the network on purpose. */
    expectErrors: (pattern: RegExp) => void (expected = pattern),
    async open(options: BrowserContextOptions = {}, address = '') {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        serviceWorkers: 'block',
        ...options,
      });
      context.setDefaultTimeout(20_000);
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      // The page deals its tiles in this worker.
      await context.route('**/v-*/worker.js', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `(${fixChance})();${await response.text()}` });
      });
      const page = await context.newPage();
      await page.goto(address || site.address);
      return page;
    },
  };
  beforeAll(async () => {
    [site.address] = await workspace()
      .start('web --port 0')
      .waitFor(/http:\S+/);
    browser = await chromium.launch({
      executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  beforeEach(() => void ([errors, expected] = [[], null]));
  // A breach of the content security policy shows up here too.
  afterEach(async () => {
    // A spec can end while its worker is still being fetched.
    await Promise.all(browser.contexts().map((context) => context.unrouteAll({ behavior: 'ignoreErrors' })));
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.filter((error) => !expected?.test(error))).toEqual([]);
  });
  afterAll(() => browser.close());
  return site;
}

/** Opens the menu or the form that a phone has folded a control into. */
async function unfold(page: Page, control: Locator) {
  const id = await control.first().evaluate((element) => element.closest('.folded:not(:has(dialog))')?.id);
  if (id) await page.locator(`[aria-controls="${id}"]`).click();
}

export async function press(page: Page, name: string | RegExp) {
  const button = page.getByRole('button', { name, exact: true });
  const folded = page.locator('.folded').getByRole('button', { name, exact: true, includeHidden: true });
  await button.or(folded).first().waitFor({ state: 'attached' });
  if ((await folded.count()) > 0 && (await button.count()) === 0) await unfold(page, folded);
  await button.click();
}
export const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
export const square = (page: Page, name: string) => page.locator(`.square[aria-label^="${name},"]`);

/** Fills in a form by its labels. */
export async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    const field = page.getByLabel(label, { exact: true });
    await unfold(page, field);
    await ((await field.evaluate(({ tagName }) => tagName)) === 'SELECT'
      ? field.selectOption(value)
      : field.fill(value));
  }
}

export async function startGame(page: Page, settings: Record<string, string> = {}) {
  await press(page, 'Set up a board game');
  await fill(page, { 'Player 1 name': 'Ann', 'Player 2 name': 'Bob', 'Deal number (optional)': '7', ...settings });
  await press(page, 'Begin');
  await page.getByRole('grid').waitFor();
  return page;
}

export const rackTile = (page: Page, name: string) =>
  page
    .getByRole('group', { name: /rack/ })
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .first();

export const savedGames = (page: Page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes(':game:'))
      .map(([, save]) => save),
  );

/** Opens a save as an earlier visit would have left it. */
export async function reopen(page: Page, save: string, screen = 'game') {
  await page.evaluate((text) => localStorage.setItem('scrabble-kit:game:kept', text), save);
  await page.goto(new URL(`#/${screen}/kept`, page.url()).href);
  return page;
}

export const chooseFile = (page: Page, label: string, name: string, contents: string | Buffer) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });

export async function downloadOf(page: Page, button: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

/** All of each, with no scrolling. */
export async function expectInView(page: Page, ...selectors: string[]) {
  const { height } = page.viewportSize()!;
  const boxes = await Promise.all(selectors.map((selector) => page.locator(selector).first().boundingBox()));
  expect(selectors.filter((_, at) => boxes[at]!.y < 0 || boxes[at]!.y + boxes[at]!.height > height)).toEqual([]);
}

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** No serious finding from axe-core, and no sideways scrolling. SCREENSHOTS names a folder for a picture of each. */
export async function expectSound(page: Page, name: string) {
  const size = page.viewportSize()!;
  if (process.env.SCREENSHOTS)
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}-${size.width}.png`),
      fullPage: !process.env.FIRST_SCREEN,
    });
  await page.evaluate(AXE);
  const findings = await page.evaluate(`axe.run().then(({ violations }) => violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => id + ': ' + nodes[0].html + nodes[0].failureSummary))`);
  expect([name, findings, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([name, [], size.width]);
}
