import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../../messages/page/common';
import { SAVING_TEXT } from '../../../messages/page/saving';
import { SAVED_GAME } from '../../../support/saved-file';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { allSlots, Slot } from '../../client/local/storage';
import { useStorage } from '../../client/local/use-storage';
import { ticketFor } from '../../client/remote/tickets';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { download } from '../../parts/download';
import { FileButton, type ChosenFile } from '../../parts/file-button';
import { useAnswer } from '../../parts/use-answer';
import { startedAt, summaryOfSlot } from './summary';

function SavedGame({ slot }: { slot: Slot }): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const { kind, id } = slot;
  const text = slot.read() ?? '';
  const { value } = useAnswer(text, () => summaryOfSlot(slot, text));
  if (!value) return <li aria-busy="true">{COMMON_TEXT.loading}</li>;
  const { title, detail } = value;
  const save = async (): Promise<void> => {
    const timed = slot.clockMs > 0 ? await engine('after', text, slot.clockMs).catch(() => null) : null;
    download(`${kind}-${id}.json`, timed?.save ?? text);
  };
  return (
    <li>
      <a href={linkTo(kind, id)}>
        <strong>{title}</strong> <small>{detail}</small>
        {slot.isUnsaved && <small class="problem">{SAVING_TEXT.notSavedInList}</small>}
      </a>
      {kind !== 'online' && (
        <Button
          look="quiet"
          label={SAVING_TEXT.download}
          aria-label={SAVING_TEXT.downloadGame({ title })}
          onClick={save}
        />
      )}
      <Button
        look="quiet"
        label={SAVING_TEXT.delete}
        aria-label={SAVING_TEXT.deleteGame({ title })}
        onClick={() => setDeleting(true)}
      />
      {isDeleting && (
        <Confirm
          question={SAVING_TEXT.confirmDelete({ title })}
          yes={SAVING_TEXT.delete}
          onYes={() => slot.remove()}
          onClose={() => setDeleting(false)}
        >
          {detail}. {kind === 'online' && SAVING_TEXT.staysOnServer}
        </Confirm>
      )}
    </li>
  );
}

export function SavedGames(): JSX.Element {
  const [notice, setNotice] = useState('');
  useStorage();
  const slots = allSlots()
    .filter(({ kind, id }) => kind !== 'online' || ticketFor(id).players)
    .sort((a, b) => startedAt(b) - startedAt(a));
  const load = async ({ name, bytes }: ChosenFile): Promise<void> => {
    setNotice('');
    const { kind, save } = await engine('readSavedGame', bytes);
    const isHere = slots.some((slot) => slot.read()?.trim() === save);
    if (!isHere) new Slot(kind).write(save);
    setNotice((isHere ? SAVING_TEXT.hereAlready : SAVING_TEXT.loaded)({ name }));
  };
  return (
    <section class="card saved">
      <h2 tabIndex={-1} data-focus>
        {SAVING_TEXT.yourGames}
      </h2>
      {slots.length === 0 && <p class="meaning">{SAVING_TEXT.noGames}</p>}
      <ul hidden={slots.length === 0}>
        {slots.map((slot) => (
          <SavedGame slot={slot} key={slot.kind + slot.id} />
        ))}
      </ul>
      <div class="links">
        <FileButton label={SAVING_TEXT.load} kind={SAVED_GAME} look="quiet" onFile={load} />
      </div>
      <p class={notice ? 'status good' : 'visually-hidden'} role="status">
        {notice}
      </p>
    </section>
  );
}
