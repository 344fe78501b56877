import { listText } from '../messages/formats';
import { say } from '../messages/message';
import { RESULTS } from '../messages/moves';

/** The seats with the top score, among those that `isInTheRunning`. */
export function leaders(scores: readonly number[], isInTheRunning: (seat: number) => boolean = () => true): number[] {
  const seats = scores.map((_, seat) => seat).filter(isInTheRunning);
  const top = Math.max(...seats.map((seat) => scores[seat]));
  return seats.filter((seat) => scores[seat] === top);
}

export function describeWinners(winners: readonly number[], names: readonly string[]): string {
  const all = winners.map((seat) => names[seat]);
  const allButLast = all.slice(0, -1).join(', ');
  return say(
    all.length === 1
      ? RESULTS.win({ name: all[0] })
      : RESULTS.draw({ names: listText([allButLast, ...all.slice(-1)]) }),
  );
}
