import fc from 'fast-check';
import { Game, parseGCG, TileBag, type GameOptions } from '../../scrabble';
import { subtractTiles } from '../../src/tiles/rack';
import { codeOf, fixture, gameOptions, holds, someMove, sorted, spelledOut, sized } from '../support/helpers';

const dealt = (drawOrder: string, options: GameOptions = {}) =>
  new Game({ players: ['Ann', 'Bob'], seed: 1, drawOrder, ...options });
const scoresOf = (game: Game) => game.players.map(({ score }) => score);

function passes(game: Game, count: number) {
  for (let pass = 0; pass < count; pass++) game.pass();
  return game;
}

/** The game of a record up to its last line, with the tiles drawn as its racks show. */
function gameBeforeLastLine(name: string, rules: GameOptions['rules'] = 'tournament') {
  const events = parseGCG(fixture(`gcg/${name}.gcg`)).events.filter(({ type }) => type !== 'settle');
  const probe = new Game({ rules }).board;
  let drawOrder = events[0].rack.join('') + events[1].rack.join('');
  for (const [index, event] of events.entries()) {
    if (event.type !== 'play' || !events[index + 2]) break;
    const before = probe.grid.flat();
    probe.play(event.play);
    const laid = probe.grid
      .flat()
      .flatMap((tile, square) => (tile === before[square] ? [] : tile!.replace(/[a-z]/, '?')));
    drawOrder += subtractTiles(events[index + 2].rack, subtractTiles(event.rack, laid).left).left.join('');
  }
  const game = dealt(drawOrder, { rules });
  for (const event of events.slice(0, -1)) if (event.type === 'play') game.play(event.play);
  return game;
}

describe('setting up', () => {
  test('deals seven each from 98 tiles, or 100 in a tournament', () => {
    expect(dealt('ABCDEFGHIJKLMN').players).toEqual([
      { name: 'Ann', score: 0, rack: [...'ABCDEFG'] },
      { name: 'Bob', score: 0, rack: [...'HIJKLMN'] },
    ]);
    expect([
      new Game().tilesRemaining(),
      new Game({ rules: 'tournament', players: ['a', 'b', 'c', 'd'] }).tilesRemaining(),
    ]).toEqual([84, 72]);
  });

  test('each rule can be set on its own', () =>
    expect(new Game({ rules: { blanks: 1 } }).rules).toEqual({
      blanks: 1,
      goingOut: 'transfer',
      minBagToExchange: 7,
      stalledRounds: 3,
    }));

  test.each<object>([
    { players: ['Ann'] },
    { players: [...'abcde'] },
    { rules: 'official' },
    { rules: { blank: 2 } },
    { rules: { blanks: 3 } },
    { drawOrder: 'ZZ' },
    { drawOrder: '?' },
    { seed: 0.5 },
    { meta: { when: new Date() } },
    { meta: NaN },
  ])('refuses %j', (options) => expect(codeOf(() => new Game(options))).toBe('BAD_INPUT'));
});

describe('turns', () => {
  test('a play scores, refills the rack and hands over', () => {
    const game = dealt('CATEEEEIIIIOOOXYZ');
    expect(game.play('8G cat')).toMatchObject({ type: 'play', player: 0, rack: [...'CATEEEE'], score: 10, total: 10 });
    expect([game.players[0].rack.join(''), game.turn, game.tilesRemaining()]).toEqual(['EEEEXYZ', 1, 81]);
  });

  test("a refused bingo's bonus does not linger", () => {
    const game = dealt('CATOOOOEIINRSU');
    game.play('8G CAT');
    expect(codeOf(() => game.play('J8 SEIINRU'))).toBe('NOT_A_WORD');
    expect(game.play('8G CATS').score).toBe(6);
  });

  test('check gives the turn without making it', () => {
    const game = dealt('CAT');
    const verdict = game.check('8G CAT');
    expect(game.history).toEqual([]);
    expect(verdict).toEqual({ ok: true, turn: game.play('8G CAT') });
  });

  test('an exchange draws before it returns tiles, and leaves the chosen order alone', () => {
    const game = dealt('QZXAAAAEEEEIIIBCDFG');
    game.exchange('qz');
    game.exchange(['E', 'E', 'I']);
    expect(game.players.map(({ rack }) => rack.join(''))).toEqual(['XAAAABC', 'EEIIDFG']);
    expect([codeOf(() => game.exchange('Q')), codeOf(() => game.exchange(''))]).toEqual(['NOT_IN_RACK', 'BAD_INPUT']);
  });

  test('an exchange needs seven tiles in the bag', () => {
    const [seven, six] = [gameBeforeLastLine('exchange-bag7'), gameBeforeLastLine('exchange-bag6')];
    expect([seven.tilesRemaining(), six.tilesRemaining()]).toEqual([7, 6]);
    expect(seven.check('-U').ok).toBe(true);
    expect(six.check('-O')).toMatchObject({ code: 'BAG_TOO_SMALL' });
    expect(gameBeforeLastLine('exchange-bag6', { blanks: 2, minBagToExchange: 1 }).check('-O').ok).toBe(true);
  });

  test('an undone blank is a blank again', () => {
    const game = dealt('C?TEEEE', { rules: 'tournament' });
    game.play('8G CaT');
    game.undo();
    expect(game.players[0].rack).toEqual([...'C?TEEEE']);
    expect(codeOf(() => game.undo())).toBe('BAD_INPUT');
  });
});

describe('endings', () => {
  test('six passes end it, and each loses their own rack', () => {
    expect(passes(dealt('CCQVVWWBDFGHJK'), 5).result).toBeNull();
    const game = passes(dealt('CCQVVWWBDFGHJK'), 6);
    expect([scoresOf(game), game.result]).toEqual([[-32, -28], { winners: [1], reason: 'stalled' }]);
    expect([codeOf(() => game.pass()), codeOf(() => game.resign())]).toEqual(['GAME_OVER', 'GAME_OVER']);
  });

  test('a draw has two winners', () => {
    const game = passes(dealt('AEILNORAEINSTU'), 6);
    expect([scoresOf(game), game.result?.winners]).toEqual([
      [-7, -7],
      [0, 1],
    ]);
  });

  test.each([
    ['double', [351, 467]],
    ['transfer', [349, 465]],
  ] as const)('going out under %s', (goingOut, scores) => {
    const game = gameBeforeLastLine('out-double', { blanks: 2, goingOut });
    game.play('2E ABlAUTS');
    expect([scoresOf(game), game.result]).toEqual([scores, { winners: [1], reason: 'went-out' }]);
    game.undo();
    expect([scoresOf(game), game.result, game.turn]).toEqual([[351, 395], null, 1]);
  });

  test('when the leader resigns, the best of the others wins', () => {
    const game = dealt('CATEEEEIIIIOOOSAAAAUU', { players: ['Ann', 'Bob', 'Cy'] });
    for (const move of ['8G CAT', '-', '8G CATS']) game.play(move);
    game.resign();
    expect(game.result).toEqual({ winners: [2], reason: 'resigned' });
  });
});

test('nothing that a game returns or was given can corrupt it', () => {
  const [players, meta] = [['Ann', 'Bob'], { seats: [1] }];
  const game = dealt('CAT', { players, meta });
  const turn = game.play('8G CAT');
  const before = JSON.stringify([game, game.history]);
  players.pop();
  meta.seats.pop();
  game.players[0].rack.pop();
  game.board.play('8G CATS');
  (game.history as unknown[]).pop();
  (game.meta as typeof meta).seats.pop();
  game.toJSON().moves.pop();
  expect(() => (turn.rack as string[]).pop()).toThrow();
  expect(() => Object.assign(game.rules, { blanks: 2 })).toThrow();
  expect(JSON.stringify([game, game.history])).toBe(before);
});

test('whole games keep their invariants at every move', () =>
  holds(
    fc.property(gameOptions, (options) => {
      const game = new Game(options);
      const allTiles = sorted(new TileBag({ blanks: game.rules.blanks }).drawTiles(100));
      const snapshot = (of: Game) => JSON.stringify([of, of.history, of.players, of.turn, of.result, of.board.toCGP()]);
      while (!game.result) {
        const before = snapshot(game);
        const move = someMove(game);
        expect(() => game.play('1A QQ')).toThrow();
        expect(snapshot(game)).toBe(before);

        const resumed = Game.fromJSON(JSON.stringify(game));
        expect(snapshot(resumed)).toBe(before);
        resumed.play(move);
        game.play(move);
        game.undo();
        expect(snapshot(game)).toBe(before);
        game.play(move);
        expect(snapshot(resumed)).toBe(snapshot(game));

        const onBoard = game.board.grid.flat().join('').replace(/[a-z]/g, '?');
        expect(sorted(onBoard + game.players[0].rack.join('') + spelledOut(game.unseen(0)))).toBe(allTiles);
        expect(scoresOf(game)).toEqual(
          game.players.map((_, seat) =>
            game.history.reduce((sum, turn) => sum + (turn.player === seat ? turn.score : 0), 0),
          ),
        );
      }
    }),
    sized(2, 8),
  ));
