import { engine } from '../../client/engine';
import { parseKeptRecord } from '../../client/local/kept-record';
import { parseNotes } from '../../client/local/notes';
import type { Slot } from '../../client/local/storage';
import { download } from '../../parts/download';
import type { StudyRequest } from '../../worker/study';

/** Downloads a game or a kept record as GCG, with the notes that were written on it. */
export async function downloadAnnotated(slot: Slot, request: Omit<StudyRequest, 'list'>): Promise<void> {
  const kept = slot.kind === 'record' && slot.read();
  const name = (kept && parseKeptRecord(kept).name.replace(/\.\w+$/, '')) || `game-${slot.id}`;
  download(`${name}.gcg`, await engine('annotate', request, parseNotes(slot.readNotes())));
}
