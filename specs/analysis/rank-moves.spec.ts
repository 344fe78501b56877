import {
  Board,
  chooseMove,
  Dictionary,
  findPlays,
  formatCGP,
  formatMove,
  Game,
  parseCGP,
  rankMoves,
} from '../../scrabble';
import { playedGame, refusalOf } from '../support/helpers';

const EMPTY = new Board().toCGP();

test('a game, its position and its CGP line are ranked alike, with the strong move first', () => {
  const game = playedGame({ seed: 4, rules: 'tournament' }, ({ history }) => history.length === 6);
  const scores = game.players.map(({ score }) => score);
  const line = formatCGP({ board: game.board, racks: [game.players[0].rack.join(''), ''], scores });
  const moves = rankMoves(game);
  expect([moves.length, moves[0].move]).toEqual([10, chooseMove(game, { allowOffensive: true })]);
  expect(moves.map(({ equity }) => equity)).toEqual(moves.map(({ equity }) => equity).sort((a, b) => b - a));
  expect([rankMoves(line), rankMoves(parseCGP(line))]).toEqual([moves, moves]);
});

test('with no limit it has every play and every different exchange', () => {
  const moves = rankMoves(`${EMPTY} AAT/ 0/0 0`, { limit: Infinity }).map(({ move }) => formatMove(move));
  const plays = findPlays(new Board(), 'AAT').map(formatMove);
  expect(moves.sort()).toEqual([...plays, '-A', '-AA', '-AAT', '-AT', '-T'].sort());
});

test('it takes a dictionary and an edition', () => {
  const dictionary = new Dictionary(['chorro'], { edition: 'spanish' });
  expect(rankMoves(`${EMPTY} [CH]O[RR]OS/ 0/0 0`, { edition: 'spanish', dictionary, limit: 1 })).toMatchObject([
    { move: { word: '[CH]O[RR]O' }, leave: ['S'] },
  ]);
  expect(rankMoves(new Game({ drawOrder: 'QZ' }), { dictionary: new Dictionary(['QZ']) })[0].score).toBe(40);
});

test.each<[string | Game, string, RegExp]>([
  [`${EMPTY} QQ/ 0/0 0`, 'BAD_INPUT', /2 of Q, but the set has 1/],
  [`${EMPTY} ??/? 0/0 0`, 'BAD_INPUT', /3 of the blank/],
  [`${EMPTY} /ABC 0/0 0`, 'BAD_INPUT', /empty rack/],
  [`${EMPTY} A/ 0/0 6`, 'GAME_OVER', /6 scoreless turns/],
  [playedGame({ seed: 1 }), 'GAME_OVER', /over/],
])('impossible position %# is refused', (subject, code, message) =>
  expect(refusalOf(() => rankMoves(subject))).toMatchObject({ code, message: expect.stringMatching(message) }),
);
