// A full duplicate room, late in its game. Slips are sent on a fixed beat and timed from when they were due, and a
// result from when the round's last slip was due, so a stall counts in full.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import type { DuplicateView, Play } from '../../scrabble';
import { median, report, Scrabble } from '../measure';
import { Server } from './server';

const PLAYERS = 200;
const FIRST_TIMED_ROUND = 16;
const BURST_MS = 1000;
/** Players take longer than this to think, so that the server is at rest when their slips come. */
const THINKING_MS = 500;

/** One device's stream. It does not parse its updates, since the server shares this machine. */
class Device {
  updates = 0;
  latest = '';
  #wake = (): void => {};

  constructor(readonly token: string) {}

  async connect(server: Server, id: string): Promise<void> {
    const stream = await server.open(`/${id}/events`, this.token);
    if (stream.statusCode !== 200) throw new Error(`A stream was refused with ${stream.statusCode}.`);
    const parser = createParser({
      onEvent: ({ data }) => {
        [this.latest, this.updates] = [data, this.updates + 1];
        this.#wake();
      },
    });
    stream
      .setEncoding('utf8')
      .on('data', parser.feed)
      .on('error', () => {});
  }

  /** Resolves to the time at which the stream showed that. */
  async shows(pattern: RegExp): Promise<number> {
    while (!pattern.test(this.latest)) await new Promise<void>((resolve) => (this.#wake = resolve));
    return performance.now();
  }
}

function playsIn({ grid, rack }: DuplicateView): Play[] {
  const board = Scrabble.Board.parse(grid.map((row) => row.map((tile) => tile ?? '.').join('')).join('\n'));
  return Scrabble.findPlays(board, rack, { limit: PLAYERS });
}

interface Timing {
  readonly answersMs: number[];
  readonly resultMs: number;
  readonly updates: number;
}

async function playRound(server: Server, id: string, devices: Device[], round: number): Promise<Timing> {
  const [host, ...players] = devices;
  const path = `/${id}/actions`;
  const { view } = await server.call<{ view: DuplicateView }>(path, host.token, { action: { round, start: true } });
  await Promise.all(devices.map((device) => device.shows(/"phase":"running"/)));
  const plays = playsIn(view);
  const burstMs = round < FIRST_TIMED_ROUND ? 0 : BURST_MS;
  if (burstMs > 0) await sleep(THINKING_MS);
  for (const device of devices) device.updates = 0;
  const results = Promise.all(devices.map((device) => device.shows(/"phase":"(waiting|over)"/)));
  const start = performance.now();
  const dueAt = (player: number): number => start + (player * burstMs) / PLAYERS;
  const answersMs = await Promise.all(
    players.map(async ({ token }, player) => {
      await sleep(dueAt(player) - start);
      const response = await server.open(path, token, { action: { round, move: plays[player % plays.length] } });
      const answer = await text(response);
      if (response.statusCode !== 200) throw new Error(`${response.statusCode} ${answer}`);
      return performance.now() - dueAt(player);
    }),
  );
  const resultMs = Math.max(...(await results)) - dueAt(PLAYERS - 1);
  return { answersMs, resultMs, updates: devices.reduce((sum, { updates }) => sum + updates, 0) };
}

async function playRoom(server: Server): Promise<void> {
  const asked = { kind: 'duplicate', name: 'Host' };
  const { id, token, invite } = await server.call<Record<string, string>>('', undefined, asked);
  const start = performance.now();
  const joined = await Promise.all(
    Array.from({ length: PLAYERS }, (_, at) => {
      const body = { invite, name: `Player ${at + 1}`, key: randomBytes(32).toString('hex') };
      return server.call<{ token: string }>(`/${id}/join`, undefined, body);
    }),
  );
  report(`${PLAYERS} join a duplicate room at once`, performance.now() - start, 'ms');
  const devices = [{ token }, ...joined].map((seat) => new Device(seat.token));
  await Promise.all(devices.map((device) => device.connect(server, id)));

  const rounds: Timing[] = [];
  while (!devices[0].latest.includes('"phase":"over"'))
    rounds.push(await playRound(server, id, devices, rounds.length + 1));
  const timed = rounds.slice(FIRST_TIMED_ROUND - 1);
  if (timed.length === 0) throw new Error(`This game had only ${rounds.length} rounds. Run it again.`);
  const answersMs = timed.flatMap((round) => round.answersMs);
  const load = loadavg()[0].toFixed(1);
  console.log(
    `${PLAYERS} slips in a second, in rounds ${FIRST_TIMED_ROUND} to ${rounds.length}, at a load of ${load}:`,
  );
  report('  A slip is answered: the median', median(answersMs), 'ms');
  report('  The slowest answer', Math.max(...answersMs), 'ms', 300);
  report(
    '  Everyone has the result: the slowest round',
    Math.max(...timed.map(({ resultMs }) => resultMs)),
    'ms',
    1000,
  );
  report('  Updates for each stream in a round', median(timed.map(({ updates }) => updates)) / devices.length, '');
  report("  A player's last update", Buffer.byteLength(devices[1].latest) / 1024, 'KB');
  report("  The server's peak memory", server.peakMegabytes(), 'MB');
}

export async function benchDuplicate(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'scrabble-room-'));
  const server = await Server.start(folder);
  try {
    await playRoom(server);
  } finally {
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}
