// What a scorekeeper knows of a game on a real board. Nothing is dealt: a sheet has the tiles on the board, and as much
// of each rack as it has been told.
import { SHEET } from '../../messages/score-sheet';
import type { Text } from '../../messages/message';
import { tilesOn, type Cells } from '../../board/cells';
import type { Placement } from '../../board/move';
import type { Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { subtractTiles, type Rack } from '../../tiles/rack';
import type { WordSet } from '../../words/word-set';
import { restOfSet } from '../rules/position';
import { startingState, type PublicState } from '../rules/public-state';
import type { Rules } from '../rules/rules';
import type { GameResult, TurnEvent } from '../events';

export interface SheetSetup {
  readonly edition: Edition;
  readonly names: readonly string[];
  readonly rules: Rules;
  readonly words: WordSet | null;
}

/**
 * A turn as it was entered. An exchange is its tiles, or how many they were. With no `player`, it belongs to whoever
 * is to move. The sheet stores that player, so that correcting an earlier turn cannot change it.
 */
export type MoveEntry = { readonly player?: number; readonly rack?: Rack } & (
  | { readonly kind: 'play'; readonly placement: Placement }
  | { readonly kind: 'exchange'; readonly tiles: Rack | number }
  | { readonly kind: 'pass' }
);

/** It comes straight after the play that it challenges. */
export interface ChallengeEntry {
  readonly kind: 'challenge';
  readonly upheld: boolean;
  /** The challenger, which a sheet fills in as it does for a move. */
  readonly player?: number;
  /** How many of the play's words were challenged, if they were named. */
  readonly wordCount?: number;
}

export interface PenaltyEntry {
  readonly kind: 'penalty';
  readonly player: number;
  readonly points: number;
  readonly overdraw: boolean;
}

export interface FinishEntry {
  readonly kind: 'finish';
  readonly leftovers: readonly Rack[];
  /** Whether the leftovers count even if the plays say that others are left. */
  readonly insist: boolean;
}

export type SheetEntry = MoveEntry | ChallengeEntry | PenaltyEntry | FinishEntry;

export interface Sheet {
  readonly previous: Sheet | null;
  readonly entry: SheetEntry | null;
  /** What that entry led to, followed by any turns that were then lost. */
  readonly events: readonly TurnEvent[];
  readonly publicState: PublicState;
  /** The tiles that each player is known to hold. */
  readonly racks: readonly Rack[];
  /** The players who challenged in vain, and have yet to lose a turn for it. */
  readonly forfeits: readonly number[];
  readonly result: GameResult | null;
}

export type FilledSheet = Sheet & { readonly entry: SheetEntry; readonly previous: Sheet };

export function emptySheet({ edition, names }: SheetSetup): Sheet {
  return {
    previous: null,
    entry: null,
    events: [],
    publicState: startingState(edition, names.length),
    racks: names.map(() => []),
    forfeits: [],
    result: null,
  };
}

export function isMoveEntry(entry: SheetEntry): entry is MoveEntry {
  return entry.kind === 'play' || entry.kind === 'exchange' || entry.kind === 'pass';
}

/** The sheet after each entry so far, oldest first. */
export function sheetsUpTo(latest: Sheet): FilledSheet[] {
  const sheets = [];
  for (let sheet = latest; sheet.previous && sheet.entry; sheet = sheet.previous)
    sheets.push({ ...sheet, entry: sheet.entry, previous: sheet.previous });
  return sheets.reverse();
}

/** The play that a sheet's own entry made, if it made one. */
export function playOn({ events: [first] }: Sheet): (TurnEvent & { type: 'play' }) | null {
  return first?.type === 'play' ? first : null;
}

/** The sheet of the play that can still be challenged. A penalty since then does not close it to challenge. */
export function challengeableSheet(latest: Sheet): Sheet | null {
  let sheet = latest;
  while (sheet.previous && sheet.entry?.kind === 'penalty') sheet = sheet.previous;
  return playOn(sheet) && sheet;
}

/** The tiles that are not on the board. */
export function tilesOff({ edition, rules }: SheetSetup, cells: Cells): Tile[] {
  return subtractTiles(edition.allTiles(rules.blanks), tilesOn(cells)).left;
}

export function bagSizeAt(setup: SheetSetup, { cells }: PublicState): number {
  return Math.max(0, tilesOff(setup, cells).length - setup.names.length * setup.edition.rackSize);
}

/** What is left of each player's last rack, unless the plays since have shown it to be wrong. */
export function knownRacks(setup: SheetSetup, { racks, publicState }: Sheet): Rack[] {
  const unplayed = tilesOff(setup, publicState.cells);
  return racks.map((rack) => (subtractTiles(unplayed, rack).missing.length === 0 ? rack : []));
}

/** How many tiles a player holds, if everyone has drawn as they should. */
export function tilesHeldBy(setup: SheetSetup, latest: Sheet, player: number): number {
  const sheets = sheetsUpTo(latest);
  return sheets.reduce((held, { events: [event], previous, publicState }, at) => {
    if (event?.type !== 'play' || event.player !== player || sheets[at + 1]?.events[0]?.type === 'withdrawal')
      return held;
    const laid = tilesOn(publicState.cells).length - tilesOn(previous.publicState.cells).length;
    return Math.max(0, held - Math.max(0, laid - bagSizeAt(setup, previous.publicState)));
  }, setup.edition.rackSize);
}

/** Refuses tiles that the set cannot have as well as those on the board. `advice` is added unless it is a blank. */
export function requireInSet({ edition, rules }: SheetSetup, cells: Cells, tiles: Rack, advice: Text = ''): void {
  restOfSet(edition, rules.blanks, cells, tiles, (surplus, isBlank) => [SHEET.tooMany(surplus), isBlank ? '' : advice]);
}
