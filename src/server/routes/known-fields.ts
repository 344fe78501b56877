// A misspelt field would silently get its default, so a body may have only the fields that are read. The library
// checks the names of rules itself, but passes over what it does not know in an edition or a move.
import type { DroppedTile } from '../../board/dropped';
import type { Play } from '../../board/move';
import type { EditionSpec } from '../../editions/spec';
import { isObject } from '../../support/arguments';
import { quote, ScrabbleError } from '../../support/errors';

const EDITION: (keyof EditionSpec)[] = ['base', 'name', 'tiles', 'fold', 'board', 'rackSize', 'bingoBonus'];
const TILE = ['count', 'value'];
const ACTION = ['move', 'challenge', 'resign'];
/** A play that the library found has its score, and can be sent as it is. */
const PLAY: (keyof Play)[] = ['word', 'row', 'column', 'direction', 'blanks', 'score'];
const MOVE = [...PLAY, 'exchange', 'pass'];
const DROPPED_TILE: (keyof DroppedTile)[] = ['row', 'column', 'tile', 'blank'];

/** Returns the value's fields. What is not an object has none, and is left for other checks. */
function requireOnly(value: unknown, known: readonly string[], owner: string): Record<string, unknown> {
  if (!isObject(value)) return {};
  const unknown = Object.keys(value).find((name) => !known.includes(name));
  if (unknown === undefined) return value;
  const advice = known.length === 0 ? 'It takes none.' : `Its fields are ${known.join(', ')}.`;
  throw new ScrabbleError('BAD_INPUT', `${owner} has an unknown field, ${quote(unknown)}. ${advice}`);
}

export function requireKnownFields(body: object, known: readonly string[], ofAction: readonly string[] = ACTION): void {
  const { edition, action } = requireOnly(body, known, 'The body');
  const { tiles } = requireOnly(edition, EDITION, 'The edition');
  for (const tile of isObject(tiles) ? Object.values(tiles) : []) requireOnly(tile, TILE, 'A tile of the edition');
  const { move, top, changeTop } = requireOnly(action, ofAction, 'The action');
  for (const each of [move, top, changeTop]) {
    requireOnly(each, MOVE, 'The move');
    for (const tile of Array.isArray(each) ? each : []) requireOnly(tile, DROPPED_TILE, 'A dropped tile');
  }
}
