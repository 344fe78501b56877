// Adding a word list of one's own, and removing it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withoutBrackets } from '../../../editions/alphabet';
import { editionOf, ENGLISH, type Edition } from '../../../editions/edition';
import { COMMON_TEXT } from '../../../messages/page/common';
import { WORDS_TEXT } from '../../../messages/page/words';
import type { ListLabel } from '../../../session/word-lists';
import { needsEncoding } from '../../../support/text-file';
import { WORD_LIST } from '../../../words/word-list';
import { engine } from '../../client/engine';
import { attempt } from '../../client/local/storage';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { editionLabel, EditionSelect } from '../../parts/edition-choice';
import { readEdition } from '../../parts/edition-text';
import { EncodingChoice } from '../../parts/encoding-choice';
import { Input, PLAIN_TEXT } from '../../parts/fields';
import { FileButton, type ChosenFile } from '../../parts/file-button';
import { Banner, Status } from '../../parts/notices';
import { useAnswer } from '../../parts/use-answer';
import type { ListReport } from '../../worker/lists';
import {
  allLists,
  chooseList,
  chosenList,
  describeLabel,
  describeList,
  ownLists,
  SERVER_LIST,
  setOwnLists,
} from './known-lists';

const languageOf = ({ edition }: ListLabel): string => editionLabel(editionOf(edition).name);
const isSame = (a: ListLabel, b: ListLabel): boolean =>
  a.fingerprint === b.fingerprint && languageOf(a) === languageOf(b);

/** Which list now serves the language of one that was removed. */
function describeInUse(removed: ListLabel): string {
  const edition = editionOf(removed.edition);
  return WORDS_TEXT.nowInUse({ language: languageOf(removed), name: describeList(chosenList(edition), edition) });
}

function Report({ label, firstWords, skipped, skippedCount, warnings }: ListReport): JSX.Element {
  const summary = label.size > firstWords.length ? WORDS_TEXT.readSome : WORDS_TEXT.readAll;
  return (
    <>
      <Status tone="good">{summary({ count: label.size, words: withoutBrackets(firstWords.join(', ')) })}</Status>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {skippedCount === 0 ? (
        <p>{WORDS_TEXT.nothingWasSkipped}</p>
      ) : (
        <details open={skippedCount < 10}>
          <summary>{WORDS_TEXT.skipped({ count: skippedCount })}</summary>
          <ul class="entries scrolling" aria-label={WORDS_TEXT.skippedEntries} tabIndex={0}>
            {skipped.map(({ entry, line, reason }, at) => (
              <li key={at}>
                <span>
                  <b>{entry.slice(0, 60)}</b> <small>{reason}</small>
                </span>
                <small>{WORDS_TEXT.line({ line })}</small>
              </li>
            ))}
          </ul>
          {skippedCount > skipped.length && <p class="meaning">{WORDS_TEXT.firstSkipped({ count: skipped.length })}</p>}
        </details>
      )}
    </>
  );
}

interface ListPreviewProps {
  file: ChosenFile;
  edition: Edition;
  onKept: (label: ListLabel) => void;
}

function ListPreview({ file, edition, onKept }: ListPreviewProps): JSX.Element {
  const [encoding, setEncoding] = useState('');
  const [typedColumn, setColumn] = useState('');
  const [failure, setFailure] = useState('');
  const column = /^\d+$/.test(typedColumn) ? Number(typedColumn) : typedColumn || undefined;
  const options = { edition: edition.choice, encoding: encoding || undefined, column };
  const answer = useAnswer(options, (asked) => engine('readList', file.name, file.bytes, asked));
  const { value: report, problem, isCurrent } = answer;
  const keep = async ({ label }: ListReport): Promise<void> => {
    await engine('keepList', label.fingerprint);
    setOwnLists([...ownLists().filter((other) => !isSame(other, label)), label]);
    chooseList(edition, label.fingerprint);
    onKept(label);
  };
  return (
    <>
      <h2>{file.name}</h2>
      {!isCurrent ? (
        <p role="status">{WORDS_TEXT.reading}</p>
      ) : report ? (
        <Report {...report} />
      ) : (
        <Banner text={problem?.message} />
      )}
      {(encoding || (problem && needsEncoding(problem))) && (
        <EncodingChoice encoding={encoding} onChoose={setEncoding} />
      )}
      <Input
        label={WORDS_TEXT.column}
        {...PLAIN_TEXT}
        placeholder={WORDS_TEXT.columnPlaceholder}
        onInput={(event) => setColumn(event.currentTarget.value.trim())}
      />
      <Banner text={failure} />
      <Button
        look="primary large"
        label={WORDS_TEXT.useThisList}
        disabled={!isCurrent || !report}
        onClick={() => report && keep(report).catch((error: Error) => setFailure(error.message))}
      />
    </>
  );
}

function KeptLists({ onRemoved }: { onRemoved: (label: ListLabel) => void }): JSX.Element | null {
  const [toRemove, setToRemove] = useState<ListLabel | null>(null);
  const lists = allLists();
  const remove = (label: ListLabel): void => {
    const others = lists.filter((other) => other !== SERVER_LIST && !isSame(other, label));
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
  const [edition, setEdition] = useState(() => attempt(() => readEdition(decodeURIComponent(editionName))) ?? ENGLISH);
  const [progress, setProgress] = useState<{ file?: ChosenFile; kept?: ListLabel; removed?: ListLabel }>({});
  const { file, kept, removed } = progress;
  return (
    <>
      <section class="card narrow setup">
        <h1>{COMMON_TEXT.wordLists}</h1>
        <p>{WORDS_TEXT.aboutLists}</p>
        <EditionSelect edition={edition} onChoose={setEdition} />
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
