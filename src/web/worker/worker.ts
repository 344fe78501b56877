// The Web Worker. Every rule and every search runs here, so the page never freezes.
import { expose } from 'comlink';
import { setWording } from '../app/language/wording';
import { setUpMessages } from '../app/set-up-messages';
import { analyzeLive, openTopic } from './analysis';
import { readToLoad, writeBackup } from './backup';
import { lastSlips, scoreSlip } from './duplicate';
import { findMoves } from './finder';
import { GAME_CALLS } from './games';
import { addGraphs, dropList, keepList, readList } from './lists';
import { judgeWords, lookUp, meaningOf, meaningsOf } from './look-up';
import { checkCandidate, checkHolds, checkPlay, playOn } from './side-line';
import { annotate, editionToStudy, study } from './study';

const CALLS = {
  setWording,
  ...GAME_CALLS,
  scoreSlip,
  lastSlips,
  study,
  editionToStudy,
  annotate,
  analyzeLive,
  openTopic,
  checkCandidate,
  checkPlay,
  checkHolds,
  playOn,
  findMoves,
  judgeWords,
  lookUp,
  meaningOf,
  meaningsOf,
  readList,
  keepList,
  dropList,
  addGraphs,
  writeBackup,
  readToLoad,
};

export type Calls = typeof CALLS;

setUpMessages();
expose(CALLS);
