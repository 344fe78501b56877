import { say } from '../messages/message';
import { RESULTS } from '../messages/moves';

/** The seats with the top score, among those that `isInTheRunning`. */
export function leaders(scores: readonly number[], isInTheRunning: (seat: number) => boolean = () => true): number[] {
  const seats = scores.map((_, seat) => seat).filter(isInTheRunning);
  const top = Math.max(...seats.map((seat) => scores[seat]));
  return seats.filter((seat) => scores[seat] === top);
}

export function describeWinners(winners: readonly number[], names: readonly string[]): string {
  const [name, ...others] = winners.map((seat) => names[seat]).reverse();
  return say(
    others.length === 0 ? RESULTS.win({ name }) : RESULTS.draw({ others: others.reverse().join(', '), last: name }),
  );
}
