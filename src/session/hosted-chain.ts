// The word chain, for a host. Indexing a range can take a second, so all of this is meant to run in a worker: it takes
// and gives plain data.
import { BUILT_IN_RANGES, builtInRange } from '../chain/built-in-ranges';
import { chooseWord, type ChainLevel } from '../chain/choose-word';
import type { SavedChain } from '../chain/saved-chain';
import type { WordChainOptions } from '../chain/settings';
import { WordChain } from '../chain/word-chain';
import { badArgument, isObject, requireOneOf, requireString } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { viewOfChain, type ChainView } from './chain-view';
import type { Action, AskedTerms, SeatAction, Terms } from './hosting';

export interface ChainMoment {
  readonly save: SavedChain;
  readonly view: ChainView;
}

const RULES = ['range', 'scoring', 'turnSeconds', 'sessionMinutes', 'deadEnds'];

const momentOf = (chain: WordChain): ChainMoment => ({ save: chain.toJSON(), view: viewOfChain(chain) });

function chainAfter(save: unknown, elapsedMs: number): WordChain {
  let time = 0;
  const chain = WordChain.fromJSON(save, { now: () => time });
  time = elapsedMs;
  return chain;
}

/** Each choice of ranges keeps an index in memory, so there are only a few: one vocabulary, with twists in one order. */
function rangesFor(choice: unknown): string[] {
  const chosen = [choice].flat().map((name) => builtInRange(requireString(name, 'A range')));
  const ranges = BUILT_IN_RANGES.filter((each) => chosen.includes(each));
  if (ranges.filter(({ range }) => range.words).length > 1)
    throw new ScrabbleError('BAD_INPUT', 'A hosted chain takes its words from one range.');
  return ranges.map(({ alias }) => alias);
}

export function startChain({ rules }: Terms, players: readonly string[]): ChainMoment {
  return momentOf(new WordChain({ ...(rules as WordChainOptions), players, now: () => 0 }));
}

/** What a request asks for, checked and in full. An edition stands for the range of its language. */
export function chainTerms(asked: AskedTerms, players: readonly string[]): Terms {
  const { edition = 'english', rules = {} } = asked;
  if (!isObject(rules)) throw badArgument("A chain's rules", 'an object', rules);
  for (const name of Object.keys(rules)) requireOneOf(name, "A rule's name", RULES);
  const range = rangesFor(rules.range ?? edition);
  const { scoring, turnSeconds, sessionMinutes, deadEnds } = startChain({ rules: { ...rules, range } }, players).save;
  return { rules: { range, scoring, turnSeconds, sessionMinutes, deadEnds } };
}

export function stepChain(save: unknown, elapsedMs: number, act?: SeatAction): ChainMoment {
  const chain = chainAfter(save, elapsedMs);
  if (!act) return momentOf(chain);
  const { seat, action } = act;
  if ('challenge' in action) throw new ScrabbleError('BAD_INPUT', 'A word chain has no challenges.');
  if ('resign' in action) chain.resign({ player: seat });
  else chain.play(action.move as string);
  return momentOf(chain);
}

export function computerInChain(save: object, level: string): Action {
  const word = chooseWord(chainAfter(save, 0), { level: level as ChainLevel });
  return word === null ? { resign: true } : { move: word };
}
