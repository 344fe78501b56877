import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { bestPlay, Board, Dictionary, Game, ScrabbleError, type ChallengeRule, type GameOptions } from '../../scrabble';

export const ROOT = join(__dirname, '..', '..');

export const fixturePath = (name: string) => join(ROOT, 'specs', 'fixtures', name);
export const fixture = (name: string) => readFileSync(fixturePath(name));

/** The refusal that an action throws. Anything else fails the test. */
export function refusalOf(action: () => unknown): ScrabbleError {
  try {
    action();
  } catch (error) {
    if (error instanceof ScrabbleError) return error;
    throw error;
  }
  throw new Error('Expected a ScrabbleError, but nothing was thrown.');
}

export const codeOf = (action: () => unknown) => refusalOf(action).code;

/** A count of cases or an amount of work: `quick` under `npm test`, and `full` under `npm run test:full`. */
export const sized = <Size>(quick: Size, full: Size) => ('IS_FULL_RUN' in globalThis ? full : quick);

export function holds<Values>(property: fc.IProperty<Values>, numRuns = 100) {
  fc.assert(property, { seed: 2026, numRuns });
}

export function boardAfter(...moves: string[]) {
  const board = new Board();
  for (const move of moves) board.play(move);
  return board;
}

/** Takes the top score, but now and then exchanges or passes, so that a game has every kind of turn. */
export function someMove(game: Game) {
  const { rack } = game.players[game.turn];
  const count = game.history.length;
  if (count % 7 === 3 && game.tilesRemaining() >= 7)
    return { exchange: game.edition.alphabet.join(rack.slice(0, 1 + (count % 5))) };
  return (count % 11 !== 5 && bestPlay(game.board, rack)) || ({ pass: true } as const);
}

export function playedGame(options: GameOptions, until = (game: Game) => game.result !== null) {
  const game = new Game(options);
  while (!game.result && !until(game)) game.play(someMove(game));
  return game;
}

export const gameOptions = fc.record({
  seed: fc.integer(),
  rules: fc.constantFrom('home' as const, 'tournament' as const),
  players: fc.integer({ min: 2, max: 4 }).map((count) => ['Ann', 'Bob', 'Cy', 'Di'].slice(0, count)),
});

export const sorted = (tiles: Iterable<string>) => [...tiles].sort().join('');
export const spelledOut = (counts: Record<string, number>) =>
  Object.entries(counts)
    .map(([tile, count]) => tile.repeat(count))
    .join('');

/** On a 5×5 board, Ann holds C and T, the bag is empty, and CAT at 3B would go out. */
export function lastTileGame(challenge: ChallengeRule) {
  const tiles = Object.fromEntries(
    [...'ACTOGS'].map((name, at) => [name, { count: [1, 1, 1, 5, 1, 1][at], value: 1 }]),
  );
  const edition = { tiles, board: new Array(5).fill('.....'), rackSize: 5 };
  const dictionary = new Dictionary(['cat', 'gas', 'co'], { edition });
  const game = new Game({ players: ['Ann', 'Bob'], edition, dictionary, rules: { challenge }, drawOrder: 'GASCT' });
  game.play('C2 GAS');
  game.pass();
  return game;
}
