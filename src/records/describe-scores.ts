// A scorekeeper's entries and corrections in words, the same in the terminal and on the page.
import { isMove } from '../game/rules/public-state';
import { Scorekeeper } from '../game/scorekeeper/scorekeeper';
import { correctionToUndo } from '../game/scorekeeper/undo';
import type { TurnEvent } from '../game/events';
import { unwrap } from '../support/boundary';
import { subtractTiles } from '../tiles/rack';
import { describeChallenge, describeEvent, describeTurn, describeUnlisted, signed } from './describe';

/** The most events that a sentence lists. */
const MOST_LISTED = 3;

/** A turn in words, with any that the list lacks. */
export function describeEntry(turn: TurnEvent, name: string): string {
  return describeTurn(turn, name) + (turn.unlistedWords ? ` ${describeUnlisted(turn.unlistedWords)}` : '');
}

/** The last turn, challenge or penalty; empty before the first, and after the finish. */
export function describeLastEntry(keeper: Scorekeeper, names: readonly string[]): string {
  const { entry, events, previous, forfeits } = Scorekeeper[unwrap](keeper).sheet;
  if (!entry || !previous || entry.kind === 'finish') return '';
  const { player = 0 } = entry;
  if (entry.kind === 'penalty') return `${names[player]} loses ${entry.points} for ${describeEvent(events[0])}.`;
  const own = events.filter((event) => !('lostTurn' in event));
  return [
    entry.kind === 'challenge'
      ? describeChallenge(player, previous.events[0].unlistedWords ?? [], own, names)
      : describeEntry(own[0], names[player]),
    ...events.slice(own.length).map((lost) => `${names[lost.player]} loses the turn.`),
    ...(entry.kind === 'challenge' && forfeits.includes(player) ? [`${names[player]} will lose the next turn.`] : []),
  ].join(' ');
}

/** What an undo would take back, such as "the challenge"; empty if there is nothing. */
export function describeUndoable(keeper: Scorekeeper, names: readonly string[]): string {
  const scores = Scorekeeper[unwrap](keeper);
  const { entry, events } = scores.sheet;
  if (correctionToUndo(scores)) return 'the last change';
  if (!entry) return '';
  if (entry.kind === 'challenge' || entry.kind === 'finish') return `the ${entry.kind}`;
  return `${names[events[0].player]}'s ${describeEvent(events[0])}`;
}

function listed(label: string, events: readonly string[]): string {
  const rest = events.length > MOST_LISTED ? ` and ${events.length - MOST_LISTED} more` : '';
  return events.length === 0 ? '' : `${label}: ${events.slice(0, MOST_LISTED).join(', ')}${rest}.`;
}

/** The events that a correction took away and brought, and what became of a replaced turn's rack and challenge. */
export function describeCorrection(
  before: readonly TurnEvent[],
  after: readonly TurnEvent[],
  names: readonly string[],
): string {
  const textOf = (event: TurnEvent): string =>
    `${names[event.player]}'s ${'lostTurn' in event ? 'lost turn' : `${describeEvent(event)} ${signed(event.score)}`}`;
  const [old, now] = [before.map(textOf), after.map(textOf)];
  const { left: gone, missing: added } = subtractTiles(old, now);
  const at = old.findIndex((text, place) => text !== now[place]);
  const isReplaced = at !== -1 && old.length === now.length && isMove(before[at]) && isMove(after[at]);
  const next = after.at(at + 1);
  const isRuled = next && (next.type === 'withdrawal' || next.type === 'bonus' || 'lostTurn' in next);
  const sentences = [
    listed('Gone', gone),
    listed('Now', added),
    isReplaced && before[at].rack.length > 0 && after[at].rack.length === 0 && 'Its rack is dropped.',
    isReplaced && isRuled && 'The ruling on the challenge stays.',
  ];
  return sentences.filter(Boolean).join(' ') || 'No score changed.';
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
  const [turn, expected] = [turns[at], expectedAt(at)];
  const message = `Turn ${at + 1} (${describeEvent(turn)}) is ${names[turn.player]}'s, but ${names[expected]} was to move.`;
  return { event: events.indexOf(turn), turn: at + 1, expected, message };
}
