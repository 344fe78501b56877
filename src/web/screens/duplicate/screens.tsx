// Duplicate, on this device and in a room. It is one script, since a first visit loads whatever two scripts share.
import type { JSX } from 'preact';
import { LocalDuplicateScreen } from './local-screen';
import { SAME_GAME, SameGameScreen } from './same-game';
import { DuplicateSetupScreen } from './setup-screen';

export { RoomScreen } from './room/room-screen';
export { RoomSetupScreen } from './room/setup-screen';

export function screenFor([id, ...rest]: string[]): JSX.Element {
  if (id === SAME_GAME) return <SameGameScreen query={rest.join('/')} />;
  return id ? <LocalDuplicateScreen id={id} /> : <DuplicateSetupScreen />;
}
