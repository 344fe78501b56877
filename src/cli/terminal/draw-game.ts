// One screen of the game, which on the standard board leaves room in 80×24 for messages and the prompt.
import type { Edition } from '../../editions/edition';
import { lastPlayIn } from '../../game/events';
import type { LiveGame } from '../../game/live';
import { logOf } from '../../game/log';
import { describeTime } from '../../game/play/clock';
import { isMove } from '../../game/rules/public-state';
import { TERMINAL } from '../../messages/terminal';
import { describeEvent, describeResult, signed } from '../../records/describe';
import { drawBoard, drawTile, widthOfBoard } from './draw-board';
import { colors, SCREEN_WIDTH } from './output';
import { fit, wrap } from './text';

const PANEL_WIDTH = 29;
const NAME_WIDTH = 20;

export const hasRoomForPanel = (edition: Edition): boolean =>
  widthOfBoard(edition) + PANEL_WIDTH < Math.max(SCREEN_WIDTH, process.stdout.columns ?? 0);

export function nameOf(game: LiveGame, seat: number): string {
  return fit(game.players[seat].name, NAME_WIDTH);
}

function nameWithClock(game: LiveGame, seat: number, seconds: number | null = null): string {
  if (seconds === null) return nameOf(game, seat);
  const time = describeTime(seconds);
  return `${fit(game.players[seat].name, NAME_WIDTH - time.length - 2)} [${time}]`;
}

export function drawRack(edition: Edition, tiles: readonly string[]): string {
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
  return turns.length > 0 ? ['', TERMINAL.lastMoves({ count: turns.length }), ...lines] : [];
}

/** For each seat, `racks` has the tiles and `clocks` the seconds to show, or null. */
export function drawGame(
  game: LiveGame,
  racks: readonly (readonly string[] | null)[] = [],
  clocks: readonly (number | null)[] = [],
): string[] {
  const { players, turn, result } = game;
  const scores = players.flatMap(({ score }, seat) => {
    const isToMove = seat === turn && !result;
    const line = `${isToMove ? '>' : ' '} ${String(score).padStart(4)}  ${nameWithClock(game, seat, clocks[seat])}`;
    const rack = isToMove ? null : racks[seat];
    return [isToMove ? colors.bold(line) : line, ...(rack?.length ? [`        ${rack.join(' ')}`] : [])];
  });
  const status = [...scores, '', TERMINAL.bag({ count: logOf(game).bagSize })];
  const panel = [...status, ...lastMoves(game, status.length > 8 ? 1 : Math.min(players.length, 3))];
  const hasRoomBeside = hasRoomForPanel(game.edition);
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
    ...(result
      ? drawResult(game)
      : rack
        ? [TERMINAL.rack({ name: nameOf(game, turn), tiles: drawRack(game.edition, rack) })]
        : []),
  ];
}

function drawResult(game: LiveGame): string[] {
  const names = game.players.map((_, seat) => nameOf(game, seat));
  const { events } = game;
  const sums = game.players.map(({ score }, seat) => {
    const points = new Map<string, number>();
    for (const event of events) {
      if (event.player !== seat || (event.type !== 'settle' && event.type !== 'penalty')) continue;
      const cause = event.type === 'settle' ? TERMINAL.leftovers : describeEvent(event);
      points.set(cause, (points.get(cause) ?? 0) + event.score);
    }
    const changes = [...points].map(([cause, sum]) => TERMINAL.pointsFor({ change: signed(sum), cause }));
    return `${names[seat]} ${score}${changes.length > 0 ? ` (${changes.join(', ')})` : ''}`;
  });
  return [
    ...wrap(TERMINAL.gameOver({ result: describeResult(logOf(game), names) })).map(colors.bold),
    ...wrap(TERMINAL.finalScore({ scores: sums.join(', ') })),
  ];
}
