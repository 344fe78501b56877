// The two levels that play like people: they know only common words, and do not always find the best of those.
import { formsOnly, type WordFilter } from '../analysis/equity/candidates';
import type { MoverView } from '../analysis/view';
import type { Move, Play } from '../board/move';
import { symbolsOf } from '../editions/alphabet';
import { moveGenerator } from '../solver/move-generator';
import { cachedBy } from '../support/cache';
import { shuffled, type Random } from '../support/random';
import { hasWord } from '../words/graph';
import { vocabularyOf, type WordFamiliarity, type WordLevel } from '../words/vocabulary';
import type { WordSet } from '../words/word-set';

const BEGINNER = { vocabulary: 20, leastAim: 7, mostAim: 19 } as const;
const CASUAL = { vocabulary: 35, playsNoticed: 3 } as const;

/** Whether a word list has most everyday words. If not (another language, a lesson's list), the levels know it all. */
const isEveryday = cachedBy((vocabulary: WordFamiliarity) =>
  cachedBy(({ alphabet, graph }: WordSet): boolean => {
    const common = [...vocabulary.commonWords(10)];
    return common.filter((word) => hasWord(graph(), alphabet.spell(word) ?? [])).length > common.length / 2;
  }),
);

function knowing(level: WordLevel, { edition, words }: MoverView, isAllowed: WordFilter): WordFilter {
  const vocabulary = vocabularyOf(edition);
  if (!isEveryday(vocabulary)(words)) return isAllowed;
  const common = vocabulary.commonWords(level);
  return (word) => common.has(word.toLowerCase()) && isAllowed(word);
}

function allPlays(view: MoverView): Play[] {
  return moveGenerator().allPlays(view, view.cells, view.rack);
}

function giveUpTurn({ edition, rack, mostToExchange }: MoverView): Move {
  const exchange = edition.alphabet.write(rack.slice(0, mostToExchange));
  return exchange === '' ? { pass: true } : { exchange };
}

/** Aims at a modest score, and prefers longer words. */
export function beginnerMove(view: MoverView, isAllowed: WordFilter, random: Random): Move {
  const knows = knowing(BEGINNER.vocabulary, view, isAllowed);
  const aim = BEGINNER.leastAim + random(BEGINNER.mostAim - BEGINNER.leastAim + 1);
  const miss = ({ score, word }: Play): number => Math.abs(score - aim) - Math.min(symbolsOf(word).length, 4);
  const known = allPlays(view).filter(({ word }) => knows(word));
  const plays = shuffled(known, random).sort((a, b) => miss(a) - miss(b));
  return plays.find((play) => formsOnly(view.edition, view.cells, play, knows)) ?? giveUpTurn(view);
}

/** Picks at random among the few top-scoring plays whose words it knows. */
export function casualMove(view: MoverView, isAllowed: WordFilter, random: Random): Move {
  const knows = knowing(CASUAL.vocabulary, view, isAllowed);
  const noticed: Play[] = [];
  for (const play of allPlays(view)) {
    if (formsOnly(view.edition, view.cells, play, knows) && noticed.push(play) === CASUAL.playsNoticed) break;
  }
  return noticed.length > 0 ? noticed[random(noticed.length)] : giveUpTurn(view);
}

/** Always the top score, with any word: the yardstick for the other levels. */
export function greedyMove(view: MoverView): Move {
  return moveGenerator().topPlays(view, view.cells, view.rack, 1)[0] ?? giveUpTurn(view);
}
