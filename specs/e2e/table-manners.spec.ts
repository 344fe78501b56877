// What players trip on in the board game's page.
import type { Page } from 'playwright-core';
import { Game, parseGCG, type GameOptions } from '../../scrabble';
import { fixture, playedGame } from '../support/helpers';
import {
  chooseFile,
  downloadOf,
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
  startGame,
} from './browser';

const site = servedPage();

function saved(drawOrder: string, moves: string[] = [], options: GameOptions = {}) {
  const game = new Game({ players: ['Ann', 'Bob'], rules: 'tournament', drawOrder, seed: 1, ...options });
  for (const move of moves) game.play(move);
  return JSON.stringify(game);
}
const open = async (save: string, device = {}) => reopen(await site.open(device), save);
const movesIn = async (page: Page) => JSON.parse((await savedGames(page))[0]).moves.length;
const focused = (page: Page) =>
  page.evaluate(() => document.activeElement!.getAttribute('aria-label') ?? document.activeElement!.textContent);
const against = (level: string) => ({ meta: { computers: [null, level] } });

test("hidden racks stay covered after an undo, and out of the game's record and review", async () => {
  const page = await open(saved('CATSQZEDOGUUVV', [], { meta: { racks: 'covered' } }));
  await press(page, "Show Ann's tiles");
  await page.keyboard.type('cat\n');
  await see(page, "Show Bob's tiles");
  await press(page, 'Undo');
  await see(page, "Show Ann's tiles");
  expect(await page.locator('.rack, .tile.pending, .tile-row .letter').count()).toBe(0);

  await reopen(await page.goto(site.address).then(() => page), saved('CATSQZEDOGUUVV', ['8G CAT', '-UU']));
  const record = await downloadOf(page, 'Download GCG');
  expect(parseGCG(record)).toMatchObject({
    events: [{ rack: [...'CAT'] }, { rack: [], count: 2 }],
    pragmas: [],
    warnings: [],
  });
  await page.goto(`${site.address}#/study/kept`);
  await see(page, 'waits for the end of the game');
});

test('against the computer, a record has only your own tiles', async () => {
  const page = await open(saved('CATSQZEDOGUUVV', ['8G CAT', '-UU'], against('casual')));
  const { events, pragmas } = parseGCG(await downloadOf(page, 'Download GCG'));
  expect([events.map(({ rack }) => rack.length), pragmas.map(({ name }) => name)]).toEqual([[7, 0], ['rack1']]);
});

test("an undo in the middle of the expert's turn is heard", async () => {
  const page = await open(saved('CATSQZE', [], against('expert')));
  await fill(page, { Word: 'cat' });
  await press(page, 'Make Move');
  await see(page, 'Bob is thinking');
  await page.waitForTimeout(900);
  await press(page, 'Undo');
  await see(page, 'None yet');
  expect(await movesIn(page)).toBe(0);
});

test('a download that fails is tried again', async () => {
  site.expectErrors(/ERR_FAILED/);
  const page = await site.open();
  for (const pack of ['dictionary.bin.gz', 'leaves.bin.gz'])
    await page.context().route(`**/${pack}`, (route) => route.abort(), { times: 1 });
  await reopen(page, saved('CATSQZE', ['8G CAT'], against('strong')));
  await press(page, 'Try again');
  await see(page, /Could not download.*leaves/);
  await see(page, /Bob (played|exchanged)/);
});

test.each(['Resign', 'Exchange Tiles'])('the dialog of %s closes when the turn changes', async (button) => {
  const page = await open(saved('CATSQZE'));
  await press(page, button);
  await page.getByRole('dialog').waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, 'Make Move');
  await press(other, 'Skip turn');
  await see(page, "Bob's turn");
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('the last scoreless turn warns first, and the end takes the focus', async () => {
  const page = await open(saved('CATSQZE', [...'-----'], { players: ['Sam', 'Sam'] }));
  await press(page, 'Exchange Tiles');
  await see(page, '6 turns in a row with no score, which ends the game');
  await press(page, 'Cancel');
  await press(page, 'Make Move');
  await see(page, 'which ends the game');
  await press(page, 'Skip turn');
  await page.getByRole('region', { name: 'Result' }).waitFor();
  expect(await focused(page)).toBe('Too many turns in a row scored nothing. Sam 2 wins!');
});

test('a double click acts once, and an undo can be redone', async () => {
  const page = await open(saved('CATSQZE', ['-', '-']));
  const twice = (name: string | RegExp) =>
    page.getByRole('button', { name, exact: true }).last().dblclick({ delay: 120 });
  await fill(page, { Word: 'cat' });
  await twice('Make Move');
  await see(page, 'Ann played');
  expect(await page.getByRole('dialog').count()).toBe(0);
  await twice('Undo');
  await see(page, 'Redo');
  expect(await movesIn(page)).toBe(2);
  await press(page, 'Redo');
  await see(page, 'Ann played 8H CAT');
  expect([await movesIn(page), await page.getByText('Redo').count()]).toEqual([3, 0]);

  await page.goto(site.address);
  await startGame(page, { 'Player 1 name': 'Bob' });
  await page.goto(site.address);
  await see(page, /Board game, 0 moves, in progress, \d+ \w+ \d{4}/);
  await press(page, /^Delete Bob/);
  await see(page, 'Delete Bob: 0 · Bob 2: 0 for good?');
  await twice('Delete');
  expect([(await savedGames(page)).length, await page.getByRole('dialog').count()]).toEqual([1, 0]);

  await page.getByRole('button', { name: /^Delete Ann/ }).press('Enter');
  await page.getByRole('button', { name: 'Delete', exact: true }).press('Enter');
  await see(page, 'Each game is kept');
  expect(await focused(page)).toBe('Your games');
});

test.each([
  ['upright', PHONE],
  ['on its side', ON_ITS_SIDE],
])('a phone %s has the board in view with the reason and the rack, or with the verdict', async (_, device) => {
  const page = await open(saved('CATSQZE', [], { rules: { minutes: 25 } }), device);
  await square(page, 'A1').tap();
  await rackTile(page, 'C').tap();
  await see(page, 'must cover the centre');
  await expectInView(page, '.board', '.status', '.rack', '.rack-line > .primary');
  await expectSound(page, 'illegal');
  await reopen(page, JSON.stringify(playedGame({ seed: 7 })), 'study');
  await see(page, 'Turn 1 of');
  await expectInView(page, '.board', '.stepper', '.step .status');
  await expectSound(page, 'verdict');
});

test('a tap may slip, and a stray one does not claim the next tile', async () => {
  const page = await open(saved('CATSQZE'), PHONE);
  const box = (await rackTile(page, 'C').boundingBox())!;
  const touch = await page.context().newCDPSession(page);
  const at = (slip: number) => [{ x: box.x + box.width - 5 + slip, y: box.y + 20 }];
  for (const [type, touchPoints] of [
    ['touchStart', at(0)],
    ['touchMove', at(10)],
    ['touchEnd', []],
  ] as const)
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
  await square(page, 'G8').tap();
  await square(page, 'B2').tap();
  await rackTile(page, 'A').tap();
  await square(page, 'H8').tap();
  await rackTile(page, 'T').tap();
  await square(page, 'I8').tap();
  await see(page, 'CAT for 10');
});

test('a word can be typed whole, through a tile or from one', async () => {
  const page = await open(saved('CATSQZEWEAKTOO', ['8G CAT']));
  for (const [start, typed, word] of [
    ['H6', 'weak', 'WEAK'],
    ['H6', 'wek', 'WEAK'],
    ['I8', 'too', 'TOO'],
  ]) {
    await square(page, start).click();
    await page.keyboard.press('Space');
    await page.locator(`.cursor.down[aria-label^="${start},"]`).waitFor();
    await page.keyboard.type(typed);
    await see(page, `${word} for`);
    await page.keyboard.press('Escape');
  }
});

test('Enter plays after a hint and after a drag, and laying a tile by keyboard keeps the focus', async () => {
  const page = await open(saved('CATSQZESOOEEII', ['8G CAT']));
  await rackTile(page, 'S').dragTo(square(page, 'J8'));
  await page.keyboard.press('Enter');
  await see(page, 'Bob played 8G CATS');
  await press(page, 'Hint');
  await page.locator('.tile.pending').first().waitFor();
  await page.keyboard.press('Enter');
  await see(page, 'Ann played');
  await page.keyboard.press('ArrowUp');
  await rackTile(page, 'O').press('Enter');
  await page.locator('.tile.pending').waitFor();
  expect(await focused(page)).toMatch(/typing across/);
});

test('a file that is chosen twice is read twice', async () => {
  const page = await site.open();
  await chooseFile(page, 'Open a GCG file', 'big.gcg', '#'.repeat(2_000_000));
  await see(page, /big\.gcg: .*1 MB/);
  expect(await page.getByLabel('Open a GCG file').inputValue()).toBe('');
});

test('games move between addresses as files', async () => {
  const first = await open(saved('CATSQZE', ['8G CAT']));
  await first.goto(site.address);
  await press(first, /^Download Ann/);
  const file = await downloadOf(first, 'Download');
  const second = await site.open(PHONE, site.address.replace('127.0.0.1', 'localhost'));
  const load = (name: string, text: string | Buffer) => chooseFile(second, 'Load a saved game', name, text);
  await load('cut.json', file.slice(0, 99));
  await see(second, /cut\.json: .*cut short/);
  for (const name of ['chain-v1.json', 'scores-v1.json'])
    await load(name, fixture(`saves/${name}`)).then(() => see(second, `Loaded ${name}`));
  await load('a.json', `\ufeff${file}\r\n`);
  await see(second, 'Loaded a.json');
  await load('a.json', file);
  await see(second, 'here already');
  await expectSound(second, 'games');
  await second.getByRole('link', { name: /Ann: 10 · Bob: 0/ }).click();
  await see(second, 'Ann played 8G CAT');
});

test('a hint that comes after the turn has passed is dropped', async () => {
  const page = await open(saved('CCQVVWW', [], { meta: { racks: 'covered' } }));
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route('**/leaves.bin.gz', (route) => released.then(() => route.continue()));
  await press(page, /Show/);
  await press(page, 'Hint');
  await press(page, 'Make Move');
  await press(page, 'Skip turn');
  await see(page, 'Ann skipped');
  await press(page, /Show/);
  const loaded = page.context().waitForEvent('requestfinished');
  release();
  await loaded;
  await page.waitForTimeout(1500);
  expect(await page.getByText('Try this').count()).toBe(0);
});

test('four players with clocks and a play to challenge fit a phone, with the rack', async () => {
  const rules = { challenge: 'double', minutes: 25 } as const;
  const page = await open(saved('CAT', ['8G CAT'], { players: ['Ann', 'Bob', 'Cy', 'Di'], rules }), PHONE);
  await see(page, 'Challenge CAT');
  await expectInView(page, '.board-frame', '.report', '.rack');
  await expectSound(page, 'four');
});
