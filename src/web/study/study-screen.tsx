import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { editionOf } from '../../editions/edition';
import { LEGACY_ASSUMED } from '../../support/text-file';
import { engine } from '../engine/client';
import type { ListId } from '../engine/lists';
import type { Study, StudyRequest } from '../engine/study';
import { chooseList, chosenList } from '../lists/known-lists';
import { ListChoice } from '../lists/list-choice';
import { fetchSave } from '../online/requests';
import { InEdition } from '../parts/edition';
import { EncodingChoice } from '../parts/encoding-choice';
import { NOT_FOUND, Waiting } from '../parts/messages';
import { linkTo } from '../routes';
import { Slot, type Kind } from '../storage';
import { useAnswer } from '../use-answer';
import { recallEdition, recallEncoding, recallRecord, RECORD_PLACE, rememberEncoding } from './record-file';
import { Stepper } from './stepper';

interface StudyProps {
  gameId?: string;
  kind: Kind;
}

async function open({ gameId, kind }: StudyProps, encoding: string): Promise<{ study: Study; request: StudyRequest }> {
  const source = !gameId ? recallRecord() : kind === 'online' ? await fetchSave(gameId) : new Slot(kind, gameId).read();
  if (!source) throw new Error(NOT_FOUND);
  const options = { encoding: encoding || undefined, edition: recallEdition() || undefined };
  const request = { source, options, list: chosenList(editionOf(await engine('editionToStudy', { source, options }))) };
  const study = await engine('study', request);
  if (study.steps.length === 0) throw new Error('This game has no moves.');
  return { study, request };
}

/** A saved game, or with no `gameId` the record that this tab last opened. */
export function StudyScreen(props: StudyProps): JSX.Element {
  const { gameId, kind } = props;
  const [encoding, setEncoding] = useState(gameId ? '' : recallEncoding());
  const { value, problem, retry } = useAnswer(encoding, (chosen) => open(props, chosen));
  if (!value) return <Waiting problem={problem} />;

  const { study, request } = value;
  const edition = editionOf(study.edition);
  const warnings = study.warnings.filter(({ message }) => message !== LEGACY_ASSUMED);
  const readAs = (chosen: string): void => {
    rememberEncoding(chosen);
    setEncoding(chosen);
  };
  const judgeBy = (list: ListId): void => {
    chooseList(edition, list);
    retry();
  };
  return (
    <InEdition choice={study.edition}>
      <Stepper
        study={{ ...study, warnings }}
        request={request}
        placeKey={gameId ? `place:${gameId}` : RECORD_PLACE}
        links={
          gameId && (
            <a class="button quiet" href={linkTo(kind, gameId)}>
              Back to the game
            </a>
          )
        }
        listChoice={
          (!gameId || study.list === null) && (
            <ListChoice edition={edition} list={chosenList(edition)} onChoose={judgeBy} />
          )
        }
      >
        {(encoding || warnings.length < study.warnings.length) && (
          <section class="card">
            <EncodingChoice encoding={encoding} onChoose={readAs} />
          </section>
        )}
      </Stepper>
    </InEdition>
  );
}
