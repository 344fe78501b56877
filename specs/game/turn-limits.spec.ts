import { Edition, formatGCG, Game, parseGCG, review, Scorekeeper, type GameOptions } from '../../scrabble';
import { formatCGP } from '../../src/board/cgp';
import { logOf } from '../../src/game/log';
import { resolveRules } from '../../src/game/rules/rules';
import { say } from '../../src/messages/message';
import { describeResult, stallWarning } from '../../src/records/describe';
import { positionAt } from '../../src/records/positions';
import { lastEntryNews } from '../../src/session/scores-news';
import { codeOf, fixture, refusalOf } from '../support/helpers';

const EMPTY = `${new Array(15).fill(15).join('/')} AB/CD 0/0`;
const FIVE_IN_BAG = fixture('positions/spanish-five-in-bag.cgp').toString();

/** `x` exchanges one tile, and `?` challenges. */
function after(game: Game | GameOptions, ...moves: string[]) {
  const live = game instanceof Game ? game : new Game({ seed: 1, drawOrder: 'CATSEEE', ...game });
  for (const move of moves) {
    if (move === 'x') live.exchange(live.players[live.turn].rack.slice(0, 1));
    else if (move === '?') live.challenge();
    else live.play(move);
  }
  return live;
}

describe('the named rules', () => {
  const usual = { minBagToExchange: 7, stalledRounds: 3, passesToEnd: null, maxExchanges: null };

  test.each([
    ['english', {}, {}],
    ['french', {}, {}],
    ['spanish', {}, { minBagToExchange: 1, stalledRounds: 6, passesToEnd: 4 }],
    ['german', {}, { passesToEnd: 4 }],
    ['polish', {}, { passesToEnd: 4, maxExchanges: 3 }],
    ['feud', { passesToEnd: 3, blanks: 2, goingOut: 'transfer' }, { passesToEnd: 3 }],
    ['feud-spanish', { passesToEnd: 3 }, { passesToEnd: 3 }],
  ])('follow %s, and an edition that is based on it', (base, home, tournament) => {
    for (const edition of [new Edition(base), new Edition({ base, board: 'friends' })]) {
      const rulesOf = (name: 'home' | 'tournament') => ({ ...usual, ...resolveRules(edition, name) });
      expect([rulesOf('home'), rulesOf('tournament')]).toMatchObject([
        { ...usual, ...home },
        { ...usual, ...tournament },
      ]);
    }
  });

  test('lose a limit to null, in a save, a record and a position too', () => {
    const game = after({ edition: 'feud', rules: { passesToEnd: null } }, '-', '-', '-');
    const record = parseGCG(formatGCG(game));
    const copies = [Game.fromJSON(JSON.stringify(game)), Game.fromPosition(formatCGP(positionAt(record, 3)!))];
    expect([game, ...copies].map((each) => after(each, '-').result)).toEqual([null, null, null]);
    expect(record.rules).toEqual(game.rules);
  });

  test("stay the home rules when they are given as changes to a position's", () => {
    const { rules } = new Game({ edition: 'polish' });
    expect(Game.fromPosition(`${EMPTY} 0 ld polish;`, { rules }).rules).toEqual(rules);
  });

  test.each([
    ['passesToEnd', 0],
    ['passesToEnd', 101],
    ['passesToEnd', '3'],
    ['maxExchanges', -1],
    ['maxExchanges', 1.5],
  ])('refuse %s of %p', (name, value) => expect(() => new Game({ rules: { [name]: value } })).toThrow(`${name} must`));
});

describe('passesToEnd', () => {
  const rules = { passesToEnd: 3, stalledRounds: 9 };

  test.each([2, 3, 4])('ends a game of %i, in which each loses their own tiles', (count) => {
    const game = after({ rules, players: [...'abcd'.slice(0, count)] }, '-', '-');
    expect([stallWarning(game.viewFor(0), 'pass'), stallWarning(game.viewFor(0), 'exchange')]).toEqual([
      'That makes 3 passes in a row, which ends the game.',
      '',
    ]);
    game.pass();
    expect([game.result, game.players[0].score]).toMatchObject([{ reason: 'stalled', passes: 3 }, -9]);
    expect(describeResult(logOf(game), [...'abcd'])).toMatch(/^The game ended after 3 passes in a row\./);
    expect(Game.fromJSON(game.toJSON()).result).toEqual(game.result);
    game.undo();
    expect(game.viewFor(null)).toMatchObject({ passes: 2, result: null });
  });

  test.each([
    ['an exchange', ['-', '-', 'x'], 0],
    ['a play', ['-', '-', '8G CAT'], 0],
    ['a lost turn', ['8G CAT', '?', '-'], 2],
    ['a play that is challenged off', ['8G CTA', '?', '-'], 2],
    ['passes and such a play', ['-', '-', '8G CTA', '?'], 3],
  ])('counts on from %s, as a record does', (_, moves, passes) => {
    const game = after({ rules: { ...rules, challenge: 'double' } }, ...moves);
    expect([game.viewFor(null).passes, game.result?.passes]).toEqual([passes, passes === 3 ? 3 : undefined]);
    const turns = moves.length - Number(moves.includes('8G CTA'));
    expect(positionAt(parseGCG(formatGCG(game)), turns)!.options.passes).toBe(passes ? `${passes}` : undefined);
  });

  test('a scorekeeper is told, and finishes with the leftovers', () => {
    const keeper = new Scorekeeper({ edition: 'feud' });
    const news = [1, 2, 3].map(() => (keeper.pass(), say(lastEntryNews(keeper, ['a', 'b']))));
    expect(news.map((text) => text.includes('ends the game'))).toEqual([false, false, true]);
  });
});

describe('maxExchanges', () => {
  test("is each player's own, and undo gives one back", () => {
    const game = after({ rules: { maxExchanges: 2 } }, 'x', '-', 'x', 'x');
    const before = game.toJSON();
    expect(refusalOf(() => after(game, 'x'))).toMatchObject({
      code: 'NO_EXCHANGES_LEFT',
      message: 'No exchange is left: each player may make 2 exchanges in this game.',
    });
    expect([game.toJSON(), game.viewFor(null).exchanges]).toEqual([before, [2, 1]]);
    game.undo();
    game.undo();
    expect(after(game, 'x').viewFor(0).exchanges).toEqual([2, 0]);
  });

  test('may be 0', () => expect(() => after({ rules: { maxExchanges: 0 } }, 'x')).toThrow(/without exchanges/));

  test('binds a scorekeeper, its corrections and its save', () => {
    const keeper = new Scorekeeper({ edition: 'polish', rules: 'tournament' });
    for (const move of ['-', '-1', '-1', '-1', '-1', '-1']) keeper.play(move);
    const opened = Scorekeeper.fromJSON(JSON.stringify(keeper));
    expect(codeOf(() => opened.exchange(1, { player: 1 }))).toBe('NO_EXCHANGES_LEFT');
    opened.exchange(1);
    expect(() => opened.correct(0, '-1')).toThrow(/No exchange is left/);
  });
});

describe('a Spanish tournament', () => {
  test('exchanges as many tiles as the bag has', () => {
    const game = Game.fromPosition(FIVE_IN_BAG, { seed: 1 });
    expect(() => game.exchange('EHSNEG')).toThrow('An exchange needs 6 tiles in the bag, and it has 5.');
    game.exchange('EHSNE');
    expect([game.tilesRemaining(), game.players[0].rack.length]).toEqual([5, 7]);
  });

  test('ends after 12 scoreless turns', () => {
    const game = after(Game.fromPosition(FIVE_IN_BAG, { seed: 1 }), ...'x---x---x--');
    expect(game.result).toBeNull();
    expect(after(game, 'x').result).toEqual({ winners: [1], reason: 'stalled' });
  });
});

describe('a CGP line', () => {
  const line = `${EMPTY} 2 passes-to-end 3; max-exchanges 2; passes 2; exchanges 2/1;`;

  test('states the limits and the counts, which its game saves and records', () => {
    const game = Game.fromPosition(line, { seed: 1 });
    const written = formatCGP(positionAt(parseGCG(formatGCG(game)), 0)!);
    for (const each of [Game.fromJSON(game.toJSON()), Game.fromPosition(written), game]) {
      expect(codeOf(() => after(each, 'x'))).toBe('NO_EXCHANGES_LEFT');
      expect(after(each, '-').result).toMatchObject({ passes: 3 });
    }
  });

  test('counts exchanges from the player to move', () =>
    expect(positionAt(parseGCG(formatGCG(after({ rules: { maxExchanges: 3 } }, 'x'))), 1)!.options.exchanges).toBe(
      '0/1',
    ));

  test.each([
    ['1 passes 2;', /passes must be no more than its 1 scoreless/],
    ['0 exchanges 1;', /exchanges must be a number for each player/],
    ['0 passes-to-end 0;', /passes-to-end must/],
    ['0 max-exchanges few;', /max-exchanges must/],
    ['3 ld feud; passes 3;', /over after 3 passes in a row/],
  ])('is refused with %s', (rest, message) => expect(() => Game.fromPosition(`${EMPTY} ${rest}`)).toThrow(message));
});

test('a save without passesToEnd has no such limit, even if it describes an edition that now has one', () => {
  const options = { edition: { ...new Edition('feud').toJSON(), base: 'english' }, rules: { passesToEnd: null } };
  const older = (game: Game | Scorekeeper) => JSON.stringify(game).replace(',"passesToEnd":null', '');
  const game = Game.fromJSON(older(after(options, '-', '-', '-', '-')));
  const keeper = Scorekeeper.fromJSON(older(new Scorekeeper(options)));
  expect([game.result, game.rules.passesToEnd, keeper.rules.passesToEnd]).toEqual([null, null, null]);
});

describe('a tournament game that release 1.0.0 saved keeps its rules', () => {
  const saved = (name: string) => fixture(`saves/tournament-1.0.0/${name}`).toString();

  test('in Spanish', () => {
    const game = Game.fromJSON(JSON.stringify(Game.fromJSON(saved('spanish.json'))));
    expect(game.viewFor(null)).toMatchObject({ passes: 4, result: null });
    expect(() => after(game, 'x')).toThrow(/needs 7 tiles/);
    expect(after(game, '-', '-').result).toEqual({ winners: expect.any(Array), reason: 'stalled' });
  });

  test('in Polish', () => {
    const game = after(Game.fromJSON(saved('polish.json')), 'x');
    expect(game.viewFor(null)).toMatchObject({ exchanges: [5, 0], result: null });
    expect(Scorekeeper.fromJSON(saved('polish-scores.json')).exchange(2).type).toBe('exchange');
  });

  test('and its record, which states none, is reviewed without the limits that it went past', () => {
    const game = Game.fromJSON(saved('polish.json'));
    const lossesIn = (each: Parameters<typeof review>[0]) => review(each).turns.map(({ equityLost }) => equityLost);
    expect(lossesIn(parseGCG(formatGCG(after(game, '-')).replace(/#description.*\n/, '')))).toEqual(lossesIn(game));
    expect(lossesIn(parseGCG(saved('polish.gcg'))).slice(0, 8)).toEqual(lossesIn(game).slice(0, 8));
  });

  test.each([
    ['passes', '----x', 4, '-'],
    ['exchanges', 'x-x-x-x', 6, 'x'],
  ])('and the positions of such a record can be played on past the limit on %s', (_, moves, turn, next) => {
    const game = after({ edition: 'polish', rules: { stalledRounds: 9 } }, ...moves);
    const record = parseGCG(formatGCG(game).replace(/#description.*\n/, ''));
    const position = { ...positionAt(record, turn)!, scorelessTurns: 4 };
    expect(after(Game.fromPosition(formatCGP(position), { seed: 1 }), next).result).toBeNull();
  });
});
