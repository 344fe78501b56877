// What each player of a game of duplicate missed. The tops are those that were laid, so nothing is searched for.
import { playingIn, type ClosedRound, type DuplicateState } from '../game/duplicate/state';
import { nameKey } from './report/names';

/** The players that a name stands for, or all of them. */
export function playersNamed(state: DuplicateState, name?: string): number[] {
  return playingIn(state).filter((at) => name === undefined || nameKey(state.players[at].name) === nameKey(name));
}

/** A round that closed before they joined is none of theirs. */
export const tookPartIn = ({ slips }: ClosedRound, player: number): boolean => player < slips.length;

export const missedTop = (round: ClosedRound, player: number): boolean =>
  tookPartIn(round, player) && (round.slips[player]?.score ?? 0) < round.top.score;
