// Duplicate on this device. It is a script of its own, which the page loads when it is first opened.
import type { JSX } from 'preact';
import { LocalDuplicateScreen } from './local-screen';
import { SAME_GAME, SameGameScreen } from './same-game';
import { DuplicateSetupScreen } from './setup-screen';

export function screenFor([id, ...rest]: string[]): JSX.Element {
  if (id === SAME_GAME) return <SameGameScreen query={rest.join('/')} />;
  return id ? <LocalDuplicateScreen id={id} /> : <DuplicateSetupScreen />;
}
