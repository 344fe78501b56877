// A board as an SVG picture. It has no style sheet or ids, so that several can stand inline in one web page.
import type { Edition, Premium } from '../editions/edition';
import { BOARD, PREMIUM_LABELS } from '../messages/board';
import { say } from '../messages/message';
import { requireOptions } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { BLANK_BIT, letterOf, type Cells } from './cells';
import { centerOf, columnText, rowText, squareText } from './layout';
import { DIRECTIONS, spell, squaresOf, type Placement } from './move';
import { moveFrom } from './move-input';
import { layTiles } from './referee';
import { runThrough } from './scoring';

/** Options of {@link Board.toSVG}. */
export interface SvgOptions {
  /** A play to draw in another colour. If it has not been made yet, its tiles are drawn where they would go. */
  highlight?: Placement | string | null;
}

/** In pixels: a square with its gap, the margin that holds the coordinates, and the margin opposite. */
const [SQUARE, MARGIN, EDGE] = [40, 26, 10];
const COLOURS = { board: '#1d5447', coordinate: '#cfe6dd', square: '#e6e4d5', ink: '#2c2113', blank: '#9b2c12' };
const TILE = { fill: '#f7e0ad', stroke: '#c9a15c' };
const HIGHLIGHTED_TILE = { fill: '#ffd24d', stroke: '#b84a00', 'stroke-width': 2 };
const PREMIUM_COLOURS: Readonly<Record<Premium, readonly [square: string, label: string]>> = {
  '2L': ['#b5dcee', '#17455c'],
  '3L': ['#2f6fb5', '#fff'],
  '4L': ['#1f7a4d', '#fff'],
  '2W': ['#f4bfc0', '#7a2027'],
  '3W': ['#c43c32', '#fff'],
  '4W': ['#6b2fa0', '#fff'],
};
/** For a tile of one, two and three letters. */
const LETTER_SIZES = [23, 17, 14];
const STAR = 'l3.2 9.3h9.8l-7.9 5.9 3 9.6-8.1-5.7-8.1 5.7 3-9.6-7.9-5.9h9.8z';

type Attributes = Readonly<Record<string, string | number>>;
type Point = { readonly x: number; readonly y: number };

/** Only messages need it: all other text is figures, or the letters of a tile. */
const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}${content === '' ? '/>' : `>${content}</${name}>`}`;
}

const cornerOf = (row: number, column: number): Point => ({ x: MARGIN + column * SQUARE, y: MARGIN + row * SQUARE });

function box({ x, y }: Point, look: Attributes): string {
  return element('rect', { x: x + 1, y: y + 1, width: SQUARE - 2, height: SQUARE - 2, rx: 4, ...look });
}

function drawEmptySquare(edition: Edition, row: number, column: number): string {
  const corner = cornerOf(row, column);
  const premium = edition.premiumAt(row, column);
  const [fill, ink] = premium ? PREMIUM_COLOURS[premium] : [COLOURS.square, COLOURS.board];
  const x = corner.x + SQUARE / 2;
  if (row === centerOf(edition) && column === row)
    return box(corner, { fill }) + element('path', { d: `M${x} ${corner.y + 7}${STAR}`, fill: ink });
  const label = premium
    ? element('text', { x, y: corner.y + 25, 'font-size': 13, fill: ink }, escaped(PREMIUM_LABELS[premium]))
    : '';
  return box(corner, { fill }) + label;
}

/** A blank has its letter in red italics, and no points. */
function drawTile({ alphabet, values }: Edition, corner: Point, cell: number, isHighlighted: boolean): string {
  const name = alphabet.nameOf(letterOf(cell));
  const tile = box(corner, isHighlighted ? HIGHLIGHTED_TILE : TILE);
  const letter = { x: corner.x + 18, y: corner.y + 27, 'font-size': LETTER_SIZES[name.length - 1] };
  if (cell & BLANK_BIT) return tile + element('text', { ...letter, fill: COLOURS.blank, 'font-style': 'italic' }, name);
  const points = { x: corner.x + 37, y: corner.y + 36, 'font-size': 9, 'text-anchor': 'end' };
  return tile + element('text', letter, name) + element('text', points, String(values[letterOf(cell)]));
}

function drawCoordinates({ size }: Edition): string {
  const labels = Array.from({ length: size }, (_, line) => {
    const middle = MARGIN + (line + 0.5) * SQUARE;
    return (
      element('text', { x: middle, y: MARGIN - 8 }, say(columnText(line))) +
      element('text', { x: MARGIN / 2, y: middle + 4 }, say(rowText(line)))
    );
  });
  return element('g', { fill: COLOURS.coordinate, 'font-size': 12 }, labels.join(''));
}

/** Adds a play's tiles to `cells` unless they are there already, and returns all of the play's squares. */
function layHighlight(edition: Edition, cells: Cells, highlight: Placement | string): number[] {
  const move = moveFrom(edition, cells, highlight);
  if (!('word' in move)) throw new ScrabbleError('BAD_INPUT', 'Only a word can be highlighted.');
  layTiles(edition, cells, move);
  return squaresOf(move, spell(edition.alphabet, move.word).length).map(
    ({ row, column }) => row * edition.size + column,
  );
}

export function drawSvg(edition: Edition, onBoard: Cells, options: SvgOptions): string {
  const { highlight = null } = requireOptions(options);
  const { size } = edition;
  const cells = onBoard.slice();
  const highlighted = highlight === null ? [] : layHighlight(edition, cells, highlight);
  const squares = Array.from(cells, (cell, square) => {
    const [row, column] = [Math.floor(square / size), square % size];
    if (cell === 0) return drawEmptySquare(edition, row, column);
    return drawTile(edition, cornerOf(row, column), cell, highlighted.includes(square));
  });
  const width = MARGIN + size * SQUARE + EDGE;
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height: width, viewBox: `0 0 ${width} ${width}` };
  const type = { 'font-family': 'sans-serif', 'font-weight': 'bold', 'text-anchor': 'middle', fill: COLOURS.ink };
  const parts = [
    element('title', {}, escaped(describeBoard(edition, cells))),
    element('rect', { width, height: width, rx: 12, fill: COLOURS.board }),
    drawCoordinates(edition),
    ...squares,
  ];
  return `${element('svg', { ...frame, role: 'img', ...type }, `\n${parts.join('\n')}\n`)}\n`;
}

/** What a screen reader says: each word, with its square. */
function describeBoard(edition: Edition, cells: Cells): string {
  const words = [...cells.keys()].flatMap((square) =>
    DIRECTIONS.flatMap((direction) => {
      const run = runThrough(edition, cells, square, direction);
      if (run[0] !== square || run.length < 2) return [];
      const letters = run.map((each) => edition.alphabet.nameOf(letterOf(cells[each])));
      const start = squareText(Math.floor(square / edition.size), square % edition.size);
      return say((direction === 'across' ? BOARD.across : BOARD.down)({ word: letters.join(''), square: start }));
    }),
  );
  return say(words.length > 0 ? BOARD.picture({ words: words.join(', ') }) : BOARD.emptyPicture);
}
