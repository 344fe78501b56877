// Walks through a game, whether played here or read from a file.
import { badArgument, isObject, requireInteger, requireString, requireTiles } from '../support/arguments';
import type { Cells } from '../board/cells';
import { SQUARES } from '../board/layout';
import { requirePlacement } from '../board/move';
import { judge } from '../board/referee';
import { ScrabbleError } from '../support/errors';
import { isGame, type Game } from '../game/game';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../game/setup';
import type { Turn } from '../game/turn';
import type { GameEvent, GameRecord } from './game-record';

export type AnyEvent = (Turn & { readonly note?: undefined; readonly notes?: undefined }) | GameEvent;

const EVENT_TYPES = ['play', 'exchange', 'pass', 'resign', 'settle', 'withdrawal', 'bonus', 'penalty'];

function requireEvent(event: GameEvent, players: number): void {
  if (!isObject(event as unknown) || !EVENT_TYPES.includes(event.type))
    throw badArgument('Each event', 'a turn', event);
  requireInteger(event.player, "An event's player", 0, players - 1);
  requireInteger(event.score, "An event's score");
  requireInteger(event.total, "An event's total");
  requireTiles(event.rack, "An event's rack");
  if (event.note !== undefined) requireString(event.note, 'A note');
  if (event.type === 'play') {
    requirePlacement(event.play);
    requireInteger(event.play.score, "A play's score");
  }
  if (event.type === 'exchange' || event.type === 'settle') requireTiles(event.tiles, "An event's tiles");
  if ('count' in event) requireInteger(event.count, "An exchange's count", 1);
}

/** The events of a game or a record. Records are plain data that callers may edit, so they are checked. */
function eventsOf(game: GameRecord | Game): readonly AnyEvent[] {
  if (isGame(game)) return game.history;
  if (!isObject(game as unknown) || !Array.isArray(game.events) || !Array.isArray(game.players)) {
    throw badArgument('The game', 'a Game or a record from parseGCG', game);
  }
  requireInteger(game.players.length, 'The number of players', FEWEST_PLAYERS, MOST_PLAYERS);
  for (const player of game.players) requireString(player?.name, "A player's name");
  for (const event of game.events) requireEvent(event, game.players.length);
  return game.events;
}

/** An event with the board on either side of it. */
export interface Step {
  readonly event: AnyEvent;
  readonly before: Cells;
  readonly after: Cells;
  /** The tiles that a play laid. */
  readonly laid: readonly string[];
  /** Every player's score after the event. */
  readonly scores: readonly number[];
}

export function stepsOf(game: GameRecord | Game): Step[] {
  const events = eventsOf(game);
  let cells: Cells = new Uint8Array(SQUARES);
  let beforeLastPlay: Cells | null = null;
  let scores = game.players.map(() => 0);
  return events.map((event) => {
    const before = cells;
    let laid: readonly string[] = [];
    if (event.type === 'play') {
      ({ cells, tiles: laid } = judge(before, event.play, null));
      beforeLastPlay = before;
    } else if (event.type === 'withdrawal') {
      if (!beforeLastPlay) throw new ScrabbleError('BAD_INPUT', 'The record withdraws a play that was not made.');
      [cells, beforeLastPlay] = [beforeLastPlay, null];
    }
    scores = scores.with(event.player, event.total);
    return { event, before, after: cells, laid, scores };
  });
}

/** Whether an event is a player's turn, and not a consequence of one. */
export function isMove({ type }: AnyEvent): boolean {
  return type === 'play' || type === 'exchange' || type === 'pass';
}
