import fc from 'fast-check';
import { Board } from '../../scrabble';
import { drawBoard } from '../../src/cli/terminal/draw-board';
import { boardAfter, fixture, holds, playedGame, refusalOf, sized } from '../support/helpers';

const board = boardAfter('8G CaT', 'I8 TOWERING', '15H AGE');
const rows = (empty: string, between = '') => board.grid.map((row) => row.map((tile) => tile ?? empty).join(between));
const HEADER = 'ABCDEFGHIJKLMNO';

test.each<[string, string | string[]]>([
  ['a CGP board', board.toCGP()],
  ['a whole CGP line', `${board.toCGP()} ABC/ 0/0 0 lex NWL23;\r\n`],
  ['dots', rows('.')],
  ['dashes with CRLF and blank lines around', `\ufeff\r\n${rows('-').join('\r\n')}\r\n\r\n`],
  ['indented dots under a title and a comment', ['My last game', '# saved', ...rows('.').map((row) => `   ${row} `)]],
  ['spaces', rows(' ')],
  [
    'spaces, trimmed by an editor',
    `${rows(' ')
      .map((row) => row.trimEnd())
      .join('\n')}\n`,
  ],
  ['spaces, with empty lines around', ['', ...rows(' '), '', '']],
  ['spaces under an indented header', [`  ${HEADER}`, ...rows(' ').map((row) => `  ${row}`.trimEnd())]],
  ['spaces between two bars', rows(' ').map((row) => `|${row}|`)],
  ['a header of numbers', [[...HEADER].map((_, column) => column + 1).join(' '), ...rows('.', ' ')]],
  ['spaces between cells', rows('.', ' ')],
  ['spaces for squares and between them', rows(' ', ' ')],
  ['a spreadsheet', rows('', ',')],
  ['a spreadsheet with a comma after each row', rows('', ',').map((row) => `${row},`)],
  ["a spreadsheet under Excel's sep= line", ['sep=;', ...rows('', ';')]],
  ['a spreadsheet in quotation marks', rows('', '";"').map((row) => `"${row}"`)],
  ['a spreadsheet with row numbers', rows('', '\t').map((row, index) => `${index + 1}\t${row}`)],
  [
    'a spreadsheet with a title, a header and spare cells',
    [`My game${','.repeat(15)}`, `${[...HEADER]},`, ...rows('', ',').map((row) => `${row},`), ','.repeat(15)],
  ],
  ['indented spaces', rows(' ').map((row) => `   ${row}`)],
  ['indented spaces, trimmed', rows(' ').map((row) => `   ${row.trimEnd()}`)],
  ['tabs', rows('', '\t')],
  ['bars', rows(' ', '|').map((row) => `|${row}|`)],
  [
    'row numbers and a header out of line',
    [[...HEADER].join(' '), ...rows('.', ' ').map((row, index) => `${index + 1} ${row}`)],
  ],
  [
    'a header above unpadded row numbers',
    [`  ${[...HEADER].join(' ')}`, ...rows('.', ' ').map((row, index) => `${index + 1} ${row}`)],
  ],
  [
    'a header above packed rows',
    [`   ${HEADER}`, ...rows('.').map((row, index) => `${String(index + 1).padStart(2)} ${row}`)],
  ],
  ['toString', board.toString()],
  [
    'the terminal drawing, among other text',
    ['Play Score', '', ...drawBoard(board, { panel: ['> 12 Ann', 'Bob'] }), 'rack: A1'],
  ],
  ['the terminal drawing without its header', drawBoard(board).slice(1)],
  ['the terminal drawing in colour', drawBoard(board).map((line) => line.replace('3W ', '\x1b[41m3W \x1b[49m'))],
])('reads %s', (_, text) => expect(Board.parse([text].flat().join('\n')).toCGP()).toBe(board.toCGP()));

test.each<[string | string[], RegExp]>([
  [rows('.').slice(1), /14 rows/],
  [[HEADER, ...rows('.').slice(1)], /14 rows/],
  [`${'\n'.repeat(8)}      CAT${'\n'.repeat(8)}`, /not clear which/],
  [rows(' ').map((row, index) => `${index + 1} ${row}`), /with dots/],
  [rows('.').with(2, '....'), /Row 3 .* 4 squares/],
  [rows('.').with(4, '.......é.......'), /Row 5 .*"é"/],
  [board.toString().replace(' 8 . .', ' 8 . . .'), /Row 8 .* 16 squares/],
  [board.toString().replace(' 8 . .', ' 8 .'), /Row 8 .* 14 squares/],
  [board.toString().replace(' 3 .', ' 4 .'), /Row 3 .* numbered 4/],
  [board.toCGP().replace('15', '16'), /Row 1 .* 16 squares/],
  [board.toCGP().replace('C', 'Ñ'), /Row 8 .*"Ñ"/],
  [new Array(21).fill(21).join('/'), /21 rows/],
  ['', /0 rows/],
  [fixture('boards/title-above-spaces.txt').toString(), /title or a margin/],
  [`MY GAME${'\n'.repeat(7)}      CAT${'\n'.repeat(8)}`, /title or a margin/],
  [`${'\n'.repeat(7)}          CAT${'\n'.repeat(8)}`, /title or a margin/],
  [boardAfter('8G CAT').grid.map((row) => ` ${row.map((tile) => tile ?? ' ').join('')}`), /title or a margin/],
  [
    fixture('boards/spreadsheet.csv')
      .toString()
      .replace(/\n3,.*/, ''),
    /Row 3 .* numbered 4/,
  ],
])('names what is wrong with bad board %#', (text, message) =>
  expect(refusalOf(() => Board.parse([text].flat().join('\n')))).toMatchObject({
    code: 'BAD_FILE',
    message: expect.stringMatching(message),
  }),
);

test('a lone word with spaces between its cells keeps its columns', () =>
  expect(Board.parse(`${'\n'.repeat(7)}        J U M P${'\n'.repeat(8)}`).toCGP()).toBe(boardAfter('8E JUMP').toCGP()));

test('every way of writing a full board reads back', () =>
  holds(
    fc.property(fc.integer(), (seed) => {
      const { board: full, history } = playedGame({ seed, rules: 'tournament' });
      const marked = history.findLast((turn) => turn.type === 'play')?.play;
      for (const text of [full.toCGP(), full.toString(), drawBoard(full, { marked }).join('\n')])
        expect(Board.parse(text).grid).toEqual(full.grid);
    }),
    sized(3, 10),
  ));

test('a spreadsheet with its column letters and row numbers', () =>
  expect(Board.parse(fixture('boards/spreadsheet.csv').toString()).toCGP()).toBe(boardAfter('8G CAT').toCGP()));

test('spare cells that may be a margin are refused', () => {
  const text = boardAfter('H8 CAT').grid.map((row) => `,${row.map((tile) => tile ?? '').join()}`);
  expect(() => Board.parse(text.join('\n'))).toThrow(/not clear which are spare/);
});

test.each([
  ['catalan', '6ANY7', '6A[NY]7'],
  ['catalan', '5CEL·LA6', '5CE[L·L]A6'],
  ['catalan', '5CEl.lA6', '5CE[l·l]A6'],
  ['catalan', '6QUE[NY]6', '6[QU]E[NY]6'],
  ['spanish', '6CH[CH]6', '6CH[CH]6'],
])('the %s CGP row %s is %s', (edition, bare, bracketed) => {
  const cgp = (row: string) => `${'15/'.repeat(7)}${row}${'/15'.repeat(7)}`;
  expect(Board.parse(cgp(bare), { edition, dictionary: null }).toCGP()).toBe(cgp(bracketed));
});
