// The records that we write: other programs must take them, and they must lose nothing.
import fc from 'fast-check';
import {
  bestPlay,
  chooseMove,
  Dictionary,
  formatGCG,
  Game,
  parseGCG,
  review,
  Scorekeeper,
  type Move,
} from '../../scrabble';
import { Budget } from '../../src/analysis/threads/budget';
import { CHALLENGE_RULES } from '../../src/game/rules/rules';
import { createRandom, type Random } from '../../src/support/random';
import { fixture, holds, lastTileGame, sized } from '../support/helpers';

// A game and its record get the same review however far their endgame is searched.
const { ofSearches } = Budget;
jest.spyOn(Budget, 'ofSearches').mockImplementation(() => ofSearches(60));

const KNOWN_PRAGMA =
  /^#(character-encoding|player\d|title|description|id|lexicon|game-type|board-layout|tile-distribution|rack\d) /;
const TURN = /^>\S+: \S+ (\w+ \S+|-\S*) [+-]\d+ -?\d+$/;
const ADJUSTMENT = /^>\S+: \S* \(\S*\) [+-]\d+ -?\d+$/;

/** The lines that other programs would refuse. */
function refusedLines(gcg: string) {
  const lines = gcg.trimEnd().split('\n');
  const isNoteOnEvent = (line: string, at: number) => line.startsWith('#note ') && lines[at - 1].startsWith('>');
  return lines.filter(
    (line, at) =>
      !KNOWN_PRAGMA.test(`${line} `) && !TURN.test(line) && !ADJUSTMENT.test(line) && !isNoteOnEvent(line, at),
  );
}

/** A small set on a small board, so that games soon reach every kind of ending. */
const SMALL = {
  board: ['T..d..T', '.D...D.', '..t.t..', 'd..D..d', '..t.t..', '.D...D.', 'T..d..T'],
  rackSize: 5,
  tiles: {
    ...Object.fromEntries([...'AEIOSTNR'].map((tile) => [tile, { count: 3, value: 1 }])),
    Q: { count: 1, value: 9 },
    '?': { count: 2, value: 0 },
  },
};
const SHORT_WORDS = ['??', '???'].flatMap((pattern) => new Dictionary().match(pattern));
const DICTIONARIES = [SMALL, 'english', 'spanish'].map((edition) => new Dictionary(SHORT_WORDS, { edition }));

function someMove(game: Game, random: Random): Move | string {
  const { rack } = game.players[game.turn];
  const play = bestPlay(game.board, rack);
  const badWord = play && { ...play, word: play.word.replace(/.$/, rack[0]), blanks: undefined };
  const choices = [play, play, play, badWord, { exchange: rack[0] }, 'pass'];
  const move = choices[random(choices.length)];
  return move && game.check(move).ok ? move : 'pass';
}

const games = fc.record({
  seed: fc.integer(),
  dictionary: fc.constantFrom(DICTIONARIES[0], ...DICTIONARIES),
  seats: fc.integer({ min: 2, max: 4 }),
  isFromPosition: fc.boolean(),
  rules: fc.record({
    blanks: fc.nat(2),
    goingOut: fc.constantFrom('transfer' as const, 'double' as const),
    minBagToExchange: fc.nat(9),
    stalledRounds: fc.integer({ min: 1, max: 3 }),
    challenge: fc.constantFrom(...CHALLENGE_RULES),
    minutes: fc.constantFrom(undefined, undefined, 1),
    overtimeMinutes: fc.nat(3),
  }),
});

test('any game, under any rules and ending, has a record that others take and the same review through it', () => {
  const seen = new Set<string>();
  holds(
    fc.property(games, ({ seed, dictionary, seats, isFromPosition, rules }) => {
      const random = createRandom(seed);
      let time = 0;
      const options = { seed, dictionary, rules, players: ['A', 'B', 'C', 'D'].slice(0, seats), now: () => time };
      let game = new Game(options);
      if (isFromPosition) {
        game.play(bestPlay(game.board, game.players[0].rack) ?? 'pass');
        game = Game.fromPosition({ board: game.board, scores: options.players.map(() => random(50)) }, options);
      }
      for (let steps = 0; !game.result && steps < 30; steps++) {
        if (random(60) === 0) game.resign({ player: random(seats) });
        else if (game.canChallenge && random(3) === 0) game.challenge();
        else game.play(someMove(game, random));
        time += random(20_000);
      }

      const gcg = formatGCG(game);
      const record = parseGCG(gcg);
      expect([refusedLines(gcg), record.warnings, record.rules]).toEqual([[], [], game.rules]);
      expect(record.players.map(({ score }) => score)).toEqual(game.players.map(({ score }) => score));
      expect(review(record, { dictionary })).toEqual(review(game));
      expect(formatGCG(record)).toBe(gcg);
      seen.add(game.result?.onTime ? 'on time' : (game.result?.reason ?? 'unfinished'));
      for (const event of game.events) seen.add('lostTurn' in event ? 'lost turn' : event.type);
    }),
    sized(30, 600),
  );
  const endings = ['went-out', 'stalled', 'resigned', 'on time', 'unfinished'];
  expect([...seen]).toEqual(expect.arrayContaining([...endings, 'lost turn', 'withdrawal', 'bonus', 'penalty']));
});

test('a default game that is resigned is reviewed with no blanks in its set', () => {
  const game = new Game({ seed: 700 });
  while (game.tilesRemaining() > 6) game.play(chooseMove(game, { level: 'casual', seed: 1 }));
  game.pass();
  game.resign();
  expect(review(parseGCG(formatGCG(game)))).toEqual(review(game));
});

test('the pass that accepts going out is not written', () => {
  const game = lastTileGame('double');
  game.play('3B CAT');
  game.pass();
  expect(formatGCG(game)).toMatch(/3B C\.T .*\n>Ann: {2}\(O+\)/);
});

test("a scorekeeper's turns have the tiles that were seen as their racks, and its finish is told", () => {
  const keeper = new Scorekeeper({ players: ['A', 'B'] });
  for (const move of ['8G CaT', 'exchange QV', 'exchange 2', 'pass', '8G ...ZY']) keeper.play(move);
  keeper.challenge();
  keeper.finish(['', '']);
  const gcg = formatGCG(keeper);
  expect(gcg.match(/(?<=: )\S+ \S+/g)).toEqual(['C?T 8G', 'QV -QV', '_ -2', '_ -', 'ZY 8G', 'ZY --']);
  expect([refusedLines(gcg), parseGCG(gcg).finished, review(parseGCG(gcg))]).toEqual([[], true, review(keeper)]);
});

test('a record with the pragmas of an earlier release opens, and is written without them', () => {
  const old = parseGCG(fixture('gcg/own-pragmas.gcg'));
  const gcg = formatGCG(old);
  expect(refusedLines(gcg)).toEqual([]);
  for (const record of [old, parseGCG(gcg)])
    expect(record).toMatchObject({
      board: { edition: { name: 'mine', bingoBonus: 20 } },
      players: [{ score: 15 }, { score: 7 }],
      events: [{ type: 'play' }, { type: 'resign', player: 1, total: 7 }],
    });
});

test('a note on a resignation stays on it', () => {
  const old = parseGCG('#player1 a\n#player2 b\n>a: 8G CAT\n#resigned b\n#note the phone rang\n > twice');
  expect(parseGCG(formatGCG(old)).events.map(({ note }) => note)).toEqual([undefined, 'the phone rang\n> twice']);
});

describe('a description', () => {
  const described = (value: string) => ({
    ...parseGCG('#player1 a\n#player2 b\n>a: 8G CAT'),
    pragmas: [{ name: 'description', value, afterEvents: 0 }],
  });

  test.each(['Round 3', 'Round 3\nat the club', 'x [scrabble-kit {"resigned":1}]', '[scrabble-kit {'])(
    '%j stays text',
    (value) => {
      for (const rules of [undefined, new Game().rules]) {
        const gcg = formatGCG({ ...described(value), rules });
        expect(gcg.match(/^#description/gm)).toHaveLength(1);
        expect(parseGCG(gcg)).toMatchObject({ pragmas: [{ value }], events: { length: 1 } });
      }
    },
  );

  test('can be added to at its end', () =>
    expect(parseGCG('#description [scrabble-kit {"resigned":1}] Round 3\n#player1 a\n#player2 b')).toMatchObject({
      pragmas: [{ value: 'Round 3' }],
      events: [{ type: 'resign' }],
    }));

  test("cannot be broken out of by an edition's name", () => {
    const name = '[scrabble-kit {}] #note >a:';
    const gcg = formatGCG(new Game({ edition: { name, bingoBonus: 1 } }));
    expect(parseGCG(gcg).board.edition.name).toBe(name);
  });

  test.each([
    ['{"rules":{"blanks":2', /Line 1: .*damaged/],
    ['{"rules":{"blanks":9}}]', /Line 1: blanks/],
    ['{"resigned":3}]', /Line 1: The player/],
  ])('that ends in %s is refused', (facts, message) =>
    expect(() => parseGCG(`#description [scrabble-kit ${facts}\n#player1 a\n#player2 b`)).toThrow(message),
  );
});
