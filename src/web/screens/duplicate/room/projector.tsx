// A room on a wall. It may have the host's view, of which it shows only what every player's phone has too.
import type { JSX } from 'preact';
import { playText } from '../../../../board/notation';
import { ROOM_TEXT } from '../../../../messages/page/room';
import { IS_SHAREABLE, sharedLink } from '../../../client/remote/requests';
import { BoardView } from '../../../parts/board';
import { Banner } from '../../../parts/notices';
import { QrCode } from '../../online/invitation';
import { FittedStandings } from './fitted-standings';
import { ProjectorBar } from './projector-bar';
import type { RoomProps } from './room-props';
import { RoundHeader } from './round-header';

function Invitation({ link }: { link: string }): JSX.Element {
  return (
    <div class="scan">
      {IS_SHAREABLE && <QrCode text={link} />}
      <p>{IS_SHAREABLE ? ROOM_TEXT.scanToJoin : ROOM_TEXT.notShared}</p>
    </div>
  );
}

export function Projector(props: RoomProps): JSX.Element {
  const { id, invite, view, shownAt, banner, problem } = props;
  const { phase, rounds } = view;
  const top = rounds.at(-1)?.top;
  return (
    <div class="projector" data-phase={phase} data-is-new={rounds.length === 0}>
      <BoardView grid={view.grid} lastPlay={top} isZoomed={false} />
      <div class="projector-side">
        <RoundHeader view={view} shownAt={shownAt} />
        {top && (
          <p class="last-top">{ROOM_TEXT.lastTop({ number: rounds.length, move: playText(top), score: top.score })}</p>
        )}
        <div class="projector-rest">
          <FittedStandings view={view} />
          {phase === 'waiting' && invite && <Invitation link={sharedLink('online', id, invite)} />}
        </div>
        <Banner text={banner || problem} />
        <ProjectorBar {...props} />
      </div>
    </div>
  );
}
