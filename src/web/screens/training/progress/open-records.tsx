// Opens many GCG files at once, and keeps each that can be read with the games.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PROGRESS_TEXT } from '../../../../messages/page/progress';
import { STUDY_TEXT } from '../../../../messages/page/study';
import { GAME_RECORD } from '../../../../records/gcg-text';
import { printable } from '../../../../support/errors';
import { requireSize } from '../../../../support/text-file';
import { engine } from '../../../client/engine';
import { contentsOf, formatKeptRecord } from '../../../client/local/kept-record';
import { allSlots, idAt, Slot, storeTogether } from '../../../client/local/storage';
import { Status } from '../../../parts/notices';
import { Problems } from './problems';

interface Opened {
  note: string;
  problems: string[];
}

async function asKeptRecord(file: File): Promise<string> {
  requireSize(file.size, GAME_RECORD);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = formatKeptRecord({ name: file.name, bytes, edition: '', encoding: '' });
  if ((await engine('outlineRecord', text)).eventCount === 0) throw new Error(STUDY_TEXT.noMoves);
  return text;
}

/** They are kept in the order of their names, which is the order of the trend. */
async function keepAll(files: readonly File[], show: (opened: Opened) => void): Promise<void> {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const kept = new Set(allSlots().flatMap((slot) => (slot.kind === 'record' ? contentsOf(slot.read() ?? '') : [])));
  const problems: string[] = [];
  let [added, known, madeAt] = [0, 0, 0];
  for (const [at, file] of files.toSorted((a, b) => compare(a.name, b.name)).entries()) {
    show({ note: PROGRESS_TEXT.opening({ number: at + 1, count: files.length }), problems: [] });
    try {
      const text = await asKeptRecord(file);
      if (kept.has(contentsOf(text))) {
        known++;
        continue;
      }
      // Two that are kept in the same millisecond must still sort in order.
      madeAt = Math.max(Date.now(), madeAt + 1);
      if (!storeTogether(new Slot('record', idAt(madeAt)).entriesFor(text))) {
        problems.unshift(PROGRESS_TEXT.noRoom({ count: files.length - at }));
        break;
      }
      kept.add(contentsOf(text));
      added++;
    } catch (error) {
      problems.push(PROGRESS_TEXT.skipped({ name: printable(file.name), cause: (error as Error).message }));
    }
  }
  const notes = [PROGRESS_TEXT.opened({ count: added }), known > 0 ? PROGRESS_TEXT.hereAlready({ count: known }) : ''];
  show({ note: notes.join(' ').trim(), problems });
}

export function OpenRecords({ onOpened }: { onOpened: () => void }): JSX.Element {
  const [{ note, problems }, setOpened] = useState<Opened>({ note: '', problems: [] });
  const [isBusy, setBusy] = useState(false);
  const open = async (input: HTMLInputElement): Promise<void> => {
    const files = Array.from(input.files ?? []);
    // Otherwise choosing the same files again would fire no change event.
    input.value = '';
    if (files.length === 0 || isBusy) return;
    setBusy(true);
    await keepAll(files, setOpened);
    setBusy(false);
    onOpened();
  };
  return (
    <>
      <label class="button">
        {PROGRESS_TEXT.openFiles}
        <input
          class="visually-hidden"
          type="file"
          multiple
          onClick={(event) => isBusy && event.preventDefault()}
          onChange={(event) => open(event.currentTarget)}
        />
      </label>
      <Status tone="plain">{note}</Status>
      <Problems problems={problems} />
    </>
  );
}
