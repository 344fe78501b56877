// When a card is next due, by FSRS. That follows from its answers alone, so two histories merge without loss.
import type * as Fsrs from 'ts-fsrs';
import { byNumber } from '../../editions/alphabet';
import type { SavedCard } from './card';

const DAY_MS = 86_400_000;
/** A missed card comes back in the same sitting. */
const RETRY_MS = 5 * 60_000;
/** The grades that FSRS calls Again and Good. */
const GRADE = { wrong: 1, right: 3 } as const;
/** ts-fsrs adds these to every Date as it loads. It does not need them, and they are not ours to add to a program. */
const DATE_METHODS = ['scheduler', 'diff', 'format', 'dueFormat'];

let algorithm: Fsrs.FSRSAlgorithm | undefined;

function loadAlgorithm(): Fsrs.FSRSAlgorithm {
  const before = Object.getOwnPropertyDescriptors(Date.prototype) as PropertyDescriptorMap;
  // Required here so that a program which answers no card does not wait for it to load.
  const { FSRSAlgorithm } = require('ts-fsrs') as typeof Fsrs;
  for (const name of DATE_METHODS) {
    if (before[name]) Object.defineProperty(Date.prototype, name, before[name]);
    else Reflect.deleteProperty(Date.prototype, name);
  }
  return new FSRSAlgorithm({ enable_fuzz: false });
}

function scheduled(card: SavedCard, right: readonly number[], wrong: readonly number[]): SavedCard {
  algorithm ??= loadAlgorithm();
  const misses = new Set(wrong);
  let memory: Fsrs.FSRSState = { difficulty: 0, stability: 0 };
  let last: number | undefined;
  let due = 0;
  for (const time of [...right, ...wrong].sort(byNumber)) {
    const days = Math.round((time - (last ?? time)) / DAY_MS);
    memory = algorithm.next_state(memory, days, misses.has(time) ? GRADE.wrong : GRADE.right);
    due = time + (misses.has(time) ? RETRY_MS : algorithm.next_interval(memory.stability, days) * DAY_MS);
    last = time;
  }
  return { ...card, due, right, wrong };
}

export function withAnswer(card: SavedCard, isRight: boolean, now: number): SavedCard {
  const { right = [], wrong = [] } = card;
  let time = Math.round(now);
  // A merge tells a card's answers apart by their times.
  while (right.includes(time) || wrong.includes(time)) time++;
  return isRight ? scheduled(card, [...right, time], wrong) : scheduled(card, right, [...wrong, time]);
}

const answerCount = ({ right, wrong }: SavedCard): number => new Set(right).size + new Set(wrong).size;
const union = (a: readonly number[] = [], b: readonly number[] = []): number[] =>
  [...new Set([...a, ...b])].sort(byNumber);

/** `ours` with the answers of both. It is `ours` itself if that lacks none. */
export function withAnswersOf(ours: SavedCard, theirs: SavedCard): SavedCard {
  const [right, wrong] = [union(ours.right, theirs.right), union(ours.wrong, theirs.wrong)];
  const isWhole = (card: SavedCard): boolean => answerCount(card) === right.length + wrong.length;
  if (isWhole(ours)) return ours;
  return isWhole(theirs) ? { ...ours, due: theirs.due, right, wrong } : scheduled(ours, right, wrong);
}
