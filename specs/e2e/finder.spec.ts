// The word finder, the analysis, the review, looking words up, and one's own word list.
import type { Page } from 'playwright-core';
import { formatCGP, formatGCG, Game } from '../../scrabble';
import { workspace } from '../support/command';
import { fixture, playedGame } from '../support/helpers';
import { startHost } from '../support/host';
import {
  chooseFile,
  expectInView,
  expectSound,
  fill,
  ON_ITS_SIDE,
  PHONE,
  press,
  reopen,
  see,
  servedPage,
  square,
  startGame,
} from './browser';

const site = servedPage();
const CAT = '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15';
const finderAt = (cgp: string, device = {}) => site.open(device, `${site.address}#/find/${cgp.replaceAll(' ', '+')}`);
const label = (page: Page, name: string) => square(page, name).getAttribute('aria-label');
const firstRow = (page: Page, text: string | RegExp) =>
  page.locator('.moves tbody tr:first-child', { hasText: text }).waitFor();

function lineOf(game: Game) {
  const players = [game.players[game.turn], game.players[1 - game.turn]];
  return formatCGP({
    board: game.board,
    racks: [players[0].rack.join(''), ''],
    scores: players.map(({ score }) => score),
  });
}

test('a typed position has its plays, which can be sorted, filtered, previewed, played and shared', async () => {
  const page = await site.open();
  await press(page, 'Find plays');
  await square(page, 'G8').click();
  await page.keyboard.type('cqt');
  await see(page, 'Not in the word list: CQT');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('a?t\nuuvviis');
  await firstRow(page, /VIS|VIVS|CATS|CaTS/);
  expect(await label(page, 'H8')).toMatch(/blank as A/);
  await fill(page, { Sort: 'equity' });
  await firstRow(page, 'exchange');
  await fill(page, { 'Words that contain': 'cats' });
  await firstRow(page, '8G CATS');
  await page.getByRole('button', { name: '8G CATS', exact: true }).hover();
  await page.locator('.tile.pending').waitFor();
  await expectSound(page, 'finder');
  await press(page, '8G CATS');
  await press(page, 'Play it');
  await page.reload();
  expect([await label(page, 'J8'), await page.getByLabel('Rack', { exact: true }).inputValue()]).toEqual([
    'J8, S, 1 point',
    'IIUUVV',
  ]);

  const friend = await site.open({}, page.url());
  await press(friend, 'Position');
  expect(await friend.getByLabel('As a CGP line').inputValue()).toBe(
    `${CAT.replace('6CAT6', '6CaTS5')} IIUUVV/ 5/0 0 ld english;`,
  );
  await expectSound(friend, 'position');
  await press(friend, 'Clear');
  await press(friend, 'Undo');
  await press(friend, 'Play on against the computer');
  await see(friend, "Player's turn");
  expect(await label(friend, 'J8')).toBe('J8, S, 1 point');
});

test.each([
  ['upright', PHONE],
  ['on its side', ON_ITS_SIDE],
])('on a phone %s, it is all tapped in, in Spanish', async (_, device) => {
  const page = await finderAt('', device);
  await press(page, 'Position');
  await fill(page, { Edition: 'spanish' });
  const tap = async (...keys: string[]) => {
    for (const name of keys)
      await page
        .getByRole('group', { name: /Letters for/ })
        .getByRole('button', { name, exact: true })
        .tap();
  };
  await press(page, 'Plays');
  await square(page, 'G8').tap();
  await tap('CH', 'O', 'RR', 'O', 'Blank');
  await page.getByLabel('Rack', { exact: true }).tap();
  await tap('S', 'C', 'H', 'A', 'E', 'Ñ', 'Blank');
  await see(page, /^Best: /);
  expect([await label(page, 'J8'), await page.getByLabel('Rack', { exact: true }).inputValue()]).toEqual([
    'J8, blank as O',
    'SC[H]AEÑ?',
  ]);
  await expectInView(page, '.board', 'input.rack', '.status', '.letter-pad');
  await expectSound(page, 'pad');
  await tap('Done');
  await page.locator('.moves tbody button').nth(6).tap();
  await page.locator('.tile.pending').first().waitFor();
  await expectInView(page, '.board');
  await expectSound(page, 'plays');
});

test('bad input is explained, and loses nothing', async () => {
  const page = await finderAt(`${CAT} S/ 0/0 0`);
  await firstRow(page, 'SCAT');
  await fill(page, { Rack: 'ab3' });
  await see(page, /A rack must be/);
  await fill(page, { Rack: 'zzoo' });
  await see(page, /2 of Z, but the set has 1. So these have only their scores/);
  await fill(page, { Rack: '????' });
  await see(page, 'This edition has 2 blanks');
  await page.goto(`${site.address}#/find/15/nonsense%`);
  await see(page, 'The position in that link cannot be read');
  expect(await label(page, 'G8')).toBe('G8, C, 3 points');
  await press(page, 'Position');
  await fill(page, { 'Paste a CGP line or a board': `${CAT} É/ 0/0 0 lex FRA20;`.replace('É', 'K') });
  await press(page, 'Load');
  expect(await page.getByLabel('Edition', { exact: true }).inputValue()).toBe('french');
});

test('winning chances sharpen, and leaving ends the work', async () => {
  const page = await finderAt(
    lineOf(playedGame({ seed: 3, rules: 'tournament' }, ({ history }) => history.length === 8)),
    PHONE,
  );
  await firstRow(page, /\d/);
  await press(page, 'Analysis');
  const deals = async () => Number((await page.getByText(/Estimated from/).innerText()).replace(/\D/g, ''));
  const first = await deals();
  while ((await deals()) <= first) await page.waitForTimeout(100);
  await page.locator('.moves tbody button').first().tap();
  await page.locator('.tile.pending').first().waitFor();
  await expectSound(page, 'analysis');
  expect(page.workers().length).toBeGreaterThan(1);
  await page.getByRole('link', { name: 'scrabble-kit' }).click();
  while (page.workers().length > 1) await page.waitForTimeout(100);
});

test("an endgame's line can be stepped through", async () => {
  const game = playedGame({ seed: 5, rules: 'tournament' }, (each) => each.tilesRemaining() === 0);
  const page = await finderAt(lineOf(game), { colorScheme: 'dark' });
  await press(page, 'Analysis');
  await see(page, 'Endgame, proven');
  const down = await page.locator('.board .tile').count();
  await page.getByRole('list', { name: "The endgame's line" }).getByRole('button').nth(1).click();
  await page.locator('.tile.pending').first().waitFor();
  expect(await page.locator('.board .tile:not(.pending)').count()).toBeGreaterThan(down);
  await expectSound(page, 'endgame');
});

/** Its proof takes far more searches than are made before any helper is called. */
const TWO_BLANKS_TO_COME =
  'I3FAENAS5/BLIVE4Q5/E1TINCAL1U2W2/XU1V5I2O2/1N1E5BI1O2/TA1ROK4G1D2/OU2POZ3G1S2/L4WAIT1SEMIE/AH10E2/NY10N2/ED13/1R12C/1O6THRIFTY/1SLOETREE5A/7MARID2N OEJPDGR/??AU 310/424 0';

test("the page is isolated, so that an endgame's threads share their search", async () => {
  const page = await finderAt(TWO_BLANKS_TO_COME);
  expect(await page.evaluate('crossOriginIsolated')).toBe(true);
  // This gives any machine three cores, and reports a helper's answer, which it gives only with the shared table.
  const spy = `Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 });
    self.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener('message', ({ data }) => typeof data === 'boolean' && console.log('helped'));
      }
    };`;
  await page.context().route('**/v-*/worker.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: spy + (await response.text()) });
  });
  await page.reload();
  await Promise.all([page.waitForEvent('console', (message) => message.text() === 'helped'), press(page, 'Analysis')]);
  await page.getByRole('list', { name: "The endgame's line" }).waitFor();
});

test('a review has the result, the chances, the misses and the challenges, and keeps its place', async () => {
  const game = new Game({ players: ['Ann', 'Bob'], seed: 7, drawOrder: 'TACQZEE', rules: { challenge: 'single' } });
  game.play('8H TCA');
  game.challenge();
  game.pass();
  game.play('8H CAT');
  game.resign();
  const page = await reopen(await site.open(), JSON.stringify(game), 'study');
  await see(page, 'Bob resigned. Ann wins!');
  await see(page, 'Judged by the built-in word list.');
  await page.getByRole('button', { name: /^Turn 1: 8H TCA.*challenged off$/ }).waitFor();
  await press(page, /^Turn 3: 8H CAT for 10 ?Better: .* lost$/);
  await page.reload();
  await see(page, 'Turn 3 of 3: Ann');
  await page.getByRole('img', { name: 'Winning chances, turn by turn' }).click({ position: { x: 40, y: 40 } });
  await see(page, 'This play was challenged off.');
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await see(page, 'Game over');
});

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
])('words are looked up on %s', async (_, device) => {
  const page = await site.open(device);
  await press(page, 'Look up words');
  await fill(page, { 'A word, or your tiles': 'cat' });
  await see(page, 'CAT is valid, and its tiles are worth 5');
  await see(page, 'feline');
  expect(await page.locator('.hooks dd').allInnerTexts()).toEqual(['S', 'E S']);
  await expectSound(page, 'look-up');
  await fill(page, { 'A word, or your tiles': 'qz?u', Length: '4', Pattern: 'q*' });
  await page.reload();
  await press(page, /^QUiZ 21 points, with a blank as I/);
  await see(page, 'QUIZ is valid');
  await page.getByText('Word judge').click();
  await fill(page, { 'All the words of a play': 'cat, tca' });
  await press(page, 'Judge');
  await see(page, 'The play is not acceptable.');
});

test('look-up filters by letters, vowels, anagrams and probability, and its address keeps them', async () => {
  const page = await site.open(PHONE, `${site.address}#/words`);
  await page.getByText('More filters').click();
  await fill(page, {
    Length: '7',
    Includes: 'nt',
    Vowels: '4-',
    'Words from its tiles': '2',
    'Likeliest, by rank': '1-2',
  });
  await see(page, '2 words');
  await page.reload();
  await see(page, /OTARINE/);
  await expectSound(page, 'look-up-filters');
  await fill(page, { Vowels: 'many' });
  await see(page, /Vowels must be a number, or a range/);
});

test('look-up keeps an edition from a file through a linked word, a reload and a later visit', async () => {
  const page = await site.open({}, `${site.address}#/words`);
  await page.getByText('English, with the built-in word list').click();
  await fill(page, { Edition: 'file' });
  await page.locator('input[type=file]').setInputFiles({
    name: 'house.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ name: 'house', base: 'friends', bingoBonus: 10 })),
  });
  await see(page, 'House, with the built-in word list');
  await fill(page, { 'A word, or your tiles': 'tca' });
  await press(page, /^CAT 6/);
  await see(page, 'CAT is valid, and its tiles are worth 6');
  await page.reload();
  await see(page, 'CAT is valid, and its tiles are worth 6');
  await see(await site.open({}, page.url()), 'CAT is valid, and its tiles are worth 6');
  await page.goto(`${site.address}#/words/tiles=act&edition=%7Bnonsense`);
  await see(page, 'The edition in that link cannot be read.');
  await see(page, 'ACT is valid, and its tiles are worth 6');
  await page.getByText('House, with the built-in word list').click();
  await press(page, 'Add your own');
  await see(page, 'Choose a word list');
  await press(page, 'Cancel');
  expect(await page.getByLabel('Edition', { exact: true }).inputValue()).toBe('file');
});

test('on a phone, look-up has the judge and the list above its hundreds of words', async () => {
  const page = await site.open(PHONE, `${site.address}#/words/tiles=retain%3F`);
  await see(page, 'These are the first 500.');
  await expectInView(page, 'summary:text("Word judge")', 'summary:text("built-in word list")');
  await expectSound(page, 'many-words');
  await page.getByText('built-in word list').click();
  await expectSound(page, 'look-up-list');
});

test('your own list serves games, the finder and reviews, and a game outlives it', async () => {
  site.expectErrors(/404/);
  const page = await site.open(PHONE);
  await page.getByRole('link', { name: 'Word lists' }).click();
  await chooseFile(page, 'Choose a word list', 'two.csv', 'cat,dog\nhen,pig\nowl,rat\n');
  await see(page, /Which column is the list\? Give its heading, or else its number\./);
  await chooseFile(page, 'Choose a word list', 'club.txt', Buffer.from('tac\r\nzqe\r\nx-ray\r\ncafé\r\n', 'latin1'));
  await see(page, /Line 4 is not UTF-8/);
  await expectSound(page, 'list-encoding');
  await fill(page, { 'Read as': 'windows-1252' });
  await see(page, 'Read 3 words: CAFE, TAC, ZQE.');
  await see(page, 'line 3');
  await expectSound(page, 'list');
  await press(page, 'Use this list');
  await see(page, 'now use club.txt');

  await page.goto(`${site.address}#/find/${CAT.replace('6CAT6', '15')}+ZQETAC/+0/0+0`);
  await page.reload();
  await firstRow(page, 'ZQE');
  await press(page, 'Analysis');
  await firstRow(page, /%/);

  await page.goto(site.address);
  const record = new Game({ drawOrder: 'TAC', rules: { challenge: 'single' } });
  record.play('8H TAC');
  await chooseFile(page, 'Open a GCG file', 'g.gcg', formatGCG(record));
  await see(page, 'Judged by club.txt (3 words).');
  await fill(page, { 'Word list': '' });
  await see(page, 'Not in the word list: TAC.');
  await fill(page, { 'Word list': (await page.locator('option', { hasText: 'club.txt' }).getAttribute('value'))! });

  await page.goto(site.address);
  await startGame(page);
  const address = page.url();
  await page.goto(`${site.address}#/lists`);
  await press(page, 'Remove club.txt');
  await press(page, 'Remove');
  await page.goto(address);
  await see(page, 'a word list that is not in this browser');
  await press(page, 'Go on with the built-in word list');
  await see(page, "Ann's turn");
});

test("a server's list is offered to every player, and its hosted games keep it", async () => {
  const pairs = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ'].flatMap((first, _, all) => all.map((second) => first + second));
  const first = await startHost(
    '--dictionary pairs.txt --edition german',
    workspace({ 'pairs.txt': pairs.join('\n') }),
  );
  const page = await startGame(await site.open({}, first.address), { Edition: 'german' });
  await press(page, 'Hint');
  await see(page, /^\S\S for \d+ point/);

  const table = await first.game({ edition: 'german', computers: ['strong'] }, []);
  await first.kill();
  const second = await startHost('', first.place);
  const { view, dictionary } = await second.look(table, 0);
  const word = view.rack
    .filter((tile: string) => tile !== '?')
    .slice(0, 2)
    .join('');
  expect([dictionary.name, (await second.act(table, 0, { move: `8H ${word}` })).status]).toEqual(['pairs.txt', 200]);
  await (await second.listen(table)).until((event) => event.view.moves.length === 2);
  await second.act(table, 0, { resign: true });
  await see(
    await site.open({}, `${second.address}#/study/${table.id}/online`),
    'Judged by the list that it was played with',
  );
});

test('a record from another program is reviewed with its graph', async () => {
  const page = await site.open({ colorScheme: 'dark' });
  await chooseFile(page, 'Open a GCG file', 'g.gcg', fixture('gcg/endgame-block.gcg'));
  await page.getByRole('button', { name: /lost$/ }).first().click();
  await press(page, 'Analyse this turn');
  await page.getByRole('row', { name: /\(played\)/ }).waitFor();
  await expectSound(page, 'record');
});

test('a play is chosen and made by keyboard, and an unseen rack does not get in the way', async () => {
  const page = await finderAt(`${CAT} QS/QZ 0/10 0`);
  await page.getByRole('button', { name: '8G CATS' }).press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.type('i');
  await firstRow(page, /QI/);
  expect([await label(page, 'J8'), await page.locator('.moves td:text-is("–"):last-child').count()]).toEqual([
    expect.stringMatching(/, S/),
    0,
  ]);
});

test('on a phone on its side, each candidate stays on one line or two', async () => {
  const page = await finderAt(`${CAT} RETAIN%3F/ 0/0 0`, ON_ITS_SIDE);
  await press(page, 'Analysis');
  await see(page, '±');
  await page.locator('.moves').scrollIntoViewIfNeeded();
  await expectSound(page, 'candidates');
  expect((await page.locator('.moves tbody tr').first().boundingBox())!.height).toBeLessThan(45);
});

describe('the finder', () => {
  const EMPTY = CAT.replace('6CAT6', '15');
  const rackOn = (page: Page) => page.getByLabel('Rack', { exact: true }).inputValue();
  const tiles = (page: Page) => page.locator('.board .tile:not(.pending)').count();
  const shownLine = async (page: Page) => {
    await press(page, 'Position');
    return page.getByLabel('As a CGP line').inputValue();
  };
  const typeAt = async (page: Page, name: string, letters: string) => {
    await square(page, name).click();
    await page.keyboard.type(letters);
  };
  async function addList(page: Page, name: string, words: string) {
    await page.goto(`${site.address}#/lists`);
    await chooseFile(page, 'Choose a word list', name, words);
    await press(page, 'Use this list');
    await see(page, `now use ${name}`);
  }

  test('says what it takes the opponent to hold, and can be told that the set has no blanks', async () => {
    const board =
      '7P3T2A/7A1GORIER/7V3E2E/1NIOBITE2PA2N/4O2D2IS2I/2MAZE4XU2T/1D1SORBENT1R2E/NACH3NOISY3/1F4MEWL5/' +
      '1F3QI1LEAL3/AY5V7/G5KO7/L5HI7/OUTRAGED7/W2EDITS7';
    const page = await finderAt(`${board} NURACJE/UO 352/346 0`, PHONE);
    await see(page, /the opponent is taken to hold (OU\?\?|\?\?OU)\./);
    await expectSound(page, 'unseen');
    await press(page, 'The set has no blanks');
    await page.reload();
    await press(page, 'Analysis');
    await see(page, 'the opponent is taken to hold OU.');
    await see(page, /proven/);
    expect(await shownLine(page)).toMatch(/ 352\/346 0 blanks 0;$/);
    await expectSound(page, 'blanks');
    await press(page, 'Clear');
    expect(await page.getByLabel('Blanks in the set').inputValue()).toBe('0');
    await fill(page, { 'Blanks in the set': '2' });
    expect(await shownLine(page)).toBe(`${EMPTY} / 0/0 0 ld english;`);
  });

  test('goes back to the built-in list when the one in use is removed, and names it', async () => {
    const page = await site.open();
    await addList(page, 'old.txt', 'tac\n');
    await addList(page, 'new.txt', 'tca\n');
    await press(page, 'Remove new.txt');
    await press(page, 'Remove');
    await see(page, 'now use the built-in word list');
    await page.goto(`${site.address}#/find/${EMPTY}+CAT/+0/0+0`);
    await see(page, 'Using the built-in word list.');
    await firstRow(page, /ACT|CAT/);
  });

  test('lays a play once for two taps, and undoes Clear after a reload', async () => {
    const page = await finderAt(`${CAT} QS/ 0/0 0`, PHONE);
    await press(page, '8G CATS');
    const { x, y } = (await page.getByRole('button', { name: 'Play it' }).boundingBox())!;
    // Each is a click of its own, as two slow taps are.
    await page.mouse.click(x + 20, y + 20);
    await page.mouse.click(x + 20, y + 20);
    expect([await tiles(page), await rackOn(page)]).toEqual([4, 'Q']);
    await press(page, 'Done');
    await press(page, 'Clear');
    await page.reload();
    await press(page, 'Undo');
    expect(await shownLine(page)).toBe(`${CAT.replace('CAT6', 'CATS5')} Q/ 6/0 0 ld english;`);
  });

  test("keeps your position through friends' links, edits and later visits", async () => {
    const page = await finderAt(`${CAT} QS/ 0/0 0`, PHONE);
    await firstRow(page, /\d/);
    for (const rack of ['DOG', 'HEN']) {
      await page.goto(`${site.address}#/find/${EMPTY}+${rack}/+0/0+0`);
      await firstRow(page, rack === 'DOG' ? /DOG|GOD/ : /HEN|EH|HE/);
      await fill(page, { Rack: `${rack}S` });
    }
    await page.reload();
    await see(page, 'This position came from a link');
    await expectSound(page, 'link');
    const later = await page.context().newPage();
    await later.goto(`${site.address}#/find`);
    expect(await rackOn(later)).toBe('QS');
    await press(page, 'Back to mine');
    expect([await tiles(page), await rackOn(page)]).toEqual([3, 'QS']);
    await page.goto(`${site.address}#/find/${EMPTY}+HENS/+0/0+0`);
    await press(page, 'Save as new');
    await press(page, 'Save');
    await page.goto(`${site.address}#/find`);
    await page.reload();
    expect(await rackOn(page)).toBe('HENS');
    await press(page, 'Saved');
    await press(page, /^Position 1/);
    expect([await tiles(page), await rackOn(page)]).toEqual([3, 'QS']);
  });

  test('names its list in a link, which is used if it is there and missed if it is not', async () => {
    const page = await site.open();
    await addList(page, 'club.txt', 'tca\n');
    await page.goto(`${site.address}#/find/${EMPTY}+CAT/+0/0+0`);
    await firstRow(page, 'TCA');
    await press(page, 'Position');
    const friend = await site.open({}, await page.getByLabel("This position's address").inputValue());
    await see(friend, 'This position was made with club.txt, which is not in this browser.');
    await fill(friend, { Rack: 'DOG' });
    await firstRow(friend, /DOG|GOD/);

    await page.goto(friend.url());
    await see(page, 'Using the built-in word list.');
    await firstRow(page, /DOG|GOD/);
    await press(page, 'Back to mine');
    await firstRow(page, 'TCA');
  });

  test('lets a filter act only where it is shown', async () => {
    const page = await finderAt(`${CAT} S/ 0/0 0`);
    await press(page, 'Bingos');
    await see(page, 'No play fits the filter.');
    await press(page, 'Analysis');
    await see(page, /^Best by score: .*(SCAT|CATS)/);
    await press(page, 'Plays');
    await press(page, 'Clear');
    await fill(page, { Rack: 'cat' });
    await see(page, /^Best: /);
    await fill(page, { 'Words that contain': 'ta' });
    await see(page, /^Best that fits the filter: .*TA/);
  });

  test('shows no old plays while another language is on its way', async () => {
    const page = await finderAt(`${CAT} S/ 0/0 0`);
    await firstRow(page, /SCAT|CATS/);
    let arrive = () => {};
    const arrival = new Promise<void>((resolve) => (arrive = resolve));
    await page.context().route('**/dictionary-french.*', (route) => arrival.then(() => route.continue()));
    await press(page, 'Position');
    await fill(page, { Edition: 'french' });
    await press(page, 'Plays');
    await see(page, 'Searching');
    expect(await page.locator('.moves').count()).toBe(0);
    arrive();
    await see(page, /^Best: /);
  });

  test.each([
    ['as it stands', 0],
    ['with the sides swapped', 1],
  ])("scores the opponent's reply, typed %s, and keeps your rack", async (_, swaps) => {
    const page = await finderAt(`${CAT} QS/ 0/0 0`);
    await press(page, '8G CATS');
    await press(page, 'Play it');
    await press(page, 'Position');
    if (swaps) await press(page, 'Swap sides');
    await typeAt(page, 'H7', ' ha');
    await page.reload();
    await typeAt(page, 'H9', ' y');
    await see(page, 'Reply: H7 HAY for 9');
    await page.keyboard.type('?');
    await see(page, /Reply: H7 HAy for 5/i);
    await typeAt(page, 'A1', 'zo');
    await press(page, 'Position');
    if (swaps) await press(page, 'Swap sides');
    expect(await shownLine(page)).toMatch(/ Q\/ 6\/5 0 /);
  });

  test('finds the plays of an edition whose leave values cannot be had', async () => {
    site.expectErrors(/ERR_/);
    const page = await finderAt(`${CAT} S/ 0/0 0`);
    await page.context().route('**/leaves-friends.*', (route) => route.abort());
    await press(page, 'Position');
    await fill(page, { Edition: 'friends' });
    await press(page, 'Plays');
    await see(page, 'The leave values could not be downloaded. So these have only their scores.');
    await firstRow(page, /SCAT|CATS/);
  });

  test("keeps the last tile when the letter pad reaches the board's edge", async () => {
    const page = await finderAt('', PHONE);
    await square(page, 'N8').tap();
    for (const name of 'CAT') await page.locator('.letter-pad').getByRole('button', { name, exact: true }).tap();
    await see(page, 'That is the edge of the board.');
    expect(await label(page, 'O8')).toMatch(/^O8, A/);
  });

  test('keeps the board while the arrow keys pass through every edition', async () => {
    const page = await finderAt(`${CAT} QS/E 5/7 0`);
    const line = await shownLine(page);
    const editions = page.getByLabel('Edition', { exact: true });
    const count = await editions.locator('option').count();
    for (let step = 1; step < count; step++) await editions.press('ArrowDown');
    await page.reload();
    await press(page, 'Position');
    await see(page, 'Your position does not fit this edition.');
    for (let step = 1; step < count; step++) await editions.press('ArrowUp');
    expect(await shownLine(page)).toBe(line);
  });
});
