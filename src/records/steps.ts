// Walks through a game, whether played here or read from a file.
import { Board } from '../board/board';
import { stateOf } from '../board/board-state';
import { requirePlacement } from '../board/move';
import { judge } from '../board/referee';
import type { Alphabet, Tile } from '../editions/alphabet';
import { ENGLISH, type Edition } from '../editions/edition';
import type { Setting } from '../editions/stated';
import { advance, isMove, startingState, type PublicState } from '../game/rules/public-state';
import { Game } from '../game/play/game';
import { readStart, type Start } from '../game/rules/position';
import { isLive, type LiveGame } from '../game/live';
import { FEWEST_PLAYERS, hasStalled, MOST_PLAYERS, resolveRules, type Rules } from '../game/rules/rules';
import type { TurnEvent } from '../game/events';
import { badArgument, isObject, requireInteger, requireString } from '../support/arguments';
import { unwrap } from '../support/boundary';
import { inContext } from '../support/errors';
import { START, type GameEvent, type GameRecord } from './game-record';

export type AnyEvent = (TurnEvent & { readonly note?: undefined; readonly notes?: undefined }) | GameEvent;

const EVENT_TYPES = ['play', 'exchange', 'pass', 'resign', 'settle', 'withdrawal', 'bonus', 'penalty'];

function requireEvent(alphabet: Alphabet, event: GameEvent, players: number): void {
  if (!isObject(event as unknown) || !EVENT_TYPES.includes(event.type))
    throw badArgument('Each event', 'a turn', event);
  requireInteger(event.player, "An event's player", 0, players - 1);
  requireInteger(event.score, "An event's score");
  requireInteger(event.total, "An event's total");
  alphabet.require(event.rack, "An event's rack");
  if (event.note !== undefined) requireString(event.note, 'A note');
  if (event.type === 'play') {
    requirePlacement(alphabet, event.play);
    requireInteger(event.play.score, "A play's score");
  }
  if (event.type === 'exchange' || event.type === 'settle') alphabet.require(event.tiles, "An event's tiles");
  if ('count' in event) requireInteger(event.count, "An exchange's count", 1);
}

/** Records are plain data that callers may edit or build, so they are checked. */
function contentsOf(game: GameRecord | LiveGame): { edition: Edition; events: readonly AnyEvent[] } {
  if (isLive(game)) return { edition: game.edition, events: game.events };
  if (!isObject(game as unknown) || !Array.isArray(game.events) || !Array.isArray(game.players)) {
    throw badArgument('The game', 'a Game, a Scorekeeper or a record from parseGCG', game);
  }
  const edition = game.board instanceof Board ? stateOf(game.board).edition : ENGLISH;
  requireInteger(game.players.length, 'The number of players', FEWEST_PLAYERS, MOST_PLAYERS);
  for (const player of game.players) requireString(player?.name, "A player's name");
  for (const event of game.events) requireEvent(edition.alphabet, event, game.players.length);
  return { edition, events: game.events };
}

/** An event with the game's course on either side of it. */
export interface ReplayStep {
  readonly event: AnyEvent;
  readonly before: PublicState;
  readonly after: PublicState;
  /** The tiles that a play laid. */
  readonly laid: readonly Tile[];
  /** Whether it is a pass that only accepts the play that ended the game. */
  readonly isAcceptance: boolean;
}

export interface Replay {
  readonly edition: Edition;
  readonly start?: Start;
  /** Unless it is a record that does not say. */
  readonly rules?: Rules;
  readonly steps: readonly ReplayStep[];
  readonly end: PublicState;
}

/** The position that a record's pragmas say it began in, if any. */
export function startIn(edition: Edition, pragmas: readonly Setting[]): Start | undefined {
  const stated = Array.isArray(pragmas) ? pragmas.find((pragma) => pragma?.name === START) : undefined;
  return stated && inContext('BAD_FILE', stated.place ?? `#${START}`, () => readStart(edition, stated.value));
}

export function replayOf(game: GameRecord | LiveGame): Replay {
  const { edition, events } = contentsOf(game);
  const start =
    game instanceof Game ? Game[unwrap](game).setup.start : isLive(game) ? undefined : startIn(edition, game.pragmas);
  let publicState = startingState(edition, game.players.length, start);
  const rules = game.rules === undefined ? undefined : resolveRules(edition, game.rules);
  const lastPlay = events.findLastIndex(({ type }) => type === 'play');
  const wentOut = events.some((event) => event.type === 'settle' && isGoingOut(event));
  const lastExchange = events.findLastIndex(({ type }) => type === 'exchange');
  const lastMove = events.findLastIndex(isMove);
  const steps = events.map((event, at): ReplayStep => {
    const before = publicState;
    const ruling = event.type === 'play' ? judge(edition, before.cells, event.play, null) : null;
    publicState = advance(before, event, ruling?.cells);
    const followsStallingPlay = at === lastPlay + 1 && at === lastMove && rules?.challenge && hasStalled(before, rules);
    const isAcceptance =
      event.type === 'pass' &&
      lastPlay !== -1 &&
      at > Math.max(lastPlay, lastExchange) &&
      Boolean(wentOut || followsStallingPlay);
    return { event, before, after: publicState, laid: ruling?.tiles ?? [], isAcceptance };
  });
  return { edition, start, rules, steps, end: publicState };
}

/** Whether a settlement is for going out, and not for holding tiles. */
export function isGoingOut(event: Pick<GameEvent, 'rack' | 'score'>): boolean {
  return event.score > 0 || (event.score === 0 && event.rack.length === 0);
}
