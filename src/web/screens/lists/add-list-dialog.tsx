import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Edition } from '../../../editions/edition';
import { COMMON_TEXT } from '../../../messages/page/common';
import { WORDS_TEXT } from '../../../messages/page/words';
import type { ListLabel } from '../../../session/word-lists';
import { WORD_LIST } from '../../../words/word-list';
import { Button } from '../../parts/buttons';
import { Dialog } from '../../parts/dialog';
import { languageLabel } from '../../parts/edition-choice';
import { FileButton, type ChosenFile } from '../../parts/file-button';
import { announceList, useListEvent } from '../../parts/list-request';
import { ListHint } from './list-hint';
import { ListPreview } from './list-preview';

/** The page has one of these, which opens when a screen asks for a list. */
export function AddListDialog(): JSX.Element | null {
  const [request, setRequest] = useState<{ edition: Edition; file?: ChosenFile }>();
  useListEvent('asked', (edition) => setRequest({ edition }));
  if (!request) return null;
  const { edition, file } = request;
  const close = (): void => setRequest(undefined);
  const finish = (label: ListLabel): void => {
    close();
    announceList(label);
  };
  return (
    <Dialog title={WORDS_TEXT.addListFor({ language: languageLabel(edition) })} onClose={close}>
      <div class="add-list">
        {!file && <p>{WORDS_TEXT.aboutLists}</p>}
        {!file && <ListHint edition={edition} />}
        <FileButton
          look={file ? '' : 'primary large'}
          label={WORDS_TEXT.chooseWordList}
          kind={WORD_LIST}
          onFile={(chosen) => setRequest({ edition, file: chosen })}
        />
        {file && <ListPreview file={file} edition={edition} onKept={finish} key={file} />}
      </div>
      <div class="buttons">
        <Button label={COMMON_TEXT.cancel} onClick={close} />
      </div>
    </Dialog>
  );
}
