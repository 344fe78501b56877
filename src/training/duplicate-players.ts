import { playingIn, type DuplicateState } from '../game/duplicate/state';
import { nameKey } from './report/names';

/** The players of a game of duplicate that a name stands for, or all of them. */
export function playersNamed(state: DuplicateState, name?: string): number[] {
  return playingIn(state).filter((at) => name === undefined || nameKey(state.players[at].name) === nameKey(name));
}
