// What the seats at a table do besides a person's own move.
import { chooseMove } from '../computer/choose-move';
import { Game } from '../game/game';
import type { Turn } from '../game/turn';
import { unwrap } from '../support/boundary';
import { ScrabbleError } from '../support/errors';
import { computerSeats, settingsOf } from './seats';

/** Makes the move of the computer whose turn it is. `usualTimeMs` serves where the game sets no time. */
export function playComputer(game: Game, usualTimeMs?: number): Turn {
  const { computers, allowOffensive, timeMs = usualTimeMs } = settingsOf(game);
  const { seed } = Game[unwrap](game).setup;
  return game.play(chooseMove(game, { level: computers[game.turn] ?? undefined, seed, allowOffensive, timeMs }));
}

export function hasPersonMoved(game: Game): boolean {
  const seats = computerSeats(game);
  return game.history.some(({ player, type }) => seats[player] === null && type !== 'settle');
}

/** Takes back the last move by a person, with the computers' replies to it. */
export function undoToPerson(game: Game): Turn {
  if (!hasPersonMoved(game)) throw new ScrabbleError('BAD_INPUT', 'There is no move of yours to undo.');
  const seats = computerSeats(game);
  let turn = game.undo();
  while (seats[turn.player] !== null) turn = game.undo();
  return turn;
}
