// What can be typed at the scorekeeper's prompt, besides a plain move: players, turns, racks and leftovers.
import { isMove } from '../../game/rules/public-state';
import type { ChallengeOptions, EntryOptions, Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import { KEEP } from '../../messages/terminal';
import { quote } from '../../support/errors';
import { fit } from '../terminal/text';
import { badCommand, findSeat, seatChoices } from './typed-input';

/** What is typed for a player with no tiles left. */
const NONE = '-';
const RULINGS: ReadonlyMap<string, boolean> = new Map([
  ['off', true],
  ['stands', false],
]);

export function seatOf(keeper: Scorekeeper, typed: string): number {
  const seat = findSeat(keeper, typed);
  if (seat === undefined) throw badCommand(KEEP.whoIs({ typed: quote(typed), choices: seatChoices(keeper) }));
  return seat;
}

/** Parts a closing "by NAME" from a line. BY is a word too, so it counts only before a player's name. */
function splitPlayer(keeper: Scorekeeper, line: string): { text: string; player?: number } {
  const [, text = '', name] = /^(?:(.*)\s)?by\s+(.+)$/i.exec(line) ?? [];
  const player = name === undefined ? undefined : findSeat(keeper, name);
  return player === undefined ? { text: line } : { text: text.trim(), player };
}

/** A move that may be followed by "rack TILES" and "by NAME", in either order. */
export function splitMove(keeper: Scorekeeper, line: string): EntryOptions & { text: string } {
  const outer = splitPlayer(keeper, line);
  const [, rest = outer.text, rack] = /^(\S+\s.*?|\S+)\s+rack\s+(.+)$/i.exec(outer.text) ?? [];
  return { ...outer, ...splitPlayer(keeper, rest), rack };
}

/** The index in the events of a turn that "history" numbers. */
export function eventOf({ events }: Scorekeeper, turn: string): number {
  const event = events.indexOf(events.filter(isMove)[Number(turn) - 1]);
  if (event === -1) throw badCommand(KEEP.noSuchTurn({ turn: fit(turn, 9) }));
  return event;
}

/** "[TURN] [WORD…] [off|stands] [by NAME]". */
export function readChallenge(keeper: Scorekeeper, line: string): ChallengeOptions {
  const { text, player } = splitPlayer(keeper, line);
  const words = text.split(/[\s,]+/).filter(Boolean);
  const event = /^\d+$/.test(words[0] ?? '') ? eventOf(keeper, words.shift() as string) : undefined;
  const upheld = RULINGS.get(words.at(-1)?.toLowerCase() ?? '');
  const play = keeper.events.slice(0, event === undefined ? undefined : event + 1).findLast(isMove);
  const [first] = words;
  if (upheld !== undefined && words.length === 1 && play?.type === 'play')
    if (play.words.some(({ word }) => word === first.toUpperCase()))
      throw badCommand(KEEP.wordOrRuling({ word: first.toUpperCase() }));
  if (upheld !== undefined) words.pop();
  return { event, player, upheld, words: words.length > 0 ? words : undefined };
}

/** Each player's tiles, parted by spaces. A slash parts them instead, where the tiles themselves have spaces. */
export function readLeftovers({ players: { length } }: Scorekeeper, line: string): string[] {
  // Between two players, the mark for none parts them too, as in "- L L".
  const parted = length === 2 && !line.includes('/') ? line.replace(/^-[\s,]+/, '-/').replace(/[\s,]+-$/, '/-') : line;
  const leftovers = parted.split(parted.includes('/') ? '/' : /[\s,]+/);
  if (leftovers.length !== length) throw badCommand(KEEP.howToFinish({ count: length }));
  return leftovers.map(withoutNone);
}

export const withoutNone = (tiles: string): string => (tiles.trim() === NONE ? '' : tiles);
