// Whether slow work in some games holds up another. Each case returns its longest wait, in milliseconds.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from './client';
import { boardGame, wordChain, type Scenario } from './scenarios';
import type { Server } from './server';

export const EXPERTS = 30;
const REPLIES = 5;
const BETWEEN_WORDS_MS = 100;

async function begun(server: Server, scenario: Scenario): Promise<Client> {
  const client = new Client(scenario);
  await client.begin(server);
  return client;
}

/** From a person's move until the beginner's reply is on their stream, which includes the computer's usual pause. */
export async function beginnerBehindExperts(server: Server): Promise<number> {
  const beginner = await begun(server, boardGame('beginner'));
  const experts = await Promise.all(Array.from({ length: EXPERTS }, () => begun(server, boardGame('expert'))));
  let longest = 0;
  for (let reply = 0; reply < REPLIES; reply++) {
    // Any expert that has replied is put back in the queue.
    await Promise.all(experts.filter(({ canMove }) => canMove).map((expert) => expert.move(server)));
    const start = performance.now();
    await beginner.move(server);
    await beginner.reply();
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

/** The answers to an English chain's words, until another has its first word. The server must not have used Polish. */
export async function chainWhilePolishOpens(server: Server): Promise<number> {
  const english = await begun(server, wordChain('english'));
  await english.move(server);
  let isOpen = false;
  const opening = begun(server, wordChain('polish'))
    .then((polish) => polish.move(server, { move: 'dom' }))
    .finally(() => (isOpen = true));
  let longest = 0;
  while (!isOpen) {
    await sleep(BETWEEN_WORDS_MS);
    const start = performance.now();
    longest = Math.max(longest, (await english.move(server)) - start);
  }
  await opening;
  return longest;
}
