// The buttons that take games out of this browser and into it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BACKUP_TEXT, SAVING_TEXT } from '../../../messages/page/saving';
import { engine } from '../../client/engine';
import { loadBackup, makeBackup } from '../../client/local/backup';
import { BACKUP_FILE } from '../../client/local/backup-contents';
import { allSlots, Slot } from '../../client/local/storage';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { download } from '../../parts/download';
import { FileButton, type ChosenFile } from '../../parts/file-button';
import { Banner } from '../../parts/notices';

export function BackupButton(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [problem, setProblem] = useState('');
  const backUp = async (): Promise<void> => {
    setProblem('');
    download(`scrabble-kit-backup-${new Date().toISOString().slice(0, 10)}.json`, await makeBackup());
  };
  return (
    <>
      <Button look="quiet" label={BACKUP_TEXT.backUp} onClick={() => setAsking(true)} />
      <Banner text={problem} />
      {isAsking && (
        <Confirm
          question={BACKUP_TEXT.question}
          yes={BACKUP_TEXT.download}
          onYes={() => backUp().catch((error: Error) => setProblem(error.message))}
          onClose={() => setAsking(false)}
          fields={
            <>
              <p>{BACKUP_TEXT.about}</p>
              <p class="banner">{BACKUP_TEXT.warning}</p>
            </>
          }
        />
      )}
    </>
  );
}

/** Resolves to a report of what it did. */
async function load({ name, bytes }: ChosenFile): Promise<string> {
  const file = await engine('readToLoad', bytes);
  if ('backup' in file) return loadBackup(name, file.backup, file.graphs);
  if (allSlots().some((slot) => slot.read()?.trim() === file.save)) return SAVING_TEXT.hereAlready({ name });
  new Slot(file.kind).write(file.save);
  return SAVING_TEXT.loaded({ name });
}

export function LoadButton({ onNotice }: { onNotice: (notice: string) => void }): JSX.Element {
  const onFile = async (file: ChosenFile): Promise<void> => {
    onNotice('');
    onNotice(await load(file));
  };
  return <FileButton label={SAVING_TEXT.load} kind={BACKUP_FILE} look="quiet" onFile={onFile} />;
}
