// Between choosing a GCG file and its review. Only a file that can be read is kept with the games.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../../messages/page/common';
import { STUDY_TEXT } from '../../../messages/page/study';
import { needsEncoding } from '../../../support/text-file';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { formatKeptRecord, parseKeptRecord, slotFor } from '../../client/local/kept-record';
import { EncodingChoice } from '../../parts/encoding-choice';
import { Waiting } from '../../parts/notices';
import { useAnswer } from '../../parts/use-answer';
import { recallRecord } from './record-file';

/** Resolves to the kept record's id. A file that is here already keeps its notes, and how it was read. */
async function keep(encoding: string): Promise<string> {
  const file = recallRecord();
  if (!file) throw new Error(COMMON_TEXT.notSavedHere);
  const before = slotFor(file).read();
  const kept = before ? parseKeptRecord(before) : file;
  const text = formatKeptRecord({
    ...kept,
    edition: file.edition || kept.edition,
    encoding: encoding || kept.encoding,
  });
  if ((await engine('outlineRecord', text)).eventCount === 0) throw new Error(STUDY_TEXT.noMoves);
  // Looked for again, since another tab may have kept or deleted it meanwhile.
  const slot = slotFor(file);
  if (slot.read() !== text) slot.write(text);
  return slot.id;
}

export function OpenRecordScreen(): JSX.Element {
  const [encoding, setEncoding] = useState('');
  const { value: id, problem } = useAnswer(encoding, keep);
  useEffect(() => void (id && location.replace(linkTo('study', id, 'record'))), [id]);
  return (
    <>
      <Waiting problem={problem} />
      {problem && (encoding || needsEncoding(problem)) && (
        <section class="card narrow">
          <EncodingChoice encoding={encoding} onChoose={setEncoding} />
        </section>
      )}
    </>
  );
}
