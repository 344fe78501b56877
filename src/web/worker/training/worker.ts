// The Web Worker of the training screens. It is apart from the engine, so that a first visit need not download it.
import { expose } from 'comlink';
import { setWording } from '../../app/language/wording';
import { setUpMessages } from '../../app/set-up-messages';
import { CARD_CALLS } from './cards';
import { judgeForProgress } from './progress';
import * as puzzles from './puzzles';

const CALLS = {
  setWording,

  judgeForProgress,

  ...puzzles,

  ...CARD_CALLS,
};

export type TrainingCalls = typeof CALLS;

setUpMessages();
expose(CALLS);
