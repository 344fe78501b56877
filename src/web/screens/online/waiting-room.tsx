// A hosted game until every seat is taken.
import type { JSX } from 'preact';
import { findBuiltInRange } from '../../../chain/built-in-ranges';
import type { Rules } from '../../../game/rules/rules';
import type { Update } from '../../../session/hosting';
import { plural } from '../../../support/errors';
import { editionLabel } from '../../parts/edition-choice';
import { Banner } from '../../parts/notices';
import { NameField, rememberName } from './name-field';
import { SharedLink } from './invitation';
import type { Joining } from '../../client/remote/use-joining';

function describeTerms({ kind, edition = '', rules, dictionary }: Update): string {
  if (kind === 'chain') {
    const { range, turnSeconds } = rules as { range: string[]; turnSeconds: number | null };
    const ranges = range.map((name) => findBuiltInRange(name)?.range.description);
    return ['Word chain.', ...ranges, turnSeconds ? `${plural(turnSeconds, 'second')} a turn.` : ''].join(' ');
  }
  const { blanks, challenge, minutes } = rules as Rules;
  const parts = [
    typeof edition === 'string' ? editionLabel(edition) : edition.name,
    dictionary && `the words of ${dictionary.name}`,
    blanks === 0 ? 'no blanks' : plural(blanks, 'blank'),
    challenge && `${challenge} challenges`,
    minutes ? `${plural(minutes, 'minute')} each` : 'no clock',
  ];
  return `The board game. ${parts.filter(Boolean).join(', ')}.`;
}

function JoinForm({ invite, joining: { join, problem } }: { invite: string; joining: Joining }): JSX.Element {
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    join(invite, rememberName(new FormData(event.currentTarget)));
  };
  return (
    <form class="join" onSubmit={submit}>
      <NameField />
      <button class="primary large">Join the game</button>
      <Banner text={problem} />
    </form>
  );
}

interface RoomProps {
  id: string;
  update: Update;
  invite?: string;
  banner: string;
  joining: Joining;
}

export function WaitingRoom({ id, update, invite, banner, joining }: RoomProps): JSX.Element {
  const { seat, seats } = update;
  const isRematch = seats.every(({ name }) => name !== null);
  const isInvited = seat === null && invite !== undefined;
  return (
    <section class="card narrow setup">
      <h1>
        {isInvited
          ? `${seats[0].name} invites you to play`
          : isRematch
            ? 'A rematch'
            : seat === null
              ? 'This game has not begun'
              : 'Invite your friends'}
      </h1>
      <Banner text={banner} />
      <p>{describeTerms(update)}</p>
      <ol class="seats" aria-label="Seats" aria-live="polite">
        {seats.map(({ name, isTaken }, place) => (
          <li class={isTaken ? '' : 'open'} key={place}>
            {isTaken ? name : `Waiting for ${name ?? 'a player'}…`} {place === seat && <small>you</small>}
          </li>
        ))}
      </ol>
      {isInvited && <JoinForm invite={invite} joining={joining} />}
      {seat !== null && invite && <SharedLink label="Send this link" route={['online', id, invite]} />}
      <p class="meaning">
        It starts when every seat is taken.{' '}
        {invite
          ? 'Anyone who opens the link after that can watch.'
          : seat === null && !isRematch && 'To take one, you need the link with the invitation.'}
      </p>
    </section>
  );
}
