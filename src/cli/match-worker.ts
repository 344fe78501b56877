// A worker thread of the match command.
import { Piscina } from 'piscina';
import { playPair, type MatchSettings, type Scores } from '../computer/match';
import { Dictionary } from '../words/dictionary';

export interface MatchWorkerData {
  settings: MatchSettings;
  /** A word list of the user's, joined by spaces. */
  words?: string;
}

export interface MatchTask {
  firstPair: number;
  pairs: number;
}

const { settings, words } = Piscina.workerData as MatchWorkerData;
const dictionary = new Dictionary(words?.split(' '));

export default function playPairs({ firstPair, pairs }: MatchTask): Scores[] {
  return Array.from({ length: pairs }, (_, index) => playPair(settings, firstPair + index, dictionary)).flat();
}
