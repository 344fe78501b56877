// A hosted game until every seat is taken.
import type { JSX } from 'preact';
import { findBuiltInRange } from '../../../chain/built-in-ranges';
import type { Rules } from '../../../game/rules/rules';
import { CHALLENGE_TERMS, ONLINE_TEXT } from '../../../messages/page/online';
import type { Update } from '../../../session/hosting';
import type { Joining } from '../../client/remote/use-joining';
import { editionLabel } from '../../parts/edition-choice';
import { Banner } from '../../parts/notices';
import { SharedLink } from './invitation';
import { NameField, rememberName } from './name-field';

function describeTerms({ kind, edition = '', rules, dictionary }: Update): string {
  if (kind === 'chain') {
    const { range, turnSeconds } = rules as { range: string[]; turnSeconds: number | null };
    const ranges = range.map((name) => findBuiltInRange(name)?.range.description);
    const limit = turnSeconds ? ONLINE_TEXT.secondsATurn({ count: turnSeconds }) : '';
    return ONLINE_TEXT.chainTerms({ terms: [...ranges, limit].join(' ') });
  }
  const { blanks, challenge, minutes } = rules as Rules;
  const parts = [
    typeof edition === 'string' ? editionLabel(edition) : edition.name,
    dictionary && ONLINE_TEXT.wordsOf({ list: dictionary.name }),
    blanks === 0 ? ONLINE_TEXT.noBlanks : ONLINE_TEXT.blanks({ count: blanks }),
    challenge && CHALLENGE_TERMS[challenge],
    minutes ? ONLINE_TEXT.minutesEach({ count: minutes }) : ONLINE_TEXT.noClock,
  ];
  return ONLINE_TEXT.gameTerms({ terms: parts.filter(Boolean).join(', ') });
}

function JoinForm({ invite, joining: { join, problem } }: { invite: string; joining: Joining }): JSX.Element {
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

interface WaitingRoomProps {
  id: string;
  update: Update;
  invite?: string;
  banner: string;
  joining: Joining;
}

export function WaitingRoom({ id, update, invite, banner, joining }: WaitingRoomProps): JSX.Element {
  const { seat, seats } = update;
  const isRematch = seats.every(({ name }) => name !== null);
  const isInvited = seat === null && invite !== undefined;
  return (
    <section class="card narrow setup">
      <h1>
        {isInvited
          ? ONLINE_TEXT.invites({ name: seats[0].name ?? '' })
          : isRematch
            ? ONLINE_TEXT.aRematch
            : seat === null
              ? ONLINE_TEXT.notBegun
              : ONLINE_TEXT.inviteYourFriends}
      </h1>
      <Banner text={banner} />
      <p>{describeTerms(update)}</p>
      <ol class="seats" aria-label={ONLINE_TEXT.seats} aria-live="polite">
        {seats.map(({ name, isTaken }, place) => (
          <li class={isTaken ? '' : 'open'} key={place}>
            {isTaken ? name : name === null ? ONLINE_TEXT.waitingForAnyone : ONLINE_TEXT.waitingFor({ name })}{' '}
            {place === seat && <small>{ONLINE_TEXT.you}</small>}
          </li>
        ))}
      </ol>
      {isInvited && <JoinForm invite={invite} joining={joining} />}
      {seat !== null && invite && <SharedLink route={['online', id, invite]} />}
      <p class="meaning">
        {ONLINE_TEXT.startsWhenFull}{' '}
        {invite ? ONLINE_TEXT.laterVisitorsWatch : seat === null && !isRematch && ONLINE_TEXT.needsInvitation}
      </p>
    </section>
  );
}
