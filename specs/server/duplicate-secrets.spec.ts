// Two rooms that differ only in their secrets are sent the same requests. If any answer differs, a secret is in it.
import fc from 'fast-check';
import { findPlays } from '../../scrabble';
import { boardAfter, sized } from '../support/helpers';
import { startHost, type Host } from '../support/host';
import { keyOf, openRoom, send, SHEET, type OpenRoom } from '../support/room';

const [HOST, ANN, BOB, SPECTATOR] = [0, 1, 2, -1];
const racks = fc.shuffledSubarray([...'ABDEGLMOU'], { minLength: 7, maxLength: 7 });
const moves = fc.constantFrom('pass', 'D7 DRUM', 'D7 BRAG', 'D8 ROD', 'E7 ZED', '1A AT', '-A', 'nonsense');

/** Nothing here starts or closes the round: Cy never answers, and a sheet takes no other top. */
const attempts = fc.array(
  fc.tuple(
    fc.constantFrom(HOST, BOB, SPECTATOR),
    fc.oneof(
      fc.record({ round: fc.constantFrom(1, 2, 2, 3), move: moves }),
      fc.record({ round: fc.constant(2), close: fc.constant(true), top: moves }),
      fc.record({ round: fc.constant(2), changeTop: moves }),
      fc.record({ round: fc.constant(2), rack: racks }),
      fc.record({ round: fc.constant(2), pause: fc.constant(true) }),
    ),
  ),
  { minLength: 4, maxLength: 8 },
);

let host: Host;
beforeAll(async () => void (host = await startHost()));

const playsOf = (rack: string[]) => findPlays(boardAfter(SHEET[0].top), rack, { limit: 2 });

async function beforeRoundTwo(rack: string[], choice: number) {
  const sheet = [SHEET[0], { rack, top: playsOf(rack)[choice] }];
  const room = await openRoom(host, { rules: { sheet, secondsPerRound: null } }, ['Ann', 'Bob', 'Cy']);
  await send(host, room, HOST, { round: 1, start: true });
  await send(host, room, HOST, { round: 1, close: true });
  return room;
}

/** All that everyone but Ann is told, up to and including the save of a game that is then ended early. */
async function heardIn(room: OpenRoom, tried: [number, object][]) {
  const heard = [];
  for (const [seat, action] of tried) heard.push(await send(host, room, seat, action));
  for (const seat of [HOST, BOB, SPECTATOR]) {
    const stream = await host.listen(room, seat);
    heard.push(await stream.until(() => true), await host.look(room, seat));
    heard.push(await host.call(`/${room.id}/save`, { token: room.tokens[seat] }));
    stream.close();
  }
  for (const name of ['Host', 'Bob']) {
    const { games } = await host.call('/my-games', { token: keyOf(name) });
    heard.push({ ...games.find(({ id }: OpenRoom) => id === room.id), id: '', token: '' });
  }
  heard.push(await send(host, room, HOST, { finish: true }), await host.call(`/${room.id}/save`));
  // The Date header follows the real clock.
  return heard.map((answer) => ({ ...answer, headers: { ...answer.headers, date: '' } }));
}

const options = { seed: 2026, numRuns: sized(2, 20) };

test('nobody learns anything of a round that has not started', () =>
  fc.assert(
    fc.asyncProperty(racks, racks, attempts, async (one, other, tried) => {
      const heard = await heardIn(await beforeRoundTwo(one, 0), tried);
      expect(await heardIn(await beforeRoundTwo(other, 1), tried)).toEqual(heard);
    }),
    options,
  ));

test("nobody learns the top, or another's slip, of a round that is open", () =>
  fc.assert(
    fc.asyncProperty(racks, attempts, async (rack, tried) => {
      const heard = [];
      for (const choice of [0, 1]) {
        const room = await beforeRoundTwo(rack, choice);
        await send(host, room, HOST, { round: 2, start: true });
        const { view } = await send(host, room, ANN, { round: 2, move: choice ? playsOf(rack)[0] : '1A ZZZ' });
        expect(view.answered).toBe(1);
        heard.push(await heardIn(room, tried));
      }
      expect(heard[1]).toEqual(heard[0]);
    }),
    options,
  ));
