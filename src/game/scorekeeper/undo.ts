// Taking back the last thing done to a score sheet, which is either its last entry or a correction.
import { SHEET } from '../../messages/score-sheet';
import { ScrabbleError } from '../../support/errors';
import { withLostTurns } from './after-entry';
import { entriesOn, sheetOf, type SavedCorrection, type SavedEntry } from './saved-scores';
import { sheetsUpTo, type Sheet, type SheetSetup } from './sheet';

export interface UndoableSheet {
  readonly sheet: Sheet;
  /** Oldest first. */
  readonly corrections: readonly SavedCorrection[];
}

function sharedStart(some: readonly SavedEntry[], others: readonly SavedEntry[]): number {
  const at = some.findIndex((entry, place) => JSON.stringify(entry) !== JSON.stringify(others[place]));
  return at === -1 ? some.length : at;
}

/** Moves to a corrected sheet, and stores the run of entries that changed, for an undo. */
export function withCorrection(
  setup: SheetSetup,
  { sheet, corrections }: UndoableSheet,
  corrected: Sheet,
): UndoableSheet {
  const [old, now] = [entriesOn(setup, sheet), entriesOn(setup, corrected)];
  const at = sharedStart(old, now);
  const sharedEnd = sharedStart(old.slice(at).reverse(), now.slice(at).reverse());
  const replaced = old.slice(at, old.length - sharedEnd);
  const correction = { length: now.length, at, count: now.length - at - sharedEnd, replaced };
  return { sheet: corrected, corrections: [...corrections, correction] };
}

/** The last correction, unless something has been entered since. */
export function correctionToUndo({ sheet, corrections }: UndoableSheet): SavedCorrection | null {
  const last = corrections.at(-1);
  return last?.length === sheetsUpTo(sheet).length ? last : null;
}

export function afterUndo(setup: SheetSetup, scores: UndoableSheet): UndoableSheet {
  const { sheet, corrections } = scores;
  const correction = correctionToUndo(scores);
  if (correction) {
    const { at, count, replaced } = correction;
    const entries = entriesOn(setup, sheet);
    const restored = [...entries.slice(0, at), ...replaced, ...entries.slice(at + count)];
    return { sheet: sheetOf(setup, restored), corrections: corrections.slice(0, -1) };
  }
  if (!sheet.previous) throw new ScrabbleError('BAD_INPUT', SHEET.nothingToUndo);
  return { sheet: withLostTurns(setup, sheet.previous), corrections };
}
