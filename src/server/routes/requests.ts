// The bodies that the routes take. The library checks the names, rules and moves in them.
import * as v from 'valibot';
import { HOSTED_KINDS, type HostedAction } from '../../session/hosting';
import { isObject } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';
import { requireKnownFields } from './known-fields';

const anything = v.optional(v.unknown());
const name = v.string('name must be text.');
const missing = ({ expected }: { expected: string | null }): string => `The body needs ${expected}.`;

export const NEW_ROOM = v.object(
  {
    name,
    seats: v.optional(v.unknown(), 2),
    kind: v.optional(v.picklist(HOSTED_KINDS, 'kind must be "game" or "chain".'), 'game'),
    edition: anything,
    rules: anything,
    builtInList: v.optional(v.boolean('builtInList must be true or false.')),
    computers: v.optional(v.array(v.unknown(), 'computers must be an array of levels.'), []),
  },
  missing,
);
export type NewRoom = v.InferOutput<typeof NEW_ROOM>;

const KEY = 'key must be 32 or more random characters.';
export const JOIN = v.object(
  {
    invite: v.optional(v.string('invite must be text.'), ''),
    name,
    key: v.optional(v.pipe(v.string(KEY), v.minLength(32, KEY))),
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

export const REMATCH = v.object({});

/** An empty body has no fields. */
export async function bodyOf<Body>(
  request: { json(): Promise<unknown>; text(): Promise<string> },
  schema: v.GenericSchema<unknown, Body> & { entries: object },
): Promise<Body> {
  const json = (await request.text()) === '' ? {} : await request.json().catch(() => undefined);
  if (!isObject(json)) throw new ScrabbleError('BAD_INPUT', 'The body must be a JSON object.');
  requireKnownFields(json, Object.keys(schema.entries));
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (!result.success) throw new ScrabbleError('BAD_INPUT', result.issues[0].message);
  return result.output;
}
