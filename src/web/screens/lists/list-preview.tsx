// What was read from a word list's file, before it is kept.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withoutBrackets } from '../../../editions/alphabet';
import type { Edition } from '../../../editions/edition';
import { say } from '../../../messages/message';
import { WORDS_TEXT } from '../../../messages/page/words';
import type { ListLabel } from '../../../session/word-lists';
import { textOf } from '../../../support/errors';
import { needsEncoding } from '../../../support/text-file';
import { engine } from '../../client/engine';
import { Button } from '../../parts/buttons';
import { EncodingChoice } from '../../parts/encoding-choice';
import { Input, PLAIN_TEXT } from '../../parts/fields';
import type { ChosenFile } from '../../parts/file-button';
import { Banner, Status } from '../../parts/notices';
import { useAnswer } from '../../parts/use-answer';
import type { ListReport } from '../../worker/lists';
import { chooseList, isSameList, ownLists, setOwnLists } from './known-lists';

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

export function ListPreview({ file, edition, onKept }: ListPreviewProps): JSX.Element {
  const [encoding, setEncoding] = useState('');
  const [typedColumn, setColumn] = useState('');
  const [failure, setFailure] = useState('');
  const column = /^\d+$/.test(typedColumn) ? Number(typedColumn) : typedColumn || undefined;
  const options = { edition: edition.choice, encoding: encoding || undefined, column };
  const answer = useAnswer(options, (asked) => engine('readList', file.name, file.bytes, asked));
  const { value: report, problem, isCurrent } = answer;
  const readAs = encoding || (report?.guessedEncoding ?? '');
  const keep = async ({ label }: ListReport): Promise<void> => {
    await engine('keepList', label);
    setOwnLists([...ownLists().filter((other) => !isSameList(other, label)), label]);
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
        <Banner text={problem ? say(textOf(problem)) : ''} />
      )}
      {readAs && isCurrent && report && report.accentedWords.length > 0 && (
        <p>{WORDS_TEXT.accentedWords({ words: withoutBrackets(report.accentedWords.join(', ')) })}</p>
      )}
      {(readAs || (problem && needsEncoding(problem))) && <EncodingChoice encoding={readAs} onChoose={setEncoding} />}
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
