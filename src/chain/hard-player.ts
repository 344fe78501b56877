// The hard computer player, which knows every word and plays to leave the next player without one.
import { shuffled, type Random } from '../support/random';
import { LOST, OPEN, outcomesAfter, WON, type GameValue } from './letter-game';
import type { Links } from './links';

/** Words that are as good as one another, with what they leave the next player. */
export interface RatedWords {
  readonly words: readonly string[];
  readonly outcome: GameValue;
  readonly replies: number;
}

/** Up to this size a direct search goes to the end, where the letter game would overlook other names and dead-end rules. */
const TINY_VOCABULARY = 16;
/** With more letters than this, the letter graph is too large to help. */
const MOST_LETTERS = 100;

function byLetterGame({ lexicon, last, played }: Links, letters: readonly string[]): RatedWords[] {
  const { lastLetter } = lexicon.spelling;
  const size = letters.length;
  const cellOf = (first: string, final: string): number => letters.indexOf(first) * size + letters.indexOf(final);
  const counts = new Int32Array(size * size);
  const wordsAt = new Map<number, readonly string[]>();
  for (const [first, byLast] of lexicon.byLetters) {
    for (const [final, words] of byLast) {
      counts[cellOf(first, final)] = Math.max(0, words.length - played.namesGone(first, final));
      if (last === undefined || first === lastLetter(last)) wordsAt.set(cellOf(first, final), words);
    }
  }

  const repliesTo = (move: number): number => {
    const row = (move % size) * size;
    return (
      counts.subarray(row, row + size).reduce((sum, count) => sum + count) - (move === row + (move % size) ? 1 : 0)
    );
  };
  // An opening without a reply is not allowed, so it must not pass for a win.
  const moves = [...wordsAt.keys()].filter((move) => counts[move] > 0 && (last !== undefined || repliesTo(move) > 0));
  const outcomes = outcomesAfter({ size, counts }, moves);
  return moves.map((move, index) => ({
    words: wordsAt.get(move) ?? [],
    outcome: outcomes[index],
    replies: repliesTo(move),
  }));
}

/** The work allowed, in words tried. */
const MOST_WORK = 25_000;
const MOST_MOVES = 40;

/** Looks ahead word by word, for links that are not by letter. */
function byBoundedSearch(start: Links, isUsable: (key: string) => boolean, random: Random): RatedWords[] {
  let work = 0;
  /** Some legal words, and whether they are all. */
  const someReplies = (
    links: Links,
    isWanted: (key: string) => boolean,
    isRoot = false,
  ): { words: string[]; areAll: boolean } => {
    const words = [];
    const cost = links.allowsDeadEnds && links.last !== undefined ? 1 : 100;
    for (const group of links.candidates()) {
      // A range's own list of replies has to be gathered before any is tried.
      if (!links.lexicon.linksByLetter && group !== links.lexicon.words) work += group.length;
      const offset = isRoot ? random(group.length || 1) : 0;
      for (let index = 0; index < group.length; index++) {
        if (words.length === MOST_MOVES || (work > MOST_WORK && (!isRoot || words.length > 0)))
          return { words, areAll: false };
        // A large step spreads a sample over the alphabet.
        const key = group[(offset + index * (group.length % 7919 === 0 ? 1 : 7919)) % group.length];
        const isLegal = links.allows(key) && isWanted(key);
        work += isLegal ? cost : 1;
        if (isLegal) words.push(key);
      }
    }
    return { words, areAll: true };
  };

  // The same words in another order lead to the same position.
  const settled = new Map<string, Omit<RatedWords, 'words'>>();
  const search = (links: Links, depth: number): Omit<RatedWords, 'words'> => {
    const position = `${links.last} ${links.ahead.toSorted()}`;
    const found = settled.get(position) ?? searchAfresh(links, depth);
    if (found.outcome !== OPEN) settled.set(position, found);
    return found;
  };

  const searchAfresh = (links: Links, depth: number): Omit<RatedWords, 'words'> => {
    work += links.ahead.length;
    const { words, areAll } = someReplies(links, () => true);
    let outcome: GameValue = areAll && (depth > 0 || words.length === 0) ? LOST : OPEN;
    for (const key of depth > 0 ? words : []) {
      const reply = search(links.after(key), depth - 1).outcome;
      if (reply === LOST) return { outcome: WON, replies: words.length };
      if (reply === OPEN) outcome = OPEN;
    }
    return { outcome, replies: areAll ? words.length : Infinity };
  };

  const rated = someReplies(start, isUsable, true).words.map((key): RatedWords => ({
    words: [key],
    outcome: OPEN,
    replies: Infinity,
  }));
  const hasAny = (outcome: GameValue): boolean => rated.some((each) => each.outcome === outcome);
  const firstDepth = start.lexicon.words.length <= TINY_VOCABULARY ? TINY_VOCABULARY : 0;
  for (let depth = firstDepth; hasAny(OPEN) && !hasAny(LOST) && work <= MOST_WORK; depth++) {
    rated.forEach(({ words, outcome }, index) => {
      if (outcome === OPEN && work <= MOST_WORK) rated[index] = { words, ...search(start.after(words[0]), depth) };
    });
  }
  return rated;
}

/** The possible replies, the most promising first. Some may prove illegal, so the caller must check. */
export function rankReplies(links: Links, isUsable: (key: string) => boolean, random: Random): RatedWords[] {
  const { byLetters, isLetterGame, namesByEntry, words } = links.lexicon;
  const letters = [...new Set([...byLetters].flatMap(([first, byLast]) => [first, ...byLast.keys()]))];
  const isGraphExact = links.allowsDeadEnds && namesByEntry.size === 0;
  const suitsGraph = isLetterGame && letters.length <= MOST_LETTERS && (isGraphExact || words.length > TINY_VOCABULARY);
  const rated = suitsGraph ? byLetterGame(links, letters) : byBoundedSearch(links, isUsable, random);
  return shuffled(rated, random).sort((a, b) => a.outcome - b.outcome || Math.sign(a.replies - b.replies) || 0);
}
