import { checkPuzzle, Dictionary, Duplicate, findPuzzles, report } from '../../scrabble';
import { ownGameIn } from '../../src/web/screens/duplicate/room/own-game';
import { sharedPuzzle } from '../../src/training/puzzles/puzzle-at';

const dictionary = new Dictionary(['cat', 'act', 'at', 'retains']);

function afterRound(rack: string, slips: string[], options = {}, top?: string) {
  const game = new Duplicate({ players: ['Ann', 'Bob'], dictionary, seed: 1, ...options });
  game.setRack(rack);
  slips.forEach((slip, player) => game.submit(player, slip));
  game.closeRound({ top });
  return game;
}

test('a missed top is a puzzle, which any play of that score solves', () => {
  const game = afterRound('CATUUOO', ['8H AT', '8H CAT']);
  expect(findPuzzles([game], { player: 'bob' })).toEqual([]);
  const [puzzle] = findPuzzles([game], { player: 'ann' });
  expect(checkPuzzle(puzzle, 'H7 CAT', { dictionary })).toEqual({ solved: true, pointsLost: 0 });
  expect(checkPuzzle(puzzle, '8H AT', { dictionary })).toEqual({ solved: false, pointsLost: 6 });
  expect(() => checkPuzzle(puzzle, '8H TAC', { dictionary })).toThrow(/TAC/);
  expect(sharedPuzzle(puzzle.position, { dictionary })).toEqual(puzzle);
  expect(report([game], { player: 'Ann' }).players).toMatchObject([
    { games: 0, meanScore: 0, duplicate: { rounds: 1, total: 4, sumOfTops: 10, missedTops: [{ word: 'ACT' }] } },
  ]);
});

test("an arbiter's top stands though the list lacks it", () => {
  const [puzzle] = findPuzzles([afterRound('CATUUOO', [], {}, '8H COAT')]);
  expect(checkPuzzle(sharedPuzzle(puzzle.position, { dictionary }), '8H CAT', { dictionary }).pointsLost).toBe(2);
  expect(checkPuzzle(puzzle, '8G COAT', { dictionary }).solved).toBe(true);
});

test('racks of eight give puzzles that score as the game did', () => {
  const [seven] = findPuzzles([afterRound('RETAINSQ', [], { variant: '7-of-8' })]);
  expect(checkPuzzle(seven, '8H RETAINS', { dictionary }).solved).toBe(true);
  const options = { variant: '7-and-8', dictionary: new Dictionary(['at', 'trained', 'retained']) };
  const game = afterRound('RETAINED', ['8H TRAINED'], options);
  const [{ top, slips }] = game.rounds;
  expect(checkPuzzle(findPuzzles([game])[0], '8H TRAINED', options).pointsLost).toBe(top.score - slips[0]!.score);
});

test("a latecomer's own copy of a room has only the rounds since they joined", () => {
  const room = new Duplicate({ players: ['Ann'], seed: 1 });
  room.closeRound();
  const seat = room.addPlayer('Bob');
  room.closeRound();
  const [{ duplicate }] = report([Duplicate.fromJSON(ownGameIn(room.toJSON(), seat))]).players;
  expect(duplicate).toMatchObject({ rounds: 1, missedTops: [{ event: 1 }] });
});
