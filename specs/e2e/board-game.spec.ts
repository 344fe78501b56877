import { readFileSync } from 'node:fs';
import { bestPlay, Game, parseGCG } from '../../scrabble';
import { fixture } from '../support/helpers';
import {
  downloadOf,
  expectSound,
  fill,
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
const dealt = (drawOrder: string) =>
  JSON.stringify(new Game({ players: ['Ann', 'Bob'], rules: 'tournament', drawOrder, seed: 1 }));

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
])(
  'a whole game on %s, with its download and review',
  async (_, device) => {
    const page = await site.open(device);
    await expectSound(page, 'start');
    await press(page, 'Instructions');
    await expectSound(page, 'instructions');
    await press(page, 'Close');
    await press(page, 'Set up a board game');
    await see(page, 'New board game');
    await expectSound(page, 'setup');
    await page.goBack();
    await startGame(page);

    const game = new Game({ players: ['Ann', 'Bob'], seed: 7 });
    while (!game.result) {
      const play = bestPlay(game.board, game.players[game.turn].rack)!;
      await fill(page, {
        Word: play.word,
        Row: `${play.row + 1}`,
        Column: `${play.column + 1}`,
        Direction: play.direction,
      });
      await see(page, ` for ${play.score} point`);
      if (game.history.length === 9) await expectSound(page, 'game');
      await press(page, 'Make Move');
      game.play(play);
      await page
        .getByRole('list', { name: 'Moves' })
        .getByRole('listitem')
        .nth(game.history.length - 1)
        .waitFor();
    }
    const result = await page.getByRole('region', { name: 'Result' }).innerText();
    expect(result).toContain(`${game.players[game.result.winners[0]].name} wins!`);
    for (const { name, score } of game.players)
      expect(result).toMatch(new RegExp(`${name}\\s+\\d+\\s+[+-]\\d+\\s+${score}`));
    await expectSound(page, 'end');

    expect(await downloadOf(page, 'Download picture')).toMatch(/^<svg [^]*<title>A board with \w+ (across|down) from/);
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download GCG')]);
    expect(parseGCG(readFileSync(await download.path())).events).toMatchObject(game.history);
    await page.getByRole('link', { name: 'Review the game' }).click();
    await page.getByRole('button', { name: /lost$/ }).first().click();
    await page.getByLabel('Show the better move').check();
    await page.locator('.tile.pending').first().waitFor();
    await press(page, 'Analyse this turn');
    await page.getByRole('row', { name: /\(played\).*%/ }).waitFor();
    await expectSound(page, 'review');
  },
  180_000,
);

test('an invalid move, an exchange, a skip, an undo and a reload', async () => {
  const page = await reopen(await site.open(PHONE), dealt('CATSQZEDOGEEII'));
  await page.getByRole('img', { name: "Bob's rack: 7 tiles, face down" }).waitFor();
  await fill(page, { Word: 'cat', Row: '1', Column: 'A' });
  await press(page, 'Make Move');
  await see(page, 'must cover the centre');
  await press(page, 'Exchange Tiles');
  for (const tile of ['Q', 'Z'])
    await page
      .getByRole('dialog')
      .getByRole('button', { name: `${tile}, 10` })
      .click();
  await expectSound(page, 'exchange');
  await press(page, 'Exchange 2');
  await see(page, "Bob's turn");
  await press(page, 'Make Move');
  await press(page, 'Skip turn');
  await see(page, 'Bob skipped');
  await press(page, 'Undo');
  await see(page, "Bob's turn");
  await press(page, 'Hint');
  await see(page, / for \d+ points/);
  const hinted = await page.getByLabel('Word', { exact: true }).inputValue();
  await page.reload();
  await see(page, `${hinted} for`);
  expect(JSON.parse((await savedGames(page))[0]).moves).toMatchObject([{ move: '-QZ' }]);
});

test('tiles can be dragged and tapped, with a live score and a meaning', async () => {
  const page = await reopen(await site.open(), dealt('C?TSQZE'));
  await rackTile(page, 'C').dragTo(square(page, 'G8'));
  await rackTile(page, 'T').click();
  await square(page, 'I8').click();
  await see(page, 'must not leave a gap');
  await rackTile(page, 'blank').dragTo(square(page, 'H8'));
  await expectSound(page, 'blank');
  await press(page, 'A');
  await see(page, 'CAT for 8 points');
  await rackTile(page, 'E').dragTo(rackTile(page, 'S'));
  expect(await page.locator('.rack .letter').allInnerTexts()).toEqual([...'ESQZ']);
  await press(page, 'Make Move');
  await see(page, 'feline');
  expect(await square(page, 'H8').getAttribute('aria-label')).toBe('H8, blank as A');
});

test('it can be played by keyboard alone', async () => {
  const page = await reopen(await site.open(), dealt('CATSQZEBDEEIIO'));
  const keys = async (...all: string[]) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await page.getByRole('grid').waitFor();
  await keys('Tab', 'ArrowLeft', 'c', 'a', 'q', 'Backspace', 't');
  await see(page, 'CAT for 10');
  await keys('Enter');
  await see(page, "Bob's turn");
  await keys('e', 'Escape', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'Space', 'b', 'd');
  await see(page, 'BAD for 6');
  await keys('Enter');
  await see(page, 'Bob played H7 BAD');
});

test('the computer replies', async () => {
  const page = await site.open();
  await startGame(page, { 'Player 2 is': 'expert' });
  await press(page, 'Hint');
  await see(page, / for \d+ points/);
  await press(page, 'Make Move');
  await see(page, 'Bob is thinking');
  await press(page, 'Shuffle');
  await page.reload();
  await see(page, /Bob (played|exchanged)/);
});

test('covered racks wait for their owner, and names stay text', async () => {
  const page = await startGame(await site.open(), { Racks: 'covered', 'Player 1 name': '<img src=x>' });
  expect(await page.getByRole('img', { name: /face down/ }).count()).toBe(2);
  await press(page, "Show <img src=x>'s tiles");
  expect(await page.getByRole('img', { name: /face down/ }).count()).toBe(1);
});

test("two tabs cannot overwrite each other's game", async () => {
  const first = await reopen(await site.open(), dealt('CATSQZE'));
  const [second, third] = [await first.context().newPage(), await first.context().newPage()];
  // This tab misses the news of the other's move, as a sleeping one would.
  await second.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await second.goto(first.url());
  await third.goto(site.address);
  await startGame(third);
  await fill(second, { Word: 'sat' });
  await fill(first, { Word: 'cat' });
  await press(first, 'Make Move');
  await see(first, "Bob's turn");
  await press(second, 'Make Move');
  await see(second, 'another tab');
  await see(second, 'Ann played 8H CAT');
  expect((await savedGames(first)).map((save) => JSON.parse(save).moves.length).sort()).toEqual([0, 1]);
});

test.each([
  ['full', "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }"],
  [
    'forbidden',
    "for (const area of ['localStorage', 'sessionStorage']) Object.defineProperty(window, area, { get() { throw new Error('denied'); } })",
  ],
])('with storage %s, it says so and plays on', async (_, script) => {
  const page = await site.open();
  await page.addInitScript(script);
  await page.reload();
  await startGame(page);
  await see(page, 'storage is full or switched off');
  await press(page, 'Make Move');
  await press(page, 'Skip turn');
  await see(page, "Bob's turn");
});

test('a version-1 save opens, and a damaged one is explained and kept', async () => {
  const page = await reopen(await site.open(), fixture('saves/game-v1.json').toString());
  await square(page, 'D8').getByText('J').waitFor();
  await page.goto(site.address);
  await reopen(page, '{"format":');
  await see(page, 'damaged');
  await page.getByRole('link', { name: 'Back to the start' }).click();
  await see(page, 'A damaged save');
  await expectSound(page, 'saved');
  await startGame(page);
  expect(await savedGames(page)).toContain('{"format":');
});

test('a GCG file can be stepped through, with its notes as text', async () => {
  const page = await site.open();
  const choose = (text: string) =>
    page
      .getByLabel('Open a GCG file')
      .setInputFiles({ name: 'g.gcg', mimeType: 'text/plain', buffer: Buffer.from(text, 'latin1') });
  await choose('not a game');
  await see(page, /Line 1: .* not GCG/);
  await page.goBack();
  await choose(`${fixture('gcg/count-and-rackless.gcg')}#note <b>déjà</b>`);
  await see(page, 'Turn 1 of 4');
  await page.reload();
  for (let step = 0; step < 3; step++) await press(page, 'Next');
  await see(page, 'only partly known');
  expect(await page.getByLabel('Note on this turn').inputValue()).toBe('<b>déjà</b>');
});
