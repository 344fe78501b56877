import fc from 'fast-check';
import { bestPlay, Dictionary, findPlays, Game, type Move } from '../../scrabble';
import { Budget } from '../../src/analysis/budget';
import { candidatesFor, passing } from '../../src/analysis/candidates';
import { EndgameRanking } from '../../src/analysis/endgame';
import { judgementFor } from '../../src/analysis/equity';
import { viewOf } from '../../src/analysis/view';
import { holds, playedGame } from '../support/helpers';

const tilesLeft = (game: Game) => game.players.flatMap(({ rack }) => rack).length;

/** What the mover gains after a move when both then play perfectly, by trying everything through Game itself. */
function marginAfter(game: Game, move: Move, known: Map<string, number>): number {
  const mover = game.turn;
  const lead = () => game.players[mover].score - game.players[1 - mover].score;
  const before = lead();
  game.play(move);
  const margin = lead() - before - (game.result ? 0 : bestMargin(game, known));
  game.undo();
  return margin;
}

function bestMargin(game: Game, known: Map<string, number>): number {
  const scoreless = game.history.length - game.history.findLastIndex(({ score }) => score !== 0);
  const key = [game.board.toCGP(), game.turn, game.players[game.turn].rack.toSorted(), scoreless].join();
  const moves = (): Move[] => [...findPlays(game.board, game.players[game.turn].rack), { pass: true }];
  if (!known.has(key)) known.set(key, Math.max(...moves().map((move) => marginAfter(game, move, known))));
  return known.get(key)!;
}

// Few words keep the exhaustive search small, and often leave a player stuck.
const dictionary = new Dictionary(
  [...new Dictionary().match('??'), ...new Dictionary().match('???')].filter((_, index) => index % 5 === 0),
);

test('the endgame search agrees with exhaustive search', () =>
  holds(
    fc.property(fc.integer(), (seed) => {
      const full = playedGame({ seed, rules: { stalledRounds: 2 } }, (each) => each.tilesRemaining() === 0);
      // Short plays wear both racks down without ending the game.
      while (!full.result && tilesLeft(full) > 7)
        full.play(bestPlay(full.board, full.players[full.turn].rack.slice(0, 2)) ?? '-');
      fc.pre(!full.result);
      const game = Game.fromJSON(full.toJSON(), { dictionary });
      const view = viewOf(game);
      const judgement = judgementFor(view.edition, view.words);
      const candidates = [...candidatesFor(judgement, view, 1000, () => true), passing(judgement, view)];

      const {
        best: [{ candidate: best, margin }],
        isExact,
      } = new EndgameRanking(judgement, view, candidates).within(Budget.ofSearches(Infinity));
      const known = new Map();
      expect([isExact, margin + 0]).toEqual([true, bestMargin(game, known) + 0]);
      expect(marginAfter(game, best.move, known) + 0).toBe(margin + 0);
    }),
    10,
  ));
