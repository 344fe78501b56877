// The position in the word finder. Each edit is a function from one to the next, so undo is a step back.
import type { ListedMove } from '../../../analysis/listing';
import { Board, boardWith } from '../../../board/board';
import { cellsOf, emptyCells, rowsOf, tilesOn, type Grid } from '../../../board/cells';
import { CGP_FIELDS, formatCGP, isCgpLine, parseCGP, type Position } from '../../../board/cgp';
import { BLANK_NAME } from '../../../editions/alphabet';
import type { Edition } from '../../../editions/edition';
import { COUNT_OPTIONS, RULE_OPTIONS } from '../../../game/rules/cgp-options';
import { requireRack, subtractTiles } from '../../../tiles/rack';
import { typedTiles } from '../../../words/look-up';
import type { NamedList } from '../../client/local/kept-positions';
import { gridAfter } from '../../parts/preview';
import type { Square } from '../../parts/squares';
import { replyDueFrom, withReplyScored, type Reply } from './reply';

export interface FinderPosition {
  readonly edition: Edition;
  readonly grid: Grid;
  /** As they were typed, with the mover's first. The others come from a CGP line, or from swapping sides. */
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
  /** The CGP options that change the rules, or count passes and exchanges. */
  readonly ruleOptions?: Position['options'];
  /** Set while tiles that are typed on the board count as a player's move, and not as setting the board up. */
  readonly reply?: Reply;
  /** The word list that was chosen for it, or that its link named. */
  readonly namedList?: NamedList;
  /** The board of an edition from a file, before its premium squares were moved. */
  readonly usualBoard?: readonly string[];
}

export function emptyPosition(edition: Edition): FinderPosition {
  return { edition, grid: rowsOf(edition, emptyCells(edition)), racks: ['', ''], scores: [0, 0], scorelessTurns: 0 };
}

export const isEmpty = ({ grid, racks, scores }: FinderPosition): boolean =>
  ![...grid.flat(), ...racks, ...scores].some(Boolean);

/** How many blanks the set has. */
export const blanksOf = ({ edition, ruleOptions }: FinderPosition): number =>
  Number(ruleOptions?.blanks ?? edition.blanks);

/** How many blanks are on the board and the mover's rack. */
export const blanksInUse = (position: FinderPosition): number =>
  [...position.grid.flat(), ...rackOf(position).tiles].filter(
    (tile) => tile === BLANK_NAME || /\p{Ll}/u.test(tile ?? ''),
  ).length;

/** A full set is the default, so it needs no option. */
export function withBlanks(position: FinderPosition, blanks: number): FinderPosition {
  const others = Object.entries(position.ruleOptions ?? {}).filter(([name]) => name !== 'blanks');
  const stated = blanks < position.edition.blanks ? [['blanks', String(blanks)]] : [];
  return { ...position, ruleOptions: Object.fromEntries([...others, ...stated]) };
}

/** What is typed for another position on the same board leaves these as they are. */
const withSettingsOf = (position: FinderPosition, other: FinderPosition): FinderPosition =>
  withBlanks({ ...other, namedList: position.namedList, usualBoard: position.usualBoard }, blanksOf(position));

/** An empty board, with the same premium squares, set of tiles and word list. */
export const cleared = (position: FinderPosition): FinderPosition =>
  withSettingsOf(position, emptyPosition(position.edition));

function fromPosition({ board: { edition, grid }, racks, scores, scorelessTurns, options }: Position): FinderPosition {
  const isAlone = racks.length === 1;
  return {
    edition,
    grid,
    racks: isAlone ? [...racks, ''] : racks,
    scores: isAlone ? [...scores, 0] : scores,
    scorelessTurns,
    ruleOptions: Object.fromEntries(
      Object.entries(options).filter(([name]) => [...RULE_OPTIONS, ...COUNT_OPTIONS].includes(name)),
    ),
    // A position with a score is a game under way.
    reply: scores.some(Boolean) ? replyDueFrom(1) : undefined,
  };
}

export const fromCgp = (cgp: string): FinderPosition => fromPosition(parseCGP(cgp));

const listKeptIn = ({ edition, namedList }: FinderPosition, { language }: Edition): NamedList | undefined =>
  language !== undefined && language === edition.language ? namedList : undefined;

const hasOptions = (cgp: string): boolean => cgp.trim().split(/\s+/).length > CGP_FIELDS;

/** A CGP line or a drawn board. A line with options says its own edition and blanks. Anything else has the present ones. */
export function pasted(position: FinderPosition, text: string): FinderPosition {
  const { edition } = position;
  if (!isCgpLine(text))
    return { ...position, reply: undefined, grid: Board.parse(text, { edition, dictionary: null }).grid };
  if (!hasOptions(text)) return withSettingsOf(position, fromPosition(parseCGP(text, { edition })));
  const given = fromCgp(text);
  return { ...given, namedList: listKeptIn(position, given.edition) };
}

/** Names English in a line that has no options, so that it is not read in the edition of wherever it is pasted. */
export const withEditionNamed = (cgp: string): string => (hasOptions(cgp) ? cgp : `${cgp} ld english;`);

/** A player's tiles, and why there are none if the text is no rack. */
export function rackOf({ edition, racks }: FinderPosition, seat = 0): { tiles: string[]; problem: string } {
  const text = edition.alphabet.fold(typedTiles(racks[seat]));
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

/** A score that is typed in already counts whatever is on the board. */
export const withScore = (position: FinderPosition, seat: number, score: number): FinderPosition => ({
  ...position,
  scores: position.scores.with(seat, score),
  reply: undefined,
});

export function withCell(position: FinderPosition, square: Square, letter: string | null): FinderPosition {
  const { row, column } = square;
  const grid = position.grid.with(row, position.grid[row].with(column, letter));
  return withReplyScored(position, { ...position, grid }, square);
}

/** Whether an edition has the position's board size and letters. */
export const fits = (position: FinderPosition, { size, alphabet }: Edition): boolean =>
  size === position.edition.size && alphabet.hasSameLetters(position.edition.alphabet);

/** The same tiles in another edition, which must fit them. */
export function inEdition(position: FinderPosition, edition: Edition): FinderPosition {
  const moved = { ...position, edition, namedList: listKeptIn(position, edition), usualBoard: undefined };
  return position.ruleOptions?.blanks === undefined ? moved : withBlanks(moved, blanksOf(position));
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
    reply: replyDueFrom(1),
  };
}

/** The next player is to move. A reply stays with the player whose it was. */
export function withSidesSwapped(position: FinderPosition): FinderPosition {
  const { racks, scores, reply = replyDueFrom(1) } = position;
  const exchanges = position.ruleOptions?.exchanges?.replace(/^(\d+)\/(.*)/, '$2/$1');
  return {
    ...position,
    ...(exchanges && { ruleOptions: { ...position.ruleOptions, exchanges } }),
    racks: [...racks.slice(1), racks[0]],
    scores: [...scores.slice(1), scores[0]],
    reply: { ...reply, seat: (reply.seat + racks.length - 1) % racks.length },
  };
}

export function cgpOf(position: FinderPosition): string {
  const { edition, grid, scores, scorelessTurns } = position;
  const cells = cellsOf(edition, grid);
  const offBoard = subtractTiles(edition.allTiles(edition.blanks), tilesOn(cells)).left;
  const racks = position.racks.map((_, seat) => {
    const rack = edition.alphabet.join(rackOf(position, seat).tiles);
    // A rack that is not shown is left out if its tiles have since been typed on the board.
    return seat > 0 && subtractTiles(offBoard, requireRack(edition, rack)).missing.length > 0 ? '' : rack;
  });
  const board = boardWith({ edition, cells, words: null });
  // A play has ended any run of passes.
  const options = Object.entries(position.ruleOptions ?? {}).filter(
    ([name]) => name !== 'passes' || scorelessTurns > 0,
  );
  return formatCGP({ board, racks, scores, scorelessTurns, options: Object.fromEntries(options) });
}

/** A CGP line as it goes in an address. It stays readable, and ends in nothing that a chat program would cut off. */
export const addressOf = (cgp: string): string => encodeURIComponent(cgp).replaceAll('%2F', '/').replaceAll('%20', '+');
