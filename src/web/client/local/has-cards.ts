// Whether this browser has stored a study card. If IndexedDB cannot be read, only this tells a backup that it would
// leave cards out. It is no setting, so a backup does not carry it to a browser that has none.
import { recall, remember } from './storage';

const KEY = 'has-cards';

export function noteStoredCards(count: number): void {
  if (count > 0) remember('localStorage', KEY, 'true');
}

export const hasStoredCards = (): boolean => recall('localStorage', KEY) !== undefined;
