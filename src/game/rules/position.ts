// A position that a caller gives, checked, for a game or an analysis to start from.
import { Board, boardWith } from '../../board/board';
import { stateOf } from '../../board/board-state';
import { tilesOn, type Cells } from '../../board/cells';
import { formatCGP, parseCGP, type Position } from '../../board/cgp';
import { BLANK, type Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { GAME } from '../../messages/game-rules';
import type { Text } from '../../messages/message';
import { badArgument, isObject, requireInteger } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';
import { requireRack, subtractTiles, type Rack } from '../../tiles/rack';
import { countsStatedIn, optionsCounting } from './cgp-options';
import { FEWEST_PLAYERS, MOST_PLAYERS, type TurnCounts } from './rules';

/** A position as inner code sees it. The player to move comes first, and there are at least two. */
export interface Start extends TurnCounts {
  readonly cells: Cells;
  readonly racks: readonly Rack[];
  readonly scores: readonly number[];
}

export type PartialPosition = Pick<Position, 'board'> & Partial<Position>;

export function isPosition(value: unknown): value is PartialPosition {
  return isObject(value) && value.board instanceof Board;
}

/** Checks a position. One with neither racks nor scores has the `usual` number of players. */
export function startOf(position: PartialPosition, usual = FEWEST_PLAYERS): Start {
  const { edition, cells } = stateOf(position.board);
  const { racks = [], scores, scorelessTurns = 0 } = position;
  if (!Array.isArray(racks)) throw badArgument('The racks', 'an array', racks);
  if (scores !== undefined && (!Array.isArray(scores) || (position.racks && scores.length !== racks.length)))
    throw badArgument('The scores', 'an array with one for each rack', scores);
  const given = Math.max(racks.length || scores?.length || usual, FEWEST_PLAYERS);
  const seats = Array.from({ length: requireInteger(given, 'The number of racks', 1, MOST_PLAYERS) }, (_, at) => at);
  return {
    cells,
    racks: seats.map((seat) => (seat < racks.length ? requireRack(edition, racks[seat]) : [])),
    scores: seats.map((seat) => (scores && seat < scores.length ? requireInteger(scores[seat], 'A score') : 0)),
    ...countsStatedIn(position, seats.length, requireInteger(scorelessTurns, 'scorelessTurns', 0)),
  };
}

export function readStart(edition: Edition, line: string): Start {
  return startOf(parseCGP(line, { edition }));
}

export function writeStart(edition: Edition, start: Start): string {
  const { cells, scores, scorelessTurns } = start;
  const board = boardWith({ edition, cells, words: null });
  const racks = start.racks.map((rack) => edition.alphabet.write(rack));
  return formatCGP({ board, racks, scores, scorelessTurns, options: optionsCounting(start) });
}

type Surplus = { tile: Text; count: number; inSet: number };

/** The tiles that are neither on the board nor `held`. It throws `tooMany` if a set with this many `blanks` lacks one. */
export function restOfSet(
  edition: Edition,
  blanks: number,
  cells: Cells,
  held: readonly Tile[],
  tooMany: (surplus: Surplus, isBlank: boolean) => Text = GAME.tooManyInPosition,
): Tile[] {
  const [set, seen] = [edition.allTiles(blanks), [...tilesOn(cells), ...held]];
  const { left, missing } = subtractTiles(set, seen);
  if (missing.length === 0) return left;
  const countIn = (tiles: readonly Tile[]): number => tiles.filter((tile) => tile === missing[0]).length;
  const isBlank = missing[0] === BLANK;
  const tile = isBlank ? GAME.theBlank : edition.alphabet.nameOf(missing[0]);
  throw new ScrabbleError('BAD_INPUT', tooMany({ tile, count: countIn(seen), inSet: countIn(set) }, isBlank));
}

/** Fills the racks from the front of `pile`. If it runs short, empty racks are filled first and the mover's last. */
export function dealInto({ rackSize }: Edition, start: Start, pile: readonly Tile[]): { start: Start; bag: Tile[] } {
  const bag = [...pile];
  const racks = start.racks.map((rack) => [...rack]);
  const missing = racks.filter(({ length }) => length === 0);
  if (bag.length < missing.length) throw new ScrabbleError('GAME_OVER', GAME.noTileLeft);
  for (const [place, rack] of [...missing, ...racks.toReversed()].entries()) {
    const keptForOthers = Math.max(0, missing.length - place - 1);
    rack.push(...bag.splice(0, Math.min(rackSize - rack.length, bag.length - keptForOthers)));
  }
  return { start: { ...start, racks }, bag };
}
