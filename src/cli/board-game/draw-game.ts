// One screen of the game, which on the standard board leaves room in 80×24 for messages and the prompt.
import type { Edition } from '../../editions/edition';
import { isMove } from '../../game/course';
import type { Game } from '../../game/game';
import { describeEvent, describeResult, signed } from '../../records/describe';
import { colors, SCREEN_WIDTH } from '../output';
import { drawBoard, drawTile, widthOfBoard } from '../terminal/draw-board';
import { fit, wrap } from '../terminal/text';

const PANEL_WIDTH = 29;
const NAME_WIDTH = 20;

export function nameOf(game: Game, seat: number): string {
  return fit(game.players[seat].name, NAME_WIDTH);
}

function drawRack(edition: Edition, tiles: readonly string[]): string {
  return tiles
    .map((tile) => drawTile(`${tile}${edition.tiles[tile].value}`.padEnd(colors.isColorSupported ? 3 : 0)))
    .join(' ');
}

function lastMoves(game: Game, count: number): string[] {
  const turns = game.history.filter(isMove).slice(-count);
  const lines = turns.flatMap((turn) => [
    nameOf(game, turn.player),
    `  ${describeEvent(turn, true)} ${signed(turn.score)}`,
  ]);
  return turns.length > 0 ? ['', turns.length > 1 ? 'Last moves:' : 'Last move:', ...lines] : [];
}

/** `racks` has the tiles to show for each seat, or null for a rack that is hidden. */
export function drawGame(game: Game, racks: readonly (readonly string[] | null)[]): string[] {
  const { players, turn, result } = game;
  const scores = players.flatMap(({ score }, seat) => {
    const isToMove = seat === turn && !result;
    const line = `${isToMove ? '>' : ' '} ${String(score).padStart(4)}  ${nameOf(game, seat)}`;
    const rack = isToMove ? null : racks[seat];
    return [isToMove ? colors.bold(line) : line, ...(rack?.length ? [`        ${rack.join(' ')}`] : [])];
  });
  const status = [...scores, '', `Tiles left in the bag: ${game.tilesRemaining()}`];
  const panel = [...status, ...lastMoves(game, status.length > 8 ? 1 : Math.min(players.length, 3))];
  const lastPlay = game.history.findLast((past) => past.type === 'play')?.play;
  const hasRoomBeside = widthOfBoard(game.edition) + PANEL_WIDTH < Math.max(SCREEN_WIDTH, process.stdout.columns ?? 0);
  const fitted = panel.map((line) => (line.includes('\x1b') ? line : fit(line, PANEL_WIDTH)));
  const board = drawBoard(game.board, { marked: lastPlay, panel: hasRoomBeside ? fitted : [] });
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

function drawResult(game: Game): string[] {
  const names = game.players.map((_, seat) => nameOf(game, seat));
  const sums = game.players.map(({ score }, seat) => {
    const settled = game.history.find((turn) => turn.type === 'settle' && turn.player === seat);
    return `${names[seat]} ${score}${settled ? ` (${signed(settled.score)} for leftover tiles)` : ''}`;
  });
  return [
    ...wrap(`Game over. ${describeResult(game, names)}`).map(colors.bold),
    ...wrap(`Final score: ${sums.join(', ')}`),
  ];
}
