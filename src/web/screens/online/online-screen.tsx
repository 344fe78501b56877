// A game on the server, as one of its players or a spectator sees it.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameView } from '../../../game/play/view';
import { countedDown } from '../../../session/chain-countdown';
import type { ChainView } from '../../../session/chain-view';
import type { Update } from '../../../session/hosting';
import { RecordButtons } from '../board-game/record-buttons';
import { GameScreen } from '../board-game/game-screen';
import { ChainScreen } from '../chain/chain-screen';
import { engine } from '../../client/engine';
import { Dialog } from '../../parts/dialog';
import { InEdition } from '../../parts/edition';
import { Waiting } from '../../parts/notices';
import { goTo, linkTo } from '../../app/routes';
import { Slot } from '../../client/local/storage';
import { useStorage } from '../../client/local/use-storage';
import { useTicking } from '../../parts/use-ticking';
import { SharedLink } from './invitation';
import { call, fetchSave, SHARED_ADDRESS } from '../../client/remote/requests';
import { ticketFor, updateTicket } from '../../client/remote/tickets';
import { useHosted, type Hosted } from '../../client/remote/use-hosted';
import { useJoining } from '../../client/remote/use-joining';
import { useUnmountSignal } from '../../parts/use-unmount-signal';
import { WaitingRoom } from './waiting-room';

const NO_SERVER = 'This page does not host games just now. Open the link on the server where the game was started.';
const SEAT_NOT_SAVED =
  "This browser's storage is full or switched off, so closing or reloading the page will lose your seat.";

type Props<View> = Omit<Hosted, 'update'> & { id: string; update: Update; view: View };

function Rematch({ id, update: { seat, rematch }, setProblem }: Props<unknown>): JSX.Element | null {
  const { token } = ticketFor(id);
  const signal = useUnmountSignal();
  const accept = (next: { id: string }): void => {
    updateTicket(next.id, { token });
    goTo('online', next.id);
  };
  if (seat === null)
    return rematch === null ? null : (
      <a class="button" href={linkTo('online', rematch)}>
        Watch the rematch
      </a>
    );
  const label = rematch === null ? 'Rematch' : ticketFor(rematch).token ? 'Go to the rematch' : 'Accept the rematch';
  const ask = (): Promise<void> =>
    call<{ id: string }>(`/${id}/rematch`, { token, body: {}, signal, onWait: setProblem }).then(
      accept,
      (error: Error) => setProblem(error.message),
    );
  return (
    <button class={rematch === null ? '' : 'primary'} aria-live="polite" onClick={ask}>
      {label}
    </button>
  );
}

function InviteToWatch({ id }: { id: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="quiet" onClick={() => setOpen(true)}>
        Link for spectators
      </button>
      {isOpen && (
        <Dialog title="Let others watch" onClose={() => setOpen(false)}>
          <p>Spectators see the moves and the scores, but nothing that is secret.</p>
          <SharedLink label="Send this link" route={['online', id]} />
          <div class="buttons">
            <button onClick={() => setOpen(false)}>Close</button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function HostedBoard(props: Props<GameView>): JSX.Element {
  const { id, update, view, act, setProblem } = props;
  return (
    <InEdition choice={view.edition}>
      <GameScreen
        {...props}
        levels={update.seats.map(({ computer }) => computer)}
        faceUp={view.racks ?? view.players.map((_, seat) => (seat === view.player ? view.rack : null))}
        people={view.player === null ? [] : [view.player]}
        news={update.news}
        act={(action) =>
          act(action === 'challenge' ? { challenge: true } : 'resign' in action ? { resign: true } : { move: action })
        }
        check={(placement) => engine('checkInView', view, update.dictionary?.fingerprint ?? '', placement)}
        underBoard={view.player === null && !view.result && <p class="watching">You are watching.</p>}
        tools={
          view.result ? (
            <RecordButtons id={id} view={view} getSave={() => fetchSave(id)} onProblem={setProblem} />
          ) : (
            <InviteToWatch id={id} />
          )
        }
        afterwards={
          <>
            <a class={`button ${update.rematch ? '' : 'primary'}`} href={linkTo('study', id, 'online')}>
              Review the game
            </a>
            <Rematch {...props} />
          </>
        }
      />
    </InEdition>
  );
}

function HostedChain(props: Props<ChainView>): JSX.Element {
  const { id, update, view, shownAt, banner, problem, act } = props;
  useTicking(!view.result);
  return (
    <ChainScreen
      view={countedDown(view, Math.max(0, Date.now() - shownAt))}
      levels={update.seats.map(({ computer }) => computer)}
      seat={update.seat !== null && !view.players[update.seat].out ? update.seat : null}
      banner={banner}
      problem={problem || (update.isClockStopped ? 'The clock is stopped.' : '')}
      play={(move) => act({ move })}
      resign={() => act({ resign: true })}
      tools={<InviteToWatch id={id} />}
      isWatching={update.seat === null}
      afterwards={<Rematch {...props} />}
    />
  );
}

/** Keeps the tab's title and the list of games up to date. */
function useSummary(id: string, update: Update<GameView | ChainView> | null): void {
  useEffect(() => {
    if (!update || update.seat === null) return undefined;
    const { view, seats, seat } = update;
    const players = (view?.players ?? seats).map((player) => ({
      name: player.name ?? '…',
      score: 'score' in player ? player.score : undefined,
    }));
    const { token, startedAt = Date.now() } = ticketFor(id);
    if (token) updateTicket(id, { players, startedAt, isOver: Boolean(view?.result) });
    const { title } = document;
    if (view?.turn === seat && !view.result) document.title = `Your turn · ${title}`;
    return () => void (document.title = title);
  }, [update?.revision, update?.seat]);
}

function HostedScreen({ id, invite }: { id: string; invite?: string }): JSX.Element {
  useStorage();
  const ticket = ticketFor(id);
  const { update, ...hosted } = useHosted(id, ticket.token);
  useSummary(id, update as Update<GameView | ChainView> | null);
  const joining = useJoining(id);
  if (!update || hosted.failure || joining.isJoining || (ticket.token && update.seat === null))
    return <Waiting problem={hosted.failure} note={joining.note || hosted.banner} />;
  const banner = hosted.banner || (new Slot('online', id).isUnsaved ? SEAT_NOT_SAVED : '');
  if (!update.view)
    return <WaitingRoom id={id} update={update} invite={invite ?? ticket.invite} banner={banner} joining={joining} />;
  const props = { ...hosted, id, update, banner };
  return update.kind === 'game' ? (
    <HostedBoard {...props} view={update.view as GameView} />
  ) : (
    <HostedChain {...props} view={update.view as ChainView} />
  );
}

export function OnlineScreen(props: { id: string; invite?: string }): JSX.Element {
  return SHARED_ADDRESS === undefined ? <Waiting problem={NO_SERVER} /> : <HostedScreen {...props} />;
}
