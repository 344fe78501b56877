import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { editionOf } from '../../../editions/edition';
import { COMMON_TEXT } from '../../../messages/page/common';
import { STUDY_TEXT } from '../../../messages/page/study';
import { isLatin1ByDefault } from '../../../records/gcg-text';
import { needsEncoding } from '../../../support/text-file';
import { useLanguage } from '../../app/language/choice';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { formatKeptRecord, parseKeptRecord, sourceOf, type RecordFile } from '../../client/local/kept-record';
import { attempt, Slot, type SlotKind } from '../../client/local/storage';
import { fetchSave } from '../../client/remote/requests';
import { LinkButton } from '../../parts/buttons';
import { InEdition } from '../../parts/edition';
import { EncodingChoice } from '../../parts/encoding-choice';
import { Waiting } from '../../parts/notices';
import { useAnswer } from '../../parts/use-answer';
import type { ListId } from '../../worker/lists';
import type { Study, StudyRequest } from '../../worker/study';
import { chooseList, chosenList } from '../lists/known-lists';
import { ListChoice } from '../lists/list-choice';
import { AnnotatedButton, NoteEditor } from './notes';
import { Stepper } from './stepper';

interface StudyProps {
  gameId: string;
  kind: SlotKind;
}

async function sourceIn(slot: Slot, encoding: string): Promise<Omit<StudyRequest, 'list'>> {
  const text = slot.kind === 'online' ? await fetchSave(slot.id) : slot.read();
  if (!text) throw new Error(COMMON_TEXT.notSavedHere);
  return slot.kind === 'record' ? sourceOf({ ...parseKeptRecord(text), encoding }) : { source: text, options: {} };
}

async function open(slot: Slot, encoding: string): Promise<{ study: Study; request: StudyRequest }> {
  const source = await sourceIn(slot, encoding);
  const request = { ...source, list: chosenList(editionOf(await engine('editionToStudy', source))) };
  const study = await engine('study', request);
  if (study.steps.length === 0) throw new Error(STUDY_TEXT.noMoves);
  // Stored only now, so that an encoding in which the record cannot be read does not stick to it.
  const kept = recordIn(slot);
  if (kept && kept.encoding !== encoding) slot.write(formatKeptRecord({ ...kept, encoding }));
  return { study, request };
}

function recordIn(slot: Slot): RecordFile | undefined {
  return slot.kind === 'record' ? attempt(() => parseKeptRecord(slot.read() ?? '')) : undefined;
}

/** The review of a saved game, a hosted one or a kept record. */
export function StudyScreen({ gameId, kind }: StudyProps): JSX.Element {
  const [slot] = useState(() => new Slot(kind, gameId));
  const [record] = useState(() => recordIn(slot));
  const [encoding, setEncoding] = useState(record?.encoding ?? '');
  const { value, problem, retry } = useAnswer([encoding, useLanguage().language], ([chosen]) => open(slot, chosen));
  const isLatin1 = useMemo(() => record !== undefined && isLatin1ByDefault(record.bytes), [record]);
  const isRefused = problem !== null && needsEncoding(problem);
  const encodingChoice = (encoding || isLatin1 || isRefused) && (
    <section class={value ? 'card' : 'card narrow'}>
      <EncodingChoice
        encoding={encoding}
        byDefault={isLatin1 && !isRefused ? STUDY_TEXT.latin1 : undefined}
        onChoose={setEncoding}
      />
    </section>
  );
  if (!value) {
    return (
      <>
        <Waiting problem={problem} />
        {problem && encodingChoice}
      </>
    );
  }

  const { study, request } = value;
  const edition = editionOf(study.edition);
  const judgeBy = (list: ListId): void => {
    chooseList(edition, list);
    retry();
  };
  return (
    <InEdition choice={study.edition}>
      <Stepper
        study={study}
        request={request}
        placeKey={`place:${gameId}`}
        links={
          <>
            {!record && <LinkButton look="quiet" label={STUDY_TEXT.backToGame} href={linkTo(kind, gameId)} />}
            <AnnotatedButton slot={slot} request={request} />
          </>
        }
        noteFor={(index) => <NoteEditor slot={slot} steps={study.steps} index={index} />}
        listChoice={
          (record || study.list === null) && (
            <ListChoice edition={edition} list={chosenList(edition)} onChoose={judgeBy} />
          )
        }
      >
        {encodingChoice}
      </Stepper>
    </InEdition>
  );
}
