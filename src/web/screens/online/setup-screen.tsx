import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CHAIN_LEVELS } from '../../../chain/choose-word';
import { LEVELS } from '../../../computer/levels';
import { MOST_PLAYERS } from '../../../game/rules/rules';
import { COMMON_TEXT } from '../../../messages/page/common';
import { ONLINE_TEXT } from '../../../messages/page/online';
import { GAME_OPTIONS, SETUP_TEXT } from '../../../messages/page/setup';
import type { HostedKind } from '../../../session/hosting';
import { MOST_IN_CHAIN } from '../../../session/seats';
import { goTo } from '../../app/routes';
import { ownKey } from '../../client/remote/keys';
import { call, type CallOptions } from '../../client/remote/requests';
import { updateTicket } from '../../client/remote/tickets';
import { ClubFields } from '../../parts/club-fields';
import { HostedEditionFields } from '../../parts/edition-fields';
import { Choice, levelChoices, SeatCount, SetupForm, type SeatOptions } from '../../parts/fields';
import { LimitFields } from '../../parts/limit-fields';
import { Banner } from '../../parts/notices';
import { useUnmountSignal } from '../../parts/use-unmount-signal';
import { readGameTerms, RulesChoice } from '../board-game/setup-screen';
import { ChainFields, readChainRules } from '../chain/setup-screen';
import { NameField, rememberName } from './name-field';

const DAY_LIMITS = [1, 2, 3, 5, 7, 14, 30];

export interface Created {
  id: string;
  token: string;
  invite: string;
}

async function begin(form: FormData, options: CallOptions): Promise<Created> {
  const kind = form.get('kind') as HostedKind;
  const computers = form.getAll('level').map((level) => level || null);
  const { list, ...terms } = kind === 'game' ? await readGameTerms(form) : { rules: readChainRules(form), list: '' };
  const days = form.get('daysPerTurn');
  return call('', {
    ...options,
    body: {
      kind,
      name: rememberName(form),
      seats: computers.length + 1,
      computers,
      ...terms,
      ...(days && { rules: { ...terms.rules, daysPerTurn: Number(days) } }),
      key: ownKey(),
      builtInList: list === '',
    },
  });
}

export function openCreated({ id, token, invite }: Created): void {
  updateTicket(id, { token, invite });
  // The address bar then has the invitation too, for someone who copies that.
  goTo('online', id, invite);
}

function OtherSeats({ levels, most }: SeatOptions): JSX.Element {
  const [count, setCount] = useState(2);
  return (
    <>
      {Array.from({ length: count - 1 }, (_, other) => (
        <Choice
          label={SETUP_TEXT.playerIs({ number: other + 2 })}
          name="level"
          options={levelChoices(SETUP_TEXT.aFriend, levels)}
          key={other}
        />
      ))}
      <SeatCount count={count} most={most} onChange={setCount} />
    </>
  );
}

function DaysChoice(): JSX.Element {
  const limits = DAY_LIMITS.map((count): [string, string] => [String(count), ONLINE_TEXT.days({ count })]);
  const options = new Map([['', ONLINE_TEXT.noLimit], ...limits]);
  return <Choice label={ONLINE_TEXT.timeForEachTurn} name="daysPerTurn" options={options} />;
}

export function HostSetupScreen(): JSX.Element {
  const [kind, setKind] = useState('game');
  const [busyNote, onWait] = useState('');
  const signal = useUnmountSignal();
  return (
    <SetupForm
      title={COMMON_TEXT.playWithFriend}
      begin={(form) => begin(form, { signal, onWait })}
      open={openCreated}
      button={SETUP_TEXT.getLink}
    >
      <fieldset>
        <legend>{SETUP_TEXT.players}</legend>
        <NameField />
        {kind === 'game' ? (
          <OtherSeats levels={LEVELS} most={MOST_PLAYERS} key={kind} />
        ) : (
          <OtherSeats levels={CHAIN_LEVELS} most={MOST_IN_CHAIN} key={kind} />
        )}
      </fieldset>
      <fieldset>
        <legend>{SETUP_TEXT.theGame}</legend>
        <Choice label={SETUP_TEXT.game} name="kind" options={GAME_OPTIONS} onChoose={setKind} />
        {kind === 'game' && (
          <>
            <HostedEditionFields />
            <RulesChoice />
            <DaysChoice />
            <LimitFields />
            <ClubFields />
          </>
        )}
      </fieldset>
      {kind === 'chain' && <ChainFields />}
      <Banner text={busyNote} />
    </SetupForm>
  );
}
