// Who sits where, and how they play. A game keeps this in its `meta`, so these names are part of the save format.
import { CHAIN_LEVELS, type ChainLevel } from '../chain/choose-word';
import { LEVELS } from '../computer/levels';
import { say } from '../messages/message';
import { BOT_NAMES } from '../messages/session';
import { isObject, LONGEST_NAME } from '../support/arguments';
import type { Column } from '../words/list-column';
import { PRIVACIES, type RackPrivacy } from './privacy';

/** An alias, because an interface would not count as JSON. */
export type GameSettings = {
  /** Each seat's level, or null for a person. */
  computers: readonly (string | null)[];
  racks?: RackPrivacy;
  timeMs?: number;
  allowOffensive?: boolean;
  /** The player's own word list, and how it was read. */
  dictionaryFile?: string;
  dictionaryColumn?: Column;
  dictionaryEncoding?: string;
};

function seatsOf<Choice>(saved: unknown, seats: number, levels: readonly Choice[]): (Choice | null)[] {
  return Array.from(
    { length: seats },
    (_, seat) => levels.find((level) => Array.isArray(saved) && level === saved[seat]) ?? null,
  );
}

const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Reads a game or its save. One made by another program may have anything in `meta`, or nothing. */
export function settingsOf({ meta, players }: { meta?: unknown; players: readonly unknown[] }): GameSettings {
  const saved: Record<string, unknown> = isObject(meta) ? meta : {};
  const { timeMs, dictionaryColumn: column } = saved;
  return {
    computers: seatsOf(saved.computers, players.length, LEVELS),
    racks: PRIVACIES.find((privacy) => privacy === saved.racks),
    timeMs: typeof timeMs === 'number' && timeMs >= 0 ? timeMs : undefined,
    allowOffensive: saved.allowOffensive === true,
    dictionaryFile: asText(saved.dictionaryFile),
    dictionaryColumn: typeof column === 'number' ? column : asText(column),
    dictionaryEncoding: asText(saved.dictionaryEncoding),
  };
}

/** A word chain's save has its computers beside its own fields. */
export function chainSeats(save: { players: readonly unknown[]; computers?: unknown }): (ChainLevel | null)[] {
  return seatsOf(save.computers, save.players.length, CHAIN_LEVELS);
}

/** More than this would not fit on the page. */
export const MOST_IN_CHAIN = 6;

export function botName(level: string): string {
  return say(BOT_NAMES[level as keyof typeof BOT_NAMES]);
}

const plain = (name: string): string => name.normalize().toLowerCase();

function nameNotIn(taken: ReadonlySet<string>, name: string): string {
  let chosen = name;
  for (let count = 2; taken.has(plain(chosen)); count++) {
    const stem = [...name].slice(0, LONGEST_NAME - ` ${Math.max(count, 99)}`.length).join('');
    chosen = `${stem} ${count}`;
  }
  return chosen;
}

/** A name that tells its owner from the others: a second Sam is "Sam 2". */
export function nameUnlike(name: string, others: readonly (string | null)[]): string {
  return nameNotIn(new Set(others.flatMap((other) => (other === null ? [] : plain(other)))), name);
}

export function toldApart(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const told = nameNotIn(taken, name);
    taken.add(plain(told));
    return told;
  });
}
