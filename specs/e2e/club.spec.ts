import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { Game, parseGCG, Scorekeeper, type GameOptions } from '../../scrabble';
import { expectSound, fill, PHONE, press, see, servedPage, square } from './browser';

const site = servedPage();
const DEVICES = [
  ['a laptop', {}],
  ['a phone', PHONE],
] as const;

async function openGame(page: Page, options: GameOptions) {
  const save = JSON.stringify(new Game({ players: ['Ann', 'Bob'], drawOrder: 'CATDOGSAXEEIIO', seed: 1, ...options }));
  await page.evaluate((text) => localStorage.setItem('scrabble-kit:game:kept', text), save);
  await page.goto(`${site.address}#/game/kept`);
}

async function playWord(page: Page, Word: string, Row: string, Column: string) {
  await fill(page, { Word, Row, Column });
  await press(page, 'Make Move');
}

const clockOf = (page: Page, name: string) => page.getByRole('timer', { name: `${name}'s clock` });

test.each(DEVICES)('challenges, a pause and resigning out of turn on %s', async (_, device) => {
  const page = await site.open(device);
  await openGame(page, { players: ['Ann', 'Bob', 'Cy'], rules: { challenge: 'five-point', minutes: 25 } });
  await playWord(page, 'CTA', '8', 'G');
  await page.getByRole('button', { name: 'Challenge CTA' }).waitFor();
  await expectSound(page, 'club-game');
  await press(page, 'Challenge CTA');
  await press(page, 'Challenge');
  await see(page, "CTA is not a word, so Ann's play comes off.");
  await playWord(page, 'AX', '8', 'H');
  await press(page, 'Challenge AX');
  await see(page, 'the play gains 5');
  await press(page, 'Challenge');
  await see(page, 'Bob gains 5');

  await press(page, 'Pause');
  await see(page, /Paused/);
  expect(await page.getByRole('group', { name: /rack/ }).count()).toBe(0);
  await expectSound(page, 'club-paused');
  await press(page, 'Start the clocks again');
  await press(page, 'Resign');
  await see(page, 'That ends the game for everyone.');
  await fill(page, { 'Who gives up': 'Ann' });
  await expectSound(page, 'club-resign');
  await press(page, 'Give up');
  await see(page, 'Ann resigned. Bob wins!');
});

test('a clock ticks, stands still while the game is closed, and runs out', async () => {
  const page = await site.open();
  await page.clock.install();
  await press(page, 'Set up a board game');
  await page.getByText('Challenges and clocks').click();
  await fill(page, { 'Player 1 name': 'Ann', 'Minutes each': '10', 'Overtime minutes': '2' });
  await expectSound(page, 'club-setup');
  await press(page, 'Begin');
  await clockOf(page, 'Ann').waitFor();
  await page.clock.fastForward('02:30');
  await clockOf(page, 'Ann')
    .getByText(/^7:[012]/)
    .waitFor();

  await page.getByRole('link', { name: 'scrabble-kit' }).click();
  await see(page, 'Your games');
  await page.clock.fastForward('59:00');
  await page.getByRole('link', { name: /Ann: 0/ }).click();
  await clockOf(page, 'Ann')
    .getByText(/^7:[012]/)
    .waitFor();
  await page.clock.fastForward('10:00');
  await see(page, 'Ann ran out of time. Player 2 wins!');
  expect(await page.getByRole('row', { name: /^Ann/ }).innerText()).toMatch(/-20\s+-20/);
  await expectSound(page, 'club-lost');
});

test('the computer challenges, and the news of it stays beside its move', async () => {
  const page = await site.open();
  await openGame(page, { rules: { challenge: 'double' }, meta: { computers: [null, 'strong'] } });
  await playWord(page, 'CTA', '8', 'G');
  await see(page, /Bob challenged: CTA is not a word.* Bob (played|exchanged)/);
});

test.each(DEVICES)('keeping score on %s', async (_, device) => {
  const page = await site.open(device);
  const type = (word: string) => fill(page, { Word: word });
  const totals = async (...scores: number[]) => {
    for (const [seat, score] of scores.entries())
      await page.locator('.score').nth(seat).getByText(`${score}`, { exact: true }).waitFor();
  };
  await press(page, 'Keep score');
  await fill(page, { 'Player 1 name': 'Ann', 'Player 2 name': 'Bob' });
  await expectSound(page, 'keep-setup');
  await press(page, 'Begin');

  await square(page, 'G8').click();
  await type('Zap');
  await fill(page, { 'The rack, for a review (optional)': 'zapdogs' });
  await see(page, 'ZAP for 28 points');
  await press(page, 'Enter');
  await totals(28, 0);
  await square(page, 'H8').click();
  await square(page, 'H8').click();
  await type('AZ');
  await see(page, 'That makes 2 of Z');
  await press(page, 'Z is a blank');
  await see(page, 'Not in the word list: AZ.');
  await expectSound(page, 'keep');
  await press(page, 'Enter');
  await totals(28, 1);
  await press(page, 'Challenge');
  await expectSound(page, 'keep-challenge');
  await press(page, 'Let the word list decide');
  await totals(28, 0);
  await press(page, 'Exchange');
  await press(page, '3');
  await see(page, 'Ann exchanged 3 tiles.');

  await page.reload();
  await press(page, 'Edit 8G ZAP');
  await type('ZAPS');
  await see(page, 'ZAPS for 30 points');
  await press(page, 'Save');
  await totals(30, 0);
  await page.getByText('Word judge').click();
  await fill(page, { 'All the words of a play': 'zap az' });
  await press(page, 'Judge');
  await see(page, 'The play is not acceptable.');

  await press(page, 'Finish');
  await fill(page, { "Bob's tiles": 'z' });
  await press(page, 'End the game');
  await page.getByRole('dialog').getByText('That makes 2 of Z').waitFor();
  await expectSound(page, 'keep-finish');
  await fill(page, { "Bob's tiles": 'q' });
  await press(page, 'End the game');
  await see(page, 'Ann cannot have gone out');
  await expectSound(page, 'keep-insist');
  await press(page, 'Count them anyway');
  await totals(40, -10);
  await expectSound(page, 'keep-over');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download GCG')]);
  expect(parseGCG(readFileSync(await file.path()))).toMatchObject({
    warnings: [],
    players: [{ score: 40 }, { score: -10 }],
  });
  await page.getByRole('link', { name: 'Review the game' }).click();
  await see(page, 'Biggest misses');
});

test.each(DEVICES)('mending the mistakes of a table on %s', async (_, device) => {
  const page = await site.open(device);
  const keeper = new Scorekeeper({ players: ['Ann', 'Bob', 'Cy'], rules: { challenge: 'five-per-word' } });
  keeper.play('8H FOX', { rack: 'FOXAB?E' });
  keeper.play('9I NI');
  await page.evaluate((text) => localStorage.setItem('scrabble-kit:scores:kept', text), JSON.stringify(keeper));
  await page.goto(`${site.address}#/scores/kept`);

  await press(page, 'Challenge');
  await fill(page, { 'Who challenges': 'Ann' });
  await page.getByLabel('NI', { exact: true }).uncheck();
  await expectSound(page, 'keep-challenge-words');
  await press(page, 'It stands');
  await see(page, 'Ann challenged, but the play stands. Bob gains 10.');

  await press(page, 'Edit 8H FOX');
  await fill(page, { Word: 'FIX' });
  await see(page, 'FIX for 26 points');
  await expectSound(page, 'keep-edit');
  await press(page, 'X is a blank');
  await fill(page, { Word: 'FLIX' });
  await page.getByRole('button', { name: 'X is a blank', pressed: true }).waitFor();
  await fill(page, { Word: 'FIX' });
  await press(page, 'Save');
  await see(page, "Now: Ann's 8H FIx +10");
  await press(page, 'Undo');
  await see(page, 'Took back the last change.');

  await press(page, 'Edit 9I NI');
  await press(page, 'Insert before');
  await press(page, 'Pass');
  await see(page, "Turn 3 (9I NI) is Bob's, but Cy was to move.");
  await expectSound(page, 'keep-out-of-order');
  await press(page, 'Put it and the later turns in order');
  await see(page, "Now: Cy's 9I NI");
  await press(page, 'Edit pass');
  await press(page, 'Remove');
  await see(page, "Gone: Bob's pass");

  await press(page, 'Finish');
  await page.getByLabel("Ann's tiles").press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await press(page, 'End without counting');
  await see(page, 'Finished.');
  await press(page, 'Penalty');
  await fill(page, { 'Who loses points': 'Cy', For: 'Drawing too many tiles', Points: '30' });
  await expectSound(page, 'keep-penalty');
  await press(page, 'Take the points');
  await see(page, 'Finished. Ann wins!');
  await expectSound(page, 'keep-penalised');
  await page.getByRole('link', { name: 'scrabble-kit' }).click();
  await page.getByText('1 finished game').click();
  await see(page, 'Score sheet, 2 moves, finished');
});
