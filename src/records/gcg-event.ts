// The syntax of one GCG event line, ">nickname: RACK action +change total". Nothing here looks at the board.
import type { Placement } from '../board/move';
import { parsePosition, readWord } from '../board/notation';
import { quote, ScrabbleError } from '../errors';
import { MOST_PLAYERS } from '../game/setup';
import { RACK_SIZE } from '../tiles/tile-set';

export type WrittenAction =
  | { type: 'play'; placement: Placement }
  | { type: 'exchange'; tiles: string[] }
  | { type: 'exchange'; tiles: string[]; count: number }
  | { type: 'settle'; tiles: string[] }
  | { type: 'pass' | 'withdrawal' | 'bonus' | 'penalty' };

export interface WrittenEvent {
  rack: string[];
  action: WrittenAction;
  score: number;
  total: number;
}

/** The events that are a fixed mark. */
export const EVENT_MARKS = { pass: '-', withdrawal: '--', bonus: '(challenge)', penalty: '(time)' } as const;

const CHANGE = /^(\+-?|-)\d{1,6}$/;
const TOTAL = /^-?\d{1,6}$/;
const UNKNOWN_RACK = 'UNKNOWN';

function notAnEvent(text: string): ScrabbleError {
  return new ScrabbleError('BAD_FILE', `${quote(text.trim())} is not a play, an exchange, a pass or any other event.`);
}

function readRecordedTiles(field: string): string[] {
  if (!/^[A-Za-z?]*$/.test(field)) {
    throw new ScrabbleError('BAD_FILE', `${quote(field)} is not made of English tiles, A to Z and ?.`);
  }
  if (field.length > MOST_PLAYERS * RACK_SIZE)
    throw new ScrabbleError('BAD_FILE', `${quote(field)} is too many tiles.`);
  return [...field.toUpperCase()];
}

function readAction(fields: readonly string[]): WrittenAction | null {
  if (fields.length === 2) {
    const position = parsePosition(fields[0]);
    return position && { type: 'play', placement: { ...position, ...readWord(fields[1], true) } };
  }
  if (fields.length !== 1) return null;
  const [field] = fields;
  for (const [type, mark] of Object.entries(EVENT_MARKS)) {
    if (field.toLowerCase() === mark) return { type: type as keyof typeof EVENT_MARKS };
  }
  if (/^-\d$/.test(field)) {
    const count = Number(field[1]);
    return count >= 1 && count <= RACK_SIZE ? { type: 'exchange', tiles: [], count } : null;
  }
  if (field.startsWith('-')) return { type: 'exchange', tiles: readRecordedTiles(field.slice(1)) };
  return /^\(.*\)$/.test(field) ? { type: 'settle', tiles: readRecordedTiles(field.slice(1, -1)) } : null;
}

/** Reads what follows an event's nickname and colon. */
export function readEvent(text: string): WrittenEvent {
  // Whatever follows the total is taken for cross-words, so a second event would vanish there.
  if (text.includes('>')) throw new ScrabbleError('BAD_FILE', 'There are two events on this line.');
  const fields = text.trim().split(/\s+/, 20);
  // The change is the last signed number before a total; "-4 +0 10" has an exchange that looks like one.
  const at = fields.findIndex((field, index) => index > 0 && CHANGE.test(field) && TOTAL.test(fields[index + 1] ?? ''));
  if (at === -1) {
    throw new ScrabbleError(
      'BAD_FILE',
      `${quote(text.trim())} does not end with a signed score and a total, such as "+10 52".`,
    );
  }
  const hasRack = !/^[-(]/.test(fields[0]) && !parsePosition(fields[0]);
  const action = readAction(fields.slice(hasRack ? 1 : 0, at));
  if (!action) throw notAnEvent(text);
  return {
    rack: hasRack && fields[0] !== UNKNOWN_RACK ? readRecordedTiles(fields[0]) : [],
    action,
    // Adding 0 turns "-0" into plain zero.
    score: Number(fields[at].replace('+', '')) + 0,
    total: Number(fields[at + 1]) + 0,
  };
}
