import {
  chooseMove,
  formatGCG,
  Game,
  parseGCG,
  rankMoves,
  review,
  shouldChallenge,
  type ChallengeRule,
} from '../../scrabble';
import { suggestMoves } from '../../src/computer/hint';
import { codeOf, fixture, lastTileGame, refusalOf, sorted } from '../support/helpers';

const dealt = (challenge: ChallengeRule) =>
  new Game({ players: ['Ann', 'Bob'], rules: { challenge }, drawOrder: 'CATDOGSEEEEIIIXYZ', seed: 1 });
const scoresOf = ({ players }: Game) => players.map(({ score }) => score);
const typesOf = (events: readonly { type: string }[]) => events.map(({ type }) => type);

test.each(['single', 'double', 'five-point', 'ten-point'] as const)('under %s, a bad play comes off', (rule) => {
  const game = dealt(rule);
  const unseen = game.unseen(0);
  expect(game.play('8G CTA').score).toBe(10);
  expect([game.canChallenge, game.challenge()]).toEqual([true, { upheld: true, words: ['CTA'] }]);
  expect([game.turn, scoresOf(game), game.board.grid[7][7], game.canChallenge]).toEqual([1, [0, 0], null, false]);
  expect([sorted(game.players[0].rack), game.unseen(0), game.tilesRemaining()]).toEqual(['ACDGOST', unseen, 84]);
  expect(game.history).toEqual([{ type: 'pass', player: 0, rack: [...'CATDOGS'], score: 0, total: 0 }]);
  expect(game.events).toMatchObject([{ type: 'play' }, { type: 'withdrawal', player: 0, score: -10, total: 0 }]);
  expect(review(game).turns).toMatchObject([{ event: 0, unlistedWords: ['CTA'] }]);
});

test('the tiles that were drawn go back anywhere in the bag, not on top', () => {
  const game = dealt('single');
  game.play('8G CTA');
  game.challenge();
  game.exchange('EEE');
  expect(game.players[1].rack.slice(-3)).not.toEqual([...'XYZ']);
});

test.each([
  ['single', 1, 10, ['play']],
  ['double', 0, 10, ['play', 'pass']],
  ['five-point', 1, 15, ['play', 'bonus']],
  ['ten-point', 1, 20, ['play', 'bonus']],
] as const)(
  'under %s, a challenge in vain leaves player %i to move and the play worth %i',
  (rule, turn, score, types) => {
    const game = dealt(rule);
    game.play('8G CAT');
    expect(game.challenge()).toEqual({ upheld: false, words: [] });
    expect([game.turn, scoresOf(game), typesOf(game.events)]).toEqual([turn, [score, 0], types]);
    expect(game.history[0]).toMatchObject({ type: 'play', play: { score: 10 }, score, total: score });
    expect(codeOf(() => game.challenge())).toBe('BAD_INPUT');
    expect([game.undo().type, scoresOf(game), game.canChallenge]).toEqual(['play', [10, 0], true]);
  },
);

test('only the bad words of a play are named, and one that is let stand stays', () => {
  const game = dealt('single');
  game.play('8G CTA');
  game.play('9G EE');
  expect(game.challenge().words).toEqual(['CE']);
  expect(game.board.grid[7].join('')).toBe('CTA');
});

test('with nothing to challenge, it is refused and nothing changes', () => {
  const [fresh, passed, plain] = [dealt('double'), dealt('double'), dealt('void')];
  passed.play('8G CTA');
  passed.pass();
  plain.play('8G CAT');
  for (const game of [fresh, passed, plain]) {
    const before = JSON.stringify(game);
    expect(refusalOf(() => game.challenge())).toMatchObject({
      code: 'BAD_INPUT',
      message: expect.stringMatching(/nothing to challenge/),
    });
    expect(JSON.stringify(game)).toBe(before);
  }
  expect(codeOf(() => dealt('void').play('8G CTA'))).toBe('NOT_A_WORD');
});

test('a play that comes off is a scoreless turn, which can stall the game', () => {
  const game = new Game({ rules: { challenge: 'single', stalledRounds: 1 }, drawOrder: 'AAAAAAAQZXJKVV' });
  game.pass();
  game.play('8H QZ');
  game.challenge();
  expect(game.result).toEqual({ reason: 'stalled', winners: [0] });
});

describe('a play that goes out', () => {
  test('waits to be accepted by a pass, and nothing else', () => {
    const game = lastTileGame('double');
    game.play('3B CAT');
    expect([game.result, chooseMove(game), suggestMoves(game, 3)]).toEqual([null, { pass: true }, [{ pass: true }]]);
    expect([codeOf(() => game.play('B3 CO')), codeOf(() => rankMoves(game))]).toEqual(['BAD_INPUT', 'GAME_OVER']);
    game.pass();
    expect(game.result?.reason).toBe('went-out');
    expect(review(game).turns.at(-1)?.played).toMatchObject({ word: 'CAT' });
  });

  test.each([
    ['double', ['play', 'settle', 'settle']],
    ['five-point', ['play', 'bonus', 'settle', 'settle']],
  ] as const)('ends the game when it is challenged in vain under %s', (rule, types) => {
    const game = lastTileGame(rule);
    game.play('3B CAT');
    game.challenge();
    expect([game.result?.reason, typesOf(game.events.slice(-types.length))]).toEqual(['went-out', types]);
    expect(parseGCG(formatGCG(game))).toMatchObject({
      warnings: [],
      players: scoresOf(game).map((score) => ({ score })),
    });
  });

  test('comes off like any other', () => {
    const game = lastTileGame('single');
    game.play('3B TAC');
    expect([game.challenge().upheld, game.result, sorted(game.players[0].rack)]).toEqual([true, null, 'CT']);
  });
});

test('strong and expert catch every bad word, the easy levels most, and none challenges a good one', () => {
  const [bad, good] = [dealt('double'), dealt('double')];
  bad.play('8G CTA');
  good.play('8G CAT');
  const count = (game: Game) =>
    (['beginner', 'casual', 'strong', 'expert'] as const).map(
      (level) =>
        Array.from({ length: 100 }, (_, seed) => shouldChallenge(game, { level, seed })).filter(Boolean).length,
    );
  const [beginner, casual, ...rest] = count(bad);
  expect([beginner > 30, casual > beginner, casual < 100, rest, count(good)]).toEqual([
    true,
    true,
    true,
    [100, 100],
    [0, 0, 0, 0],
  ]);
});

describe('five points a word', () => {
  function afterPlaying(move: string) {
    const game = new Game({ drawOrder: 'CATSEEEHOXUVVW', rules: { challenge: 'five-per-word' } });
    for (const each of ['8G CAT', move]) game.play(each);
    return game;
  }

  test.each([
    [undefined, 15],
    [['ho', 'AH', 'ah'], 10],
  ])('for the words %j is %i', (words, score) => {
    const game = afterPlaying('9H HO');
    game.challenge({ words });
    expect(Game.fromJSON(JSON.stringify(game)).events.at(-1)).toMatchObject({ type: 'bonus', player: 1, score });
  });

  test('judges only the words that are named, which the play must have formed', () => {
    const game = afterPlaying('9H HX');
    expect(() => game.challenge({ words: ['cat'] })).toThrow(/formed HX, AH, TX, but not "cat"/);
    expect(game.challenge({ words: ['ah'] })).toEqual({ upheld: false, words: [] });
  });

  test('is saved as version 3, which opens whole', () => {
    const text = fixture('saves/game-v3.json').toString();
    expect(Game.fromJSON(text).toJSON()).toEqual({ ...JSON.parse(text), version: 3 });
    expect(Game.fromJSON(text).players.map(({ score }) => score)).toEqual([15, 24]);
  });
});

test('a turn that is lost to a double challenge is no missed move', () => {
  const game = new Game({ drawOrder: 'CATSEEEQUOTERS', rules: { challenge: 'double' } });
  game.play('8G CAT');
  game.challenge();
  expect([game.events[1], game.history[1]].map((turn) => 'lostTurn' in turn)).toEqual([true, false]);
  expect(review(game).turns[1]).toMatchObject({ lostTurn: true, equityLost: 0, best: { pass: true } });
});
