import fc from 'fast-check';
import { formatGCG, Game, parseGCG, withNote, type GameRecord } from '../../scrabble';
import { codeOf, fixture, holds, refusalOf, sized } from '../support/helpers';

const RECORD = parseGCG(
  [
    '#player1 a Ann\n#player2 b Bob\n#title A game\n#description [scrabble-kit {"resigned":2}]',
    '>a: ACEINRT 8G CAT +10 10\n#note first\n#note second',
    '>b: DGOQUVW - +0 0',
    '>a: EINRSTU - +0 10\n#note Lost the turn by a challenge.',
    '>b: DGOQUVW (time) -10 -10',
  ].join('\n'),
);
const readBack = (record: GameRecord) => parseGCG(new TextEncoder().encode(formatGCG(record)));
const withoutLines = ({ board, events, ...rest }: GameRecord) => ({
  ...rest,
  board: board.toCGP(),
  events: events.map((event) => ({ ...event, line: 0 })),
});

test('a note replaces those on its event, in a new record', () => {
  const noted = withNote(RECORD, 0, 'Too short.');
  expect(formatGCG(noted)).toContain('+10 10\n#note Too short.\n>b:');
  expect([noted.events[0].notes, RECORD.events[0].note]).toEqual([undefined, 'first\nsecond']);
});

test.each(['', ' \n\0'])('%j removes the note', (text) =>
  expect(Object.keys(withNote(RECORD, 0, text).events[0]).filter((key) => key.startsWith('note'))).toEqual([]),
);

test.each([
  ['one\r\n\r\n  two\u2028three\t3', 'one\n\ntwo\nthree\t3'],
  ['#1 pick\n#lexicon OSPS49\n> 30 points', '#1 pick\n#lexicon OSPS49\n> 30 points'],
  ['so\n\n>b: S 8G ...S +6 6\n#player3 c C\nb: 9H HO', 'so\n>b: S 8G ...S +6 6\n#player3 c C\nb: 9H HO'],
  ['a: why?\n\nb: no idea', 'a: why?\n\nb: no idea'],
  ['\x1b[2Jred\0\ufeff\u202e\ud83d 😀\x1a', '[2Jred 😀'],
  ['Lost the turn by a challenge.', 'Lost the turn by a challenge.'],
])('the note %j is read back as %j', (text, note) => {
  const read = readBack(withNote(RECORD, 1, text));
  expect([read.events[1], read.warnings]).toEqual([
    { ...RECORD.events[1], line: expect.any(Number), note, notes: read.events[1].notes },
    [],
  ]);
});

test('any text on any event reads back the same, and changes nothing else', () => {
  const piece = fc.oneof(
    fc.constantFrom('\n', '\n', '\n\n', '\r', '\t', ' ', '#', '>', '\0', '\x85', '\u2029', '\ufeff', '\udc00', '"}]'),
    fc.constantFrom('#note ', '#player1 x', '>a: 9H HO', 'b: pass', '#resigned a', '#character-encoding latin1'),
    fc.constantFrom('#description [scrabble-kit {', 'Lost the turn by a challenge.', 'A penalty for overdrawing.'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  holds(
    fc.property(fc.nat(RECORD.events.length - 1), fc.array(piece, { maxLength: 10 }), (index, pieces) => {
      const noted = withNote(RECORD, index, pieces.join(''));
      const { note, notes } = noted.events[index];
      expect(noted).toEqual({ ...RECORD, events: RECORD.events.with(index, { ...RECORD.events[index], note, notes }) });
      expect(withoutLines(readBack(noted))).toEqual(withoutLines(noted));
    }),
    sized(300, 5000),
  );
});

test('a game takes a note, and becomes a record', () => {
  const game = new Game({ drawOrder: 'CAT' });
  expect(refusalOf(() => withNote(game, 0, 'x')).message).toMatch(/no turn/);
  game.play('8G CAT');
  expect(readBack(withNote(game, 0, 'Mine.')).events).toMatchObject([{ score: 10, note: 'Mine.' }]);
});

test('a missing event, a long note and what is no text are refused', () => {
  expect(withNote(RECORD, 0, 'x'.repeat(5000)).events[0].note).toHaveLength(5000);
  const calls = [
    () => withNote(RECORD, -1, 'x'),
    () => withNote(RECORD, RECORD.events.length, 'x'),
    () => withNote(RECORD, 0, null as never),
    () => withNote(RECORD, 0, 'x'.repeat(5001)),
  ];
  expect(calls.map(codeOf)).toEqual(['BAD_INPUT', 'BAD_INPUT', 'BAD_INPUT', 'TOO_LARGE']);
});

test('a note that would make the file too large to read is refused', () => {
  const full = parseGCG(`#note ${'x'.repeat(1024 * 1024 - 6000)}\n${fixture('gcg/two-notes.gcg')}`);
  expect(codeOf(() => withNote(full, 0, 'é'.repeat(4000)))).toBe('TOO_LARGE');
});

test('the pass that accepts the last play takes no note, since it is not written', () => {
  const record = parseGCG('#player1 a\n#player2 b\n>a: CAT 8G CAT\n>b: Q -\n>a: (Q) +20 30');
  expect(refusalOf(() => withNote(record, 1, 'x'))).toMatchObject({
    code: 'BAD_INPUT',
    message: expect.stringMatching(/accepts the last/),
  });
});
