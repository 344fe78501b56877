// What our records say that GCG has no line for. Other programs refuse a pragma that they do not know, so these facts
// go at the end of the #description line, as [scrabble-kit JSON], and into notes.
import * as v from 'valibot';
import type { Edition } from '../editions/edition';
import { MOST_PLAYERS, resolveRules, RULE_NAMES, type Rules } from '../game/rules/rules';
import { RECORDS } from '../messages/records';
import { ScrabbleError } from '../support/errors';
import { START, type GameEvent, type Pragma } from './game-record';

/** Players count from 1, as in #player1. */
export interface OwnFacts {
  rules?: Record<string, unknown>;
  edition?: Record<string, unknown>;
  [START]?: string;
  resigned?: number;
  'lost-on-time'?: number;
  /** On the resignation. */
  note?: string;
  finished?: true;
}

const MARK = '[scrabble-kit ';

const schema = (): v.GenericSchema<OwnFacts> => {
  const object = v.optional(v.record(v.string(), v.unknown()));
  const player = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_PLAYERS)));
  const finished = v.optional(v.literal(true));
  return v.object({
    rules: object,
    edition: object,
    [START]: v.optional(v.string()),
    resigned: player,
    'lost-on-time': player,
    note: v.optional(v.string()),
    finished,
  });
};

function objectIn(json: string): Record<string, unknown> | undefined {
  try {
    return json.startsWith('{') ? (JSON.parse(json) as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** The first line of a description, split into its own text and our facts. */
export function readDescription(line: string): { text: string; facts?: OwnFacts } {
  const at = line.lastIndexOf(`${MARK}{`);
  if (at === -1) return { text: line };
  const end = line.lastIndexOf('}]') + 1;
  const result = v.safeParse(schema(), objectIn(line.slice(at + MARK.length, end)));
  if (!result.success) throw new ScrabbleError('BAD_FILE', RECORDS.damagedFacts({ mark: MARK.trim() }));
  return { text: `${line.slice(0, at).trim()} ${line.slice(end + 1).trim()}`.trim(), facts: result.output };
}

/** The facts that a parsed record shows as pragmas. */
export function pragmasIn({ edition, [START]: start }: OwnFacts): Omit<Pragma, 'afterEvents'>[] {
  return [
    ...(edition ? [{ name: 'edition', value: JSON.stringify(edition) }] : []),
    ...(start === undefined ? [] : [{ name: START, value: start }]),
  ];
}

/** Unknown rules, which a later release may have added, are ignored. */
export function rulesIn(edition: Edition, { rules }: OwnFacts): Rules | undefined {
  const known = RULE_NAMES.filter((name) => rules && name in rules);
  return rules && resolveRules(edition, Object.fromEntries(known.map((name) => [name, rules[name]])));
}

/** Moves our own pragmas, with the other `facts`, into the description, so that any program can read the file. */
export function withFactsInDescription(pragmas: readonly Pragma[], facts: OwnFacts): Pragma[] {
  // Someone else's #edition may be any text.
  const editions = pragmas.filter(({ name, value }) => name === 'edition' && objectIn(value));
  const starts = pragmas.filter(({ name }) => name === START);
  const kept = pragmas.filter((pragma) => !editions.includes(pragma) && !starts.includes(pragma));
  const all = { ...facts, edition: objectIn(editions.at(-1)?.value ?? ''), [START]: starts[0]?.value };
  // Text inside the JSON must not look like the mark, a pragma, an event or a new line.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(all).replace(/[#>\u2028\u2029]|(?<=\[scrabble)-/g, escape);

  const at = kept.findIndex(({ name, afterEvents }) => name === 'description' && afterEvents === 0);
  const text = at === -1 ? '' : kept[at].value.trim();
  if (json === '{}' && !text.includes(MARK)) return kept;
  const value = text.replace(/$/m, () => ` ${MARK}${json}]`).trim();
  const description = { name: 'description', value, afterEvents: 0 };
  return at === -1 ? [...kept, description] : kept.with(at, description);
}

/** GCG writes these as a plain pass or penalty, so a note marks them. It is part of the format, and never translated. */
const REMARKS = [
  { type: 'pass', flag: 'lostTurn', note: 'Lost the turn by a challenge.' },
  { type: 'penalty', flag: 'overdraw', note: 'A penalty for overdrawing.' },
] as const;

/** An event's notes, after any remark. A person's note that reads just like one starts on the line after its #note. */
export function withRemark(event: { readonly type: string }, notes: readonly string[]): string[] {
  const remark = REMARKS.find(({ type }) => type === event.type);
  if (remark && remark.flag in event) return [remark.note, ...notes];
  return notes.map((note, at) => (at === 0 && note === remark?.note ? `\n${note}` : note));
}

/** Turns a leading remark back into the event's flag, and returns the other notes. */
export function withoutRemark(event: GameEvent, notes: readonly string[]): [GameEvent, readonly string[]] {
  const remark = REMARKS.find(({ type, note }) => type === event.type && note === notes[0]);
  return remark ? [{ ...event, [remark.flag]: true }, notes.slice(1)] : [event, notes];
}
