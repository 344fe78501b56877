// The position in the word finder. Each edit is a function from one to the next, so undo is a step back.
import type { ListedMove } from '../../../analysis/listing';
import { Board, boardWith } from '../../../board/board';
import { cellsOf, emptyCells, rowsOf, type Grid } from '../../../board/cells';
import { CGP_FIELDS, formatCGP, isCgpLine, parseCGP, type Position } from '../../../board/cgp';
import type { Edition } from '../../../editions/edition';
import { RULE_OPTIONS } from '../../../game/rules/position';
import { requireRack } from '../../../tiles/rack';
import { typedTiles } from '../../../words/look-up';
import { gridAfter } from '../../parts/preview';
import type { Square } from '../../parts/squares';

export interface FinderPosition {
  readonly edition: Edition;
  readonly grid: Grid;
  /** The mover's comes first, as it was typed. Only a CGP line gives the others. */
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
  /** The CGP options that change the rules. */
  readonly ruleOptions?: Position['options'];
}

export function emptyPosition(edition: Edition): FinderPosition {
  return { edition, grid: rowsOf(edition, emptyCells(edition)), racks: ['', ''], scores: [0, 0], scorelessTurns: 0 };
}

function fromPosition({ board: { edition, grid }, racks, scores, scorelessTurns, options }: Position): FinderPosition {
  const isAlone = racks.length === 1;
  return {
    edition,
    grid,
    racks: isAlone ? [...racks, ''] : racks,
    scores: isAlone ? [...scores, 0] : scores,
    scorelessTurns,
    ruleOptions: Object.fromEntries(Object.entries(options).filter(([name]) => RULE_OPTIONS.includes(name))),
  };
}

const hasOptions = (cgp: string): boolean => cgp.trim().split(/\s+/).length > CGP_FIELDS;

/** A CGP line or a drawn board. A line with options says its own edition, and anything else is in the present one. */
export function pasted(position: FinderPosition, text: string): FinderPosition {
  const { edition } = position;
  if (!isCgpLine(text)) return { ...position, grid: Board.parse(text, { edition, dictionary: null }).grid };
  return fromPosition(parseCGP(text, hasOptions(text) ? {} : { edition }));
}

/** Names English in a line that has no options, so that it is not read in the edition of wherever it is pasted. */
export const withEditionNamed = (cgp: string): string => (hasOptions(cgp) ? cgp : `${cgp} ld english;`);

/** The mover's tiles, and why there are none if the text is no rack. */
export function rackOf({ edition, racks: [typed] }: FinderPosition): { tiles: string[]; problem: string } {
  const text = edition.alphabet.fold(typedTiles(typed));
  try {
    return { tiles: edition.alphabet.namesOf(requireRack(edition, text)), problem: '' };
  } catch (error) {
    return { tiles: [], problem: (error as Error).message };
  }
}

export const withRack = (position: FinderPosition, typed: string): FinderPosition => ({
  ...position,
  racks: position.racks.with(0, typed),
});

const moverOnly = ({ racks }: FinderPosition): string[] => racks.map((rack, seat) => (seat === 0 ? rack : ''));

/** Also clears the other players' racks, since the tile may have come from one of them. */
export function withCell(position: FinderPosition, { row, column }: Square, letter: string | null): FinderPosition {
  return {
    ...position,
    racks: moverOnly(position),
    grid: position.grid.with(row, position.grid[row].with(column, letter)),
  };
}

/** Keeps the tiles if the new edition has the same board size and letters. */
export function inEdition(position: FinderPosition, edition: Edition): FinderPosition {
  const fits = edition.size === position.edition.size && edition.alphabet.hasSameLetters(position.edition.alphabet);
  return fits ? { ...position, edition, racks: moverOnly(position) } : emptyPosition(edition);
}

/** Makes the move but keeps the turn, so that the user can type their new tiles and the opponent's reply. */
export function afterPlaying(position: FinderPosition, { move, score, leave }: ListedMove): FinderPosition {
  const { edition, grid, racks, scores } = position;
  return {
    ...position,
    grid: gridAfter(grid, move),
    racks: racks.with(0, edition.alphabet.join([...leave])),
    scores: scores.with(0, scores[0] + score),
    scorelessTurns: 0,
  };
}

/** The next player is to move. */
export function withSidesSwapped(position: FinderPosition): FinderPosition {
  const { edition, racks, scores } = position;
  return {
    ...position,
    racks: [...racks.slice(1), edition.alphabet.join(rackOf(position).tiles)],
    scores: [...scores.slice(1), scores[0]],
  };
}

export function cgpOf(position: FinderPosition): string {
  const { edition, grid, racks, scores, scorelessTurns } = position;
  const board = boardWith({ edition, cells: cellsOf(edition, grid), words: null });
  return formatCGP({
    board,
    racks: racks.with(0, edition.alphabet.join(rackOf(position).tiles)),
    scores,
    scorelessTurns,
    options: position.ruleOptions,
  });
}

/** A CGP line as it goes in an address. It stays readable, and ends in nothing that a chat program would cut off. */
export const addressOf = (cgp: string): string => encodeURIComponent(cgp).replaceAll('%2F', '/').replaceAll('%20', '+');

export function fromAddress(address: string): FinderPosition {
  return fromPosition(parseCGP(new URLSearchParams(`cgp=${address}`).get('cgp') ?? ''));
}
