import fc from 'fast-check';
import {
  formatGCG,
  Game,
  parseGCG,
  review,
  Scorekeeper,
  TileBag,
  type Placement,
  type TurnEvent,
} from '../../scrabble';
import { CHALLENGE_RULES } from '../../src/game/rules/rules';
import { createRandom, type Random } from '../../src/support/random';
import { fixture, gameOptions, someMove, sorted, spelledOut, sized } from '../support/helpers';

const clockRules = fc.record({
  minutes: fc.constantFrom(0.25, 1, 1.5),
  incrementSeconds: fc.nat(3),
  overtimeMinutes: fc.nat(2),
});

/** The best play with its first two new tiles swapped, which is seldom a word. */
function scrambled(game: Game, play: Placement): Placement {
  const letters = [...play.word];
  const [down, across] = play.direction === 'down' ? [1, 0] : [0, 1];
  const [a, b = a] = [...letters.keys()].filter(
    (at) => !game.board.grid[play.row + at * down][play.column + at * across],
  );
  [letters[a], letters[b]] = [letters[b], letters[a]];
  return { ...play, word: letters.join(''), blanks: undefined };
}

function someStep(game: Game, random: Random): (on: Game) => unknown {
  if (game.canChallenge && random(3) === 0) return (on) => on.challenge();
  if (game.players.some(({ rack }) => rack.length === 0)) return (on) => on.pass();
  const move = someMove(game);
  const made = 'word' in move && game.rules.challenge && random(4) === 0 ? scrambled(game, move) : move;
  return (on) => on.play(made);
}

const essenceOf = (events: readonly TurnEvent[]) =>
  events.map((event) => [event.type, event.player, event.score, event.total, 'play' in event && event.play]);

test('games under every challenge rule and clock keep their invariants at every step', () => {
  const seen = new Set<string>();
  for (const challenge of CHALLENGE_RULES) {
    const property = fc.property(
      gameOptions,
      fc.option(clockRules, { freq: 4 }),
      ({ seed, players, rules: name }, clock) => {
        let time = 0;
        const now = () => time;
        const random = createRandom(seed, 1 + CHALLENGE_RULES.indexOf(challenge));
        const game = new Game({
          seed,
          players,
          now,
          rules: { ...new Game({ rules: name }).rules, challenge, ...clock },
        });
        const allTiles = sorted(new TileBag({ blanks: game.rules.blanks }).drawTiles(100));
        const snapshot = (of: Game) =>
          JSON.stringify([
            of,
            of.events,
            of.players,
            of.turn,
            of.result,
            of.board.toCGP(),
            players.map((_, seat) => of.timeLeft(seat)),
          ]);
        while (!game.result) {
          const atStart = snapshot(game);
          const step = someStep(game, random);
          step(game);
          game.undo();
          expect(snapshot(game)).toBe(atStart);

          time += random(20_000);
          const resumed = Game.fromJSON(JSON.stringify(game), { now });
          if (!game.result) [game, resumed].forEach(step);
          expect(snapshot(resumed)).toBe(snapshot(game));
          const onBoard = game.board.grid.flat().join('').replace(/[a-z]/g, '?');
          expect(sorted(onBoard + game.players[0].rack.join('') + spelledOut(game.unseen(0)))).toBe(allTiles);
          for (const events of [game.events, game.history]) {
            const totals = players.map(() => 0);
            expect(events.map(({ player, score }) => (totals[player] += score))).toEqual(
              events.map(({ total }) => total),
            );
            expect(totals).toEqual(game.players.map(({ score }) => score));
          }
        }
        const record = parseGCG(formatGCG(game));
        // A record has no line for the pass that accepts going out.
        const lastPlay = game.events.findLastIndex(({ type }) => type === 'play');
        const isWritten = ({ type }: TurnEvent, at: number) =>
          type !== 'pass' || at < lastPlay || game.result?.reason !== 'went-out';
        expect([essenceOf(record.events), record.board.toCGP(), record.warnings]).toEqual([
          essenceOf(game.events.filter(isWritten)),
          game.board.toCGP(),
          [],
        ]);
        expect(snapshot(Game.fromJSON(game.toJSON(), { now }))).toBe(snapshot(game));
        for (const name of [
          ...game.events.map(({ type }) => type),
          game.result.onTime ? 'on time' : game.result.reason,
        ])
          seen.add(name);
      },
    );
    fc.assert(property, { seed: CHALLENGE_RULES.indexOf(challenge), numRuns: sized(1, 3) });
  }
  expect([...seen]).toEqual(expect.arrayContaining(['withdrawal', 'bonus', 'penalty', 'on time', 'went-out']));
});

test.each(['double', 'five-point'] as const)(
  'a scorekeeper that is told a whole game under %s scores it alike',
  (challenge) => {
    const game = new Game({ seed: 3, rules: { blanks: 2, challenge } });
    const keeper = new Scorekeeper({ rules: game.rules });
    const random = createRandom(3);
    while (!game.result) {
      const { rack } = game.players[game.turn];
      const done = someStep(game, random)(game) as TurnEvent | { upheld: boolean };
      if ('upheld' in done) expect(keeper.challenge()).toEqual(done);
      else if (done.type === 'exchange') keeper.exchange(done.tiles, { rack });
      else keeper.play(done.type === 'play' ? done.play : '-', { rack });
    }
    expect(keeper.finish(game.players.map(({ rack }) => rack))).toEqual(game.result);
    expect(essenceOf(keeper.events)).toEqual(essenceOf(game.events));
    expect(Scorekeeper.fromJSON(JSON.stringify(keeper)).events).toEqual(keeper.events);
    // The scorekeeper is not told the rack of someone who loses a turn.
    const early = (of: Game | Scorekeeper) =>
      review(of)
        .turns.slice(0, 12)
        .filter(({ played }) => !('pass' in played));
    expect(early(keeper)).toEqual(early(game));
  },
);

test('a save with challenges and clocks opens whole', () => {
  const text = fixture('saves/game-v2-club.json').toString();
  const game = Game.fromJSON(text, { now: () => 0 });
  expect(game.events.map(({ type, total }) => `${type} ${total}`)).toEqual([
    'play 10',
    'withdrawal 0',
    'play 20',
    'bonus 25',
    'exchange 0',
  ]);
  expect([game.timeLeft(0), game.timeLeft(1), game.isPaused, game.toJSON()]).toEqual([
    46,
    41,
    true,
    { ...JSON.parse(text), version: 3 },
  ]);
});

test.each<[string, (save: { moves: Record<string, unknown>[]; rules: Record<string, unknown> }) => unknown]>([
  ['more time', ({ moves }) => (moves[0].ms = 10_000_000)],
  ['nothing to challenge', ({ rules }) => delete rules.challenge],
  ['wrong tiles', ({ moves }) => (moves[1].bag = 'A')],
])('a club save that is damaged says "%s"', (cause, damage) => {
  const save = JSON.parse(fixture('saves/game-v2-club.json').toString());
  damage(save);
  expect(() => Game.fromJSON(save)).toThrow(cause);
});
