// A room as its host sees it. The host does not play, so the controls come before the board.
import type { JSX } from 'preact';
import { say } from '../../../../messages/message';
import { ROOM_TEXT } from '../../../../messages/page/room';
import { linkTo } from '../../../app/routes';
import { BoardView } from '../../../parts/board';
import { LinkButton } from '../../../parts/buttons';
import { DialogButton } from '../../../parts/dialog';
import { Banner, Status } from '../../../parts/notices';
import { DevicesButton } from '../../online/devices-button';
import { SharedLink } from '../../online/invitation';
import { ArbiterPanel } from '../arbiter/arbiter-panel';
import { SheetButtons } from '../arbiter/sheet-buttons';
import { Standings } from '../standings';
import { RoundHeader } from './round-header';
import { PROJECTOR, type RoomProps } from './room-props';

export function HostScreen({ id, invite, update, view, shownAt, banner, problem, act }: RoomProps): JSX.Element {
  const { phase, rounds } = view;
  const news = say(update.newsText);
  const isGathering = phase === 'waiting' && rounds.length === 0;
  const invitation = invite && phase !== 'over' && (
    <>
      <SharedLink route={['online', id, invite]} />
      <p class="meaning">{ROOM_TEXT.aboutInviting}</p>
    </>
  );
  return (
    <div class="room-host">
      <div class="stack">
        <RoundHeader view={view} shownAt={shownAt} />
        <Banner text={banner} />
        {news && <Status tone="plain">{news}</Status>}
        <ArbiterPanel view={view} act={act} problem={problem} />
        <div class="links">
          <LinkButton look="quiet" label={ROOM_TEXT.projector} href={linkTo('online', id, invite ?? '', PROJECTOR)} />
          {invitation && !isGathering && (
            <DialogButton label={ROOM_TEXT.invite} title={ROOM_TEXT.invite}>
              {invitation}
            </DialogButton>
          )}
          <SheetButtons view={view} />
          <DevicesButton />
        </div>
        {rounds.length > 0 && <Standings view={view} />}
      </div>
      {invitation && isGathering ? (
        <section class="card">
          <h2>{ROOM_TEXT.invite}</h2>
          {invitation}
        </section>
      ) : (
        <div class="stack">
          <BoardView grid={view.grid} lastPlay={rounds.at(-1)?.top} />
        </div>
      )}
    </div>
  );
}
