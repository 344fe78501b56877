import type { WordInGame } from './totals';

/** Each word once, with its latest turn. The most frequent come first, and then the most recent. */
export function commonestFirst(words: readonly WordInGame[]): (WordInGame & { count: number })[] {
  const counted = new Map<string, WordInGame & { count: number }>();
  for (const each of words) counted.set(each.word, { ...each, count: (counted.get(each.word)?.count ?? 0) + 1 });
  return [...counted.values()].sort((a, b) => b.count - a.count || b.game - a.game || b.event - a.event);
}
