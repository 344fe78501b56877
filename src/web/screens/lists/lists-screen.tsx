// Adding a word list of one's own, and removing it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { editionOf } from '../../../editions/edition';
import { COMMON_TEXT } from '../../../messages/page/common';
import { WORDS_TEXT } from '../../../messages/page/words';
import type { ListLabel } from '../../../session/word-lists';
import { WORD_LIST } from '../../../words/word-list';
import { languageFacts } from '../../app/language/wording';
import { engine } from '../../client/engine';
import { attempt } from '../../client/local/storage';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { EditionSelect, languageLabel } from '../../parts/edition-choice';
import { readEdition } from '../../parts/edition-text';
import { FileButton, type ChosenFile } from '../../parts/file-button';
import { Status } from '../../parts/notices';
import { allLists, chosenList, describeLabel, describeList, isSameList, SERVER_LIST, setOwnLists } from './known-lists';
import { ListHint } from './list-hint';
import { ListPreview } from './list-preview';

const languageOf = ({ edition }: ListLabel): string => languageLabel(editionOf(edition));

/** Which list now serves the language of one that was removed. */
function describeInUse(removed: ListLabel): string {
  const edition = editionOf(removed.edition);
  return WORDS_TEXT.nowInUse({ language: languageOf(removed), name: describeList(chosenList(edition), edition) });
}

function KeptLists({ onRemoved }: { onRemoved: (label: ListLabel) => void }): JSX.Element | null {
  const [toRemove, setToRemove] = useState<ListLabel | null>(null);
  const lists = allLists();
  const remove = (label: ListLabel): void => {
    const others = lists.filter((other) => other !== SERVER_LIST && !isSameList(other, label));
    setOwnLists(others);
    if (!others.some(({ fingerprint }) => fingerprint === label.fingerprint))
      void engine('dropList', label.fingerprint);
    onRemoved(label);
  };
  if (lists.length === 0) return null;
  return (
    <section class="card narrow saved">
      <h2>{WORDS_TEXT.storedLists}</h2>
      <ul>
        {lists.map((label, at) => (
          <li key={at}>
            <span class="about">
              <strong>{describeLabel(label)}</strong>
              <small>
                {label === SERVER_LIST ? WORDS_TEXT.offeredBySite({ language: languageOf(label) }) : languageOf(label)}
              </small>
            </span>
            {label !== SERVER_LIST && (
              <Button
                look="quiet"
                label={COMMON_TEXT.remove}
                aria-label={WORDS_TEXT.removeList({ name: label.name })}
                onClick={() => setToRemove(label)}
              />
            )}
          </li>
        ))}
      </ul>
      {toRemove && (
        <Confirm
          question={WORDS_TEXT.confirmRemove({ name: toRemove.name })}
          yes={COMMON_TEXT.remove}
          onYes={() => remove(toRemove)}
          onClose={() => setToRemove(null)}
        >
          {WORDS_TEXT.aboutRemoving}
        </Confirm>
      )}
    </section>
  );
}

/** `editionName` is as the address has it. */
export function ListsScreen({ editionName = '' }: { editionName?: string }): JSX.Element {
  const [edition, setEdition] = useState(
    () => attempt(() => readEdition(decodeURIComponent(editionName))) ?? editionOf(languageFacts().edition),
  );
  const [progress, setProgress] = useState<{ file?: ChosenFile; kept?: ListLabel; removed?: ListLabel }>({});
  const { file, kept, removed } = progress;
  return (
    <>
      <section class="card narrow setup">
        <h1>{COMMON_TEXT.wordLists}</h1>
        <p>{WORDS_TEXT.aboutLists}</p>
        <EditionSelect edition={edition} onChoose={setEdition} />
        {!file && !kept && <ListHint edition={edition} />}
        <FileButton
          label={WORDS_TEXT.chooseWordList}
          kind={WORD_LIST}
          onFile={(chosen) => setProgress({ file: chosen })}
        />
        {file && (
          <ListPreview file={file} edition={edition} onKept={(label) => setProgress({ kept: label })} key={file} />
        )}
        {kept && (
          <>
            <Status tone="good">{WORDS_TEXT.nowInUse({ language: languageOf(kept), name: kept.name })}</Status>
            {history.length > 1 && (
              <button data-focus onClick={() => history.back()}>
                {WORDS_TEXT.goBack}
              </button>
            )}
          </>
        )}
        {removed && <Status tone="plain">{describeInUse(removed)}</Status>}
      </section>
      <KeptLists onRemoved={(label) => setProgress({ file, removed: label })} />
    </>
  );
}
