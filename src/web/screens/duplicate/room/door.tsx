// What someone who is not playing in a room sees first: how to join it, or why they cannot.
import type { JSX } from 'preact';
import { MOST_IN_DUPLICATE } from '../../../../game/duplicate/rules';
import { COMMON_TEXT } from '../../../../messages/page/common';
import { ONLINE_TEXT } from '../../../../messages/page/online';
import { ROOM_TEXT } from '../../../../messages/page/room';
import { ARBITER } from '../../../../session/kinds/duplicate';
import { linkTo } from '../../../app/routes';
import type { Joining } from '../../../client/remote/use-joining';
import { Button, LinkButton } from '../../../parts/buttons';
import { Banner } from '../../../parts/notices';
import { JoinForm } from '../../online/waiting-room';
import type { RoomProps } from './room-props';

interface DoorProps extends RoomProps {
  joining: Joining;
  isRemoved: boolean;
  onWatch: () => void;
}

function whyShut({ isRemoved, view: { phase, standings } }: DoorProps): string | undefined {
  if (isRemoved) return ROOM_TEXT.removed;
  if (phase === 'over') return ROOM_TEXT.finished;
  return standings.length >= MOST_IN_DUPLICATE ? ROOM_TEXT.full({ most: MOST_IN_DUPLICATE }) : undefined;
}

export function Door(props: DoorProps): JSX.Element {
  const { update, view, invite = '', joining, banner, onWatch } = props;
  const [reason, name] = [whyShut(props), update.seats[ARBITER].name ?? ''];
  return (
    <section class="card narrow setup">
      <h1>{reason ? ROOM_TEXT.setUp : ONLINE_TEXT.invites({ name })}</h1>
      <Banner text={banner} />
      {reason ? (
        <p role="alert">{reason}</p>
      ) : (
        <>
          <p>
            {ROOM_TEXT.aboutJoining} {view.rounds.length > 0 && ROOM_TEXT.lateJoining({ number: view.round })}
          </p>
          <JoinForm invite={invite} joining={joining} />
        </>
      )}
      <div class="links">
        <Button look="quiet" label={ROOM_TEXT.watch} onClick={onWatch} />
        {reason && <LinkButton look="quiet" label={COMMON_TEXT.backToStart} href={linkTo()} />}
      </div>
    </section>
  );
}
