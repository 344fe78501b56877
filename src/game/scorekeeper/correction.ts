// Mending an earlier turn of a score sheet, by making every later entry again.
import { inContext, orRefusal, ScrabbleError } from '../../support/errors';
import { isMove } from '../course';
import { afterEntry, lastPlayOn, sheetsUpTo, type Entry, type MoveEntry, type Sheet, type SheetSetup } from './sheet';
import type { TurnEvent } from '../turn';

/** How a message names the entry that follows a sheet. */
function nameOfEntry({ kind }: Entry, before: Sheet): string {
  const turns = sheetsUpTo(before).flatMap(({ events }) => events.filter(isMove)).length;
  return kind === 'challenge'
    ? `The challenge of turn ${turns}`
    : kind === 'finish'
      ? 'The finish'
      : `Turn ${turns + 1}`;
}

/** A verdict that agreed with the list follows it to the corrected play. One that overruled it stands. */
function judgedAgain({ words }: SheetSetup, entry: Entry, before: Sheet, now: Sheet): Entry {
  const isBad = (sheet: Sheet): boolean => lastPlayOn(sheet)?.unlistedWords !== undefined;
  return entry.kind === 'challenge' && words && entry.upheld === isBad(before)
    ? { ...entry, upheld: isBad(now) }
    : entry;
}

export function withCorrection(
  setup: SheetSetup,
  latest: Sheet,
  wrong: TurnEvent | undefined,
  right: MoveEntry,
  keepsRack: boolean,
): { sheet: Sheet; turn: TurnEvent } {
  const sheets = sheetsUpTo(latest);
  const at = sheets.findIndex(({ events }) => wrong && events[0] === wrong);
  const old = sheets.at(at);
  if (at === -1 || !old || old.entry.kind === 'challenge' || old.entry.kind === 'finish')
    throw new ScrabbleError('BAD_INPUT', 'Only a play, an exchange or a pass that was entered can be corrected.');
  const withOldRack = { ...right, rack: old.entry.rack };
  const fitsOldRack = keepsRack && orRefusal(() => ({ ok: afterEntry(setup, old.previous, withOldRack) })).ok;
  const corrected = afterEntry(setup, old.previous, fitsOldRack ? withOldRack : right);
  const sheet = sheets
    .slice(at + 1)
    .reduce<Sheet>(
      (now, { entry, previous }) =>
        inContext('BAD_INPUT', `${nameOfEntry(entry, previous)} would no longer fit`, () =>
          afterEntry(setup, now, judgedAgain(setup, entry, previous, now)),
        ),
      corrected,
    );
  return { sheet, turn: corrected.events[0] };
}
