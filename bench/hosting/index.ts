// The web command under load. Moves are sent on a fixed beat and timed from when they were due, so a stall counts in full.
import { execFileSync } from 'node:child_process';
import { randomBytes, randomInt } from 'node:crypto';
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, report } from '../measure';
import { Client } from './client';
import { beginnerBehindExperts, chainWhilePolishOpens, EXPERTS } from './fairness';
import { MIX } from './scenarios';
import { Server } from './server';

const GAMES = 500;
const MOVES_A_SECOND = 100;
const SECONDS = 30;
const KILLS = 50;
/** Games start from none to this many moves in, so that the load has every stage of a game. */
const DEEPEST_START = 20;
const AT_ONCE = 20;
const MOST_MEGABYTES = 400;

const percentile99 = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(0.99 * values.length) - 1];

async function forEach(clients: readonly Client[], action: (client: Client) => Promise<unknown>): Promise<void> {
  const queue = clients.values();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const client of queue) await action(client);
    }),
  );
}

class Load {
  readonly clients = Array.from({ length: GAMES }, (_, at) => new Client(MIX[at % MIX.length]));
  #next = 0;

  constructor(
    readonly folder: string,
    public server: Server,
  ) {}

  async deal(): Promise<void> {
    await forEach(this.clients, (client) => client.begin(this.server));
    for (let depth = 1; depth < DEEPEST_START; depth++) {
      const deeper = this.clients.slice((depth * GAMES) / DEEPEST_START).filter(({ canMove }) => canMove);
      await forEach(deeper, (client) => client.move(this.server));
    }
  }

  /** Kills the server and starts another. It returns how many acknowledged moves are gone. */
  async restart(): Promise<number> {
    await this.server.kill();
    this.server = await Server.start(this.folder);
    let lost = 0;
    await forEach(this.clients, (client) => client.reconnect(this.server).then((count) => (lost += count)));
    return lost;
  }

  /** Resolves when the last move is sent, with a promise of the times of each. */
  async send(count: number): Promise<Promise<{ answered: number; shown: number }>[]> {
    const start = performance.now();
    const moves = [];
    for (let sent = 0; sent < count; sent++) {
      const due = start + (sent * 1000) / MOVES_A_SECOND;
      await sleep(Math.max(0, due - performance.now()));
      const move = this.#nextToMove().move(this.server);
      moves.push(move.then((answeredAt) => ({ answered: answeredAt - due, shown: performance.now() - due })));
    }
    return moves;
  }

  async measure(): Promise<void> {
    const streams = this.clients.reduce((sum, { streamCount }) => sum + streamCount, 0);
    console.log(`${GAMES} games and ${streams} streams, with ${readdirSync(this.folder).length - 1} games stored:`);
    const times = await Promise.all(await this.send(SECONDS * MOVES_A_SECOND));
    const answered = times.map((time) => time.answered);
    report("  A person's move is answered: the median", median(answered), 'ms');
    report('  99% of moves are answered within', percentile99(answered), 'ms', 100);
    report('  99% of moves reach every stream within', percentile99(times.map(({ shown }) => shown)), 'ms');
    report("  The server's peak memory", this.server.peakMegabytes(), 'MB', MOST_MEGABYTES);
  }

  /** The games take turns, but one that is waiting for its computer is passed over. */
  #nextToMove(): Client {
    for (let tried = 0; tried < GAMES; tried++) {
      const client = this.clients[this.#next++ % GAMES];
      if (client.canMove) return client;
    }
    throw new Error('Every game is waiting for the server.');
  }
}

async function withLoad(run: (load: Load) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'scrabble-load-'));
  const load = new Load(folder, await Server.start(folder));
  try {
    await load.deal();
    await run(load);
  } finally {
    await load.server.kill();
    rmSync(folder, { recursive: true });
  }
}

export function benchHosting(): Promise<void> {
  return withLoad(async (load) => {
    await load.measure();
    const stored = readdirSync(load.folder).filter((name) => name.endsWith('.json'));
    for (const name of new Array<string[]>(9).fill(stored).flat())
      copyFileSync(join(load.folder, name), join(load.folder, `table-${randomBytes(10).toString('hex')}.json`));
    // The copies must not still be on their way to the disk when moves are timed.
    execFileSync('sync');
    const start = performance.now();
    await load.restart();
    report('A restart, until every stream is back', (performance.now() - start) / 1000, 's');
    await load.measure();

    const { server } = load;
    console.log('Then, on the same server:');
    report(`  A beginner's slowest reply behind ${EXPERTS} experts`, await beginnerBehindExperts(server), 'ms', 1000);
    report("  A chain's slowest word while another opens Polish", await chainWhilePolishOpens(server), 'ms');
    report("  The server's peak memory", server.peakMegabytes(), 'MB', MOST_MEGABYTES);
  });
}

export function benchKills(): Promise<void> {
  return withLoad(async (load) => {
    let [sent, cutOff, lost] = [0, 0, 0];
    for (let kill = 0; kill < KILLS; kill++) {
      const moves = await load.send(randomInt(MOVES_A_SECOND / 2, 1.5 * MOVES_A_SECOND));
      // Only a broken connection may fail a move.
      for (const move of moves)
        move.catch((error: NodeJS.ErrnoException) => (error.code ? cutOff++ : Promise.reject(error)));
      sent += moves.length;
      // The kill falls before, during or after the last move's write.
      await sleep(randomInt(8));
      lost += await load.restart();
    }
    console.log(`${KILLS} kills among ${sent} moves, of which ${cutOff} were cut off before their answer:`);
    report('  Acknowledged moves that were lost', lost, '', 0);
  });
}
