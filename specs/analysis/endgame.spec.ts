import fc from 'fast-check';
import { bestPlay, Dictionary, findPlays, formatMove, Game, type Board, type Move, type Play } from '../../scrabble';
import { Budget } from '../../src/analysis/threads/budget';
import { candidatesFor, passing } from '../../src/analysis/equity/candidates';
import { EndgameRanking } from '../../src/analysis/endgame/ranking';
import { MovePicker } from '../../src/analysis/endgame/move-picker';
import { EndgameState, type EndgameMove } from '../../src/analysis/endgame/endgame-state';
import { simStateFor } from '../../src/analysis/simulation/sim-state';
import { toPlay } from '../../src/solver/found-play';
import { createRandom } from '../../src/support/random';
import { evaluatorFor } from '../../src/analysis/equity/equity';
import { viewOf } from '../../src/analysis/view';
import { holds, playedGame, sized } from '../support/helpers';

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
  const { scorelessTurns, passes } = viewOf(game);
  const key = [game.board.toCGP(), game.turn, game.players[game.turn].rack.toSorted(), scorelessTurns, passes].join();
  const moves = (): Move[] => [...findPlays(game.board, game.players[game.turn].rack), { pass: true }];
  if (!known.has(key)) known.set(key, Math.max(...moves().map((move) => marginAfter(game, move, known))));
  return known.get(key)!;
}

// Few words keep the exhaustive search small, and often leave a player stuck.
const dictionary = new Dictionary(
  [...new Dictionary().match('??'), ...new Dictionary().match('???')].filter((_, index) => index % 5 === 0),
);

test.each([
  [null, 0],
  [1, 0],
  [2, 1],
  [3, 1],
  [4, 2],
])(
  'the endgame search agrees with exhaustive search, if %s passes end the game and %i were made',
  (passesToEnd, passes) =>
    holds(
      fc.property(fc.integer(), fc.integer({ min: 1, max: 2 }), (seed, rounds) => {
        const stalledRounds = passesToEnd ? 3 : rounds;
        const full = playedGame({ seed, rules: { stalledRounds, blanks: 2 } }, (each) => each.tilesRemaining() === 0);
        // Short plays wear both racks down without ending the game.
        while (!full.result && tilesLeft(full) > 7)
          full.play(bestPlay(full.board, full.players[full.turn].rack.slice(0, 2)) ?? '-');
        fc.pre(!full.result);
        const { board, turn, players } = full;
        const racks = [turn, 1 - turn].map((seat) => players[seat].rack.join(''));
        const position = { board, racks, scorelessTurns: passes, options: { passes: `${passes}` } };
        const game = Game.fromPosition(position, { dictionary, rules: { ...full.rules, passesToEnd } });
        const view = viewOf(game);
        const evaluator = evaluatorFor(view.edition, view.words);
        const pass = passing(evaluator, view);
        const candidates = [...candidatesFor(evaluator, view, 1000, () => true), pass];

        const {
          best: [{ candidate: best, margin }],
          isExact,
        } = new EndgameRanking(evaluator, view, candidates).within(Budget.ofSearches(Infinity));
        const known = new Map();
        expect([isExact, margin + 0]).toEqual([true, bestMargin(game, known) + 0]);
        expect(marginAfter(game, best.move, known) + 0).toBe(margin + 0);
        const withPass = new EndgameRanking(evaluator, view, candidates, { included: [pass] });
        const passed = withPass.within(Budget.ofSearches(Infinity)).best.find(({ candidate }) => candidate === pass)!;
        expect(passed.margin + 0).toBe(marginAfter(game, pass.move, known) + 0);
      }),
      sized(passesToEnd ? 1 : 2, 10),
    ),
);

function playsOf(endgame: EndgameState) {
  const { plays: heads, count } = endgame.bestPlaysOf(endgame.mover);
  const plays = [];
  for (const head of heads.slice(0, count))
    for (let play: EndgameMove = head; play; play = play.alike) plays.push(play);
  return plays;
}

const endgameOf = (seed: number) => playedGame({ seed, rules: 'tournament' }, (each) => each.tilesRemaining() === 0);

test.each([1, 2, 3])(
  'the plays that the search lists on its way down and back are the legal ones, in game %i',
  (seed) => {
    const game = endgameOf(seed);
    const view = viewOf(game);
    const endgame = new EndgameState(view, simStateFor(view, [view.rack, view.unseen], []));
    const random = createRandom(seed);
    const written = (plays: Play[]) => plays.map((play) => `${formatMove(play)} ${play.score}`).sort();
    const visited: [Board, string[], Play[]][] = [];
    const explore = (depth: number) => {
      const moves = playsOf(endgame);
      const plays = moves.map((move) => {
        endgame.make(move);
        const play = toPlay(view.edition, endgame.toFoundPlay(move));
        endgame.unmake(move);
        return play;
      });
      visited.push([game.board, game.players[game.turn].rack, plays]);
      for (const at of depth > 0 && moves.length > 0 ? [0, 1, 2].map(() => random(moves.length)) : []) {
        game.play(plays[at]);
        if (endgame.make(moves[at]) === null) explore(depth - 1);
        endgame.unmake(moves[at]);
        game.undo();
      }
    };
    explore(3);
    // Only now, since findPlays would make the search read its next board afresh.
    expect(visited.length).toBeGreaterThan(2);
    for (const [board, rack, plays] of visited) expect(written(plays)).toEqual(written(findPlays(board, rack)));
  },
);

test('a move is pruned only if the other player can then go out for enough', () => {
  let droppedInAll = 0;
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const view = viewOf(endgameOf(seed));
    const endgame = new EndgameState(view, simStateFor(view, [view.rack, view.unseen], []));
    const plays = playsOf(endgame).filter(({ used }) => used !== endgame.mover.held);
    for (const toBeat of [-25, 5]) {
      const picker = new MovePicker(endgame, endgame.bestPlaysOf(endgame.mover), toBeat, toBeat + 1);
      const dropped = new Set<EndgameMove>([...plays, null]);
      for (let move; (move = picker.take(toBeat)) !== undefined;) dropped.delete(move);
      for (const move of dropped) {
        endgame.make(move);
        const outs = playsOf(endgame).filter(({ used }) => used === endgame.mover.held);
        const margin = (move?.score ?? 0) - Math.max(...outs.map(({ score }) => score)) - 2 * endgame.other.points;
        endgame.unmake(move);
        expect(margin).toBeLessThanOrEqual(Math.min(toBeat, picker.bestPruned));
        droppedInAll++;
      }
    }
  }
  expect(droppedInAll).toBeGreaterThan(100);
});
