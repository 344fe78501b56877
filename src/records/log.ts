// The one history that review, GCG and analysis read, from a game, a scorekeeper or a record.
import { Board } from '../board/board';
import { stateOf } from '../board/board-state';
import { tilesOn } from '../board/cells';
import { requirePlacement } from '../board/move';
import { byNumber, type Alphabet } from '../editions/alphabet';
import { ENGLISH, type Edition } from '../editions/edition';
import type { Setting } from '../editions/stated';
import type { LiveGame } from '../game/live';
import { hasLog, logOf, type GameLog } from '../game/log';
import { readStart, type Start } from '../game/rules/position';
import { isMove, startingState } from '../game/rules/public-state';
import { endsByPasses, FEWEST_PLAYERS, MOST_PLAYERS, resolveRules, type Rules } from '../game/rules/rules';
import { badArgument, isObject, requireInteger, requireString } from '../support/arguments';
import { inContext, printable } from '../support/errors';
import type { Rack } from '../tiles/rack';
import { START, type GameEvent, type GameRecord, type Pragma } from './game-record';
import { isGoingOut, stepsOf, type ReplayStep } from './steps';

export interface ReplayedLog extends GameLog {
  readonly steps: readonly ReplayStep[];
  /** True for a record that does not state its rules. */
  readonly areRulesGuessed?: boolean;
  /** The name of the word list that a record was played with. */
  readonly lexicon?: string;
  /** The record that it was read from, which has the nicknames, pragmas and warnings. */
  readonly record?: GameRecord;
}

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

const isWellFormed = (pragma?: Pragma): boolean =>
  typeof pragma?.name === 'string' && typeof pragma.value === 'string' && typeof (pragma.afterEvents ?? 0) === 'number';

/** The position that a record's pragmas say it began in, if any. */
export function startIn(edition: Edition, pragmas: readonly Setting[]): Start | undefined {
  const stated = pragmas.find((pragma) => pragma?.name === START);
  return stated && inContext('BAD_FILE', stated.place ?? `#${START}`, () => readStart(edition, stated.value));
}

/** The rules without a limit on passes or exchanges that the game went on past. */
export function withoutBrokenLimits(rules: Rules, steps: readonly ReplayStep[]): Rules {
  const moves = steps.filter(({ event, isAcceptance }) => isMove(event) && !isAcceptance);
  const mostExchanges = rules.maxExchanges ?? Infinity;
  return {
    ...rules,
    ...(moves.some(({ before }) => endsByPasses(before.passes, rules)) && { passesToEnd: null }),
    ...(moves.some(({ after, event }) => after.exchanges[event.player] > mostExchanges) && { maxExchanges: null }),
  };
}

/** The tournament rules, less any limit that was broken, unless a game that was played out shows that it had no blanks. */
function guessedRules(edition: Edition, steps: readonly ReplayStep[]): Rules {
  const ending = steps.find(({ event }) => event.type === 'settle' && isGoingOut(event));
  const leftovers = ending && 'tiles' in ending.event ? edition.alphabet.require(ending.event.tiles, 'The tiles') : [];
  const tiles = ending ? [...tilesOn(ending.after.cells), ...leftovers] : [];
  const hasNoBlanks = tiles.sort(byNumber).join() === edition.allTiles(0).join();
  return withoutBrokenLimits(resolveRules(edition, hasNoBlanks ? { blanks: 0 } : 'tournament'), steps);
}

/** A player's rack at the end, from a pragma that no later move has outdated. `#incomplete` has only the mover's. */
function finalRack(
  { alphabet, rackSize }: Edition,
  events: readonly GameEvent[],
  pragmas: readonly Pragma[],
  player: number,
  isMover: boolean,
): Rack {
  const lastMove = events.findLastIndex(isMove);
  const lastOwnMove = events.findLastIndex((event) => isMove(event) && event.player === player);
  const current = pragmas.findLast(({ name, value, afterEvents }) =>
    /^incomplete$/i.test(name)
      ? isMover && afterEvents > lastMove && value !== ''
      : afterEvents > lastOwnMove && name.toLowerCase() === `rack${player + 1}`,
  );
  return alphabet.readFromFile(current?.value ?? '', rackSize) ?? [];
}

/** Records are plain data that callers may edit or build, so they are checked. A malformed pragma is ignored. */
function logOfRecord(record: GameRecord): ReplayedLog {
  if (!isObject(record as unknown) || !Array.isArray(record.events) || !Array.isArray(record.players))
    throw badArgument('The game', 'a Game, a Scorekeeper or a record from parseGCG', record);
  const { board, players, events } = record;
  const edition = board instanceof Board ? stateOf(board).edition : ENGLISH;
  requireInteger(players.length, 'The number of players', FEWEST_PLAYERS, MOST_PLAYERS);
  const names = Array.from(players, (player) => requireString(player?.name, "A player's name"));
  for (const event of events) requireEvent(edition.alphabet, event, names.length);

  const allPragmas: readonly Pragma[] = Array.isArray(record.pragmas) ? record.pragmas : [];
  const pragmas = allPragmas.filter(isWellFormed);
  const history = { edition, names, start: startIn(edition, allPragmas), events };
  const statedRules = record.rules === undefined ? undefined : resolveRules(edition, record.rules);
  const steps = stepsOf(history, statedRules);
  const rules = statedRules ?? guessedRules(edition, steps);
  const publicState = steps.at(-1)?.after ?? startingState(edition, names.length, history.start);
  const unplayed = edition.allTiles(rules.blanks).length - tilesOn(publicState.cells).length;
  return {
    ...history,
    rules,
    words: null,
    publicState,
    isDealt: false,
    racks: names.map((_, seat) => finalRack(edition, events, pragmas, seat, seat === publicState.turn)),
    rackSizes: names.map(() => edition.rackSize),
    bagSize: Math.max(0, unplayed - names.length * edition.rackSize),
    result: null,
    finished: Boolean(record.finished),
    steps,
    areRulesGuessed: !statedRules,
    lexicon: printable(pragmas.findLast(({ name }) => /^lexicon$/i.test(name))?.value ?? ''),
    record,
  };
}

export function replayOf(game: GameRecord | LiveGame): ReplayedLog {
  if (!hasLog(game)) return logOfRecord(game);
  const log = logOf(game);
  return { ...log, steps: stepsOf(log, log.rules) };
}

/** Whether a game was played to its end. Unlike `result`, this holds for a record too. */
export function isOver({ finished, events }: GameLog): boolean {
  return finished || events.some(({ type }) => type === 'settle' || type === 'resign');
}
