// A scorekeeper's entries, from what a caller or a save gives.
import type { CoordinatesOptions } from '../../board/coordinates';
import { requireMove, type Move } from '../../board/move';
import { doubtfulBlanks, exchangedIn, readMove } from '../../board/notation';
import type { Edition } from '../../editions/edition';
import { SHEET } from '../../messages/score-sheet';
import { badArgument, requireBoolean, requireInteger, type Tiles } from '../../support/arguments';
import { orRefusal, ScrabbleError } from '../../support/errors';
import { requireRack, type Rack } from '../../tiles/rack';
import { afterEntry } from './after-entry';
import type { FinishEntry, MoveEntry, PenaltyEntry, Sheet, SheetSetup } from './sheet';

const LARGEST_PENALTY = 1000;

interface Mover extends CoordinatesOptions {
  rack?: Tiles;
  player?: number;
}

export function requireSeat({ names }: SheetSetup, player: unknown): number {
  return requireInteger(player, 'The player', 0, names.length - 1);
}

/** Spaces or commas may separate the tiles, so `L L` is two of them even where LL is one. */
export function readRack(edition: Edition, tiles: Tiles): Rack {
  if (typeof tiles !== 'string') return requireRack(edition, tiles);
  const { alphabet } = edition;
  return requireRack(
    edition,
    alphabet.namesOf(tiles.split(/[\s,]+/).flatMap((part) => alphabet.require(part, 'A rack'))),
  );
}

/** An empty rack is one that is not known. */
function moverOf(setup: SheetSetup, { rack: tiles = [], player }: Mover): Pick<MoveEntry, 'rack' | 'player'> {
  const rack = readRack(setup.edition, tiles);
  return { ...(rack.length > 0 && { rack }), ...(player !== undefined && { player: requireSeat(setup, player) }) };
}

export function exchangeEntry(setup: SheetSetup, tiles: Tiles | number, mover: Mover): MoveEntry {
  const given =
    typeof tiles === 'number'
      ? requireInteger(tiles, 'The number of tiles to exchange', 1, setup.edition.rackSize)
      : readRack(setup.edition, tiles);
  if (Array.isArray(given) && given.length === 0) throw new ScrabbleError('BAD_INPUT', SHEET.noTiles);
  return { kind: 'exchange', tiles: given, ...moverOf(setup, mover) };
}

/** As text, `-3` or `exchange 3` exchanges three tiles that are not known. */
export function moveEntry(setup: SheetSetup, given: Move | string, mover: Mover, strict = false): MoveEntry {
  const { alphabet } = setup.edition;
  const exchanged = typeof given === 'string' ? exchangedIn(given) : null;
  if (/^\d{1,3}$/.test(exchanged ?? '')) return exchangeEntry(setup, Number(exchanged), mover);
  const known = moverOf(setup, mover);
  const options = { strict, rack: known.rack, coordinates: mover.coordinates };
  const move = typeof given === 'string' ? readMove(alphabet, given, options) : requireMove(alphabet, given);
  if ('exchange' in move) return exchangeEntry(setup, move.exchange, mover);
  return { ...('word' in move ? { kind: 'play', placement: move } : { kind: 'pass' }), ...known };
}

/** A move as it was typed. A lone small letter, as in `Ox` or `.x`, is a blank if the player can have had one. */
export function typedEntry(setup: SheetSetup, before: Sheet, given: Move | string, mover: Mover): MoveEntry {
  const entry = moveEntry(setup, given, mover);
  if (entry.kind !== 'play' || typeof given !== 'string') return entry;
  const blanks = doubtfulBlanks(setup.edition.alphabet, given);
  if (blanks.length !== 1) return entry;
  const withBlank = { ...entry, placement: { ...entry.placement, blanks } };
  return orRefusal(() => ({ ok: afterEntry(setup, before, withBlank) })).ok ? withBlank : entry;
}

export function penaltyEntry(setup: SheetSetup, player: number, points: number, overdraw = false): PenaltyEntry {
  return {
    kind: 'penalty',
    player: requireSeat(setup, player),
    points: requireInteger(points, "A penalty's points", 1, LARGEST_PENALTY),
    overdraw: requireBoolean(overdraw, 'overdraw'),
  };
}

export function finishEntry({ edition, names }: SheetSetup, leftovers: readonly Tiles[], insist = false): FinishEntry {
  if (!Array.isArray(leftovers) || leftovers.length !== names.length)
    throw badArgument('The leftovers', `an array with the tiles of each of the ${names.length} players`, leftovers);
  return {
    kind: 'finish',
    leftovers: [...(leftovers as Tiles[])].map((tiles) => readRack(edition, tiles)),
    insist: requireBoolean(insist, 'insist'),
  };
}
