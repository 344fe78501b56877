// A game on a real board, as functions from one sheet to the next. Nothing is dealt: the sheet knows the tiles on the
// board, and as much of each rack as it has been told.
import { tilesOn, type Cells } from '../../board/cells';
import type { Placement, Play } from '../../board/move';
import { judge } from '../../board/referee';
import { BLANK, symbolsOf, type Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { requireUnfinished } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';
import { leaders } from '../../support/standings';
import { subtractTiles, takeFromRack, type Rack } from '../../tiles/rack';
import type { WordSet } from '../../words/word-set';
import {
  afterChallenging,
  afterCountingLeftovers,
  challengedAmong,
  nothingToChallenge,
  unlistedAmong,
  withEvent,
  withEvents,
} from '../consequences';
import { startCourse, type Course } from '../course';
import { requireBagToExchange, type Rules } from '../rules';
import { frozen, type GameResult, type TurnEvent } from '../turn';

export interface SheetSetup {
  readonly edition: Edition;
  readonly names: readonly string[];
  readonly rules: Rules;
  readonly words: WordSet | null;
}

/** A turn as it was entered. An exchange is its tiles, or how many they were. */
export type MoveEntry = { readonly rack?: Rack } & (
  | { readonly kind: 'play'; readonly placement: Placement }
  | { readonly kind: 'exchange'; readonly tiles: Rack | number }
  | { readonly kind: 'pass' }
);

export type Entry =
  | MoveEntry
  | { readonly kind: 'challenge'; readonly upheld: boolean }
  | { readonly kind: 'finish'; readonly leftovers: readonly Rack[] };

export interface Sheet {
  readonly previous: Sheet | null;
  readonly entry: Entry | null;
  /** What that entry led to. */
  readonly events: readonly TurnEvent[];
  readonly course: Course;
  /** The tiles that each player is known to hold. */
  readonly racks: readonly Rack[];
  readonly result: GameResult | null;
}

export function emptySheet({ edition, names }: SheetSetup): Sheet {
  return {
    previous: null,
    entry: null,
    events: [],
    course: startCourse(edition, names.length),
    racks: names.map(() => []),
    result: null,
  };
}

/** The sheet after each entry so far, oldest first. */
export function sheetsUpTo(latest: Sheet): (Sheet & { entry: Entry; previous: Sheet })[] {
  const sheets = [];
  for (let sheet = latest; sheet.previous && sheet.entry; sheet = sheet.previous)
    sheets.push({ ...sheet, entry: sheet.entry, previous: sheet.previous });
  return sheets.reverse();
}

/** The tiles that are not on the board. */
export function tilesOff({ edition, rules }: SheetSetup, cells: Cells): Tile[] {
  return subtractTiles(edition.allTiles(rules.blanks), tilesOn(cells)).left;
}

export function bagSizeAt(setup: SheetSetup, { cells }: Course): number {
  return Math.max(0, tilesOff(setup, cells).length - setup.names.length * setup.edition.rackSize);
}

/** What is left of the mover's last rack, unless the plays since have shown it to be wrong. */
export function knownRack(setup: SheetSetup, { racks, course }: Sheet): Rack {
  return subtractTiles(tilesOff(setup, course.cells), racks[course.turn]).missing.length === 0
    ? racks[course.turn]
    : [];
}

/** Refuses tiles that the set does not have besides those on the board. */
function requireInSet(setup: SheetSetup, cells: Cells, tiles: readonly Tile[], advice = ''): void {
  const [spare] = subtractTiles(tilesOff(setup, cells), tiles).missing;
  if (spare === undefined) return;
  const count = (among: readonly Tile[]): number => among.filter((tile) => tile === spare).length;
  const name = spare === BLANK ? 'the blank' : setup.edition.alphabet.nameOf(spare);
  const [needed, inSet] = [count(tilesOn(cells)) + count(tiles), count(setup.edition.allTiles(setup.rules.blanks))];
  throw new ScrabbleError(
    'BAD_INPUT',
    `That makes ${needed} of ${name}, but the set has ${inSet}.${spare === BLANK ? '' : advice}`,
  );
}

/** A play with a dot for each tile that was down already, so that it follows a correction to that tile. */
function newTilesOf(
  { size, alphabet }: Edition,
  before: Cells,
  { word, row, column, direction, blanks }: Play,
): Placement {
  const step = direction === 'across' ? 1 : size;
  const marks = symbolsOf(word).map((name, place) => (before[row * size + column + place * step] ? '.' : name));
  return { word: alphabet.join(marks), row, column, direction, blanks };
}

function afterMoveEntry(setup: SheetSetup, before: Sheet, entry: MoveEntry): Sheet {
  const { edition, rules, words } = setup;
  const { cells, turn: player } = before.course;
  const { rack } = entry;
  if (rack) requireInSet(setup, cells, rack);
  const sheet = { ...before, racks: before.racks.with(player, rack ?? []) };
  const keeping = (after: Sheet, gone: Rack): Sheet => ({
    ...after,
    racks: after.racks.with(player, rack ? takeFromRack(edition, rack, gone) : []),
  });
  if (entry.kind === 'pass') return withEvent(edition, sheet, { player, score: 0, action: { type: 'pass' } });
  if (entry.kind === 'exchange') {
    const [tiles, count] = typeof entry.tiles === 'number' ? [[], entry.tiles] : [entry.tiles, entry.tiles.length];
    requireInSet(setup, cells, tiles);
    requireBagToExchange(count, bagSizeAt(setup, before.course), rules);
    const action = {
      type: 'exchange',
      tiles: edition.alphabet.namesOf(tiles),
      ...(tiles.length === 0 && { count }),
    } as const;
    return keeping(withEvent(edition, sheet, { player, score: 0, action }), tiles.length === 0 ? (rack ?? []) : tiles);
  }

  const ruling = judge(edition, cells, entry.placement, null, rack);
  requireInSet(setup, cells, ruling.tiles, ' Is one of them a blank?');
  const { play } = ruling;
  const unlistedWords = words ? unlistedAmong(edition, words, ruling.words) : [];
  const action = {
    type: 'play',
    play,
    words: ruling.words,
    ...(unlistedWords.length > 0 && { unlistedWords }),
  } as const;
  const laid = withEvent(edition, sheet, { player, score: play.score, action }, ruling.cells);
  return { ...keeping(laid, ruling.tiles), entry: { ...entry, placement: newTilesOf(edition, cells, play) } };
}

/** The play that the mover may challenge. */
export function lastPlayOn({ events: [last] }: Sheet): (TurnEvent & { type: 'play' }) | null {
  return last?.type === 'play' ? last : null;
}

function afterChallengeEntry(setup: SheetSetup, before: Sheet, sheet: Sheet, isUpheld: boolean): Sheet {
  const { edition, rules } = setup;
  const play = lastPlayOn(before);
  if (!play) throw nothingToChallenge();
  const racks = isUpheld ? sheet.racks.with(play.player, edition.alphabet.require(play.rack, 'A rack')) : sheet.racks;
  return withEvents(
    edition,
    { ...sheet, racks },
    afterChallenging(sheet.course, rules, {
      isUpheld,
      wordCount: challengedAmong(edition, play.words).length,
      endsGame: tilesHeldBy(setup, before, play.player) === 0,
    }),
  );
}

/** How many tiles a player holds, if everyone has drawn as they should. */
export function tilesHeldBy(setup: SheetSetup, latest: Sheet, player: number): number {
  const sheets = sheetsUpTo(latest);
  return sheets.reduce((held, { events: [event], previous, course }, at) => {
    if (event?.type !== 'play' || event.player !== player || sheets[at + 1]?.events[0]?.type === 'withdrawal')
      return held;
    const laid = tilesOn(course.cells).length - tilesOn(previous.course.cells).length;
    return Math.max(0, held - Math.max(0, laid - bagSizeAt(setup, previous.course)));
  }, setup.edition.rackSize);
}

function afterFinishEntry(setup: SheetSetup, before: Sheet, leftovers: readonly Rack[]): Sheet {
  const empty = [...leftovers.keys()].filter((seat) => leftovers[seat].length === 0);
  const isUncounted = empty.length === leftovers.length;
  if (empty.length > 1 && !isUncounted)
    throw new ScrabbleError('BAD_INPUT', "Only one player can go out. Give everyone else's leftover tiles.");
  requireInSet(setup, before.course.cells, leftovers.flat());
  const playerOut = empty.length === 1 ? empty[0] : null;
  const settlements = isUncounted ? [] : afterCountingLeftovers(setup.edition, setup.rules, leftovers, playerOut);
  const sheet = withEvents(setup.edition, { ...before, racks: leftovers }, settlements);
  return {
    ...sheet,
    result: frozen<GameResult>({
      winners: leaders(sheet.course.scores),
      reason: playerOut === null ? 'stalled' : 'went-out',
    }),
  };
}

/** The sheet after a well-formed entry. It throws if that is impossible. */
export function afterEntry(setup: SheetSetup, before: Sheet, entry: Entry): Sheet {
  requireUnfinished(before);
  const sheet = { ...before, previous: before, entry, events: [] };
  if (entry.kind === 'challenge') return afterChallengeEntry(setup, before, sheet, entry.upheld);
  return entry.kind === 'finish'
    ? afterFinishEntry(setup, sheet, entry.leftovers)
    : afterMoveEntry(setup, sheet, entry);
}
