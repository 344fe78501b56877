// What the seats at a table do besides a person's own move.
import type { Move } from '../board/move';
import { shouldChallenge } from '../computer/challenges';
import { chooseMove, type ChooseMoveOptions } from '../computer/choose-move';
import { Game } from '../game/play/game';
import { statesUpTo } from '../game/play/state';
import { describeEvent } from '../records/describe';
import { unwrap } from '../support/boundary';
import { ScrabbleError } from '../support/errors';
import { computerSeats, settingsOf } from './seats';

export function computerChoice(game: Game, options: ChooseMoveOptions): Move | 'challenge' {
  return shouldChallenge(game, options) ? 'challenge' : chooseMove(game, options);
}

/** The computer whose turn it is challenges, or else moves. `usualTimeMs` serves where the game sets no time. */
export function playComputer(game: Game, usualTimeMs?: number): void {
  const { computers, allowOffensive, timeMs = usualTimeMs } = settingsOf(game);
  const options = {
    level: computers[game.turn] ?? undefined,
    seed: Game[unwrap](game).setup.seed,
    allowOffensive,
    timeMs,
  };
  try {
    const choice = computerChoice(game, options);
    if (choice === 'challenge') game.challenge();
    else game.play(choice);
  } catch (error) {
    // Its clock can run out while it thinks.
    if (!(error instanceof ScrabbleError && error.code === 'GAME_OVER')) throw error;
  }
}

export function hasPersonMoved(game: Game): boolean {
  const seats = computerSeats(game);
  return statesUpTo(Game[unwrap](game).state).some(({ step }) => step && seats[step.player] === null);
}

/** Takes back the last thing that a person did, with the computers' replies to it. Returns who it was, and what. */
export function undoToPerson(game: Game): { player: number; what: string } {
  if (!hasPersonMoved(game)) throw new ScrabbleError('BAD_INPUT', 'There is no move of yours to undo.');
  const seats = computerSeats(game);
  for (;;) {
    const { step } = Game[unwrap](game).state;
    const turn = game.undo();
    if (!step || seats[step.player] !== null) continue;
    const what =
      step.kind === 'challenge' ? 'challenge' : step.kind === 'timeout' ? 'loss on time' : describeEvent(turn, true);
    return { player: step.player, what };
  }
}
