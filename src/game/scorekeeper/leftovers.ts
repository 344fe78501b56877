// Checks the tiles that a table says are left against those that the plays have left.
import type { Tile } from '../../editions/alphabet';
import { SHEET } from '../../messages/score-sheet';
import { RESULTS } from '../../messages/moves';
import type { Text } from '../../messages/message';
import { printable, ScrabbleError } from '../../support/errors';
import { inOrder, subtractTiles, type Rack } from '../../tiles/rack';
import { bagSizeAt, requireInSet, tilesHeldBy, tilesOff, type FinishEntry, type Sheet, type SheetSetup } from './sheet';

const LONGEST_NAME = 30;

/** The player with no leftovers, or null if everyone has some. */
export function playerOutBy(leftovers: readonly Rack[]): number | null {
  const empty = [...leftovers.keys()].filter((seat) => leftovers[seat].length === 0);
  if (empty.length > 1) throw new ScrabbleError('BAD_INPUT', SHEET.onlyOneOut);
  return empty[0] ?? null;
}

/** Each way in which the leftovers differ from what the plays imply, as a sentence. */
function differences(setup: SheetSetup, sheet: Sheet, leftovers: readonly Rack[]): Text[] {
  const nameOf = (seat: number): string => [...printable(setup.names[seat])].slice(0, LONGEST_NAME).join('');
  const listed = (tiles: readonly Tile[]): string => setup.edition.alphabet.namesOf(inOrder(tiles)).join(' ');
  const saidOut = playerOutBy(leftovers);
  const bagSize = bagSizeAt(setup, sheet.publicState);
  // While the bag has tiles, nothing tells which of them the players hold.
  if (bagSize > 0) return saidOut === null ? [] : [SHEET.bagNotEmpty({ name: nameOf(saidOut), count: bagSize })];

  const unplayed = tilesOff(setup, sheet.publicState.cells);
  const { left: omitted } = subtractTiles(unplayed, leftovers.flat());
  const held = leftovers.map((_, seat) => tilesHeldBy(setup, sheet, seat));
  const playerOut = held.indexOf(0);
  const wrong = held.findIndex((count, seat) => count !== leftovers[seat].length);
  const found = omitted.length > 0 ? [SHEET.omitted({ tiles: listed(omitted), unplayed: listed(unplayed) })] : [];
  if (playerOut !== -1 && leftovers[playerOut].length > 0) {
    const name = nameOf(playerOut);
    found.push(saidOut === null ? RESULTS.wentOut({ name }) : SHEET.otherWentOut({ name, other: nameOf(saidOut) }));
  } else if (saidOut !== null && held[saidOut] > 0)
    found.push(SHEET.notOut({ name: nameOf(saidOut), count: held[saidOut] }));
  else if (omitted.length === 0 && wrong !== -1)
    found.push(SHEET.miscounted({ name: nameOf(wrong), count: held[wrong], given: leftovers[wrong].length }));
  return found;
}

/** A table can insist on too few tiles, or on who holds them, but not on a tile that the set cannot have left. */
export function requireLeftovers(setup: SheetSetup, sheet: Sheet, { leftovers, insist }: FinishEntry): void {
  const found = insist ? [] : differences(setup, sheet, leftovers);
  requireInSet(setup, sheet.publicState.cells, leftovers.flat(), found);
  if (found.length > 0) throw new ScrabbleError('BAD_INPUT', found);
}
