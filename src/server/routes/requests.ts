// The bodies that the routes take. The library checks the names, rules and moves in them.
import * as v from 'valibot';
import { say } from '../../messages/message';
import { SERVER } from '../../messages/server';
import { HOSTED_KINDS, LONGEST_MESSAGE, type HostedAction } from '../../session/hosting';
import type { DuplicateAction } from '../../session/kinds/duplicate';
import { isObject } from '../../support/arguments';
import { printable, ScrabbleError } from '../../support/errors';
import { requireKnownFields } from './known-fields';

export const isKey = (key: unknown): key is string => typeof key === 'string' && /^[!-~]{32,200}$/.test(key);

const anything = v.optional(v.unknown());
const name = v.string('name must be text.');
const missing = ({ expected }: { expected: string | null }): string => `The body needs ${expected}.`;

const key = v.custom<string>(isKey, say(SERVER.shortKey));

export const NEW_ROOM = v.object(
  {
    name,
    key: v.optional(key),
    seats: anything,
    kind: v.optional(v.picklist(HOSTED_KINDS, 'kind must be "game", "chain" or "duplicate".'), 'game'),
    edition: anything,
    rules: anything,
    builtInList: v.optional(v.boolean('builtInList must be true or false.')),
    computers: v.optional(v.array(v.unknown(), 'computers must be an array of levels.'), []),
  },
  missing,
);
export type NewRoom = v.InferOutput<typeof NEW_ROOM>;

export const JOIN = v.object(
  {
    invite: v.optional(v.string('invite must be text.'), ''),
    name,
    key: v.optional(key),
  },
  missing,
);

function isAction(action: unknown): boolean {
  if (!isObject(action) || ['move', 'challenge', 'resign'].filter((kind) => kind in action).length !== 1) return false;
  return 'move' in action || action.challenge === true || action.resign === true;
}

export const ACT = v.object(
  {
    revision: v.custom<number>(Number.isSafeInteger, 'revision must be a whole number.'),
    action: v.custom<HostedAction>(
      isAction,
      'action must be one of { move }, { challenge: true } and { resign: true }.',
    ),
  },
  missing,
);

const ROUND_VERBS = ['move', 'start', 'pause', 'close', 'changeTop', 'rack'];
const ROOM_VERBS = [...ROUND_VERBS, 'remove', 'finish'];
const FLAGS = ['start', 'pause', 'close', 'finish'];

function isRoomAction(action: unknown): boolean {
  if (!isObject(action)) return false;
  const [verb, ...others] = ROOM_VERBS.filter((each) => each in action);
  if (!verb || others.length > 0 || ('top' in action && verb !== 'close')) return false;
  if ('draw' in action && (verb !== 'move' || typeof action.draw !== 'string')) return false;
  if ((ROUND_VERBS.includes(verb) || 'round' in action) && !Number.isSafeInteger(action.round)) return false;
  return !FLAGS.includes(verb) || action[verb] === true;
}

/** For a duplicate room, which passes over any `revision`. */
export const ROOM_ACT = {
  ...v.object(
    {
      revision: v.optional(ACT.entries.revision),
      action: v.custom<DuplicateAction>(
        isRoomAction,
        'action must be { remove }, { finish: true }, or a whole number as round with one of move (and any draw), ' +
          'start: true, pause: true, close: true (and any top), changeTop and rack.',
      ),
    },
    missing,
  ),
  actionFields: ['round', ...ROOM_VERBS, 'draw', 'top'],
};

export type Act = v.InferOutput<typeof ACT | typeof ROOM_ACT>;

const text = (field: string, most: number): v.GenericSchema<string> =>
  v.custom<string>(
    (value) => typeof value === 'string' && value.length <= most,
    `${field} must be text of up to ${most} characters.`,
  );

export const NO_FIELDS = v.object({});
export const KEY = v.object({ key }, missing);
export const MESSAGE = v.object({ text: v.string('text must be text.') }, missing);
export const PROPOSAL = v.object({ word: text('word', 200) }, missing);
export const VOTE = v.object({ word: text('word', 200), agree: v.boolean('agree must be true or false.') }, missing);
export const IDS = v.object({ ids: v.array(text('Each id', 20), 'ids must be an array.') }, missing);
export const ENDPOINT = v.object({ endpoint: text('endpoint', 2000) }, missing);
export const SUBSCRIPTION = v.object(
  {
    ...ENDPOINT.entries,
    expirationTime: anything,
    keys: v.object({ p256dh: text('p256dh', 100), auth: text('auth', 100) }, 'keys must have p256dh and auth.'),
  },
  missing,
);

/** A message on one line, without characters that could disguise it. */
export function requireMessage(typed: string): string {
  const message = printable(typed).trim();
  if (message !== '' && [...message].length <= LONGEST_MESSAGE) return message;
  throw new ScrabbleError(message ? 'TOO_LARGE' : 'BAD_INPUT', SERVER.longMessage({ most: LONGEST_MESSAGE }));
}

export type BodySchema<Body> = v.GenericSchema<unknown, Body> & { entries: object; actionFields?: readonly string[] };

/** An empty body has no fields. */
export async function bodyOf<Body>(
  request: { json(): Promise<unknown>; text(): Promise<string> },
  schema: BodySchema<Body>,
): Promise<Body> {
  const json = (await request.text()) === '' ? {} : await request.json().catch(() => undefined);
  if (!isObject(json)) throw new ScrabbleError('BAD_INPUT', 'The body must be a JSON object.');
  requireKnownFields(json, Object.keys(schema.entries), schema.actionFields);
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (!result.success) throw new ScrabbleError('BAD_INPUT', result.issues[0].message);
  return result.output;
}
