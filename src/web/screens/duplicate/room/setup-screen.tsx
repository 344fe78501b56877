import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_IN_DUPLICATE, ROOM_SECONDS } from '../../../../game/duplicate/rules';
import { ONLINE_TEXT } from '../../../../messages/page/online';
import { ROOM_TEXT } from '../../../../messages/page/room';
import { rememberEdition } from '../../../app/language/preferred-edition';
import { ownKey } from '../../../client/remote/keys';
import { call, SHARED_ADDRESS, type CallOptions } from '../../../client/remote/requests';
import { editionIn } from '../../../parts/edition-choice';
import { HostedEditionFields } from '../../../parts/edition-fields';
import { SetupForm } from '../../../parts/fields';
import { Banner, Waiting } from '../../../parts/notices';
import { useUnmountSignal } from '../../../parts/use-unmount-signal';
import { NameField, rememberName } from '../../online/name-field';
import { openCreated, type Created } from '../../online/setup-screen';
import { SheetField, withSheet } from '../arbiter/sheet-field';
import { DuplicateFields, readDuplicateTerms } from '../duplicate-fields';

async function begin(form: FormData, options: CallOptions): Promise<Created> {
  const edition = await editionIn(form);
  rememberEdition(edition);
  const body = {
    kind: 'duplicate',
    name: rememberName(form),
    key: ownKey(),
    edition: edition.choice,
    rules: withSheet(form, edition, readDuplicateTerms(form)),
    builtInList: !form.get('list'),
  };
  return call('', { ...options, body });
}

export function RoomSetupScreen(): JSX.Element {
  const [busyNote, onWait] = useState('');
  const signal = useUnmountSignal();
  if (SHARED_ADDRESS === undefined) return <Waiting problem={ONLINE_TEXT.noServer} />;
  return (
    <SetupForm
      title={ROOM_TEXT.setUp}
      begin={(form) => begin(form, { signal, onWait })}
      open={openCreated}
      button={ROOM_TEXT.open}
    >
      <p>{ROOM_TEXT.aboutRoom({ most: MOST_IN_DUPLICATE })}</p>
      <fieldset>
        <NameField />
        <HostedEditionFields />
        <DuplicateFields seconds={ROOM_SECONDS} />
        <SheetField />
      </fieldset>
      <Banner text={busyNote} />
    </SetupForm>
  );
}
