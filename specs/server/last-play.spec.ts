import { Game } from '../../scrabble';
import type { HostedGames } from '../../src/server/rooms/hosted-games';
import { readRoom, type RoomFacts } from '../../src/server/store/saved-room';
import { Room } from '../../src/server/rooms/room';
import { gameKind } from '../../src/session/kinds/game';
import { snapshotOf } from '../../src/session/snapshot';
import { fixture } from '../support/helpers';
import { moveClock } from '../support/repeatable/clock';

test('a hosted clock that runs out on a play that went out accepts it, with nobody asking', async () => {
  const rules = { challenge: 'double', minutes: 3, overtimeMinutes: 0 } as const;
  const game = Game.fromPosition(fixture('boards/going-out-behind.cgp').toString(), { rules });
  const seats = game.players.map(({ name }) => ({
    name,
    computer: null,
    isTaken: true,
    tokenHashes: [],
    person: null,
  }));
  const facts: RoomFacts = {
    kind: 'game',
    rules,
    seats,
    revision: 0,
    uptimeMs: 0,
    inviteHash: null,
    rematch: null,
    changedAt: 0,
    isHeld: false,
    moved: [],
    another: null,
    messages: [],
    standing: null,
  };
  let stored = '';
  const world = {
    games: {} as HostedGames,
    now: Date.now,
    write: async (text: string) => void (stored = text),
    noteClock: async () => {},
    onRevision: () => {},
    report: () => {},
  };
  const table = new Room(world, facts);
  await table.run(snapshotOf(gameKind, game), null);
  await table.act(0, 0, { move: 'B14 ON' });
  expect(table.updateFor(0).view).toMatchObject({ result: null });

  moveClock(181);
  await new Promise<void>((resolve) => table.watch(resolve));
  const result = { winners: [1], reason: 'went-out' };
  expect(table.updateFor(0)).toMatchObject({ revision: 2, view: { result } });
  expect(Game.fromJSON(readRoom(stored).save).result).toEqual(result);
});
