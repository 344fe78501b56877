// The word chain.
import { BUILT_IN_RANGES, builtInRange, packsFor } from '../../chain/built-in-ranges';
import { CHAIN_LEVELS, chooseWord, type ChainLevel } from '../../chain/choose-word';
import { isEnglishChain } from '../../chain/describe';
import { credited } from '../../chain/progress';
import { readChain, type SavedChain } from '../../chain/saved-chain';
import { readSettings } from '../../chain/settings';
import { WordChain } from '../../chain/word-chain';
import { load } from '../../editions/packs';
import { SECOND } from '../../game/play/clock';
import { RUNNER } from '../../messages/news';
import { badArgument, isObject, requireOneOf, requireString } from '../../support/arguments';
import { copyAfter } from '../../support/boundary';
import { ScrabbleError } from '../../support/errors';
import { countedDown, type ChainView } from '../chain-view';
import type { Kind, Terms } from '../kind';
import { chainSeats, MOST_IN_CHAIN } from '../seats';

/** A chain has no `meta`, so its save has the computers beside its own fields. */
export interface SeatedChain {
  readonly chain: WordChain;
  readonly computers: readonly (string | null)[];
}

/** A word with `allow` is one that the other players agree to. */
export type ChainAction =
  { readonly move: string; readonly allow?: true } | { readonly resign: true } | { readonly finish: true };

const RULES = ['range', 'scoring', 'turnSeconds', 'sessionMinutes', 'deadEnds'];

const rangesIn = ({ rules }: Terms): string[] => (rules as { range: string[] }).range;
const limited = (seconds: number): number | null => (seconds === Infinity ? null : seconds);

/** Each choice of ranges keeps an index in memory, so there are only a few: one vocabulary, with twists in one order. */
function hostedRanges(choice: unknown): string[] {
  const chosen = [choice].flat().map((name) => builtInRange(requireString(name, 'A range')));
  const ranges = BUILT_IN_RANGES.filter((each) => chosen.includes(each));
  if (ranges.filter(({ range }) => range.words).length > 1) throw new ScrabbleError('BAD_INPUT', RUNNER.oneVocabulary);
  return ranges.map(({ alias }) => alias);
}

/** Whether to offer to allow a refused word. It takes another person to agree, since a computer has no opinion. */
export function othersMayAllow({ chain, computers }: SeatedChain, word: string): boolean {
  const hasOther = chain.players.some(({ out }, seat) => seat !== chain.turn && !out && !computers[seat]);
  return hasOther && chain.canAllow(word);
}

export const chainKind: Kind<SeatedChain, ChainAction, ChainView> = {
  name: 'chain',
  hosting: {
    mostSeats: MOST_IN_CHAIN,
    levels: CHAIN_LEVELS,
    // An edition stands for the range of its language.
    terms({ edition = 'english', rules = {} }) {
      if (!isObject(rules)) throw badArgument("A chain's rules", 'an object', rules);
      for (const name of Object.keys(rules)) requireOneOf(name, "A rule's name", RULES);
      const { scoring, turnSeconds, sessionMinutes, deadEnds } = readSettings(rules);
      const limits = { turnSeconds: limited(turnSeconds), sessionMinutes: limited(sessionMinutes) };
      return { rules: { range: hostedRanges(rules.range ?? edition), scoring, ...limits, deadEnds } };
    },
    // Indexing a range can take seconds.
    thread: { nameFor: (terms) => rangesIn(terms).join(), viewAfter: countedDown },
  },

  outline(text) {
    const { players, ranges, words, turn, result, scoring, turnSeconds, sessionMinutes, deadEnds } = readChain(text);
    if (scoring === 'custom' || ranges.some(({ builtIn }) => !builtIn))
      throw new ScrabbleError('BAD_FILE', RUNNER.needsPlugIn);
    return {
      players: players.map(({ name }) => name),
      rules: { range: ranges.map(({ name }) => name), scoring, turnSeconds, sessionMinutes, deadEnds },
      settings: { computers: chainSeats(JSON.parse(text) as SavedChain) },
      list: null,
      scores: words.reduce<readonly number[]>(
        credited,
        players.map(() => 0),
      ),
      turn,
      moveCount: words.length,
      isOver: result !== null,
    };
  },
  // Suggestions need the vocabulary, even with no computer.
  load(terms) {
    const editions = rangesIn(terms).flatMap((name) => builtInRange(name).range.spelledIn ?? []);
    const packs = [...packsFor(rangesIn(terms)), 'vocabulary' as const];
    return Promise.all((editions.length > 0 ? editions : ['english']).map((edition) => load(packs, { edition })));
  },
  create: ({ players, rules, settings }) => ({
    chain: new WordChain({ ...rules, players, now: () => 0 }),
    computers: settings?.computers ?? players.map(() => null),
  }),
  open: (save) => ({
    chain: WordChain.fromJSON(save, { now: () => 0 }),
    computers: chainSeats(JSON.parse(save) as SavedChain),
  }),
  save: ({ chain, computers }) => ({ ...chain.toJSON(), computers }),
  copyAfter: ({ chain, computers }, ...times) => ({ chain: chain[copyAfter](...times), computers }),

  status: ({ chain, computers }) => ({
    names: chain.players.map(({ name }) => name),
    computers,
    toAct: chain.result ? [] : [chain.turn],
    isOver: chain.result !== null,
    scores: chain.players.map(({ score }) => score),
    result: chain.result,
    moveCount: chain.words.length,
    // At its deadline, the turn is over already.
    allowedMs: chain.result ? Infinity : Math.max(0, Math.ceil(chain.timeLeft() * SECOND) - 1),
    undoable: [],
  }),
  view({ chain }) {
    const { turnSeconds, ranges } = chain.toJSON();
    const { players, turn, result, nextLetter } = chain;
    return {
      players,
      turn,
      words: chain.words.map((word) => ({ ...word, meaning: chain.describe(word.word) })),
      nextLetter,
      result,
      secondsLeft: limited(chain.timeLeft()),
      turnSeconds,
      sessionSecondsLeft: limited(chain.sessionTimeLeft()),
      ranges: ranges.map(({ name }) => name),
      isEnglish: isEnglishChain(chain),
    };
  },
  // The words themselves are all that happens.
  news: () => [],

  isAnyTime: (action) => !('move' in action) && ('resign' in action || 'finish' in action),
  act({ chain }, seat, action) {
    if ('move' in action) chain[action.allow ? 'allow' : 'play'](action.move);
    else if ('resign' in action) chain.resign({ player: seat });
    else if ('finish' in action) chain.finish();
    else throw new ScrabbleError('BAD_INPUT', RUNNER.noChallenges);
  },
  choose({ chain }, { level, seed }) {
    const word = chooseWord(chain, { level: level as ChainLevel, seed });
    return word === null ? { resign: true } : { move: word };
  },
};
