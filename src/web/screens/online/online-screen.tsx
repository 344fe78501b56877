// A game on the server, as one of its players or a spectator sees it.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameView } from '../../../game/play/view';
import { say } from '../../../messages/message';
import { COMMON_TEXT } from '../../../messages/page/common';
import { ONLINE_TEXT } from '../../../messages/page/online';
import type { ChainView } from '../../../session/chain-view';
import type { Update } from '../../../session/hosting';
import { goTo, linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { Slot } from '../../client/local/storage';
import { useStorage } from '../../client/local/use-storage';
import { call, fetchSave, SHARED_ADDRESS } from '../../client/remote/requests';
import { ticketFor, updateTicket } from '../../client/remote/tickets';
import { useHosted, type HostedGame } from '../../client/remote/use-hosted';
import { useJoining } from '../../client/remote/use-joining';
import { LinkButton } from '../../parts/buttons';
import { DialogButton } from '../../parts/dialog';
import { InEdition } from '../../parts/edition';
import { Waiting } from '../../parts/notices';
import { useUnmountSignal } from '../../parts/use-unmount-signal';
import { GameScreen } from '../board-game/game-screen';
import { RecordButtons } from '../board-game/record-buttons';
import { ChainScreen } from '../chain/chain-screen';
import { SharedLink } from './invitation';
import { WaitingRoom } from './waiting-room';

type Props<View> = Omit<HostedGame, 'update'> & { id: string; update: Update; view: View };

function Rematch({ id, update: { seat, rematch }, setProblem }: Props<unknown>): JSX.Element | null {
  const { token } = ticketFor(id);
  const signal = useUnmountSignal();
  const accept = (next: { id: string }): void => {
    updateTicket(next.id, { token });
    goTo('online', next.id);
  };
  if (seat === null)
    return rematch === null ? null : <LinkButton label={ONLINE_TEXT.watchRematch} href={linkTo('online', rematch)} />;
  const label =
    rematch === null
      ? ONLINE_TEXT.rematch
      : ticketFor(rematch).token
        ? ONLINE_TEXT.goToRematch
        : ONLINE_TEXT.acceptRematch;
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
  return (
    <DialogButton label={ONLINE_TEXT.linkForSpectators} title={ONLINE_TEXT.letOthersWatch}>
      <p>{ONLINE_TEXT.aboutSpectators}</p>
      <SharedLink route={['online', id]} />
    </DialogButton>
  );
}

function HostedBoard(props: Props<GameView>): JSX.Element {
  const { id, update, view, setProblem } = props;
  return (
    <InEdition choice={view.edition}>
      <GameScreen
        {...props}
        levels={update.seats.map(({ computer }) => computer)}
        faceUp={view.racks ?? view.players.map((_, seat) => (seat === view.player ? view.rack : null))}
        people={view.player === null ? [] : [view.player]}
        news={say(update.newsText)}
        check={(placement) => engine('checkInView', view, update.dictionary?.fingerprint ?? '', placement)}
        underBoard={view.player === null && !view.result && <p class="watching">{COMMON_TEXT.youAreWatching}</p>}
        tools={
          view.result ? (
            <RecordButtons id={id} view={view} getSave={() => fetchSave(id)} onProblem={setProblem} />
          ) : (
            <InviteToWatch id={id} />
          )
        }
        afterwards={
          <>
            <LinkButton
              look={update.rematch ? '' : 'primary'}
              label={COMMON_TEXT.reviewGame}
              href={linkTo('study', id, 'online')}
            />
            <Rematch {...props} />
          </>
        }
      />
    </InEdition>
  );
}

function HostedChain(props: Props<ChainView>): JSX.Element {
  const { id, update, view, problem, act } = props;
  return (
    <ChainScreen
      {...props}
      levels={update.seats.map(({ computer }) => computer)}
      seat={update.seat !== null && !view.players[update.seat].out ? update.seat : null}
      problem={problem || (update.isClockStopped ? ONLINE_TEXT.clockIsStopped : '')}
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
    if (view?.turn === seat && !view.result) document.title = ONLINE_TEXT.yourTurnTitle({ title });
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
  const banner = hosted.banner || (new Slot('online', id).isUnsaved ? ONLINE_TEXT.seatNotSaved : '');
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
  return SHARED_ADDRESS === undefined ? <Waiting problem={ONLINE_TEXT.noServer} /> : <HostedScreen {...props} />;
}
