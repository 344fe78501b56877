// What has just been entered or corrected at a scorekeeper's table.
import type { TurnEvent } from '../game/events';
import { isMove } from '../game/rules/public-state';
import { endsByPasses } from '../game/rules/rules';
import { Scorekeeper } from '../game/scorekeeper/scorekeeper';
import { say, type Text } from '../messages/message';
import { MOVES } from '../messages/moves';
import { NEWS } from '../messages/news';
import { unlistedText, eventText, signed } from '../records/describe';
import { unwrap } from '../support/boundary';
import { subtractTiles } from '../tiles/rack';
import { challengeNews, turnNews } from './game-news';

/** The most events that a sentence lists. */
const MOST_LISTED = 3;

/** The last turn, challenge or penalty; empty before the first, and after the finish. */
export function lastEntryNews(keeper: Scorekeeper, names: readonly string[]): Text {
  const {
    entry,
    events,
    previous,
    forfeits,
    publicState: { passes },
  } = Scorekeeper[unwrap](keeper).sheet;
  if (!entry || !previous || entry.kind === 'finish') return '';
  const { player = 0 } = entry;
  const name = names[player];
  if (entry.kind === 'penalty')
    return ('overdraw' in events[0] ? NEWS.overdraw : NEWS.overtime)({ name, points: entry.points });
  const [own] = events.filter((event) => !('lostTurn' in event));
  return [
    entry.kind === 'challenge'
      ? challengeNews(name, previous.events[0].unlistedWords ?? [], own, names)
      : [turnNews(own, name), own.unlistedWords ? unlistedText(own.unlistedWords) : ''],
    events.flatMap((event) => ('lostTurn' in event ? NEWS.losesTurn({ name: names[event.player] }) : [])),
    entry.kind === 'challenge' && forfeits.includes(player) ? NEWS.willLoseTurn({ name }) : '',
    endsByPasses(passes, keeper.rules) ? [MOVES.passWarning({ count: passes }), NEWS.countLeftovers] : '',
  ];
}

function listed(all: readonly Text[]): Text {
  const events = all.slice(0, MOST_LISTED).reduce((first, second) => NEWS.listed({ first, second }));
  return all.length > MOST_LISTED ? NEWS.andMore({ events, count: all.length - MOST_LISTED }) : events;
}

/** The events that a correction took away and brought, and what became of a replaced turn's rack and challenge. */
export function correctionNews(
  before: readonly TurnEvent[],
  after: readonly TurnEvent[],
  names: readonly string[],
): Text {
  // Events are compared by their words, but told by key, as all news is.
  const texts = new Map<string, Text>();
  const inWords = (event: TurnEvent): string => {
    const facts = { name: names[event.player], move: eventText(event), signedScore: signed(event.score) };
    const text = 'lostTurn' in event ? NEWS.listedLostTurn(facts) : NEWS.listedMove(facts);
    texts.set(say(text), text);
    return say(text);
  };
  const byKey = (words: string): Text => texts.get(words) ?? words;
  const [old, now] = [before.map(inWords), after.map(inWords)];
  const { left: gone, missing: added } = subtractTiles(old, now);
  const at = old.findIndex((text, place) => text !== now[place]);
  const isReplaced = at !== -1 && old.length === now.length && isMove(before[at]) && isMove(after[at]);
  const next = after.at(at + 1);
  const isRuled = next && (next.type === 'withdrawal' || next.type === 'bonus' || 'lostTurn' in next);
  const sentences = [
    gone.length > 0 && NEWS.gone({ events: listed(gone.map(byKey)) }),
    added.length > 0 && NEWS.now({ events: listed(added.map(byKey)) }),
    isReplaced && before[at].rack.length > 0 && after[at].rack.length === 0 && NEWS.rackDropped,
    isReplaced && isRuled && NEWS.rulingStays,
  ].flatMap((sentence) => sentence || []);
  return sentences.length > 0 ? sentences : NEWS.noChange;
}

export interface OutOfOrder {
  /** An index in the events. */
  readonly event: number;
  /** Counted from 1. */
  readonly turn: number;
  /** The player who was to move. */
  readonly expected: number;
  readonly message: string;
}

/** The first turn that was entered for someone other than the player to move. Anyone may start. */
export function firstOutOfOrder(events: readonly TurnEvent[], names: readonly string[]): OutOfOrder | null {
  const turns = events.filter(isMove);
  const expectedAt = (at: number): number => (turns[at - 1].player + 1) % names.length;
  const at = turns.findIndex(({ player }, place) => place > 0 && player !== expectedAt(place));
  if (at === -1) return null;
  const [move, turn, expected] = [turns[at], at + 1, expectedAt(at)];
  const text = NEWS.outOfOrder({ turn, move: eventText(move), name: names[move.player], expected: names[expected] });
  return { event: events.indexOf(move), turn, expected, message: say(text) };
}
