// A worker thread of the server: all that could hold up the requests of other games.
import { chainTerms, computerInChain, startChain, stepChain } from '../../session/hosted-chain';
import { computerInGame } from '../../session/hosted-game';
import type { Action } from '../../session/hosting';
import type { ListLabel } from '../../session/word-lists';
import { orRefusal, type Refusal } from '../../support/errors';
import { storedList } from '../store/word-lists';

function thinkInGame(save: object, level: string, elapsedMs: number, folder: string, list?: ListLabel): Action | null {
  return computerInGame(save, level, elapsedMs, storedList(folder, list));
}

const JOBS = { thinkInGame, computerInChain, chainTerms, startChain, stepChain };

export type Jobs = typeof JOBS;
export type Outcome<Value> = { ok: true; value: Value } | Refusal;

/** An error would lose its code on the way back, so a refusal is returned. */
export default function perform({ job, args }: { job: keyof Jobs; args: never[] }): Outcome<unknown> {
  return orRefusal(() => ({ ok: true, value: (JOBS[job] as (...all: never[]) => unknown)(...args) }));
}
