// The syntax of one GCG event line, ">nickname: RACK action +change total", in which only the action is needed.
// Nothing here looks at the board.
import { parsePosition, type PlayStart } from '../board/notation';
import type { Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { MOST_PLAYERS } from '../game/rules/rules';
import { RECORDS } from '../messages/records';
import { orRefusal, quote, ScrabbleError } from '../support/errors';

export type WrittenAction =
  /** `word` is as it was written, since what its lower case means can depend on the score. */
  | { type: 'play'; position: PlayStart; word: string }
  | { type: 'exchange'; tiles: Tile[] }
  | { type: 'exchange'; tiles: Tile[]; count: number }
  | { type: 'settle'; tiles: Tile[] }
  | { type: 'pass' }
  | { type: 'withdrawal' }
  | { type: 'bonus' }
  | { type: 'penalty' };

export interface WrittenEvent {
  rack: Tile[];
  action: WrittenAction;
  score?: number;
  total?: number;
  /** A lone number without a sign, which people write for either the score or the total. */
  figure?: number;
}

/** The events that are always written the same way. */
export const EVENT_MARKS = { pass: '-', withdrawal: '--', bonus: '(challenge)', penalty: '(time)' } as const;

const CHANGE = /^(\+-?|-)?\d{1,6}$/;
const TOTAL = /^-?\d{1,6}$/;
export const UNKNOWN_RACK = '_';
const NO_RACK = ['UNKNOWN', UNKNOWN_RACK];

function readRecordedTiles({ alphabet, rackSize }: Edition, field: string): Tile[] {
  const tiles = alphabet.readFromFile(field, rackSize);
  const text = quote(field);
  if (!tiles) throw new ScrabbleError('BAD_FILE', RECORDS.unknownTiles({ text, tiles: alphabet.description }));
  if (tiles.length > MOST_PLAYERS * rackSize) throw new ScrabbleError('BAD_FILE', RECORDS.tooManyTiles({ text }));
  return tiles;
}

function readAction(edition: Edition, field: string): WrittenAction | null {
  if (/^(-0|pass)$/i.test(field)) return { type: 'pass' };
  for (const [type, mark] of Object.entries(EVENT_MARKS)) {
    if (field.toLowerCase() === mark) return { type } as WrittenAction;
  }
  if (/^-\d$/.test(field)) {
    const count = Number(field[1]);
    return count <= edition.rackSize ? { type: 'exchange', tiles: [], count } : null;
  }
  if (field.startsWith('-')) return { type: 'exchange', tiles: readRecordedTiles(edition, field.slice(1)) };
  return /^\(.*\)$/.test(field) ? { type: 'settle', tiles: readRecordedTiles(edition, field.slice(1, -1)) } : null;
}

/** The figures after an action, or null for anything else. Cross-words may follow a signed score. */
function readFigures([first, second = '']: readonly string[]): Pick<WrittenEvent, 'score' | 'total' | 'figure'> | null {
  if (first === undefined) return {};
  if (!CHANGE.test(first)) return null;
  // Adding 0 turns "-0" into plain zero.
  const score = Number(first.replace('+', '')) + 0;
  if (TOTAL.test(second)) return { score, total: Number(second) + 0 };
  if (/^\d/.test(first)) return second === '' ? { figure: score } : null;
  return /^(\p{L}\D*)?$/u.test(second) ? { score } : null;
}

/** Reads what follows an event's nickname and colon. */
export function readEvent(edition: Edition, text: string): WrittenEvent {
  // Whatever follows the total is taken for cross-words, so a second event would vanish there.
  if (text.includes('>')) throw new ScrabbleError('BAD_FILE', RECORDS.twoEvents);
  const fields = text
    .trim()
    .replace(/[−–]/g, '-')
    .replace(/^([^\s\d]{1,40}\s+)?exch(?:ange)?\s+(?=([^\s\d+-]+|\d)(\s|$))/i, '$1-')
    .split(/\s+/, 20);
  const isPass = /^pass$/i.test(fields[0]) && /^(\+?0)?$/.test(fields[1] ?? '');
  const rack = /^[-(]/.test(fields[0]) || parsePosition(fields[0]) || isPass ? '' : (fields.shift() as string);
  const position = parsePosition(fields[0] ?? '');
  const action: WrittenAction | null =
    position && fields[1] ? { type: 'play', position, word: fields[1] } : readAction(edition, fields[0] ?? '');
  const figures = readFigures(fields.slice(position ? 2 : 1));
  if (!action) throw new ScrabbleError('BAD_FILE', RECORDS.notAnEvent({ text: quote(text.trim()) }));
  if (!figures) throw new ScrabbleError('BAD_FILE', RECORDS.badFigures({ text: quote(text.trim()) }));
  return { rack: NO_RACK.includes(rack) ? [] : readRecordedTiles(edition, rack), action, ...figures };
}

/** Whether a line would be one of these players' events if it began with ">". */
export function isUnmarkedEvent(edition: Edition, line: string, nicknames: readonly string[]): boolean {
  const [, nickname, rest] = /^(\S+):(.*)$/.exec(line.slice(0, 200)) ?? [];
  if (!nickname || !nicknames.includes(nickname)) return false;
  return Boolean(orRefusal(() => ({ ok: readEvent(edition, rest) })).ok);
}
