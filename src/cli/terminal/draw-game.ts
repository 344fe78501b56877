// One screen of the game, which on the standard board leaves room in 80×24 for messages and the prompt.
import { logOf } from '../../game/log';
import type { Edition } from '../../editions/edition';
import { describeTime } from '../../game/play/clock';
import { isMove } from '../../game/rules/public-state';
import { Game } from '../../game/play/game';
import { bagSizeOf, type LiveGame } from '../../game/live';
import { lastPlayIn } from '../../game/events';
import { describeEvent, describeResult, signed } from '../../records/describe';
import { colors, SCREEN_WIDTH } from './output';
import { drawBoard, drawTile, widthOfBoard } from './draw-board';
import { fit, wrap } from './text';

const PANEL_WIDTH = 29;
const NAME_WIDTH = 20;

export function nameOf(game: LiveGame, seat: number): string {
  return fit(game.players[seat].name, NAME_WIDTH);
}

export function namesOf(game: LiveGame): string[] {
  return game.players.map((_, seat) => nameOf(game, seat));
}

function nameWithClock(game: LiveGame, seat: number, isTicking: boolean): string {
  if (!(game instanceof Game) || game.rules.minutes === undefined || isTicking) return nameOf(game, seat);
  const time = describeTime(game.timeLeft(seat));
  return `${fit(game.players[seat].name, NAME_WIDTH - time.length - 2)} [${time}]`;
}

function drawRack(edition: Edition, tiles: readonly string[]): string {
  return tiles
    .map((tile) => drawTile(`${tile}${edition.tiles[tile].value}`.padEnd(colors.isColorSupported ? 3 : 0)))
    .join(' ');
}

function lastMoves(game: LiveGame, count: number): string[] {
  const turns = game.events
    .filter(
      (event) =>
        isMove(event) ||
        event.type === 'withdrawal' ||
        event.type === 'bonus' ||
        (event.type === 'penalty' && !game.result),
    )
    .slice(-count);
  const lines = turns.flatMap((turn) => [
    nameOf(game, turn.player),
    `  ${describeEvent(turn, true)} ${signed(turn.score)}${turn.unlistedWords ? ' ?' : ''}`,
  ]);
  return turns.length > 0 ? ['', turns.length > 1 ? 'Last moves:' : 'Last move:', ...lines] : [];
}

/**
 * `racks` has the tiles to show for each seat, or null for a rack that is hidden. With `hasTickingPrompt`, a clock that
 * is running is left to the prompt.
 */
export function drawGame(
  game: LiveGame,
  racks: readonly (readonly string[] | null)[],
  hasTickingPrompt = false,
): string[] {
  const { players, turn, result } = game;
  const scores = players.flatMap(({ score }, seat) => {
    const isToMove = seat === turn && !result;
    const isTicking = isToMove && hasTickingPrompt && game instanceof Game && !game.isPaused;
    const line = `${isToMove ? '>' : ' '} ${String(score).padStart(4)}  ${nameWithClock(game, seat, isTicking)}`;
    const rack = isToMove ? null : racks[seat];
    return [isToMove ? colors.bold(line) : line, ...(rack?.length ? [`        ${rack.join(' ')}`] : [])];
  });
  const status = [...scores, '', `Tiles left in the bag: ${bagSizeOf(game)}`];
  const panel = [...status, ...lastMoves(game, status.length > 8 ? 1 : Math.min(players.length, 3))];
  const hasRoomBeside = widthOfBoard(game.edition) + PANEL_WIDTH < Math.max(SCREEN_WIDTH, process.stdout.columns ?? 0);
  const fitted = panel.map((line) => (line.includes('\x1b') ? line : fit(line, PANEL_WIDTH)));
  const board = drawBoard(game.board, { marked: lastPlayIn(game.events), panel: hasRoomBeside ? fitted : [] });
  const below = hasRoomBeside
    ? ['']
    : wrap(
        status
          .filter(Boolean)
          .map((line) => line.replace(/ +/g, ' ').trim())
          .join(' | '),
      );

  const rack = result ? null : racks[turn];
  return [
    ...board,
    ...below,
    ...(result ? drawResult(game) : rack ? [`${nameOf(game, turn)}'s rack: ${drawRack(game.edition, rack)}`] : []),
  ];
}

function drawResult(game: LiveGame): string[] {
  const names = namesOf(game);
  const { events } = game;
  const sums = game.players.map(({ score }, seat) => {
    const points = new Map<string, number>();
    for (const event of events) {
      if (event.player !== seat || (event.type !== 'settle' && event.type !== 'penalty')) continue;
      const cause = event.type === 'settle' ? 'leftover tiles' : describeEvent(event);
      points.set(cause, (points.get(cause) ?? 0) + event.score);
    }
    const changes = [...points].map(([cause, sum]) => `${signed(sum)} for ${cause}`);
    return `${names[seat]} ${score}${changes.length > 0 ? ` (${changes.join(', ')})` : ''}`;
  });
  return [
    ...wrap(`Game over. ${describeResult(logOf(game), names)}`).map(colors.bold),
    ...wrap(`Final score: ${sums.join(', ')}`),
  ];
}
