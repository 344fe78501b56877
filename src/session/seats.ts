// Games with computer players. The terminal and the page both note them in `meta.computers`.
import { isObject } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import type { Game } from '../game/game';
import type { Turn } from '../game/turn';
import { LEVELS, type Level } from '../computer/levels';

/** Each seat's level, or null for a person. */
export function computerSeats(game: Game): (Level | null)[] {
  const { meta } = game;
  const seats: unknown[] = isObject(meta) && Array.isArray(meta.computers) ? meta.computers : [];
  return game.players.map((_, seat) => LEVELS.find((level) => level === seats[seat]) ?? null);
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
