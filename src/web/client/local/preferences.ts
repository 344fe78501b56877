// What set-up offers again next time.
import { attempt, recall, remember } from './storage';

/** The name that a person last had in each seat. */
export function recallPlayers(): string[] {
  const names = attempt((): unknown => JSON.parse(recall('localStorage', 'players') ?? ''));
  return Array.isArray(names) ? names.map((name) => (typeof name === 'string' ? name : '')) : [];
}

/** A seat that is null here, or left out, keeps the name that it had. */
export function rememberPlayers(names: readonly (string | null)[]): void {
  const before = recallPlayers();
  const after = [...names.map((name, seat) => name ?? before[seat] ?? ''), ...before.slice(names.length)];
  remember('localStorage', 'players', JSON.stringify(after));
}

/** Undefined until the switch has been touched. */
export function recallBlanks(): boolean | undefined {
  const chosen = recall('localStorage', 'blanks');
  return chosen === undefined ? undefined : chosen === 'true';
}

export const rememberBlanks = (hasBlanks: boolean): void => remember('localStorage', 'blanks', String(hasBlanks));
