// A hosted game until every seat is taken.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ONLINE_TEXT } from '../../../messages/page/online';
import type { Update } from '../../../session/hosting';
import { goTo } from '../../app/routes';
import { forgetHosted } from '../../client/remote/tickets';
import type { HostedGame } from '../../client/remote/use-hosted';
import type { Joining } from '../../client/remote/use-joining';
import { Button } from '../../parts/buttons';
import { Banner } from '../../parts/notices';
import { DevicesButton } from './devices-button';
import { SharedLink } from './invitation';
import { NameField, rememberName } from './name-field';
import { NotificationsButton } from './notifications-button';
import { describeTerms } from './terms';

export function JoinForm({ invite, joining: { join, problem } }: { invite: string; joining: Joining }): JSX.Element {
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    join(invite, rememberName(new FormData(event.currentTarget)));
  };
  return (
    <form class="join" onSubmit={submit}>
      <NameField />
      <button class="primary large">{ONLINE_TEXT.joinGame}</button>
      <Banner text={problem} />
    </form>
  );
}

/** For someone whose seat is kept for them. */
function Answer({ id, post }: Pick<WaitingRoomProps, 'id' | 'post'>): JSX.Element {
  const [problem, setProblem] = useState('');
  const accept = (): Promise<void> => post('accept', {}).catch((error: Error) => setProblem(error.message));
  const decline = (): void => {
    forgetHosted([id]);
    goTo();
  };
  return (
    <div class="join">
      <Button look="primary large" label={ONLINE_TEXT.acceptInvitation} onClick={accept} />
      <Button label={ONLINE_TEXT.declineInvitation} onClick={decline} />
      <Banner text={problem} />
    </div>
  );
}

interface WaitingRoomProps {
  id: string;
  update: Update;
  invite?: string;
  banner: string;
  joining: Joining;
  post: HostedGame['post'];
}

export function WaitingRoom({ id, update, invite, banner, joining, post }: WaitingRoomProps): JSX.Element {
  const { seat, seats } = update;
  const isRematch = seats.every(({ name }) => name !== null);
  const isInvited = seat === null && invite !== undefined;
  const isKept = seat !== null && !seats[seat].isTaken;
  const host = seats.find(({ isTaken, computer }) => isTaken && !computer);
  return (
    <section class="card narrow setup">
      <h1>
        {isInvited || isKept
          ? ONLINE_TEXT.invites({ name: host?.name ?? '' })
          : isRematch
            ? ONLINE_TEXT.anotherGame
            : seat === null
              ? ONLINE_TEXT.notBegun
              : ONLINE_TEXT.inviteYourFriends}
      </h1>
      <Banner text={banner} />
      <ul class="terms" aria-label={ONLINE_TEXT.terms}>
        {describeTerms(update).map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      <ol class="seats" aria-label={ONLINE_TEXT.seats} aria-live="polite">
        {seats.map(({ name, isTaken }, place) => (
          <li class={isTaken ? '' : 'open'} key={place}>
            {isTaken ? name : name === null ? ONLINE_TEXT.waitingForAnyone : ONLINE_TEXT.waitingFor({ name })}{' '}
            {place === seat && <small>{ONLINE_TEXT.you}</small>}
          </li>
        ))}
      </ol>
      {isInvited && <JoinForm invite={invite} joining={joining} />}
      {isKept && <Answer id={id} post={post} />}
      {seat !== null && invite && <SharedLink route={['online', id, invite]} />}
      <p class="meaning">
        {ONLINE_TEXT.startsWhenFull}{' '}
        {invite ? ONLINE_TEXT.laterVisitorsWatch : seat === null && !isRematch && ONLINE_TEXT.needsInvitation}
      </p>
      {seat !== null && (
        <div class="links">
          <NotificationsButton />
          <DevicesButton />
        </div>
      )}
    </section>
  );
}
