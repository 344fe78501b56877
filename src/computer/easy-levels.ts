// The two levels that play like people: they know only common words, and do not always find the best of those.
import { boardWith } from '../board/board';
import type { Move, Play } from '../board/move';
import { findPlays } from '../solver/find-plays';
import { tileName } from '../solver/subracks';
import { shuffled, type Random } from '../support/random';
import type { Dictionary } from '../words/dictionary';
import { commonWords, type WordLevel } from '../words/vocabulary';
import { formsOnly, type WordFilter } from '../analysis/candidates';
import type { View } from '../analysis/view';

const BEGINNER = { vocabulary: 20, leastAim: 7, mostAim: 19 } as const;
const CASUAL = { vocabulary: 35, playsNoticed: 3 } as const;

const isEnglishByDictionary = new WeakMap<Dictionary, boolean>();

/** What is common in English says nothing about a list in another language, or a short one made for a lesson. */
function isEverydayEnglish(dictionary: Dictionary): boolean {
  let isEnglish = isEnglishByDictionary.get(dictionary);
  if (isEnglish === undefined) {
    const words = [...commonWords(10)];
    isEnglish = words.filter((word) => dictionary.isValidWord(word)).length > words.length / 2;
    isEnglishByDictionary.set(dictionary, isEnglish);
  }
  return isEnglish;
}

function knowing(level: WordLevel, { dictionary }: View, isAllowed: WordFilter): WordFilter {
  if (!isEverydayEnglish(dictionary)) return isAllowed;
  const words = commonWords(level);
  return (word) => words.has(word.toLowerCase()) && isAllowed(word);
}

function allPlays(view: View): Play[] {
  return findPlays(boardWith(view), view.rack.map(tileName));
}

function giveUpTurn(view: View): Move {
  const exchange = view.rack.slice(0, view.mostToExchange).map(tileName).join('');
  return exchange === '' ? { pass: true } : { exchange };
}

/** Aims at a modest score, and likes a longer word better than a shorter one. */
export function beginnerMove(view: View, isAllowed: WordFilter, random: Random): Move {
  const knows = knowing(BEGINNER.vocabulary, view, isAllowed);
  const aim = BEGINNER.leastAim + random(BEGINNER.mostAim - BEGINNER.leastAim + 1);
  const miss = ({ score, word }: Play): number => Math.abs(score - aim) - Math.min(word.length, 4);
  const plays = shuffled(
    allPlays(view).filter(({ word }) => knows(word)),
    random,
  ).sort((a, b) => miss(a) - miss(b));
  return plays.find((play) => formsOnly(view.cells, play, knows)) ?? giveUpTurn(view);
}

/** Takes one of the highest scores that it sees. */
export function casualMove(view: View, isAllowed: WordFilter, random: Random): Move {
  const knows = knowing(CASUAL.vocabulary, view, isAllowed);
  const noticed: Play[] = [];
  for (const play of allPlays(view)) {
    if (formsOnly(view.cells, play, knows) && noticed.push(play) === CASUAL.playsNoticed) break;
  }
  return noticed.length > 0 ? noticed[random(noticed.length)] : giveUpTurn(view);
}

/** Always the top score, with any word: the yardstick for the other levels. */
export function greedyMove(view: View): Move {
  return findPlays(boardWith(view), view.rack.map(tileName), { limit: 1 })[0] ?? giveUpTurn(view);
}
