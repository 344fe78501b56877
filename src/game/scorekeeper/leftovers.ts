// Checks the tiles that a table says are left against those that the plays have left.
import type { Tile } from '../../editions/alphabet';
import { plural, printable, ScrabbleError } from '../../support/errors';
import { inOrder, subtractTiles, type Rack } from '../../tiles/rack';
import { bagSizeAt, requireInSet, tilesHeldBy, tilesOff, type FinishEntry, type Sheet, type SheetSetup } from './sheet';

const LONGEST_NAME = 30;

/** Null if everyone has tiles. */
export function playerOutBy(leftovers: readonly Rack[]): number | null {
  const empty = [...leftovers.keys()].filter((seat) => leftovers[seat].length === 0);
  if (empty.length > 1)
    throw new ScrabbleError('BAD_INPUT', "Only one player can go out. Give everyone else's leftover tiles.");
  return empty[0] ?? null;
}

/** Each way in which the leftovers differ from what the plays imply, as a sentence. */
function differences(setup: SheetSetup, sheet: Sheet, leftovers: readonly Rack[]): string[] {
  const nameOf = (seat: number): string => [...printable(setup.names[seat])].slice(0, LONGEST_NAME).join('');
  const listed = (tiles: readonly Tile[]): string => setup.edition.alphabet.namesOf(inOrder(tiles)).join(' ');
  const saidOut = playerOutBy(leftovers);
  const bagSize = bagSizeAt(setup, sheet.publicState);
  // While the bag has tiles, nothing tells which of them the players hold.
  if (bagSize > 0)
    return saidOut === null
      ? []
      : [`${nameOf(saidOut)} cannot have gone out: the bag should still hold ${plural(bagSize, 'tile')}.`];

  const unplayed = tilesOff(setup, sheet.publicState.cells);
  const { left: omitted } = subtractTiles(unplayed, leftovers.flat());
  const held = leftovers.map((_, seat) => tilesHeldBy(setup, sheet, seat));
  const playerOut = held.indexOf(0);
  const miscounted = held.findIndex((count, seat) => count !== leftovers[seat].length);
  const found =
    omitted.length > 0 ? [`The leftovers lack ${listed(omitted)}, of the unplayed ${listed(unplayed)}.`] : [];
  if (playerOut !== -1 && leftovers[playerOut].length > 0)
    found.push(`${nameOf(playerOut)} went out${saidOut === null ? '' : `, not ${nameOf(saidOut)}`}.`);
  else if (saidOut !== null && held[saidOut] > 0)
    found.push(`${nameOf(saidOut)} did not go out, and should hold ${plural(held[saidOut], 'tile')}.`);
  else if (omitted.length === 0 && miscounted !== -1)
    found.push(
      `${nameOf(miscounted)} should hold ${plural(held[miscounted], 'tile')}, not ${leftovers[miscounted].length}.`,
    );
  return found;
}

/** A table can insist on too few tiles, or on who holds them, but not on a tile that the set cannot have left. */
export function requireLeftovers(setup: SheetSetup, sheet: Sheet, { leftovers, insist }: FinishEntry): void {
  const found = insist ? '' : differences(setup, sheet, leftovers).join(' ');
  requireInSet(setup, sheet.publicState.cells, leftovers.flat(), found && ` ${found}`);
  if (found) throw new ScrabbleError('BAD_INPUT', found);
}
