// Adding a word list of one's own, and removing it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withoutBrackets } from '../../../editions/alphabet';
import { Edition, editionOf } from '../../../editions/edition';
import type { ListLabel } from '../../../session/word-lists';
import { plural } from '../../../support/errors';
import { ENCODING_OPTION } from '../../../support/text-file';
import { WORD_LIST } from '../../../words/word-list';
import { engine } from '../../client/engine';
import type { ListReport } from '../../worker/lists';
import { Confirm } from '../../parts/dialog';
import { editionLabel, EditionSelect } from '../../parts/edition-choice';
import { EncodingChoice } from '../../parts/encoding-choice';
import { Field, PLAIN_TEXT } from '../../parts/fields';
import { FileButton, type ChosenFile } from '../../parts/file-button';
import { Banner, withoutFlags } from '../../parts/notices';
import { useAnswer } from '../../parts/use-answer';
import { allLists, chooseList, describeLabel, ownLists, SERVER_LIST, setOwnLists } from './known-lists';

const languageOf = ({ edition }: ListLabel): string => editionLabel(editionOf(edition).name);
const isSame = (a: ListLabel, b: ListLabel): boolean =>
  a.fingerprint === b.fingerprint && languageOf(a) === languageOf(b);

function Report({ label, firstWords, skipped, skippedCount, warnings }: ListReport): JSX.Element {
  return (
    <>
      <p class="status good" role="status">
        Read {plural(label.size, 'word')}: {withoutBrackets(firstWords.join(', '))}
        {label.size > firstWords.length ? '…' : '.'}
      </p>
      {warnings.map((warning) => (
        <p key={warning}>{withoutFlags(warning)}</p>
      ))}
      {skippedCount === 0 ? (
        <p>Nothing was skipped.</p>
      ) : (
        <details open={skippedCount < 10}>
          <summary>Skipped {plural(skippedCount, 'entry', 'entries')}</summary>
          <ul class="entries scrolling" aria-label="Skipped entries" tabIndex={0}>
            {skipped.map(({ entry, line, reason }, at) => (
              <li key={at}>
                <span>
                  <b>{entry.slice(0, 60)}</b> <small>{reason}</small>
                </span>
                <small>line {line}</small>
              </li>
            ))}
          </ul>
          {skippedCount > skipped.length && <p class="meaning">These are the first {skipped.length}.</p>}
        </details>
      )}
    </>
  );
}

function Reading({
  file,
  edition,
  onKept,
}: {
  file: ChosenFile;
  edition: Edition;
  onKept: (label: ListLabel) => void;
}): JSX.Element {
  const [encoding, setEncoding] = useState('');
  const [typedColumn, setColumn] = useState('');
  const [failure, setFailure] = useState('');
  const column = /^\d+$/.test(typedColumn) ? Number(typedColumn) : typedColumn || undefined;
  const options = { edition: edition.choice, encoding: encoding || undefined, column };
  const {
    value: report,
    problem,
    isCurrent,
  } = useAnswer(options, (asked) => engine('readList', file.name, file.bytes, asked));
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
        <p role="status">Reading…</p>
      ) : report ? (
        <Report {...report} />
      ) : (
        <Banner text={withoutFlags(problem)} />
      )}
      {(encoding || problem.includes(ENCODING_OPTION)) && <EncodingChoice encoding={encoding} onChoose={setEncoding} />}
      <Field label="In a table: the words' column">
        {(id) => (
          <input
            id={id}
            {...PLAIN_TEXT}
            placeholder="Its heading or number"
            onInput={(event) => setColumn(event.currentTarget.value.trim())}
          />
        )}
      </Field>
      <Banner text={failure} />
      <button
        class="primary large"
        disabled={!isCurrent || !report}
        onClick={() => report && keep(report).catch((error: Error) => setFailure(error.message))}
      >
        Use this list
      </button>
    </>
  );
}

function KeptLists({ onChange }: { onChange: () => void }): JSX.Element | null {
  const [doomed, setDoomed] = useState<ListLabel | null>(null);
  const lists = allLists();
  const remove = (label: ListLabel): void => {
    const others = lists.filter((other) => other !== SERVER_LIST && !isSame(other, label));
    setOwnLists(others);
    if (!others.some(({ fingerprint }) => fingerprint === label.fingerprint))
      void engine('dropList', label.fingerprint);
    onChange();
  };
  if (lists.length === 0) return null;
  return (
    <section class="card narrow saved">
      <h2>Lists in this browser</h2>
      <ul>
        {lists.map((label, at) => (
          <li key={at}>
            <span class="about">
              <strong>{describeLabel(label)}</strong>
              <small>
                {languageOf(label)}
                {label === SERVER_LIST && ', offered by this site'}
              </small>
            </span>
            {label !== SERVER_LIST && (
              <button class="quiet" aria-label={`Remove ${label.name}`} onClick={() => setDoomed(label)}>
                Remove
              </button>
            )}
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          question={`Remove ${doomed.name}?`}
          yes="Remove"
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          A game that was played with it will ask for it again.
        </Confirm>
      )}
    </section>
  );
}

export function ListsScreen({ editionName }: { editionName?: string }): JSX.Element {
  const [edition, setEdition] = useState(editionOf(Edition.names.find((name) => name === editionName)));
  const [step, setStep] = useState<{ file?: ChosenFile; kept?: ListLabel }>({});
  const { file, kept } = step;
  return (
    <>
      <section class="card narrow setup">
        <h1>Word lists</h1>
        <p>Choose a file of words, such as your club's list. It stays in this browser, and is sent nowhere.</p>
        <EditionSelect edition={edition} onChoose={setEdition} />
        <FileButton label="Choose a word list" kind={WORD_LIST} onFile={(chosen) => setStep({ file: chosen })} />
        {file && <Reading file={file} edition={edition} onKept={(label) => setStep({ kept: label })} key={file} />}
        {kept && (
          <>
            <p class="status good" role="status">
              New games, the finder and reviews in {languageOf(kept)} now use {kept.name}.
            </p>
            {history.length > 1 && (
              <button data-focus onClick={() => history.back()}>
                Go back
              </button>
            )}
          </>
        )}
      </section>
      <KeptLists onChange={() => setStep({ file })} />
    </>
  );
}
