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
  [`${LINE} ld klingon;`, /tile set/],
  [`${LINE} bb lots;`, /bingo bonus/],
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

test("reads MAGPIE's options", () =>
  expect(parseCGP(`${BOARD} A/ 0/0 0 -lex CSW21 -bb 50`).options).toEqual({ lex: 'CSW21', bb: '50' }));

test('an option that is given twice keeps both values', () => {
  const line = `${BOARD} A/ 0/0 0 lm 8G CaT; lm -uv;`;
  expect([parseCGP(line).options, formatCGP(parseCGP(line))]).toEqual([{ lm: '8G CaT\n-uv' }, line]);
});

test('no control character is written', () =>
  expect(formatCGP({ board: new Board(), options: { gid: 'a\x1b[2J' } })).toMatch(/ gid a\[2J;$/));

describe('the rack at the end of a record', () => {
  const finalRack = (file: string | Uint8Array) => {
    const record = parseGCG(file);
    return positionAt(record, record.events.length)!.racks[0];
  };
  const header = '#player1 a\n#player2 b\n#rack1 ACT\n#rack2 HO\n';

  test('can come from #incomplete', () => expect(finalRack(fixture('gcg/incomplete-rack.gcg'))).toBe('BDEINRS'));

  test('is not one that its player has moved from', () =>
    expect(
      ['', '>a: 8G CAT', '>a: 8G CAT\n>b: 9H HO', '#incomplete Q\n>a: -\n>b: -'].map((moves) =>
        finalRack(header + moves),
      ),
    ).toEqual(['ACT', 'HO', '', '']));
});
