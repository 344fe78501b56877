import fc from 'fast-check';
import { Dictionary, Duplicate, Edition, findPlays, formatMove, type DuplicateOptions } from '../../scrabble';
import { codeOf, fixture, holds, refusalOf, sized, sorted } from '../support/helpers';

function withRack(rack: string, options: DuplicateOptions = {}) {
  const game = new Duplicate({ players: ['Ann', 'Bob'], seed: 1, ...options });
  game.setRack(rack);
  return game;
}

function playedOut(options: DuplicateOptions) {
  const game = new Duplicate(options);
  while (!game.result) game.closeRound();
  return game;
}

function expectNoChange(game: Duplicate, action: () => unknown, code: string, message: RegExp) {
  const before = game.toJSON();
  expect(refusalOf(action)).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(game.toJSON()).toEqual(before);
}

const names = (count: number) => Array.from({ length: count }, (_, at) => `P${at}`);

describe('a round', () => {
  test('scores each slip, lays the top, and keeps the leftovers', () => {
    const game = withRack('QUOTAVV');
    game.submit(0, '8H OAT');
    game.submit(0, '8D QUOTA');
    game.submit(1, '8H OUT');
    expect(game.closeRound()).toMatchObject({
      top: { word: 'QUOTA', score: 48, direction: 'across' },
      scores: [48, 6],
    });
    expect([game.round, game.rack.slice(0, 2), game.board.grid[7][3]]).toEqual([2, ['V', 'V'], 'Q']);
    expect(game.standings).toEqual([
      { player: 0, name: 'Ann', total: 48, percent: 100, negative: 0 },
      { player: 1, name: 'Bob', total: 6, percent: 12.5, negative: -42 },
    ]);
  });

  test.each([
    ['8H QVOTA', 'NOT_A_WORD'],
    ['8A QUOTA', 'MISSES_CENTER'],
    ['8H ZOO', 'NOT_IN_RACK'],
    ['8M QUOTA', 'OUT_OF_BOUNDS'],
  ])('gives %s no points, and says why only when it closes', (move, code) => {
    const game = withRack('QUOTAVV');
    game.submit(0, move);
    expect(JSON.stringify(game.viewFor(0))).not.toContain(code);
    expect(game.closeRound().scores).toEqual([0, 0]);
    for (const each of [game, Duplicate.fromJSON(game.toJSON())])
      expect(each.rounds[0].slips).toMatchObject([{ score: 0, refusal: { code } }, null]);
  });

  test.each(['88H QUOTA', '0H QUOTA', { word: 'QUOTA', row: 7, column: -1, direction: 'across' } as const])(
    'refuses %j, which could not be saved',
    (move) => {
      const game = withRack('QUOTAVV');
      game.submit(0, '8H OAT');
      expectNoChange(game, () => game.submit(0, move), 'OUT_OF_BOUNDS', /not on the board/);
    },
  );

  test('checks a play without looking its words up', () => {
    expect(withRack('QUOTAVV').check('8H VV')).toMatchObject({ ok: true, play: { score: 16 } });
    expect(withRack('QUOTAVV').check('8H ZOO')).toMatchObject({ ok: false, code: 'NOT_IN_RACK' });
  });

  test("shows nobody the top or another's slip", () => {
    const game = withRack('QUOTAVV');
    const before = game.viewFor(1);
    game.submit(0, '8H OAT');
    expect(game.viewFor(1)).toEqual({ ...before, answered: 1 });
    expect(JSON.stringify(game.viewFor(null))).not.toMatch(/OAT|"QUOTA"|seed/);
    expect(game.viewFor(0).slip).toMatchObject({ word: 'OAT' });
  });

  test.each([
    [15, 48],
    [16, 58],
  ])('with %i players, the best score alone earns %i', (count, points) => {
    const game = withRack('QUOTAVV', { players: names(count) });
    game.submit(3, '8D QUOTA');
    expect(game.closeRound().scores[3]).toBe(points);
    expect(Duplicate.fromJSON(game.toJSON()).standings[0]).toMatchObject({ player: 3, total: points });
  });

  test('has no solo where two share the best score, or nobody scores', () => {
    const game = withRack('QUOTAVV', { players: names(16) });
    for (const player of [3, 4]) game.submit(player, '8H OAT');
    game.closeRound();
    game.submit(3, 'pass');
    game.closeRound();
    expect(game.rounds.map(({ solo }) => solo)).toEqual([null, null]);
  });

  test('refuses a slip that comes late, or is no move', () => {
    const game = withRack('QUOTAVV');
    game.closeRound();
    expectNoChange(game, () => game.submit(0, '8H OAT', { round: 1 }), 'ROUND_CLOSED', /Round 1 is closed/);
    expectNoChange(game, () => game.submit(0, '8H OAT', { round: 3 }), 'BAD_INPUT', /Round 3 has not started/);
    expectNoChange(game, () => game.submit(0, 'exchange V'), 'BAD_INPUT', /no exchanges/);
    expectNoChange(game, () => game.submit(0, `8H ${'A'.repeat(80)}`), 'OUT_OF_BOUNDS', /./);
    expectNoChange(game, () => game.submit(2, 'pass'), 'BAD_INPUT', /The player/);
  });

  test('has a clock that stands while it waits or is paused', () => {
    let time = 0;
    const game = withRack('QUOTAVV', { secondsPerRound: 180, autoStart: false, now: () => time });
    time += 500_000;
    expect(game.viewFor(0)).toMatchObject({ phase: 'waiting', rack: [], draw: '', timeLeft: 180 });
    expectNoChange(game, () => game.submit(0, '8H OAT'), 'BAD_INPUT', /not started/);
    game.startRound();
    time += 100_000;
    game.pause();
    time += 500_000;
    expect(game.viewFor(0)).toMatchObject({ phase: 'paused', rack: [], timeLeft: 80 });
    expectNoChange(game, () => game.submit(0, '8H OAT'), 'BAD_INPUT', /paused/);
    game.startRound();
    time += 80_000;
    game.submit(0, '8H OAT');
    time += 1;
    expectNoChange(game, () => game.submit(0, '8D QUOTA'), 'ROUND_CLOSED', /time for round 1 is up/);
    expect([game.closeRound().scores, game.timeLeft()]).toEqual([[6, 0], 180]);
  });
});

describe('the top', () => {
  test('spares a blank where the score is the same', () => {
    const game = withRack('ZA?VVWW', { dictionary: new Dictionary(['za', 'zas']) });
    expect(game.tops().map((top) => formatMove(top))).toEqual(['8G ZA', '8H ZA', '8F ZAs', '8G ZAs', '8H ZAs']);
  });

  test('is no offensive word unless that is allowed, but its finder keeps the score', () => {
    const dictionary = new Dictionary(['fuck', 'cue']);
    const game = withRack('FUCKEVV', { dictionary });
    game.submit(0, '8H FUCK');
    expect(game.closeRound()).toMatchObject({ top: { word: 'CUE', score: 10 }, scores: [26, 0] });
    expect(withRack('FUCKEVV', { dictionary, allowOffensive: true }).closeRound().top.word).toBe('FUCK');
  });

  test('can be changed for a tied one until the next round starts', () => {
    const game = withRack('CATVVWW', { dictionary: new Dictionary(['cat', 'act', 'at', 'ta']), autoStart: false });
    game.startRound();
    game.submit(0, '8H AT');
    game.closeRound();
    expectNoChange(game, () => game.changeTop('8H AT'), 'BAD_INPUT', /not one of the tied/);
    game.changeTop('8H CAT');
    expect([game.board.grid[7].join(''), game.board.grid[7][7], game.standings[0].total]).toEqual(['CAT', 'C', 4]);
    game.startRound();
    expectNoChange(game, () => game.changeTop('8G CAT'), 'BAD_INPUT', /before the next round/);
  });

  test('can change without losing the next typed draw, if it leaves the same tiles', () => {
    const game = withRack('CATVVWW', { dictionary: new Dictionary(['CAT', 'TAW']), autoStart: false });
    game.startRound();
    game.closeRound({ top: '8H TAW' });
    game.setRack('CVVW+TAE');
    game.changeTop('8G TAW');
    expect(game.toJSON().open).toMatchObject({ draw: 'CVVW+TAE', isTyped: true, phase: 'waiting' });
  });

  test('must be given with no list, and must come from the rack', () => {
    const game = withRack('QUOTAVV', { dictionary: null });
    game.submit(0, '8H VV');
    expectNoChange(game, () => game.closeRound(), 'BAD_INPUT', /top must be given/);
    expectNoChange(game, () => game.closeRound({ top: '8H ZOO' }), 'NOT_IN_RACK', /Z/);
    expect(game.closeRound({ top: 'H8 VAV', coordinates: 'french' })).toMatchObject({
      top: { direction: 'across' },
      scores: [16, 0],
    });
  });
});

describe('a draw that is typed', () => {
  test('must be one that the bag can supply', () => {
    const game = withRack('QUOTAVV');
    game.closeRound();
    expectNoChange(game, () => game.setRack('QZZAEIO'), 'BAD_INPUT', /cannot supply.*Q and Z/);
    expectNoChange(game, () => game.setRack('VV+AEIO'), 'BAD_INPUT', /7 tiles, and not 6/);
  });

  test('is written as on a sheet, and takes back the slips for the old rack', () => {
    const game = withRack('QUOTAVV');
    game.closeRound();
    game.submit(0, 'pass');
    game.setRack('aeVioVs');
    expect(game.viewFor(0)).toMatchObject({ draw: 'VV+AEIOS', slip: null });
    game.setRack('-RETAINS');
    expect(game.viewFor(0).draw).toBe('-RETAINS');
  });

  test('that went back whole says so, even if it has the leftovers again', () => {
    const game = withRack('QUOTAVV');
    const { top } = game.closeRound();
    game.setRack('-REVIVAL');
    expect(game.viewFor(0).draw).toBe('-REVIVAL');
    const sheet = [
      { rack: 'QUOTAVV', top },
      { rack: '-REVIVAL', top: game.closeRound().top },
    ];
    const replayed = Duplicate.fromJSON(new Duplicate({ sheet }).toJSON());
    replayed.closeRound();
    expect(replayed.viewFor(0).draw).toBe('-REVIVAL');
  });

  test('refuses a slip that was still on its way for the old rack', () => {
    const game = withRack('QUOTAVV');
    const { round, draw } = game.viewFor(0);
    game.setRack('RETAINS');
    expectNoChange(game, () => game.submit(0, '8H OAT', { round, draw }), 'ROUND_CLOSED', /rack has been changed/);
    expectNoChange(game, () => game.submit(0, '8H TEA', { draw: game.rack as never }), 'BAD_INPUT', /draw must be/);
    game.submit(0, '8H TEA', { round, draw: 'RETAINS' });
    expect(game.closeRound().scores[0]).toBe(6);
  });
});

describe('a sheet', () => {
  const sheet = [
    { rack: 'QUOTAVV', top: '8H VAV' },
    { rack: 'OQTU+EEN', top: 'I7 T.QUE' },
  ];

  test('is replayed with its own tops, whose words count for the players too', () => {
    let game = new Duplicate({ players: ['Ann', 'Bob'], sheet });
    game.closeRound();
    game = Duplicate.fromJSON(game.toJSON());
    expect(JSON.stringify(game.viewFor(0))).not.toContain('TAQUE');
    game.submit(0, 'I7 TAQUE');
    game.submit(1, 'I7 TAQU');
    expect(game.closeRound().scores).toEqual([25, 0]);
    expect(game.result).toMatchObject({ winners: [0], sumOfTops: 43 });
  });

  test('is refused by the round that is wrong', () => {
    const wrong = [sheet[0], { ...sheet[1], top: 'I7 Z.QUE' }];
    expect(refusalOf(() => new Duplicate({ sheet: wrong })).message).toMatch(/^Round 2: .*Z/);
  });
});

describe('the players', () => {
  test('are at most 200, and one who is removed makes room', () => {
    expect(codeOf(() => new Duplicate({ players: names(201) }))).toBe('BAD_INPUT');
    expect(codeOf(() => new Duplicate({ players: [] }))).toBe('BAD_INPUT');
    const game = withRack('QUOTAVV', { players: names(200) });
    expectNoChange(game, () => game.addPlayer('Late'), 'BAD_INPUT', /at most 200 players/);
    game.submit(7, '8D QUOTA');
    game.removePlayer(7);
    expectNoChange(game, () => game.submit(7, 'pass'), 'BAD_INPUT', /P7 is not playing/);
    expect(game.closeRound().scores[7]).toBe(0);
    expect(game.addPlayer('Late')).toBe(200);
    expect([game.standings.length, game.standings.at(-1)]).toMatchObject([200, { name: 'Late', negative: -48 }]);
    expect(Duplicate.fromJSON(game.toJSON()).standings).toEqual(game.standings);
  });

  test('can stop early', () => {
    const game = withRack('QUOTAVV');
    game.closeRound();
    game.finish();
    expect([game.round, game.rack, game.result?.sumOfTops]).toEqual([1, [], 48]);
    expect(codeOf(() => game.closeRound())).toBe('GAME_OVER');
  });
});

describe('the variants', () => {
  test('joker swaps a played blank for its letter, if the bag has one', () => {
    const dictionary = new Dictionary(['zoo', 'zooz', 'too', 'tot']);
    const game = withRack('?ZOVVWW', { joker: true, dictionary });
    expect(game.closeRound({ top: '8H ZOo' }).top.score).toBe(22);
    expect([game.board.grid[7].join(''), game.rack.includes('?')]).toEqual(['ZOO', true]);
    game.setRack('?OTVVWW');
    game.closeRound({ top: '8H ZOOz' });
    expect([game.board.grid[7].join(''), game.rack.filter((tile) => tile === '?')]).toEqual(['ZOOz', ['?']]);
  });

  test('7 of 8 lays at most seven, and 7 and 8 gives 75 for all eight', () => {
    const dictionary = new Dictionary(['retains', 'strainer']);
    const scores = (variant: '7-of-8' | '7-and-8') => {
      const game = withRack('STRAINER', { variant, dictionary });
      game.submit(0, '8B RETAINS');
      game.submit(1, '8A STRAINER');
      const { top, scores } = game.closeRound();
      return [top.score, ...scores];
    };
    expect([scores('7-of-8'), scores('7-and-8')]).toEqual([
      [66, 66, 0],
      [129, 66, 129],
    ]);
  });

  test('are refused where the edition cannot have them', () => {
    expect(refusalOf(() => new Duplicate({ variant: '7-of-8', edition: { rackSize: 9 } })).message).toMatch(
      /at most 9/,
    );
    const edition = { tiles: { A: { count: 9, value: 1 }, T: { count: 9, value: 1 } } };
    expect(refusalOf(() => new Duplicate({ joker: true, edition, dictionary: null })).message).toMatch(/blanks/);
  });
});

describe('a whole game', () => {
  test('is the same for a seed, whatever is played and whenever it is saved', () => {
    let game = new Duplicate({ players: ['Ann'], seed: 5 });
    while (!game.result) {
      game.submit(0, findPlays(game.board, game.rack, { limit: 3 }).at(-1)!);
      game.closeRound();
      if (game.round % 8 === 0) game = Duplicate.fromJSON(JSON.stringify(game));
    }
    const draws = ({ rounds }: Duplicate) => rounds.map(({ draw, top }) => [draw, top]);
    expect(draws(game)).toEqual(draws(playedOut({ seed: 5 })));
    expect(new Duplicate({ seed: 6 }).rack).not.toEqual(game.rounds[0].rack);
  });

  test('ends when no rack has a play', () => {
    const game = playedOut({ seed: 1, dictionary: new Dictionary(['qi']) });
    expect(game.rounds.map(({ top }) => top.word)).toContain('QI');
    expect(game.result!.unplayed.length).toBeGreaterThan(90);
  });

  const mix = (tiles: readonly string[], least: number) => {
    const either = tiles.filter((tile) => /^[?Y]$/.test(tile)).length;
    const vowels = tiles.filter((tile) => /^[AEIOU]$/.test(tile)).length;
    return vowels + either >= least && tiles.length - vowels >= least && tiles.length >= 2 * least;
  };
  const options = fc.record({
    seed: fc.nat(),
    edition: fc.constantFrom('english', 'french', 'spanish'),
    variant: fc.constantFrom('classic' as const, '7-of-8' as const, '7-and-8' as const),
    joker: fc.boolean(),
  });

  test('conserves its tiles, keeps the rule of the draw, lays the best score, and ends', () =>
    holds(
      fc.property(options, (chosen) => {
        const game = new Duplicate({ ...chosen, allowOffensive: true });
        const set = Object.entries(new Edition(chosen.edition).tiles).flatMap(([tile, { count }]) =>
          new Array<string>(count).fill(tile),
        );
        const laid = () => game.board.grid.flat().flatMap((tile) => (!tile ? [] : /\p{Ll}/u.test(tile) ? '?' : tile));
        while (!game.result) {
          const { rack, round } = game;
          const bag = [...set];
          for (const tile of [...laid(), ...rack]) expect(bag.splice(bag.indexOf(tile), 1)).toEqual([tile]);
          expect(game.tilesRemaining()).toBe(bag.length);
          const usable = bag.filter((tile) => !chosen.joker || tile !== '?');
          expect(rack).toHaveLength(Math.min(chosen.variant === 'classic' ? 7 : 8, rack.length + usable.length));
          expect(mix(rack, round <= 15 && mix([...rack, ...usable], 2) ? 2 : 1)).toBe(true);
          const best = rack.length <= 7 ? findPlays(game.board, rack, { limit: 1 })[0].score : null;
          const { top } = game.closeRound();
          if (best !== null) expect(top.score).toBe(best);
          expect(round).toBeLessThan(set.length);
        }
        expect(sorted([...laid(), ...game.result.unplayed])).toBe(sorted(set));
        expect(Duplicate.fromJSON(game.toJSON()).toJSON()).toEqual(game.toJSON());
      }),
      sized(4, 40),
    ));
});

describe('a save', () => {
  const text = () => fixture('saves/duplicate-v1.json').toString();

  test('of version 1 opens as it stood', () => {
    const game = Duplicate.fromJSON(text());
    expect(game.toJSON()).toEqual({ ...JSON.parse(text()), dictionary: expect.any(Object) });
    expect([game.round, game.phase, game.timeLeft()]).toEqual([4, 'paused', 150]);
    expect(game.standings.map(({ name }) => name)).toEqual(['Anaïs', 'Bob', 'Dee']);
  });

  test.each<[string, (save: ReturnType<Duplicate['toJSON']>) => unknown, RegExp]>([
    ['a wrong total', (save) => save.players[0].total++, /player 1/i],
    ['a top that is not in its rack', (save) => (save.rounds[1].top = '1A ZOO'), /Round 2/],
    ['a draw that cannot be', (save) => (save.open!.draw = 'ZZZZZZZ'), /Round 4.*cannot supply/],
    ['a newer version', (save) => save.version++, /version 2/],
  ])('is refused for %s', (_, damage, message) => {
    const save = JSON.parse(text());
    damage(save);
    expect(refusalOf(() => Duplicate.fromJSON(save))).toMatchObject({
      code: 'BAD_FILE',
      message: expect.stringMatching(message),
    });
  });
});
