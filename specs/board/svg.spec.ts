import { bestPlay, Board, Edition } from '../../scrabble';
import { boardAfter, codeOf } from '../support/helpers';

const HIGHLIGHT = /fill="#ffd24d"/;

/** What is written on each square that has any text, by the square's name. A star marks a highlight. */
function squaresIn(svg: string) {
  const squares = [...svg.matchAll(/^<rect x="(\d+)" y="(\d+)".*$/gm)].map(([line, x, y]) => {
    const name = `${String.fromCharCode(65 + (+x - 27) / 40)}${1 + (+y - 27) / 40}`;
    const texts = [...line.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
    return [name, texts.join(' ') + (HIGHLIGHT.test(line) ? '*' : '')];
  });
  return Object.fromEntries(squares);
}

test('tiles have their points, a blank has none, and empty squares have their premiums', () => {
  const svg = boardAfter('8G CaT', 'I8 TOP').toSVG();
  expect(squaresIn(svg)).toMatchObject({ G8: 'C 3', H8: 'A', I8: 'T 1', I10: 'P 3', A1: '3W', D1: '2L', B1: '' });
  expect(svg).toContain('<title>A board with CAT across from G8, TOP down from I8</title>');
});

test('a play is highlighted, whether or not it has been made, and the board stays as it is', () => {
  const board = boardAfter('8G CAT');
  const play = bestPlay(board, 'S')!;
  const preview = board.toSVG({ highlight: play });
  expect(board.toCGP()).toBe(boardAfter('8G CAT').toCGP());
  board.play(play);
  expect(board.toSVG({ highlight: play })).toBe(preview);
  expect(Object.values(squaresIn(preview)).filter((text) => `${text}`.endsWith('*'))).toHaveLength(4);
  expect(squaresIn(boardAfter('8G CAT').toSVG({ highlight: 'H8 Ax' }))).toMatchObject({
    G8: 'C 3',
    H8: 'A 1*',
    H9: 'X 8*',
  });
  expect(board.toSVG({ highlight: null })).not.toMatch(HIGHLIGHT);
});

test.each([
  ['8G DOG', 'SQUARE_TAKEN'],
  ['8N CAT', 'OUT_OF_BOUNDS'],
  ['pass', 'BAD_INPUT'],
])('a highlight of %s is refused', (highlight, code) =>
  expect(codeOf(() => boardAfter('8G CAT').toSVG({ highlight }))).toBe(code),
);

test.each(Edition.names)('%s has all of its squares, and needs nothing from outside', (edition) => {
  const board = new Board({ edition, dictionary: null });
  const svg = board.toSVG();
  expect(Object.keys(squaresIn(svg))).toHaveLength(board.edition.size ** 2);
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(new Set(['svg', 'title', 'rect', 'g', 'text', 'path']));
  expect(svg).not.toMatch(/href|url\(| id=| style=|undefined|NaN/);
});

test("a tile of several letters takes one square, and an edition's name is not written", () => {
  const board = new Board({ edition: { base: 'catalan', name: '<b>&' }, dictionary: null });
  board.play('8G col·la');
  expect(squaresIn(board.toSVG())).toMatchObject({ I8: 'L·L 10', J8: 'A 1' });
  expect(board.toSVG()).not.toContain('<b>');
});
