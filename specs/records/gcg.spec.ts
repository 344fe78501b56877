import fc from 'fast-check';
import { formatGCG, Game, parseGCG, type GameRecord } from '../../scrabble';
import { codeOf, fixture, gameOptions, holds, playedGame, refusalOf, sized } from '../support/helpers';

const PLAYERS = '#player1 a Ann Lee\n#player2 b Bob\n';
const CAT = '>a: ACEINRT 8G CAT +10 10\n';
const scoresOf = ({ players }: GameRecord | Game) => players.map(({ score }) => score);

/** A record without its line numbers, which writing may change. */
const essence = ({ players, events, board, pragmas, warnings }: GameRecord) => ({
  players,
  pragmas,
  board: board.toCGP(),
  events: events.map((event) => ({ ...event, line: 0 })),
  warnings: warnings.map(({ message }) => message),
});

function readAndRewritten(file: string | Uint8Array) {
  const record = parseGCG(file);
  const rewritten = parseGCG(formatGCG(record));
  // Writing gives a turn with no rack the tiles that it used.
  const events = rewritten.events.map((event, at) => (record.events[at]?.rack.length ? event : { ...event, rack: [] }));
  expect(essence({ ...rewritten, events })).toEqual(essence(record));
  return record;
}

test.each([
  ['phony-opening', [5, 10]],
  ['count-and-rackless', [10, 6]],
  ['out-double', [351, 467]],
  ['out-plus-minus', [349, 465]],
  ['out-challenged', [351, 472]],
  ['six-passes', [-32, -28]],
  ['draw', [-7, -7]],
])('%s ends %j, with no warning', (name, scores) => {
  const record = readAndRewritten(fixture(`gcg/${name}.gcg`));
  expect([scoresOf(record), record.warnings]).toEqual([scores, []]);
});

test("Quackle's one-sided deduction stands, with a warning", () => {
  const record = readAndRewritten(fixture('gcg/six-passes-quackle-style.gcg'));
  expect([scoresOf(record), record.warnings]).toEqual([
    [0, -28],
    [{ line: 9, message: expect.stringMatching(/deduction for a's/) }],
  ]);
});

test('a note stays with its event', () =>
  expect(parseGCG(fixture('gcg/out-challenged.gcg')).events.at(-2)).toMatchObject({
    type: 'bonus',
    score: 5,
    line: 25,
    note: 'kept after the last play',
  }));

test('notes and unknown pragmas are kept in their places', () => {
  const record = readAndRewritten(
    `#note first\n  #2 seed\n#title A game\n${PLAYERS}${CAT}#note one # two\n\nthree\n#note > four\n#>b: odd\n#rack2 AB?\n`,
  );
  expect(record.events[0].note).toBe('one # two\n\nthree\n> four');
  expect(record.pragmas.map(({ name, value, afterEvents }) => `${afterEvents} ${name} ${value}`)).toEqual([
    '0 note first\n#2 seed',
    '0 title A game',
    '1 >b: odd',
    '1 rack2 AB?',
  ]);
});

test('indented lines of a note may look like markup', () => {
  const record = readAndRewritten(`${PLAYERS}#note hi\n >x: foo\n${CAT}#note a\n\n #b\n`);
  expect([record.pragmas[0].value, record.events[0].note]).toEqual(['hi\n>x: foo', 'a\n\n#b']);
});

test('reads the loose forms that programs and people write', () => {
  const lines = [
    '>a:\tUNKNOWN\t8g\tCaT\t+8\t8',
    '>b: h7 B(A)D +5 5  BAD, more',
    '>a: s 8G cAtS +5 13',
    '>a: NU (time) -10 3',
    '>b: UUV -UUV +0 5',
  ];
  const record = readAndRewritten(PLAYERS + lines.join('\r'));
  expect(record.events.map(({ type, rack }) => `${type} ${rack.join('')}`)).toEqual([
    'play ',
    'play ',
    'play S',
    'penalty NU',
    'exchange UUV',
  ]);
  expect(record.warnings).toEqual([]);
});

test('tells apart two players with one nickname', () => {
  const shared = fixture('gcg/out-plus-minus.gcg')
    .toString()
    .replace(/>b:/g, '>a:')
    .replace('#player2 b', '#player2 a');
  expect(scoresOf(readAndRewritten(shared))).toEqual([349, 465]);
});

test.each([
  ['>a: ACT 8G CAT +12 12', 3, /8G CAT is worth 10, but the record gives 12/, 12],
  ['>a: ACT 8G CAT +10 11', 3, /total should be 10/, 11],
  [`${CAT}>a: ACT -- +0 0`, 4, /withdrawal is worth -10/, 0],
  ['>a: EEEEEEE 8G CAT +10 10', 3, /has no C/, 10],
  [`${CAT}#note hm\nb: S 8G ...S +6 6`, 5, /without its ">"/, 10],
])('warns about %j and keeps the declared total', (events, line, message, total) => {
  const record = parseGCG(PLAYERS + events);
  expect([record.warnings[0], record.players[0].score]).toEqual([
    { line, message: expect.stringMatching(message) },
    total,
  ]);
});

test.each([
  ['Dear diary', /Line 1: .* not GCG/],
  ['', /no #player1/],
  [`${PLAYERS}${CAT}>b: DOG 8G DOG +5 5`, /Line 4: G8 already holds C/],
  [`${PLAYERS}>a: CAT 11K CAT +5 5`, /Line 3: .* centre/],
  [`${PLAYERS}>a: CAT 8T CAT +5 5`, /Line 3: .* off the board/],
  [`${PLAYERS}>a: AÑO 8G AÑO +5 5`, /Line 3: .*A to Z/],
  [`${PLAYERS}>c: - +0 0`, /Line 3: .* nickname "c"/],
  [`${PLAYERS}>a: CAT 8G C AT`, /Line 3: .* a score and a total/],
  [`${PLAYERS}>a: CAT 8G CAT +10 1O`, /Line 3: .* a score and a total/],
  [`${PLAYERS}${CAT}>a: (challenge)`, /Line 4: .* needs its points/],
  [`${PLAYERS}>a: CAT what now +1 1`, /Line 3: .* not a play/],
  [`${PLAYERS}${CAT}>b: -- -10 0`, /Line 4: .* withdraw/],
  [`${PLAYERS}${CAT.trim()} >b: S 8G ...S +6 6`, /Line 3: .* two events/],
  [PLAYERS + PLAYERS, /Line 3: .* twice/],
  [`#board-layout Hexagon\n${PLAYERS}`, /Line 1: The board/],
  [`#tile-distribution klingon\n${PLAYERS}`, /Line 1: The tile set/],
])('refuses %j', (text, message) =>
  expect(refusalOf(() => parseGCG(text))).toMatchObject({ code: 'BAD_FILE', message: expect.stringMatching(message) }),
);

test('reads 1 MB, and refuses a byte more', () => {
  const text = `${PLAYERS}#note `.padEnd(1024 * 1024, 'x');
  expect(parseGCG(text).pragmas).toHaveLength(1);
  expect(codeOf(() => parseGCG(`${text}x`))).toBe('TOO_LARGE');
});

test('any names can be exported', () => {
  const game = new Game({ players: ['Zoë: A', 'Zoë: A', 'x\n>b: - +9 9', '…'] });
  game.players.forEach(() => game.pass());
  game.resign();
  const record = readAndRewritten(formatGCG(game));
  expect(record.players.map(({ nickname, name }) => `${nickname}=${name}`)).toEqual([
    'Zoë_A=Zoë: A',
    'Zoë_A_2=Zoë: A',
    'x_b_9_9=x >b: - +9 9',
    'player4=…',
  ]);
  expect(record.events.map(({ type, player }) => `${type}${player}`).join(' ')).toBe('pass0 pass1 pass2 pass3 resign0');
});

test('an edited note cannot add an event', () => {
  const record = parseGCG(PLAYERS + CAT);
  const note = 'so\r\n>b: S 8G ...S +6 6\n#player3 c C';
  const rewritten = parseGCG(
    formatGCG({
      ...record,
      events: [{ ...record.events[0], note }],
      pragmas: [{ name: 'title', value: note, afterEvents: 0 }],
    }),
  );
  expect(rewritten.events).toMatchObject([{ note: note.replace('\r', '') }]);
});

test('an unfinished game gives its racks', () =>
  expect(formatGCG(new Game({ drawOrder: 'ABCDEFG' }))).toContain('#rack1 ABCDEFG\n'));

test('self-played games survive writing and reading', () =>
  holds(
    fc.property(gameOptions, (options) => {
      const game = playedGame(options);
      const record = readAndRewritten(formatGCG(game));
      expect(record.events).toMatchObject(game.history);
      expect([scoresOf(record), record.board.toCGP(), record.warnings]).toEqual([
        scoresOf(game),
        game.board.toCGP(),
        [],
      ]);
    }),
    sized(5, 20),
  ));

describe('records as Quackle writes them and people type them', () => {
  test.each([
    ['no-totals', [10, 0], ['play ACTEEIO', 'exchange IIUUVVW']],
    ['underscore-and-minus-zero', [10, 0], ['play ', 'pass IIUUVVW']],
    ['no-scores', [10, 14], ['play ACTEEIO', 'play ']],
  ])('%s ends %j', (name, scores, events) => {
    const record = readAndRewritten(fixture(`gcg/${name}.gcg`));
    expect([scoresOf(record), record.warnings]).toEqual([scores, []]);
    expect(record.events.map(({ type, rack }) => `${type} ${rack.join('')}`)).toEqual(events);
  });

  test.each([
    ['>a: 8g cat\n>b: pass\n>a: aeq exchange q\n>b: –UV', [10, 0]],
    ['>a: 8G CAT 10\n>b: 9H HO 14 14\n>a: 8G CATS 16', [16, 14]],
    ['>a: 8G Cat +10 10', [10, 0]],
    ['>a: ca? 8g cat', [8, 0]],
    ['>a: C?? 8G Cat\n>b: 8G ...s +3', [6, 3]],
    ['>a: 8G CAT\n>a: --\n>b: 8G CAT\n>b: (challenge) +5\n>a: (time) 10', [-10, 15]],
  ])('%j ends %j', (events, scores) => {
    const record = readAndRewritten(PLAYERS + events);
    expect([scoresOf(record), record.warnings]).toEqual([scores, []]);
  });

  test('says so where lower case might be a blank', () =>
    expect(parseGCG(`${PLAYERS}>a: 8G Qi`)).toMatchObject({
      players: [{ score: 22 }, { score: 0 }],
      warnings: [{ line: 3, message: expect.stringMatching(/lower case/) }],
    }));

  test('a typed event that lost its ">" does not vanish into a note', () =>
    expect(parseGCG(`${PLAYERS}${CAT}#note hm\nb: 9H HO\nb: well played`).warnings).toMatchObject([{ line: 5 }]));

  test('every figure of a whole game can be left off', () =>
    holds(
      fc.property(gameOptions, fc.constantFrom(/ \S+ \S+$/, / \S+$/), (options, figures) => {
        const game = playedGame(options);
        const record = parseGCG(formatGCG(game).replace(/^>.*/gm, (line) => line.replace(figures, '')));
        expect(record.events).toMatchObject(game.history);
        expect(record.warnings).toEqual([]);
      }),
      sized(5, 20),
    ));
});

test('two notes stay two, until the note is edited', () => {
  const record = readAndRewritten(fixture('gcg/two-notes.gcg'));
  expect(formatGCG(record)).toContain('\n#note first\n#note second\n');
  expect(formatGCG({ ...record, events: [{ ...record.events[0], note: 'new' }] })).toMatch(/10\n#note new\n$/);
});

test('an ending can be written doubled', () => {
  const doubled = (name: string) => parseGCG(formatGCG(parseGCG(fixture(`gcg/${name}.gcg`)), { goingOut: 'double' }));
  const records = ['out-plus-minus', 'out-double', 'six-passes'].map(doubled);
  expect(records.map(scoresOf)).toEqual([
    [351, 467],
    [351, 467],
    [-32, -28],
  ]);
  expect(records[0].events.filter(({ type }) => type === 'settle')).toHaveLength(1);
  expect(records.flatMap(({ warnings }) => warnings)).toEqual([]);
});
