/** The seats with the top score, among those that `isInTheRunning`. */
export function leaders(scores: readonly number[], isInTheRunning: (seat: number) => boolean = () => true): number[] {
  const seats = scores.map((_, seat) => seat).filter(isInTheRunning);
  const top = Math.max(...seats.map((seat) => scores[seat]));
  return seats.filter((seat) => scores[seat] === top);
}
