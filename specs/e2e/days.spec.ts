import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { workspace } from '../support/command';
import { BOB, gameIn, mockService } from '../support/push';

const DAY_MS = 24 * 3_600_000;

test('a limit of days holds across restarts with nobody looking, and the winner hears of it', async () => {
  const [service, { path }] = [await mockService(), workspace()];
  const first = await service.openLobby(path('0'));
  await first.myGames.subscribe(BOB, service.subscription('b'));
  const { id, room } = await gameIn(first, { daysPerTurn: 3 });
  room.close();

  /** A server on a copy of the folder, which has run for so many days. */
  async function restartAfter(days: number) {
    cpSync(path('0'), path(`${days}`), { recursive: true });
    const file = path(`${days}/scrabble-kit-uptime.txt`);
    writeFileSync(file, `${days * DAY_MS} 0 earlier`.padEnd(79) + readFileSync(file, 'utf8').slice(79));
    return service.openLobby(path(`${days}`));
  }
  try {
    const inTime = await (await restartAfter(2)).room(id);
    expect(inTime.updateFor(0).view).toMatchObject({
      result: null,
      clocks: null,
      turnSecondsLeft: expect.closeTo(86_400, -2),
    });
    inTime.close();

    const late = await restartAfter(4);
    await service.until(() => service.received.length > 0);
    expect(service.received[0].text).toMatch(/^Your game against Ann has ended/);
    expect(await late.myGames.list(BOB)).toMatchObject([{ result: { winners: [1], onTime: true } }]);
  } finally {
    service.stop();
  }
});
