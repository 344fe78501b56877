import { homedir } from 'node:os';
import { join } from 'node:path';

export function dataFolder(): string {
  const { XDG_DATA_HOME, APPDATA } = process.env;
  const usual = process.platform === 'darwin' ? ['Library', 'Application Support'] : ['.local', 'share'];
  return join(XDG_DATA_HOME || (process.platform === 'win32' && APPDATA) || join(homedir(), ...usual), 'scrabble-kit');
}
