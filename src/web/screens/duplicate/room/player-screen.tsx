// A room on a player's or a spectator's device.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SavedDuplicate } from '../../../../game/duplicate/saved-duplicate';
import { say } from '../../../../messages/message';
import { ROOM_TEXT } from '../../../../messages/page/room';
import { goTo } from '../../../app/routes';
import { engine } from '../../../client/engine';
import { Slot } from '../../../client/local/storage';
import { call } from '../../../client/remote/requests';
import { Button } from '../../../parts/buttons';
import { DevicesButton } from '../../online/devices-button';
import { SheetButtons } from '../arbiter/sheet-buttons';
import { RoundScreen } from '../round-screen';
import { ownGameIn } from './own-game';
import type { RoomProps } from './room-props';

/** Most slips are answered sooner, and a notice would only flicker. */
const SLOW_ANSWER_MS = 700;

function useIsSlow(isWaiting: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = isWaiting ? setTimeout(setSlow, SLOW_ANSWER_MS, true) : undefined;
    return () => (clearTimeout(timer), setSlow(false));
  }, [isWaiting]);
  return isWaiting && isSlow;
}

/** Training reads the games in this browser. The copy has the room's id, so there is never a second one. */
async function practise(id: string, seat: number): Promise<void> {
  const game = ownGameIn(await call<SavedDuplicate>(`/${id}/save`), seat);
  new Slot('duplicate', id).write(JSON.stringify(game));
  goTo('puzzle', 'mine');
}

export function PlayerScreen({ id, update, view, shownAt, unsent, act, setProblem, ...said }: RoomProps): JSX.Element {
  const { player, phase } = view;
  // The worker checks each slip, and is fetched now in case the connection is lost by then.
  useEffect(() => void engine('outlines', []).catch(() => {}), []);
  const notice = useIsSlow(unsent !== undefined) ? ROOM_TEXT.sending : said.problem;
  // Between rounds the line under the board has the result, which a notice must not hide.
  const isBetween = phase === 'waiting' || phase === 'over';
  return (
    <RoundScreen
      id={id}
      view={view}
      shownAt={shownAt}
      news={say(update.newsText)}
      banner={said.banner || (isBetween ? notice : '')}
      problem={isBetween ? '' : notice}
      setProblem={setProblem}
      act={act}
      tools={
        <>
          <SheetButtons view={view} />
          {player !== null && <DevicesButton />}
        </>
      }
      afterwards={
        player !== null &&
        view.hasMissedTop && (
          <Button
            look="primary"
            label={ROOM_TEXT.practise}
            onClick={() => practise(id, player).catch((error: Error) => setProblem(error.message))}
          />
        )
      }
    />
  );
}
