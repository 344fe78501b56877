import { fill, press, see, servedPage, startGame } from './browser';
import { isKept, staticHost } from './static-host';

const site = servedPage();

test('a first visit takes under 1 MB, after which the page can be installed and works offline', async () => {
  const host = await staticHost();
  const page = await site.open({ serviceWorkers: 'allow' }, host.address);
  try {
    await isKept(page);
    const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
    expect([bytes > 900_000, Math.max(bytes, 1_000_000)]).toEqual([true, 1_000_000]);
    const { installabilityErrors } = await (
      await page.context().newCDPSession(page)
    ).send('Page.getInstallabilityErrors');
    // A spec's browser is a private one, which is the only reason against.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  } finally {
    host.stop();
  }

  site.expectErrors(/ERR_|Failed to (load|fetch)/);
  await page.reload();
  await startGame(page, { 'Player 2 is': 'casual' });
  await press(page, 'Hint');
  await see(page, / for \d+ points/);
  await page.keyboard.press('Enter');
  await see(page, /Bob (played|exchanged)/);
  await page.goto(`${host.address}#/find`);
  await fill(page, { Rack: 'quotaes' });
  await see(page, /^Best: /);
});

test('the other English editions and the training screens work offline, without having been used online', async () => {
  const host = await staticHost();
  const page = await site.open({ serviceWorkers: 'allow' }, host.address);
  try {
    await isKept(page);
    await page.clock.install();
    await page.reload();
    const kept = page.waitForResponse(/cities/);
    await page.clock.fastForward(10_000);
    await kept;
  } finally {
    host.stop();
  }

  site.expectErrors(/ERR_|Failed to (load|fetch)/);
  await page.goto(`${host.address}#/find`);
  for (const edition of ['feud', 'friends', 'super']) {
    await press(page, 'Position');
    await fill(page, { Edition: edition, Rack: 'uuvviiw' });
    await press(page, 'Plays');
    await fill(page, { Sort: 'equity' });
    await see(page, /^Best: exchange/);
  }
  await page.goto(`${host.address}#/cards/add/english/QI,RETAINS`);
  await press(page, 'Add these 2 words');
  await see(page, '2 cards are due, of 2.');
  await page.goto(`${host.address}#/puzzle`);
  await press(page, 'Hint');
  await page.goto(`${host.address}#/progress`);
  await see(page, 'Open GCG files');
});

test('an update brings all its own files, keeps a saved game playable offline, and leaves an open tab whole', async () => {
  const host = await staticHost();
  const old = await site.open({ serviceWorkers: 'allow' }, host.address);
  const fresh = await old.context().newPage();
  try {
    await isKept(old);
    await startGame(old, { Edition: 'french' });

    host.update();
    await old.evaluate(
      `window.updated = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve)); 0`,
    );
    host.sent.clear();
    await fresh.goto(host.address);
    await fresh.evaluate(() =>
      navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {}),
    );
    await old.evaluate('updated.then(() => {})');
    expect([...host.sent.keys()].filter((url) => url.includes(host.version))).toEqual([]);
  } finally {
    host.stop();
  }

  site.expectErrors(/ERR_|Failed to (load|fetch)/);
  await fresh.reload();
  expect(await fresh.locator('script').getAttribute('src')).toBe('v-next/page.js');
  await fresh.getByRole('link', { name: /Ann: 0/ }).click();
  await see(fresh, "Ann's turn");
  await old.getByRole('link', { name: 'scrabble-kit' }).click();
  await press(old, 'Play the computer');
  await see(old, 'Your turn');
});
