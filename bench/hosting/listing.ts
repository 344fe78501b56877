// Listing one person's games, on a server that stores many of other people's.
import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, report } from '../measure';
import { Client } from './client';
import { boardGame } from './scenarios';
import { Server } from './server';

const OWN_GAMES = 50;
const MOVES = 12;
const STORED = 10_000;
const LISTINGS = 50;

export async function benchListing(): Promise<void> {
  const [folder, key] = [mkdtempSync(join(tmpdir(), 'scrabble-list-')), randomBytes(32).toString('hex')];
  let server = await Server.start(folder);
  try {
    for (let game = 0; game < OWN_GAMES; game++) {
      const client = new Client(boardGame(), key);
      await client.begin(server);
      for (let move = 0; move < MOVES; move++) await client.move(server);
    }
    await server.kill();
    const own = readdirSync(folder).filter((name) => name.startsWith('table-'));
    for (let copy = OWN_GAMES; copy < STORED; copy++)
      copyFileSync(join(folder, own[copy % OWN_GAMES]), join(folder, `table-${randomBytes(10).toString('hex')}.json`));
    // After a restart, none of them is in memory.
    server = await Server.start(folder);
    const times = [];
    for (let listing = 0; listing < LISTINGS; listing++) {
      const start = performance.now();
      const { games } = await server.call<{ games: unknown[] }>('/my-games', key);
      times.push(performance.now() - start);
      if (games.length !== OWN_GAMES) throw new Error(`The list has ${games.length} games.`);
    }
    report(`Listing ${OWN_GAMES} games of ${STORED}: the median`, median(times), 'ms', 50);
    report('  The first after a restart', times[0], 'ms');
    report('  The slowest of the rest', Math.max(...times.slice(1)), 'ms', 50);
  } finally {
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}
