import { Board, Edition, formatCGP, Game, parseCGP, rankMoves } from '../../scrabble';
import { editionOf } from '../../src/editions/edition';
import { variantOf } from '../../src/editions/packs';
import { workspace } from '../support/command';

const CAT = '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15';
const LAYOUT = 'dt11DT/15/15/15/15/15/15/9T5/15/15/15/15/15/15/15';
const LINE = `${CAT} S/ 0/0 0 ld feud; bdn ${LAYOUT};`;

test('a CGP line states a board by its rows, and is written again as it was', () => {
  const position = parseCGP(LINE);
  const { edition } = position.board;
  expect([0, 1, 2, 13, 14].map((column) => edition.premiumAt(0, column))).toEqual(['2L', '3L', null, '2W', '3W']);
  expect(formatCGP({ board: position.board, racks: position.racks })).toBe(LINE);
});

test.each(Edition.names)('%s keeps its leave values and all but its board when its premium squares move', (base) => {
  const usual = editionOf(base);
  const edition = new Edition({ base, board: new Array(usual.size).fill('d'.padEnd(usual.size, '.')) });
  const read = parseCGP(formatCGP({ board: new Board({ edition, dictionary: null }) })).board.edition;
  expect(read.toJSON()).toEqual(edition.toJSON());
  expect(variantOf('leaves', read)).toBe(variantOf('leaves', usual));
});

test("it has its edition's rules, and the command line scores it as the library does", () => {
  const usual = parseCGP(`${CAT} S/ 0/0 0 ld feud;`);
  expect(Game.fromPosition(parseCGP(LINE)).rules).toEqual(Game.fromPosition(usual).rules);
  expect(rankMoves(parseCGP(LINE))[0]).toMatchObject({ move: { word: 'CATS' }, score: 21 });
  expect(workspace().run('solve --board -', LINE).stdout).toMatch(/CATS +21/);
});

test.each([
  [LAYOUT.replace('9T5', '9T6'), /In "bdn".*row 8 has 16 squares instead of 15/],
  [LAYOUT.replace('9T5', '9X5'), /board row 8 must be made of/],
  [LAYOUT.replace('9T5', '99999999999'), /board row 8 must be made of/],
  [`${LAYOUT}/15`, /odd number of rows from 5 to 21, not 16/],
  ['5/5/5/5/5', /5 rows/],
])('the impossible board %s is refused', (layout, refusal) => {
  expect(() => parseCGP(LINE.replace(LAYOUT, layout))).toThrow(refusal);
});
