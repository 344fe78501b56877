import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { editionOf } from '../../../editions/edition';
import { COMMON_TEXT } from '../../../messages/page/common';
import { STUDY_TEXT } from '../../../messages/page/study';
import { isLatin1ByDefault } from '../../../records/gcg-text';
import { needsEncoding } from '../../../support/text-file';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { Slot, type SlotKind } from '../../client/local/storage';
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
import { recallEdition, recallEncoding, recallRecord, RECORD_PLACE, rememberEncoding } from './record-file';
import { Stepper } from './stepper';

interface StudyProps {
  gameId?: string;
  kind: SlotKind;
}

async function open({ gameId, kind }: StudyProps, encoding: string): Promise<{ study: Study; request: StudyRequest }> {
  const source = !gameId ? recallRecord() : kind === 'online' ? await fetchSave(gameId) : new Slot(kind, gameId).read();
  if (!source) throw new Error(COMMON_TEXT.notSavedHere);
  const options = { encoding: encoding || undefined, edition: recallEdition() || undefined };
  const request = { source, options, list: chosenList(editionOf(await engine('editionToStudy', { source, options }))) };
  const study = await engine('study', request);
  if (study.steps.length === 0) throw new Error(STUDY_TEXT.noMoves);
  return { study, request };
}

/** A saved game, or with no `gameId` the record that this tab last opened. */
export function StudyScreen(props: StudyProps): JSX.Element {
  const { gameId, kind } = props;
  const [encoding, setEncoding] = useState(gameId ? '' : recallEncoding());
  const { value, problem, retry } = useAnswer(encoding, (chosen) => open(props, chosen));
  const isLatin1 = useMemo(() => !gameId && isLatin1ByDefault(recallRecord() ?? new Uint8Array()), [gameId]);
  const readAs = (chosen: string): void => {
    rememberEncoding(chosen);
    setEncoding(chosen);
  };
  const isRefused = problem !== null && needsEncoding(problem);
  const encodingChoice = (encoding || isLatin1 || isRefused) && (
    <section class={value ? 'card' : 'card narrow'}>
      <EncodingChoice
        encoding={encoding}
        byDefault={isLatin1 && !isRefused ? STUDY_TEXT.latin1 : undefined}
        onChoose={readAs}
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
        placeKey={gameId ? `place:${gameId}` : RECORD_PLACE}
        links={gameId && <LinkButton look="quiet" label={STUDY_TEXT.backToGame} href={linkTo(kind, gameId)} />}
        listChoice={
          (!gameId || study.list === null) && (
            <ListChoice edition={edition} list={chosenList(edition)} onChoose={judgeBy} />
          )
        }
      >
        {encodingChoice}
      </Stepper>
    </InEdition>
  );
}
