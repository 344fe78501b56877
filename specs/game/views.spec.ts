import { inspect } from 'node:util';
import fc from 'fast-check';
import { chooseMove, Dictionary, Edition, Game, Scorekeeper, TileBag, WordChain } from '../../scrabble';
import { viewOfState } from '../../src/game/play/view';
import type { State } from '../../src/game/play/state';
import { unwrap } from '../../src/support/boundary';
import { createRandom, shuffled } from '../../src/support/random';
import { codeOf, gameOptions, holds, playedGame, someMove, sorted, sized } from '../support/helpers';

describe('a view', () => {
  test('is the same in two games that differ in every tile that its player has not seen', () =>
    holds(
      fc.property(
        fc.integer(),
        fc.integer(),
        fc.constantFrom(0, null),
        fc.boolean(),
        (seed, otherSeed, player, isExchange) => {
          // Ann is dealt the same tiles and draws the same. Bob holds DOG, four tiles by the seed, and draws by it too.
          const views = [seed, otherSeed].map((each) => {
            const hidden = shuffled('BFHJKLMNPQ', createRandom(each)).slice(0, 4).join('');
            const rules = { challenge: 'single', minutes: 5 } as const;
            const game = new Game({ seed: each, drawOrder: `CATSEEEDOG${hidden}IIU`, rules, meta: each, now: () => 0 });
            game.play('8G CAT');
            game.play(isExchange ? { exchange: hidden } : '9I ODG');
            const before = game.viewFor(player);
            if (!isExchange) game.challenge();
            return [before, game.viewFor(player)];
          });
          expect(JSON.stringify(views[0])).toBe(JSON.stringify(views[1]));
        },
      ),
      sized(10, 40),
    ));

  test('is the same at any turn of any game, however the hidden tiles lie now and lay before', () =>
    holds(
      fc.property(gameOptions, fc.nat(30), fc.nat(4), fc.integer(), (options, turns, seat, otherSeed) => {
        const game = playedGame(options, ({ history }) => history.length >= turns);
        if (game.result) game.undo();
        const player = seat < options.players.length ? seat : null;
        const { setup, state } = Game[unwrap](game);
        const random = createRandom(otherSeed);
        const anyTiles = ({ length }: readonly unknown[]) => Array.from({ length }, () => random(26));
        const names = (tiles: readonly unknown[]) => setup.edition.alphabet.namesOf(anyTiles(tiles));
        const scrambled = (each: State): State => ({
          ...each,
          previous: each.previous && scrambled(each.previous),
          bag: anyTiles(each.bag),
          racks: each.racks.map((rack, owner) => (owner === player ? rack : anyTiles(rack))),
          events: each.events.map((event) => ({
            ...event,
            rack: names(event.rack),
            ...('tiles' in event && { tiles: names(event.tiles) }),
          })),
        });
        const other = viewOfState(
          { ...setup, seed: otherSeed, tiles: anyTiles(setup.tiles) },
          scrambled(state),
          player,
        );
        expect(JSON.stringify(other)).toBe(JSON.stringify(game.viewFor(player)));
      }),
      sized(8, 30),
    ));

  test('is plain JSON with what a player needs, and shows everything once the game is over', () => {
    let time = 0;
    const game = new Game({
      players: ['Ann', 'Bob'],
      drawOrder: 'CATSEEEDOGUUVV',
      rules: { minutes: 1 },
      now: () => time,
    });
    game.play('8G CAT');
    game.exchange('UU');
    time = 1500;
    const view = game.viewFor(1);
    expect(JSON.parse(JSON.stringify(view))).toEqual(view);
    expect(view).toMatchObject({ rack: game.players[1].rack, racks: null, scores: [10, 0], turn: 0, bagSize: 81 });
    expect(view).toMatchObject({ clocks: [58.5, 60], result: null, grid: game.board.grid });
    expect(view.moves[1]).toMatchObject({ type: 'exchange', rack: [], tiles: [], count: 2 });

    game.resign();
    expect(game.viewFor(null)).toMatchObject({
      rack: null,
      racks: game.players.map(({ rack }) => rack),
      moves: game.events,
    });
  });

  test.each([undefined, 2, -1, '0'])('is refused for the player %p', (player) =>
    expect(codeOf(() => new Game().viewFor(player as never))).toBe('BAD_INPUT'),
  );
});

describe('a game with no seed', () => {
  test('ignores the seed in its save, at the deal and at each exchange', () => {
    const game = new Game();
    const save = game.toJSON();
    expect([save.version, save.tiles === new Game({ seed: save.seed }).toJSON().tiles]).toEqual([3, false]);
    const bags = [1, 2].map(() => {
      const copy = Game.fromJSON(save);
      copy.exchange(copy.players[0].rack);
      copy.play(someMove(copy));
      expect(Game.fromJSON(copy.toJSON()).toJSON()).toEqual(copy.toJSON());
      return copy.toJSON().moves[0].bag!;
    });
    expect([bags[0] === bags[1], sorted(bags[0])]).toEqual([false, sorted(bags[1])]);
  });

  test('takes nothing from Math.random, whose state a few of its results give away', () => {
    const weak = jest.spyOn(Math, 'random');
    const game = new Game();
    game.exchange(game.players[0].rack);
    chooseMove(game, { level: 'casual' });
    new TileBag().exchange([]);
    expect(weak).not.toHaveBeenCalled();
  });
});

test('the console shows what each class holds', () => {
  const game = new Game({ players: ['Ann', 'Bob'], drawOrder: 'CATSEEEDOGUUVVIII' });
  game.play('8G CAT');
  expect(inspect(game)).toMatch(/^Game {[^]*name: 'Ann', score: 10, rack: 'SEEEIII'[^]*tilesRemaining: 81[^]*C A T/);
  expect(inspect(game.board)).toBe(`Board (english)\n${game.board}`);
  expect(inspect(new TileBag())).toBe("TileBag { edition: 'english', tilesRemaining: 98 }");
  expect(inspect([new Dictionary(['cat'])])).toBe("[ Dictionary { edition: 'english', size: 1 } ]");
  expect(inspect(new Edition('spanish'))).toMatch(/^Edition {[^]*size: 15[^]*1×CH=5/);
  expect(inspect(new Scorekeeper())).toMatch(/^Scorekeeper {[^]*Player 1/);
  const chain = new WordChain({ range: { name: 'few', words: () => ['cat', 'tic'] } });
  chain.play('cat');
  expect(inspect(chain)).toMatch(/^WordChain {[^]*words: \[ 'cat' \][^]*nextLetter: 'T'/);
  expect(inspect(Game.prototype)).toBe('{}');
});
