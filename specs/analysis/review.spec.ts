import { chooseMove, formatGCG, formatMove, Game, parseGCG, review } from '../../scrabble';
import { biggestMisses } from '../../src/analysis/review';
import { fixture, playedGame } from '../support/helpers';

test('the strong computer loses nothing', () => {
  const game = new Game({ seed: 3, rules: 'tournament' });
  while (!game.result) game.play(chooseMove(game));
  const { turns } = review(game);
  expect(turns).toHaveLength(game.history.filter(({ type }) => type !== 'settle').length);
  expect(
    turns.filter(({ equityLost, rackKnown, best, played }) => equityLost > 0 || !rackKnown || best !== played),
  ).toEqual([]);
});

test('a missed bingo is the biggest miss', () => {
  const game = new Game({ drawOrder: 'QUOTERSAEIIOUV', seed: 1 });
  for (const move of ['8H TO', '-IIUV', '-']) game.play(move);
  const reviewed = review(game);
  const [miss] = biggestMisses(reviewed, 0);
  expect([miss.event, formatMove(miss.played), formatMove(miss.best)]).toEqual([
    0,
    '8H TO',
    expect.stringMatching(/^8D (QUOTERS|QUESTOR)$/),
  ]);
  expect(miss.equityLost).toBeGreaterThan(50);
});

test.each(['home', 'tournament'] as const)('a %s game and its record get the same review', (rules) => {
  const game = playedGame({ seed: 8, rules });
  expect(review(parseGCG(formatGCG(game)))).toEqual(review(game));
});

test('says where a rack is only partly known', () =>
  expect(review(parseGCG(fixture('gcg/count-and-rackless.gcg'))).turns.map(({ rackKnown }) => rackKnown)).toEqual([
    true,
    false,
    false,
    false,
  ]));

test('a play that was challenged off counts as a lost turn', () => {
  const [phony] = review(parseGCG(fixture('gcg/phony-opening.gcg'))).turns;
  expect(phony.equityLost).toBeGreaterThan(20);
});
