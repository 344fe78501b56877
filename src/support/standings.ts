/** The seats with the top score, among those that `isInTheRunning`. */
export function leaders(scores: readonly number[], isInTheRunning: (seat: number) => boolean = () => true): number[] {
  const seats = scores.map((_, seat) => seat).filter(isInTheRunning);
  const top = Math.max(...seats.map((seat) => scores[seat]));
  return seats.filter((seat) => scores[seat] === top);
}

export function describeWinners(winners: readonly number[], names: readonly string[]): string {
  const all = winners.map((seat) => names[seat]);
  return all.length === 1
    ? `${all[0]} wins!`
    : `It is a draw between ${all.slice(0, -1).join(', ')} and ${all.at(-1)}.`;
}
