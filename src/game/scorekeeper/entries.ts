// A scorekeeper's entries, from what a caller or a save gives.
import { requireMove, type Move } from '../../board/move';
import { exchangedIn, readMove } from '../../board/notation';
import type { Edition } from '../../editions/edition';
import { badArgument, requireInteger, type Tiles } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';
import { requireRack } from '../../tiles/rack';
import type { Entry, MoveEntry, SheetSetup } from './sheet';

export function exchangeEntry(edition: Edition, tiles: Tiles | number, rack?: Tiles): MoveEntry {
  const given =
    typeof tiles === 'number'
      ? requireInteger(tiles, 'The number of tiles to exchange', 1, edition.rackSize)
      : requireRack(edition, tiles);
  if (Array.isArray(given) && given.length === 0)
    throw new ScrabbleError('BAD_INPUT', 'Name at least one tile to exchange.');
  return { kind: 'exchange', tiles: given, ...rackOf(edition, rack) };
}

/** An empty rack is one that is not known. */
function rackOf(edition: Edition, tiles: Tiles | undefined): Pick<MoveEntry, 'rack'> {
  const rack = tiles === undefined ? [] : requireRack(edition, tiles);
  return rack.length === 0 ? {} : { rack };
}

/** As text, `-3` or `exchange 3` exchanges three tiles that are not known. */
export function moveEntry(edition: Edition, given: Move | string, rack?: Tiles, strict = false): MoveEntry {
  const { alphabet } = edition;
  const exchanged = typeof given === 'string' ? exchangedIn(given) : null;
  if (/^\d{1,3}$/.test(exchanged ?? '')) return exchangeEntry(edition, Number(exchanged), rack);
  const move =
    typeof given === 'string'
      ? readMove(alphabet, given, { strict, ...rackOf(edition, rack) })
      : requireMove(alphabet, given);
  if ('exchange' in move) return exchangeEntry(edition, move.exchange, rack);
  return { ...('word' in move ? { kind: 'play', placement: move } : { kind: 'pass' }), ...rackOf(edition, rack) };
}

export function finishEntry({ edition, names }: SheetSetup, leftovers: readonly Tiles[]): Entry {
  if (!Array.isArray(leftovers) || leftovers.length !== names.length)
    throw badArgument('The leftovers', `an array with the tiles of each of the ${names.length} players`, leftovers);
  return { kind: 'finish', leftovers: [...(leftovers as Tiles[])].map((tiles) => requireRack(edition, tiles)) };
}
