import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SAVED_GAME } from '../../../support/saved-file';
import { engine } from '../../client/engine';
import { ticketFor } from '../../client/remote/tickets';
import { Confirm } from '../../parts/dialog';
import { download } from '../../parts/download';
import { FileButton, type ChosenFile } from '../../parts/file-button';
import { linkTo } from '../../app/routes';
import { allSlots, Slot } from '../../client/local/storage';
import { useStorage } from '../../client/local/use-storage';
import { summaryOf } from './summary';

function Deletion({ slot, onClose }: { slot: Slot; onClose: () => void }): JSX.Element {
  const { title, detail } = summaryOf(slot);
  return (
    <Confirm question={`Delete ${title} for good?`} yes="Delete" onYes={() => slot.remove()} onClose={onClose}>
      {detail}. {slot.kind === 'online' && 'It stays on the server, but you cannot take your seat again.'}
    </Confirm>
  );
}

export function SavedGames(): JSX.Element {
  const [doomed, setDoomed] = useState<Slot | null>(null);
  const [notice, setNotice] = useState('');
  useStorage();
  const games = allSlots()
    .filter(({ kind, id }) => kind !== 'online' || ticketFor(id).players)
    .map((slot) => ({ slot, ...summaryOf(slot) }))
    .sort((a, b) => b.startedAt - a.startedAt);
  const load = async ({ name, bytes }: ChosenFile): Promise<void> => {
    setNotice('');
    const { kind, save } = await engine('readSavedGame', bytes);
    const isHere = games.some(({ slot }) => slot.read()?.trim() === save);
    if (!isHere) new Slot(kind).write(save);
    setNotice(isHere ? `The game in ${name} is here already.` : `Loaded ${name}.`);
  };
  return (
    <section class="card saved">
      <h2 tabIndex={-1} data-focus>
        Your games
      </h2>
      {games.length === 0 && <p class="meaning">Each game is kept in this browser as you play.</p>}
      <ul hidden={games.length === 0}>
        {games.map(({ slot, title, detail }) => (
          <li key={slot.kind + slot.id}>
            <a href={linkTo(slot.kind, slot.id)}>
              <strong>{title}</strong> <small>{detail}</small>
              {slot.isUnsaved && <small class="problem">Not saved: storage is full or switched off</small>}
            </a>
            {slot.kind !== 'online' && (
              <button
                class="quiet"
                aria-label={`Download ${title}`}
                onClick={() => download(`${slot.kind}-${slot.id}.json`, slot.read() ?? '')}
              >
                Download
              </button>
            )}
            <button class="quiet" aria-label={`Delete ${title}`} onClick={() => setDoomed(slot)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      <div class="links">
        <FileButton label="Load a saved game" kind={SAVED_GAME} look="quiet" onFile={load} />
      </div>
      <p class={notice ? 'status good' : 'visually-hidden'} role="status">
        {notice}
      </p>
      {doomed && <Deletion slot={doomed} onClose={() => setDoomed(null)} />}
    </section>
  );
}
