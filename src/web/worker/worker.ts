// The Web Worker. Every rule and every search runs here, so the page never freezes.
import { expose } from 'comlink';
import { analyzeLive } from './analysis';
import { act, checkInView, checkMove, exportGame, gameFrom, hint, newGame, openGame, withList } from './board-game';
import { findMoves } from './finder';
import { dropList, keepList, readList } from './lists';
import { judgeWords, lookUp, meaningOf, meaningsOf } from './look-up';
import { readSavedGame } from './saves';
import { checkEntry, doubtLeftovers, enter, exportScores, newScores, openScores } from './scorekeeper';
import { editionToStudy, study } from './study';
import { actInChain, chainAgain, chainHint, closeChain, newChain, openChain, viewChain } from './word-chain';

const CALLS = {
  newGame,
  openGame,
  gameFrom,
  withList,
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
  doubtLeftovers,
  exportScores,
  study,
  editionToStudy,
  analyzeLive,
  findMoves,
  lookUp,
  meaningsOf,
  readList,
  keepList,
  dropList,
  readSavedGame,
  newChain,
  chainAgain,
  chainHint,
  openChain,
  viewChain,
  closeChain,
  actInChain,
  meaningOf,
};

export type Calls = typeof CALLS;

expose(CALLS);
