// A worker thread of the match command.
import { Piscina } from 'piscina';
import { playPair, type MatchSettings, type FinalScores } from '../../computer/match';
import type { EditionSpec } from '../../editions/spec';
import { Dictionary } from '../../words/dictionary';

export interface MatchWorkerData {
  settings: MatchSettings;
  edition?: string | EditionSpec;
  /** A word list of the user's, joined by spaces. */
  words?: string;
}

export interface MatchTask {
  firstPair: number;
  pairs: number;
}

const { settings, edition, words } = Piscina.workerData as MatchWorkerData;
const dictionary = new Dictionary(words?.split(' '), { edition });

export default function playPairs({ firstPair, pairs }: MatchTask): FinalScores[] {
  return Array.from({ length: pairs }, (_, index) => playPair(settings, firstPair + index, dictionary)).flat();
}
