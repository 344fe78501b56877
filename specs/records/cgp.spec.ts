import { Board, formatCGP, parseCGP, parseGCG } from '../../scrabble';
import { positionAt } from '../../src/records/positions';
import { codeOf, fixture, refusalOf } from '../support/helpers';

const BOARD = '15/15/15/15/15/15/15/6CaT6/15/15/15/15/15/15/15';
const LINE = `${BOARD} BDEINR?/ 0/-8 2 lex NWL23; lm 8G CaT;`;

test('reads each field, and writes the same line', () => {
  const position = parseCGP(`${LINE}\r\n`);
  expect(position).toMatchObject({
    racks: ['BDEINR?', ''],
    scores: [0, -8],
    scorelessTurns: 2,
    options: { lex: 'NWL23', lm: '8G CaT' },
  });
  expect(position.board.grid[7][7]).toBe('a');
  expect(formatCGP(position)).toBe(LINE);
});

test('a board alone is enough to write', () =>
  expect(formatCGP({ board: Board.parse(BOARD) })).toBe(`${BOARD} / 0/0 0`));

test.each([
  [BOARD, /needs a board, racks/],
  [`${BOARD} ABCDEFGH/ 0/0 0`, /at most 7/],
  [`${BOARD} A/ 0/x 0`, /not numbers/],
  [`${BOARD} A/ 0 0`, /2 racks but 1/],
  [`${BOARD} A/ 0/0 -1`, /scoreless/],
  [`${LINE} ld german;`, /tile set/],
  [`${LINE} bb 35;`, /bingo bonus/],
  [`${LINE}\n${LINE}`, /more than one line/],
])('refuses %s', (line, message) =>
  expect(refusalOf(() => parseCGP(line))).toMatchObject({ code: 'BAD_FILE', message: expect.stringMatching(message) }),
);

test('an option cannot break out of its place', () =>
  expect(codeOf(() => formatCGP({ board: new Board(), options: { gid: 'a; bb 0' } }))).toBe('BAD_INPUT'));

test("a record gives each turn's position, where a withdrawn play is a scoreless turn", () => {
  const record = parseGCG(fixture('gcg/phony-opening.gcg'));
  expect(positionAt(record, 4)).toBeNull();
  const lines = [0, 1, 2, 3].map((turn) => formatCGP(positionAt(record, turn)!).replaceAll('15/', ''));
  expect(lines).toEqual(['15 ?AEIKOZ/ 0/0 0', '15 ACEINRT/ 0/0 1', '6CAT6/15 ?AEIKOZ/ 0/10 0', '6CATs5/15 / 10/5 0']);
});
