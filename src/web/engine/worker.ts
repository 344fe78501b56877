// The Web Worker. Every rule and every search runs here, so the page never freezes.
import { expose } from 'comlink';
import { load } from '../../editions/packs';
import { offlineMeaning } from '../../meanings/definitions';
import { act, checkInView, checkMove, exportGame, hint, newGame, openGame, termsOf } from './board-game';
import { checkEntry, enter, exportScores, judgeWords, newScores, openScores } from './scorekeeper';
import { analyzeTurn, study } from './study';
import { actInChain, closeChain, newChain, openChain, viewChain } from './word-chain';

async function meaningOf(word: string): Promise<string | undefined> {
  await load(['definitions']);
  return offlineMeaning(word);
}

const CALLS = {
  newGame,
  openGame,
  termsOf,
  checkMove,
  checkInView,
  act,
  hint,
  exportGame,
  newScores,
  openScores,
  checkEntry,
  enter,
  judgeWords,
  exportScores,
  study,
  analyzeTurn,
  newChain,
  openChain,
  viewChain,
  closeChain,
  actInChain,
  meaningOf,
};

export type Calls = typeof CALLS;

expose(CALLS);
