// The controls are found through the catalogs, so these specs hold whatever the wording is.
import type { Page } from 'playwright-core';
import { BOARD, PREMIUM_LABELS } from '../../src/messages/board';
import { listText } from '../../src/messages/formats';
import { say } from '../../src/messages/message';
import { NEWS } from '../../src/messages/news';
import { ANALYSIS_TEXT } from '../../src/messages/page/analysis-board';
import { COMMON_TEXT } from '../../src/messages/page/common';
import { FINDER_TABS, FINDER_TEXT } from '../../src/messages/page/finder';
import { GAME_TEXT } from '../../src/messages/page/game';
import { LANGUAGE_TEXT } from '../../src/messages/page/language';
import { ONLINE_TEXT } from '../../src/messages/page/online';
import { BACKUP_TEXT, SAVING_TEXT } from '../../src/messages/page/saving';
import { SETUP_TEXT } from '../../src/messages/page/setup';
import { START_TEXT } from '../../src/messages/page/start';
import { NOTICES, SERVER } from '../../src/messages/server';
import { BOT_NAMES } from '../../src/messages/session';
import { ALL_LANGUAGES, PAGE_LANGUAGES, type Language } from '../../src/web/app/language/languages';
import { speak } from '../support/languages';
import { chooseFile, downloadOf, fill, PHONE, press, savedGames, see, servedPage, square } from './browser';
import { isKept, staticHost } from './static-host';
import { tour } from './tour';

const site = servedPage();
const CUT_OFF = /ERR_|Failed to (load|fetch)/;
beforeEach(() => speak('en'));

const isIn = (page: Page, language: Language) => page.locator(`html[lang="${language}"] main`).waitFor();
const go = (page: Page, route: string) => page.goto(new URL(`#/${route}`, page.url()).href);
const valueOf = (page: Page, label: string) => page.getByLabel(label, { exact: true }).inputValue();
const catalogsIn = (addresses: Iterable<string>) => [...addresses].flatMap((url) => url.match(/(?<=locale-)\w+/) ?? []);

async function pick(page: Page, language: Language) {
  await page.locator('.bar .language').click();
  await press(page, PAGE_LANGUAGES[language].name);
}

async function switchTo(page: Page, language: Language) {
  await pick(page, language);
  await isIn(page, language);
  speak(language);
}

test.each([
  ['fr-CA', 'fr', 'french'],
  ['nl-BE', 'nl', 'dutch'],
  ['de-AT', 'de', 'english'],
  ['ja', 'en', 'english'],
] as const)('a browser in %s gets %s from the first, and the %s edition', async (locale, language, edition) => {
  speak(language);
  const page = await site.open({ locale });
  await page.addInitScript(`window.seen = new Set();
    new MutationObserver(() => seen.add(document.querySelector('.hero > p')?.textContent))
      .observe(document, { subtree: true, childList: true, characterData: true })`);
  await page.reload();
  await isIn(page, language);
  expect(await page.evaluate('[...seen].filter(Boolean)')).toEqual([START_TEXT.tagline]);
  expect([await page.title(), await page.locator('meta[name="description"]').getAttribute('content')]).toEqual([
    START_TEXT.title,
    START_TEXT.description,
  ]);
  for (const route of ['game', 'online', 'words', 'cards']) {
    await go(page, route);
    const select = page.locator('select[name="edition"]');
    expect([route, await select.inputValue(), await select.locator('option').first().getAttribute('value')]).toEqual([
      route,
      edition,
      edition,
    ]);
    await go(page, '');
    await see(page, START_TEXT.tagline);
  }
  await go(page, 'chain');
  expect(await page.locator('[name="words"]:checked').inputValue()).toBe(edition);
});

test('each translation differs from the English, so that these specs can tell them apart', () => {
  const taglines = ALL_LANGUAGES.map((language) => (speak(language), START_TEXT.tagline));
  expect(new Set(taglines).size).toBe(ALL_LANGUAGES.length);
});

test('a switch keeps a form, laid tiles and the game, brings the coordinates, and is stored and backed up', async () => {
  const page = await site.open(PHONE);
  await press(page, START_TEXT.startGame);
  await fill(page, { [SETUP_TEXT.playerName({ number: 1 })]: 'Ann', [SETUP_TEXT.dealNumberOptional]: '7' });
  await switchTo(page, 'es');
  expect([await valueOf(page, SETUP_TEXT.playerName({ number: 1 })), await valueOf(page, SETUP_TEXT.edition)]).toEqual([
    'Ann',
    'spanish',
  ]);
  await fill(page, { [SETUP_TEXT.edition]: 'english' });
  await switchTo(page, 'nl');
  expect(await valueOf(page, SETUP_TEXT.edition)).toBe('english');
  await press(page, SETUP_TEXT.begin);
  await press(page, COMMON_TEXT.hint);
  await page.locator('.play-score').waitFor();
  const form = async () => [await valueOf(page, GAME_TEXT.row), await valueOf(page, GAME_TEXT.column)];
  const [[row, column], word] = [await form(), await valueOf(page, COMMON_TEXT.word)];
  const [score, number] = [Number(await page.locator('.play-score').innerText()), column.charCodeAt(0) - 64];

  await switchTo(page, 'fr');
  expect([row, await form()]).toEqual(['8', ['H', String(number)]]);
  expect(await square(page, 'A4').evaluate(({ dataset }) => [dataset.row, dataset.column])).toEqual(['0', '3']);
  expect(await square(page, 'A1').locator('span').getAttribute('data-label')).toBe(PREMIUM_LABELS['3W']);
  await page.locator('.actions > .primary').click();
  await see(page, say(NEWS.played({ name: 'Ann', move: `H${number} ${word}`, score })));
  expect((await savedGames(page))[0]).toContain(`8${column} ${word}`);
  expect(await downloadOf(page, COMMON_TEXT.downloadGcg)).toContain(`8${column} ${word}`);
  expect(await downloadOf(page, COMMON_TEXT.downloadPicture)).toContain(
    say(BOARD.across({ word, square: `H${number}` })),
  );
  await fill(page, { [COMMON_TEXT.word]: 'abcdef', [GAME_TEXT.row]: 'b', [GAME_TEXT.column]: '13' });
  await see(page, say(BOARD.runsOff({ word: '"ABCDEF"', square: 'B13' })));

  await go(page, '');
  await page.reload();
  await press(page, BACKUP_TEXT.backUp);
  const backup = await downloadOf(page, BACKUP_TEXT.download);
  const other = await site.open();
  speak('en');
  await chooseFile(other, SAVING_TEXT.load, 'backup.json', backup);
  await isIn(other, 'fr');
  await switchTo(other, 'nl');
  await press(other, START_TEXT.startGame);
  expect(await valueOf(other, SETUP_TEXT.edition)).toBe('english');
});

test('a typed move is read in the coordinates of the page, and an address in the standard ones', async () => {
  speak('fr');
  const board = ['15', '15', '15', '15', '15', '15', '15', '5CAT7', '15', '15', '15', '15', '15', '15', '15'];
  const page = await site.open({ locale: 'fr' }, `${site.address}#/find/${board.join('/')}+AEINRST/+0/0+0`);
  await fill(page, { [FINDER_TEXT.wordsThatContain]: 'cats' });
  await press(page, FINDER_TABS.analysis);
  await fill(page, { [ANALYSIS_TEXT.yourMove]: 'H6 CATS' });
  await press(page, ANALYSIS_TEXT.add);
  await press(page, ANALYSIS_TEXT.added({ move: 'H6 CATS' }));
});

test('only the language in use is downloaded, and it works offline and after an update', async () => {
  speak('pl');
  const host = await staticHost();
  const page = await site.open({ locale: 'pl', serviceWorkers: 'allow' }, host.address);
  try {
    await isKept(page);
    expect(catalogsIn(host.sent.keys())).toEqual(['pl']);
    await switchTo(page, 'de');
    await page.reload();
    await isIn(page, 'de');
    await page.evaluate(
      'window.updated = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done)); 0',
    );
    host.update();
    host.sent.clear();
    await page.evaluate(
      'navigator.serviceWorker.ready.then((each) => each.update()).then(() => updated).then(() => {})',
    );
    expect(catalogsIn(host.sent.keys())).toEqual(['de']);
  } finally {
    host.stop();
  }

  site.expectErrors(CUT_OFF);
  await page.reload();
  expect(await page.locator('script').getAttribute('src')).toBe('v-next/page.js');
  await press(page, START_TEXT.playComputer);
  await see(page, say(BOT_NAMES.casual));
  await pick(page, 'fr');
  await see(page, LANGUAGE_TEXT.notDownloaded({ name: 'Français' }));
  await page.reload();
  await isIn(page, 'de');
});

test('a language works offline after one visit', async () => {
  const host = await staticHost();
  const page = await site.open({ locale: 'es-MX', serviceWorkers: 'allow' }, host.address);
  await isKept(page).finally(host.stop);
  site.expectErrors(CUT_OFF);
  await page.reload();
  await isIn(page, 'es');
});

test('a language that cannot be downloaded leaves the page in English, which says so', async () => {
  site.expectErrors(CUT_OFF);
  const page = await site.open({ locale: 'fr' });
  await page.route('**/locale-*', (route) => route.abort());
  await page.reload();
  await see(page, LANGUAGE_TEXT.notDownloaded({ name: 'Français' }));
  await press(page, START_TEXT.startGame);
  await page.unroute('**/locale-*');
  await press(page, COMMON_TEXT.tryAgain);
  speak('fr');
  await isIn(page, 'fr');
  await see(page, SETUP_TEXT.newBoardGame);
});

test('in a hosted game each player reads their own language', async () => {
  speak('fr');
  const ann = await site.open({ locale: 'fr' }, `${site.address}#/online`);
  await press(ann, SETUP_TEXT.addPlayer);
  await fill(ann, { [ONLINE_TEXT.yourName]: 'Ann', [SETUP_TEXT.playerIs({ number: 3 })]: 'casual' });
  await press(ann, SETUP_TEXT.getLink);
  const link = await valueOf(ann, ONLINE_TEXT.sendThisLink);
  speak('pl');
  const bob = await site.open({ locale: 'pl' }, link);
  await fill(bob, { [ONLINE_TEXT.yourName]: 'Bob' });
  await press(bob, ONLINE_TEXT.joinGame);

  speak('fr');
  await fill(ann, { [COMMON_TEXT.word]: 'abcdef', [GAME_TEXT.row]: 'B', [GAME_TEXT.column]: '13' });
  await Promise.all([ann.waitForResponse(/actions$/), press(ann, GAME_TEXT.makeMove)]);
  await see(ann, say(BOARD.runsOff({ word: '"ABCDEF"', square: 'B13' })));
  await press(ann, GAME_TEXT.swap);
  for (const place of [0, 1]) await ann.locator('dialog .slot').nth(place).click();
  await press(ann, GAME_TEXT.exchangeCount({ count: 2 }));
  for (const [page, language] of [
    [ann, 'fr'],
    [bob, 'pl'],
  ] as const) {
    speak(language);
    await see(page, say(NEWS.exchanged({ name: 'Ann', count: 2 })));
    await see(page, say(BOT_NAMES.casual));
  }
  site.expectErrors(/status of 4/);
  await go(bob, `online/${'a'.repeat(link.split('/').at(-2)!.length)}`);
  await see(bob, say(SERVER.noSuchGame));
});

test("a notification is in the device's language, with the page closed, also after a switch", async () => {
  const title = NOTICES.yourTurn({ others: listText(['Ann', 'Casual bot']) });
  const notice = JSON.stringify({ id: 'game', title, body: NOTICES.youBegin, waiting: 1 });
  const first = await site.open({ locale: 'nl', serviceWorkers: 'allow' });
  const context = first.context();
  await isKept(first);
  await first.close();
  const expectNoticeIn = async (language: Language) => {
    const shown = await context.serviceWorkers()[0].evaluate(`new Promise((resolve) => {
      registration.showNotification = async (title, { body, lang }) => resolve([title, body, lang]);
      dispatchEvent(Object.assign(new Event('push'), { data: { json: () => (${notice}) }, waitUntil() {} }));
    })`);
    speak(language);
    const ownTitle = NOTICES.yourTurn({ others: listText(['Ann', BOT_NAMES.casual]) });
    expect(shown).toEqual([say(ownTitle), say(NOTICES.youBegin), language]);
  };
  await expectNoticeIn('nl');
  const second = await context.newPage();
  await second.goto(site.address);
  await switchTo(second, 'de');
  await second.close();
  await expectNoticeIn('de');
});

test.each(ALL_LANGUAGES)(
  'tour in %s: every screen fits a phone',
  async (language) => {
    speak(language);
    site.expectErrors(/status of 4/);
    expect(
      await tour(language, (address) => site.open({ ...PHONE, colorScheme: 'light', locale: language }, address)),
    ).toEqual([]);
  },
  300_000,
);
