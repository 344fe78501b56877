// Duplicate's screen, which on the standard board leaves room in 80×24 for messages and the prompt, and its tables.
import { inCoordinates, type Coordinates } from '../../board/coordinates';
import type { Move } from '../../board/move';
import { writeMove } from '../../board/notation';
import type { Duplicate } from '../../game/duplicate/duplicate';
import type { DuplicateRound, DuplicateSlip } from '../../game/duplicate/view';
import { say } from '../../messages/message';
import { DUPLICATE_LINES as LINES } from '../../messages/terminal-duplicate';
import { signed } from '../../records/describe';
import { rankIn } from '../../records/sheet/standings';
import { textOf } from '../../support/errors';
import { describeWinners } from '../../support/standings';
import { drawBoard } from './draw-board';
import { drawRack, hasRoomForPanel } from './draw-game';
import { colors } from './output';
import { fit, table, wrap } from './text';

const [LEADERS_SHOWN, WINNERS_SHOWN, NAME_WIDTH, PANEL_NAME_WIDTH, MOVE_WIDTH] = [9, 3, 18, 13, 22];

export const moveIn = (coordinates: Coordinates, move?: Move): string =>
  move && 'word' in move ? fit(writeMove(move, { coordinates }), MOVE_WIDTH) : LINES.noSlip;

const sumOf = (rounds: readonly DuplicateRound[]): number => rounds.reduce((sum, { top }) => sum + top.score, 0);
const scoreOf = (slip?: DuplicateSlip | null): number => slip?.score ?? 0;

/** The one player's index, or null if there are several. */
const soleIn = ({ standings }: Duplicate): number | null => (standings.length === 1 ? standings[0].player : null);

function ownFigures({ rounds, standings: [{ player, total, percent }] }: Duplicate): string[] {
  const found = rounds.filter(({ slips, top }) => scoreOf(slips[player]) >= top.score).length;
  return [
    LINES.ofTops({ total, sum: sumOf(rounds), percent: percent.toFixed(1) }),
    LINES.topsFound({ found, count: rounds.length }),
  ];
}

function leaders({ rounds, standings }: Duplicate, count: number): string[] {
  const rows = standings
    .slice(0, count)
    .map(({ name, total, percent }) => [fit(name, PANEL_NAME_WIDTH), total, `${percent.toFixed(1)}%`]);
  const more = standings.length > count ? [LINES.others({ count: standings.length - count })] : [];
  return [LINES.sumOfTops({ sum: sumOf(rounds) }), ...table(rows, 'lrr'), ...more];
}

function lastRound(game: Duplicate, coordinates: Coordinates): string[] {
  const [{ rounds }, player] = [game, soleIn(game)];
  if (rounds.length === 0) return [];
  const { top, slips } = rounds[rounds.length - 1];
  const topText = LINES.top({ round: rounds.length, move: moveIn(coordinates, top), score: top.score });
  if (player === null) return [topText];
  const [slip, score] = [slips[player], scoreOf(slips[player])];
  const gap = score === top.score ? colors.green(LINES.isTop) : signed(score - top.score);
  return [
    ...wrap(`${topText}   ${LINES.yours({ move: moveIn(coordinates, slip?.move), score, gap })}`),
    ...(slip?.refusal ? wrap(say(inCoordinates(coordinates, textOf(slip.refusal)))).map(colors.red) : []),
  ];
}

function ending(game: Duplicate, winners: readonly number[]): string[] {
  const names = game.players.map(({ name }) => fit(name, NAME_WIDTH));
  const hasWinner = winners.length > 0 && winners.length <= WINNERS_SHOWN;
  const result = soleIn(game) !== null ? ownFigures(game)[0] : hasWinner ? describeWinners(winners, names) : '';
  return [
    ...wrap(LINES.over({ result })).map(colors.bold),
    ...(game.seed === undefined ? [] : [LINES.sameGame({ seed: game.seed })]),
  ];
}

/** `order` is the rack as a player shuffled it. */
export function drawDuplicate(game: Duplicate, coordinates: Coordinates, order?: readonly string[]): string[] {
  const { edition, result, seed, rounds } = game;
  const { round, rack, draw } = game.viewFor(null);
  const isBeside = hasRoomForPanel(edition);
  const figures = soleIn(game) === null ? leaders(game, isBeside ? LEADERS_SHOWN : WINNERS_SHOWN) : ownFigures(game);
  const panel = [
    LINES.round({ round }),
    ...(seed === undefined ? [] : [LINES.seed({ seed })]),
    LINES.tilesLeft({ count: game.tilesRemaining() }),
    ...(rounds.length > 0 ? ['', ...figures] : []),
  ];
  return [
    ...drawBoard(game.board, { marked: rounds.at(-1)?.top, panel: isBeside ? panel : [], coordinates }),
    ...(isBeside ? [] : wrap(panel.filter(Boolean).join(' | ').replace(/ +/g, ' '))),
    ...lastRound(game, coordinates),
    ...(result ? ending(game, result.winners) : []),
    ...(rack.length > 0
      ? [`${LINES.rack({ tiles: drawRack(edition, order ?? rack) })}   ${colors.dim(LINES.draw({ draw }))}`]
      : []),
  ];
}

export function historyTable(game: Duplicate, coordinates: Coordinates): string[] {
  const player = soleIn(game);
  const rows = game.rounds.map(({ draw, top, slips }, at) => [
    ...[at + 1, draw, moveIn(coordinates, top), top.score],
    ...(player === null ? [] : [moveIn(coordinates, slips[player]?.move), scoreOf(slips[player])]),
  ]);
  const headings = [LINES.headRound, LINES.headDraw, LINES.headTop, '', player === null ? '' : LINES.headYours];
  return table([headings, ...rows], 'rllrlr');
}

export function standingsTable({ standings, rounds }: Duplicate, coordinates: Coordinates): string[] {
  const slips = rounds.at(-1)?.slips ?? [];
  const rows = standings.map(({ player, name, total, percent, negative }) => [
    ...[rankIn(standings, total), player + 1, fit(name, PANEL_NAME_WIDTH), total, percent.toFixed(1), negative],
    ...(rounds.length > 0 ? [moveIn(coordinates, slips[player]?.move), scoreOf(slips[player])] : []),
  ]);
  const { headRank, headNumber, headName, headTotal, headNegative, headLast } = LINES;
  return table([[headRank, headNumber, headName, headTotal, '%', headNegative, headLast], ...rows], 'rrlrrrlr');
}
