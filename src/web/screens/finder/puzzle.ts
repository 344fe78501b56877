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

export interface Puzzle {
  readonly edition: Edition;
  readonly grid: Grid;
  /** The mover's comes first, as it was typed. Only a CGP line gives the others. */
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
  /** The CGP options that change the rules. */
  readonly ruleOptions?: Position['options'];
}

export function emptyPuzzle(edition: Edition): Puzzle {
  return { edition, grid: rowsOf(edition, emptyCells(edition)), racks: ['', ''], scores: [0, 0], scorelessTurns: 0 };
}

function fromPosition({ board: { edition, grid }, racks, scores, scorelessTurns, options }: Position): Puzzle {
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
export function pasted(puzzle: Puzzle, text: string): Puzzle {
  const { edition } = puzzle;
  if (!isCgpLine(text)) return { ...puzzle, grid: Board.parse(text, { edition, dictionary: null }).grid };
  return fromPosition(parseCGP(text, hasOptions(text) ? {} : { edition }));
}

/** A line that is English wherever it is pasted. */
export const withEditionNamed = (cgp: string): string => (hasOptions(cgp) ? cgp : `${cgp} ld english;`);

/** The mover's tiles, and why there are none if the text is no rack. */
export function rackOf({ edition, racks: [typed] }: Puzzle): { tiles: string[]; problem: string } {
  const text = edition.alphabet.fold(typedTiles(typed));
  try {
    return { tiles: edition.alphabet.namesOf(requireRack(edition, text)), problem: '' };
  } catch (error) {
    return { tiles: [], problem: (error as Error).message };
  }
}

export const withRack = (puzzle: Puzzle, typed: string): Puzzle => ({ ...puzzle, racks: puzzle.racks.with(0, typed) });

const moverOnly = ({ racks }: Puzzle): string[] => racks.map((rack, seat) => (seat === 0 ? rack : ''));

/** The tile may have come from another rack, so those are no longer known. */
export function withCell(puzzle: Puzzle, { row, column }: Square, letter: string | null): Puzzle {
  return { ...puzzle, racks: moverOnly(puzzle), grid: puzzle.grid.with(row, puzzle.grid[row].with(column, letter)) };
}

/** The tiles stay if they can. */
export function inEdition(puzzle: Puzzle, edition: Edition): Puzzle {
  const fits = edition.size === puzzle.edition.size && edition.alphabet.hasSameLetters(puzzle.edition.alphabet);
  return fits ? { ...puzzle, edition, racks: moverOnly(puzzle) } : emptyPuzzle(edition);
}

/** The same player stays to move, who then types what they drew and what the other played. */
export function afterPlaying(puzzle: Puzzle, { move, score, leave }: ListedMove): Puzzle {
  const { edition, grid, racks, scores } = puzzle;
  return {
    ...puzzle,
    grid: gridAfter(grid, move),
    racks: racks.with(0, edition.alphabet.join([...leave])),
    scores: scores.with(0, scores[0] + score),
    scorelessTurns: 0,
  };
}

/** The next player is to move. */
export function turnedRound(puzzle: Puzzle): Puzzle {
  const { edition, racks, scores } = puzzle;
  return {
    ...puzzle,
    racks: [...racks.slice(1), edition.alphabet.join(rackOf(puzzle).tiles)],
    scores: [...scores.slice(1), scores[0]],
  };
}

export function cgpOf(puzzle: Puzzle): string {
  const { edition, grid, racks, scores, scorelessTurns } = puzzle;
  const board = boardWith({ edition, cells: cellsOf(edition, grid), words: null });
  return formatCGP({
    board,
    racks: racks.with(0, edition.alphabet.join(rackOf(puzzle).tiles)),
    scores,
    scorelessTurns,
    options: puzzle.ruleOptions,
  });
}

/** A CGP line as it goes in an address. It stays readable, and ends in nothing that a chat program would cut off. */
export const addressOf = (cgp: string): string => encodeURIComponent(cgp).replaceAll('%2F', '/').replaceAll('%20', '+');

export function fromAddress(address: string): Puzzle {
  return fromPosition(parseCGP(new URLSearchParams(`cgp=${address}`).get('cgp') ?? ''));
}
