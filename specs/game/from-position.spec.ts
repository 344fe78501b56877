import fc from 'fast-check';
import { Board, Dictionary, formatCGP, formatGCG, Game, parseGCG, rankMoves, review } from '../../scrabble';
import { positionAt } from '../../src/records/positions';
import { workspace } from '../support/command';
import {
  boardAfter,
  fixture,
  holds,
  playedGame,
  refusalOf,
  someMove,
  sorted,
  spelledOut,
  sized,
} from '../support/helpers';

const CAT = boardAfter('8G CAT').toCGP();

test('a game goes on from a CGP line, with what is missing dealt from the unseen tiles', () => {
  const game = Game.fromPosition(`${CAT} S?/ 0/10 1`, { players: ['Bob', 'Ann'], drawOrder: 'DOGUUVVEEEEEZ' });
  expect(game.players.map(({ rack, score }) => `${rack.join('')} ${score}`)).toEqual(['S?EEEEE 0', 'DOGUUVV 10']);
  expect([game.tilesRemaining(), game.rules.goingOut, game.history]).toEqual([83, 'double', []]);
  expect([game.play('8G CATS').total, game.players[0].rack.at(-1)]).toEqual([6, 'Z']);
  game.undo();
  expect([game.board.toCGP(), refusalOf(() => game.undo()).code]).toEqual([CAT, 'BAD_INPUT']);
});

test('any position of a game plays on to its end, and survives a save and a record', () =>
  holds(
    fc.property(fc.integer(), fc.nat(26), fc.constantFrom('english', 'spanish'), (seed, turns, edition) => {
      const first = playedGame({ seed, edition, rules: 'tournament' }, ({ history }) => history.length >= turns);
      if (first.result) first.undo();
      const [mover, other] = [first.players[first.turn], first.players[1 - first.turn]];
      const racks = [mover.rack as never, ''];
      const game = Game.fromPosition(formatCGP({ board: first.board, racks, scores: [mover.score, other.score] }), {
        seed,
      });
      expect([game.tilesRemaining(), game.players[0].rack]).toEqual([first.tilesRemaining(), mover.rack]);
      expect(sorted(spelledOut(game.unseen(0)))).toBe(sorted(spelledOut(first.unseen(first.turn))));

      while (!game.result) game.play(someMove(game));
      expect(Game.fromJSON(JSON.stringify(game)).viewFor(null)).toEqual(game.viewFor(null));
      const record = parseGCG(formatGCG(game));
      expect([record.warnings, record.board.grid]).toEqual([[], game.board.grid]);
      expect(record.players.map(({ score }) => score)).toEqual(game.viewFor(null).scores);
    }),
    sized(3, 12),
  ));

test('its review starts from the position', () => {
  const game = Game.fromPosition(`${CAT} SUUVVWW/ 0/10 0`, { seed: 1 });
  game.play('8G CATS');
  for (const subject of [game, parseGCG(formatGCG(game))])
    expect(review(subject).turns[0]).toMatchObject({ played: { score: 6 }, rackKnown: true });
});

test("a bare board brings its dictionary, and changed rules keep the tournament's blanks", () => {
  const board = new Board({ dictionary: new Dictionary(['zq']) });
  const game = Game.fromPosition({ board, racks: ['ZQ?', '', ''] }, { rules: { stalledRounds: 1 } });
  expect([game.players.length, game.rules.blanks, game.check('8H ZQ').ok]).toEqual([3, 2, true]);
});

test.each([
  [`${CAT} ZZ/ 0/0 0`, {}, 'BAD_INPUT', /2 of Z, but the set has 1/],
  [`${CAT} ?/ 0/0 0`, { rules: 'home' }, 'BAD_INPUT', /1 of the blank, but the set has 0/],
  [`${CAT} / 0/0 0`, { players: ['a', 'b', 'c'] }, 'BAD_INPUT', /2 players, not 3/],
  [`${CAT} / 0/0 6`, {}, 'GAME_OVER', /6 scoreless/],
  [CAT, {}, 'BAD_FILE', /not a CGP line/],
  [{ board: new Board() }, { edition: 'french' }, 'BAD_INPUT', /english edition/],
  [
    { board: playedGame({ seed: 1 }).board, racks: playedGame({ seed: 1 }).players.map(({ rack }) => rack) },
    { rules: 'home' },
    'GAME_OVER',
    /no tile left/,
  ],
])('a position that cannot be played is refused: %#', (position, options, code, message) =>
  expect(refusalOf(() => Game.fromPosition(position as never, options as never))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  }),
);

test('a stored game from a position opens', () =>
  expect(Game.fromJSON(fixture('saves/game-v2-position.json').toString()).viewFor(0).scores).toEqual([6, 10]));

test('the terminal plays on from a position, and replays its save', () => {
  const { run } = workspace({ 'start.cgp': `${CAT} SEEEIIO/ 5/10 0` });
  expect(run('play Bob Ann --position start.cgp --save game.json', ['8G CATS']).stdout).toMatch(
    /Bob played 8G CATS for 6/,
  );
  expect(run('replay game.json').stdout).toMatch(/Final score: Bob 11, Ann 10/);
});

test('a bare board seats as many players as are named', () =>
  expect(
    Game.fromPosition({ board: new Board() }, { players: ['a', 'b', 'c'] }).players.map(({ rack }) => rack.length),
  ).toEqual([7, 7, 7]));

describe("a CGP line's own rules", () => {
  const line = `${CAT} UUUVVWW/ 0/10 3 mcnz 4; etl 90;`;

  test('hold in a game, unless the caller changes them', () => {
    expect(Game.fromPosition(line).rules).toMatchObject({ stalledRounds: 2, minBagToExchange: 90, blanks: 2 });
    expect(Game.fromPosition(line, { rules: { stalledRounds: 5 } }).rules).toMatchObject({
      stalledRounds: 5,
      minBagToExchange: 90,
    });
  });

  test('hold in an analysis', () => {
    const exchanges = (cgp: string) => rankMoves(cgp, { limit: Infinity }).some(({ move }) => 'exchange' in move);
    expect([line, line.replace(' etl 90;', '')].map(exchanges)).toEqual([false, true]);
    expect(refusalOf(() => rankMoves(line.replace('/10 3', '/10 4'))).code).toBe('GAME_OVER');
  });

  test("come with a record's position", () =>
    expect(positionAt(parseGCG(formatGCG(Game.fromPosition(line))), 0)?.options).toEqual({ mcnz: '4', etl: '90' }));

  test("tell that a default game's set has no blanks", () => {
    const game = playedGame({ seed: 700 }, (each) => each.tilesRemaining() === 0);
    const position = positionAt(parseGCG(formatGCG(game)), game.history.length)!;
    expect(rankMoves(formatCGP(position))).toEqual(rankMoves(game));
  });

  test('refuse a blank that the set does not have', () =>
    expect(() => rankMoves(`${CAT} A?/ 0/0 0 blanks 0;`)).toThrow('has 1 of the blank, but the set has 0'));

  test.each(['mcnz 5;', 'mcnz 300;', 'blanks 3;', 'mcnz 0;', 'etl many;'])('%s is refused', (option) =>
    expect(() => Game.fromPosition(`${CAT} A/ 0/0 0 ${option}`)).toThrow(option.split(' ')[0]),
  );
});
