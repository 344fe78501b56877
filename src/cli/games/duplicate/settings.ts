import type { Coordinates } from '../../../board/coordinates';
import type { Duplicate } from '../../../game/duplicate/duplicate';
import { LONGEST_ROUND_SECONDS } from '../../../game/duplicate/rules';
import { isObject } from '../../../support/arguments';

/** How the terminal runs a game. It is kept in the game's `meta`, so these names are part of the save format. */
export type TerminalSettings = {
  coordinates: Coordinates;
  typesDraws: boolean;
  /** An arbiter types the slips after the time is up, so that clock is only shown, and is not the game's own. */
  timerSeconds?: number;
  /** Of the standings' CSV. */
  delimiter?: ',' | ';';
};

/** A save from elsewhere may have anything in `meta`, or nothing. */
export function terminalSettingsOf({ meta }: Duplicate): TerminalSettings {
  const { coordinates, typesDraws, timerSeconds, delimiter }: Record<string, unknown> = isObject(meta) ? meta : {};
  return {
    coordinates: coordinates === 'french' ? coordinates : 'standard',
    typesDraws: typesDraws === true,
    timerSeconds:
      typeof timerSeconds === 'number' && timerSeconds > 0 && timerSeconds <= LONGEST_ROUND_SECONDS
        ? timerSeconds
        : undefined,
    delimiter: delimiter === ';' ? delimiter : undefined,
  };
}
