// A play that ends the game, under a challenge rule: it waits to be accepted or challenged.
import { chooseMove, Game, review, type Rules } from '../../scrabble';
import { hintsFor } from '../../src/computer/hint';
import { codeOf, fixture } from '../support/helpers';

const scoresOf = (game: Game) => game.players.map(({ score }) => score);

/** The first player, who is 100 behind, goes out. */
function afterGoingOut(rules: Partial<Rules>, move = 'B14 ON') {
  const clock = { time: 0 };
  const line = fixture('boards/going-out-behind.cgp').toString();
  const game = Game.fromPosition(line, { rules: { challenge: 'double', ...rules }, now: () => clock.time });
  game.play(move);
  return { game, wait: (minutes: number) => (clock.time += minutes * 60_000) };
}

describe('after going out behind', () => {
  const accepted = afterGoingOut({}).game;
  accepted.pass();

  test.each([0, 10])(
    'the other clock accepts the play when it runs out, with %i minutes of overtime',
    (overtimeMinutes) => {
      const { game, wait } = afterGoingOut({ minutes: 3, overtimeMinutes });
      wait(3.1 + overtimeMinutes);
      expect([game.result, scoresOf(game)]).toEqual([{ winners: [1], reason: 'went-out' }, scoresOf(accepted)]);
      expect(Game.fromJSON(JSON.stringify(game)).result).toEqual(game.result);
    },
  );

  test.each(['pass', 'challenge'] as const)('a late %s costs no overtime', (action) => {
    const { game, wait } = afterGoingOut({ minutes: 3 });
    wait(12.5);
    game[action]();
    expect([game.result?.winners, scoresOf(game)]).toEqual([[1], scoresOf(accepted)]);
  });

  test('accepting earns no increment, which could undo a penalty for overtime', () => {
    let time = 0;
    const rules = { challenge: 'double', minutes: 1, overtimeMinutes: 0.75, incrementSeconds: 30 } as const;
    const line = fixture('boards/going-out-behind.cgp').toString().replace('NO/U 300/400', 'U/NO 317/300');
    const game = Game.fromPosition(line, { rules, now: () => time });
    time = 100_000;
    for (const move of ['pass', 'B14 ON', 'pass']) game.play(move);
    for (const each of [game, Game.fromJSON(game.toJSON())])
      expect([each.timeLeft(0), scoresOf(each)]).toEqual([-10, [307, 312]]);
  });

  test('a challenge that is upheld is on the clock, since the game goes on', () => {
    const { game, wait } = afterGoingOut({ minutes: 3 }, 'B14 NO');
    wait(1);
    expect([game.challenge().upheld, game.result, game.timeLeft(1)]).toEqual([true, null, 120]);
  });

  test('the hint is to challenge a bad word, and to accept a good one', () =>
    expect(['B14 NO', 'B14 ON'].map((move) => hintsFor(afterGoingOut({}, move).game, 3))).toEqual([
      ['challenge'],
      [{ pass: true }],
    ]));

  test('a stored game that was lost on time that way keeps its result', () =>
    expect(Game.fromJSON(fixture('saves/game-v2-timeout-after-out.json').toString()).result).toMatchObject({
      winners: [0],
      onTime: true,
    }));
});

test('the hint is to challenge a bad word in mid-game too', () => {
  const game = new Game({ drawOrder: 'CTA', rules: { challenge: 'single' } });
  game.play('8H CTA');
  expect(hintsFor(game, 3)).toEqual(['challenge']);
});

describe('a play of no points, as the last scoreless turn', () => {
  function afterBlanks(word: string) {
    const game = new Game({ drawOrder: 'AEIOUQZ??DOGSE', rules: { blanks: 2, challenge: 'double', stalledRounds: 1 } });
    game.pass();
    game.play(`8H ${word}`);
    return game;
  }

  test('can be challenged off, which gives its tiles back before they are counted', () => {
    const game = Game.fromJSON(JSON.stringify(afterBlanks('zq')));
    expect([game.result, game.canChallenge, codeOf(() => game.exchange('A'))]).toEqual([null, true, 'BAD_INPUT']);
    expect(game.challenge()).toEqual({ upheld: true, words: ['ZQ'] });
    expect([game.result?.reason, scoresOf(game)]).toEqual(['stalled', [-25, -7]]);
  });

  test.each(['pass', 'challenge'] as const)('ends the game if it stands a %s, which is no turn', (action) => {
    const game = afterBlanks('qi');
    expect(chooseMove(game)).toEqual({ pass: true });
    game[action]();
    expect([game.result?.reason, review(game).turns.length]).toEqual(['stalled', 2]);
  });

  test('ended a stored game at once, which stays as it ended', () => {
    const text = fixture('saves/game-v2-stalled-by-play.json').toString();
    for (const game of [Game.fromJSON(text), Game.fromJSON(Game.fromJSON(text).toJSON())])
      expect([game.result?.reason, game.timeLeft(0), scoresOf(game)]).toEqual([
        'stalled',
        65,
        JSON.parse(text).players.map(({ score }) => score),
      ]);
  });
});
