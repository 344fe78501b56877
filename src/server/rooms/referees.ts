// The two kinds of game behind one shape, and which thread does what for each.
import { availableParallelism } from 'node:os';
import { SECOND } from '../../game/play/clock';
import { countedDown } from '../../session/chain-countdown';
import type { ChainMoment } from '../../session/hosted-chain';
import { gameTerms, HostedGame } from '../../session/hosted-game';
import type { Action, AskedTerms, HostedKind, Snapshot, Terms } from '../../session/hosting';
import type { ListLabel } from '../../session/word-lists';
import { storedList } from '../store/word-lists';
import { workerPool } from './workers';

const MOST_THINKING_THREADS = 4;

export interface Referee {
  terms(asked: AskedTerms, players: readonly string[]): Terms | Promise<Terms>;
  start(terms: Terms, players: readonly string[]): Snapshot | Promise<Snapshot>;
  open(terms: Terms, save: object): Snapshot | Promise<Snapshot>;
  /** What the computer to move does; null if its time has run out. */
  think(terms: Terms, save: object, level: string, elapsedMs: number): Promise<Action | null>;
}

function gameReferee(folder: string, offered?: ListLabel): Referee {
  // One core is left for the requests.
  const run = workerPool(Math.min(MOST_THINKING_THREADS, Math.max(1, availableParallelism() - 1)));
  return {
    terms: (asked, players) => gameTerms(asked, players, offered),
    start: (terms, players) => HostedGame.start(terms, players, storedList(folder, terms.dictionary)),
    open: ({ dictionary }, save) => HostedGame.open(save, storedList(folder, dictionary)),
    think: ({ dictionary }, save, level, elapsedMs) => run('thinkInGame', save, level, elapsedMs, folder, dictionary),
  };
}

/** At its deadline, a chain's turn is over already. */
const lastMsInTime = (secondsLeft: number): number => Math.max(0, Math.round(secondsLeft * SECOND) - 1);

/** Chains have a thread of their own, so that a word never waits for the expert. */
function chainReferee(): Referee {
  const run = workerPool(1);
  const snapshotOf = ({ save, view }: ChainMoment): Snapshot => ({
    turn: view.turn,
    isOver: view.result !== null,
    moveCount: view.words.length,
    allowedMs: view.result || view.secondsLeft === null ? Infinity : lastMsInTime(view.secondsLeft),
    news: '',
    save: () => save,
    viewFor: (_, elapsedMs) => countedDown(view, elapsedMs),
    after: async (elapsedMs, act) => snapshotOf(await run('stepChain', save, elapsedMs, act)),
  });
  return {
    terms: (asked, players) => run('chainTerms', asked, players),
    start: async (terms, players) => snapshotOf(await run('startChain', terms, players)),
    open: async (_, save) => snapshotOf(await run('stepChain', save, 0)),
    think: (_, save, level) => run('computerInChain', save, level),
  };
}

export function createReferees(folder: string, offered?: ListLabel): Record<HostedKind, Referee> {
  return { game: gameReferee(folder, offered), chain: chainReferee() };
}
