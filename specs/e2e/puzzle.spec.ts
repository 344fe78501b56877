import { chooseMove, formatMove, Game, makePuzzle } from '../../scrabble';
import { expectSound, fill, PHONE, press, reopen, see, servedPage, square } from './browser';

const site = servedPage();
const EMPTY = new Array(15).fill(15).join('/');

test('a shared puzzle weighs a wrong move, hints in steps, and is solved on the board', async () => {
  const page = await site.open({}, `${site.address}#/puzzle/at/built-in/${EMPTY}+EINQTTU/+0/0+0`);
  await see(page, 'Find the best bingo.');
  await fill(page, { 'Or type a move': '8G TIE' });
  await press(page, 'Try');
  await see(page, /8G TIE scores 6.*less than the best play/);
  await press(page, 'Hint');
  await press(page, 'Hint');
  await see(page, /starts at .* It is 7 tiles long.$/);
  await expectSound(page, 'puzzle');
  await square(page, 'D8').click();
  await page.keyboard.type('quintet');
  await page.keyboard.press('Enter');
  await see(page, /Solved! 8D QUINTET/);
  await see(page, /QUINTET: .*five/);
  await page.keyboard.press('Enter');
  await page.waitForURL((url) => url.hash.startsWith('#/puzzle/at/') && !url.hash.includes('EINQTTU'));
});

test("the day's puzzle is the library's, and an endgame is played out on a phone", async () => {
  const page = await site.open(PHONE, site.address);
  await page.clock.setFixedTime('2027-01-31T12:00:00Z');
  await page.goto(`${site.address}#/puzzle`);
  await press(page, 'Give up');
  await see(page, `The answer: ${formatMove(makePuzzle({ seed: 20270131 }).answer)}`);

  const { position, answer } = makePuzzle({ seed: 1, kind: 'endgame' });
  await page.goto(`${site.address}#/puzzle/at/built-in/${position.replaceAll(' ', '+')}`);
  await see(page, 'The other rack:');
  await expectSound(page, 'puzzle-endgame');
  await fill(page, { 'Or type a move': formatMove(answer) });
  await press(page, 'Try');
  await see(page, /The computer (plays|passes)/);
});

test('my own misses become puzzles', async () => {
  const page = await site.open({}, `${site.address}#/puzzle/mine`);
  await see(page, 'Finish a game or open a record');
  const game = new Game({ players: ['Ann', 'Bob'], drawOrder: 'EINQTTU', seed: 1 });
  game.play('8G TIE');
  game.play(chooseMove(game));
  game.resign();
  await reopen(page, JSON.stringify(game));
  await page.goto(`${site.address}#/puzzle/mine`);
  await see(page, 'Ann missed this in the game of Ann, Bob.');
  await press(page, 'Give up');
  await press(page, 'Next puzzle');
  await see(page, 'That was the last of your misses.');
});

test('holding Enter on Give up does not skip the answer', async () => {
  const page = await site.open({}, `${site.address}#/puzzle/at/built-in/${EMPTY}+EINQTTU/+0/0+0`);
  await page.getByRole('button', { name: 'Give up' }).focus();
  await page.keyboard.down('Enter');
  await page.locator('button:focus', { hasText: 'Next puzzle' }).waitFor();
  // A key that is down already repeats.
  await page.keyboard.down('Enter');
  expect(await page.evaluate(() => location.hash)).toContain('EINQTTU');
  await see(page, /The answer: .*QUINTET/);
});
