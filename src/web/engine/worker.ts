// The Web Worker. Every rule and every search runs here, so the page never freezes.
import { ScrabbleError } from '../../support/errors';
import { load } from '../../platform/load';
import { offlineMeaning } from '../../meanings/definitions';
import { act, checkMove, exportGame, hint, newGame, openGame } from './board-game';
import { study } from './study';
import { actInChain, closeChain, newChain, openChain, viewChain } from './word-chain';

async function meaningOf(word: string): Promise<string | undefined> {
  await load(['definitions']);
  return offlineMeaning(word);
}

const CALLS = {
  newGame,
  openGame,
  checkMove,
  act,
  hint,
  exportGame,
  study,
  newChain,
  openChain,
  viewChain,
  closeChain,
  actInChain,
  meaningOf,
};

export type Calls = typeof CALLS;

export interface Request {
  id: number;
  name: keyof Calls;
  args: unknown[];
}

export type Reply = { id: number; result: unknown } | { id: number; failure: string };

self.addEventListener('message', async ({ data: { id, name, args } }: MessageEvent<Request>) => {
  let reply: Reply;
  try {
    reply = { id, result: await (CALLS[name] as (...all: unknown[]) => unknown)(...args) };
  } catch (error) {
    if (!(error instanceof ScrabbleError)) console.error(error);
    reply = { id, failure: (error as Error).message };
  }
  self.postMessage(reply);
});
