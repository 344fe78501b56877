// A worker thread of the server: all that could hold up the requests of other games.
import { chainTerms, computerInChain, startChain, stepChain } from '../session/hosted-chain';
import { computerInGame } from '../session/hosted-game';
import { orRefusal, type Refusal } from '../support/errors';

const JOBS = { computerInGame, computerInChain, chainTerms, startChain, stepChain };

export type Jobs = typeof JOBS;
export type Outcome<Value> = { ok: true; value: Value } | Refusal;

/** An error would lose its code on the way back, so a refusal is returned. */
export default function perform({ job, args }: { job: keyof Jobs; args: never[] }): Outcome<unknown> {
  return orRefusal(() => ({ ok: true, value: (JOBS[job] as (...all: never[]) => unknown)(...args) }));
}
