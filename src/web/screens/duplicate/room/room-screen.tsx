// A duplicate room on the server, as its host, a player, a newcomer or a projector sees it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ARBITER } from '../../../../session/kinds/duplicate';
import type { HostedGame } from '../../../client/remote/use-hosted';
import type { Joining } from '../../../client/remote/use-joining';
import { useRoom, type RoomActions } from '../../../client/remote/use-room';
import { InEdition } from '../../../parts/edition';
import { Door } from './door';
import { HostScreen } from './host-screen';
import { PlayerScreen } from './player-screen';
import { Projector } from './projector';
import { PROJECTOR, type RoomProps } from './room-props';

export interface RoomScreenProps extends Omit<RoomProps, keyof RoomActions>, Pick<HostedGame, 'show'> {
  joining: Joining;
  display?: string;
}

export function RoomScreen({ joining, display, show, ...given }: RoomScreenProps): JSX.Element {
  const { id, invite, view } = given;
  const props = { ...given, ...useRoom(id, view, show) };
  const [isWatching, setWatching] = useState(false);
  const isHost = view.player === ARBITER;
  const isRemoved = view.player !== null && !isHost && !view.isPlaying;
  const isAtDoor = !isWatching && (isRemoved || (view.player === null && invite !== undefined));
  return (
    <InEdition choice={view.edition}>
      {display === PROJECTOR ? (
        <Projector {...props} />
      ) : isHost ? (
        <HostScreen {...props} />
      ) : isAtDoor ? (
        <Door {...props} joining={joining} isRemoved={isRemoved} onWatch={() => setWatching(true)} />
      ) : (
        <PlayerScreen {...props} />
      )}
    </InEdition>
  );
}
