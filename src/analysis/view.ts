// All that the computer is told about a game: what the player to move could see at the table, and no more.
import { stateOf } from '../board/board';
import { tilesOn, type Cells } from '../board/cells';
import { cellsBeforeLastMove, type Game } from '../game/game';
import { mostToExchange, type Rules } from '../game/rules';
import { scorelessRun } from '../game/turn';
import { tileNumber } from '../solver/subracks';
import { listTiles } from '../tiles/tile-set';
import { dictionaryOrBuiltIn, type Dictionary } from '../words/dictionary';
import { pointsOn, type Situation } from './equity';

/** Players are numbered from the one to move, and tiles are in order, so nothing hidden shows through. */
export interface View extends Situation {
  readonly dictionary: Dictionary;
  readonly rules: Rules;
  /** The tiles in the bag and on the other racks, together. */
  readonly unseen: readonly number[];
  readonly rackSizes: readonly number[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
  /** The last move, if it was a play. */
  readonly lastPlay: { readonly cellsBefore: Cells; readonly tiles: readonly number[]; readonly score: number } | null;
}

export function toTileNumbers(tiles: Iterable<string>): number[] {
  return [...tiles].map(tileNumber).sort((a, b) => a - b);
}

function tilesAdded(before: Cells, after: Cells): number[] {
  return tilesOn(after.filter((cell, square) => cell !== before[square])).map(tileNumber);
}

export function viewOf(game: Game): View {
  const { turn, rules, history, players } = game;
  const { cells, dictionary } = stateOf(game.board);
  const seats = [...players.slice(turn), ...players.slice(0, turn)];
  const unseen = toTileNumbers(listTiles(game.unseen(turn)));
  const bagSize = game.tilesRemaining();
  const last = history.at(-1);
  const cellsBefore = cellsBeforeLastMove(game);
  return {
    cells,
    rack: toTileNumbers(seats[0].rack),
    bagSize,
    mostToExchange: mostToExchange(bagSize, rules),
    othersPoints: bagSize === 0 ? pointsOn(unseen) : 0,
    dictionary: dictionaryOrBuiltIn(dictionary ?? undefined),
    rules,
    unseen,
    rackSizes: seats.map(({ rack }) => rack.length),
    scores: seats.map(({ score }) => score),
    scorelessTurns: scorelessRun(history),
    lastPlay: last?.type === 'play' ? { cellsBefore, tiles: tilesAdded(cellsBefore, cells), score: last.score } : null,
  };
}
