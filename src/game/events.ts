import type { Move, Play } from '../board/move';
import type { ScoredWord } from '../board/scoring';
import type { Alphabet } from '../editions/alphabet';

/** What every entry of a game's history has. */
export interface TurnBase {
  /** The player's seat, counted from 0. */
  readonly player: number;
  /** The tiles held before the turn. */
  readonly rack: readonly string[];
  /** The points gained or lost. */
  readonly score: number;
  /** The player's score afterwards. */
  readonly total: number;
}

/** What was done on a turn. A `settle` counts the leftover `tiles` for or against a player at the end. */
export type TurnAction =
  | { readonly type: 'play'; readonly play: Play; readonly words: readonly ScoredWord[] }
  | { readonly type: 'exchange'; readonly tiles: readonly string[] }
  | { readonly type: 'pass' }
  | { readonly type: 'resign'; readonly onTime?: true }
  | { readonly type: 'settle'; readonly tiles: readonly string[] };

/** One entry of a game's history. */
export type Turn = TurnBase & TurnAction;

/** What events can hold besides the turns of a history. */
export type RecordAction =
  /** An exchange of which only the number of tiles is known, so `tiles` is empty. */
  | { readonly type: 'exchange'; readonly tiles: readonly string[]; readonly count: number }
  /** The player's last play was challenged off the board. */
  | { readonly type: 'withdrawal' }
  /** Points for a play that was challenged and stood. */
  | { readonly type: 'bonus' }
  /** A turn that was lost by a challenge in vain. */
  | { readonly type: 'pass'; readonly lostTurn: true }
  /** Points lost for running over time, or else for drawing too many tiles. */
  | { readonly type: 'penalty'; readonly overdraw?: true };

/** Anything that happens in a game. A {@link Scorekeeper}'s play names the words that its list lacks, if there are any. */
export type TurnEvent = TurnBase & (TurnAction | RecordAction) & { readonly unlistedWords?: readonly string[] };

/** How a game ended. A draw has more than one winner. */
export interface GameResult {
  readonly winners: readonly number[];
  /** For a {@link Scorekeeper}, `stalled` is any finish with nobody out. */
  readonly reason: 'went-out' | 'stalled' | 'resigned';
  /** It is there only if a game stalled by `passesToEnd`, and is that many. */
  readonly passes?: number;
  /** It is there only if the player who lost did not resign, but ran out of time. */
  readonly onTime?: true;
}

/** The move that a turn made, or null if it was a resignation or a settlement. */
export function moveOf(alphabet: Alphabet, turn: TurnAction): Move | null {
  if (turn.type === 'play') return turn.play;
  if (turn.type === 'exchange') return { exchange: alphabet.join([...turn.tiles]) };
  return turn.type === 'pass' ? { pass: true } : null;
}

/** Freezes deeply, since events and results are given to callers without copying. */
export function frozen<Value extends object>(value: Value): Value {
  for (const part of Array.isArray(value) ? value : Object.values(value))
    if (typeof part === 'object' && part !== null) frozen(part);
  return Object.freeze(value);
}

/** The frozen event of a play. It is what `frozen` would give, without searching the commonest event for its parts. */
export function playEvent(
  player: number,
  rack: readonly string[],
  total: number,
  play: Play,
  words: readonly ScoredWord[],
): Turn {
  for (const part of [rack, play, play.blanks, words]) Object.freeze(part);
  for (let at = 0; at < words.length; at++) Object.freeze(words[at]);
  return Object.freeze({ player, rack, score: play.score, total, type: 'play', play, words });
}

/**
 * A game's events in the five kinds of turn that a history has. A play that came off is a pass, a bonus is part of its
 * play's score, and a penalty is a settlement of no tiles.
 */
export function historyOf(events: readonly TurnEvent[]): Turn[] {
  const turns: Turn[] = [];
  for (const event of events) {
    const { type, player, rack, score, total } = event;
    if (type === 'withdrawal') turns.splice(-1, 1, frozen({ player, rack, score: 0, total, type: 'pass' }));
    else if (type === 'penalty') turns.push(frozen({ player, rack, score, total, type: 'settle', tiles: [] }));
    else if ('lostTurn' in event) turns.push(frozen({ player, rack, score, total, type: 'pass' }));
    else if (type !== 'bonus') turns.push(event as Turn);
    else {
      const play = turns[turns.length - 1];
      turns.splice(-1, 1, frozen({ ...play, score: play.score + score, total }));
    }
  }
  return turns;
}

/** The last play that is still on the board. */
export function lastPlayIn(events: readonly TurnEvent[]): Play | undefined {
  return historyOf(events).findLast((turn) => turn.type === 'play')?.play;
}
