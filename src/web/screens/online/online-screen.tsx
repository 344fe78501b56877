// A game on the server, as one of its players or a spectator sees it.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameView } from '../../../game/play/view';
import { say } from '../../../messages/message';
import { CHAIN_TEXT } from '../../../messages/page/chain';
import { COMMON_TEXT } from '../../../messages/page/common';
import { ONLINE_TEXT } from '../../../messages/page/online';
import type { ChainView } from '../../../session/chain-view';
import type { Update } from '../../../session/hosting';
import type { SeatedDuplicateView } from '../../../session/kinds/duplicate';
import { currentWording } from '../../app/language/wording';
import { WithDuplicate } from '../../app/duplicate-loader';
import { goTo, linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { Slot } from '../../client/local/storage';
import { useStorage } from '../../client/local/use-storage';
import { call, fetchSave, SHARED_ADDRESS } from '../../client/remote/requests';
import { noteStanding, ticketFor, updateTicket } from '../../client/remote/tickets';
import { useHosted, type HostedGame } from '../../client/remote/use-hosted';
import { useJoining } from '../../client/remote/use-joining';
import { Button, LinkButton } from '../../parts/buttons';
import { DialogButton } from '../../parts/dialog';
import { InEdition } from '../../parts/edition';
import { Waiting } from '../../parts/notices';
import { useUnmountSignal } from '../../parts/use-unmount-signal';
import { GameScreen } from '../board-game/game-screen';
import { RecordButtons } from '../board-game/record-buttons';
import { ChainScreen } from '../chain/chain-screen';
import { DevicesButton } from './devices-button';
import { SharedLink } from './invitation';
import { useMessages } from './messages';
import { NotificationsButton } from './notifications-button';
import { useTurnNote } from './use-turn-note';
import { WaitingRoom } from './waiting-room';

type Props<View> = Omit<HostedGame, 'update'> & { id: string; update: Update; view: View };

/** Asks for a new game with the same people, and goes to it. */
function useNextGame({ id, setProblem }: Props<unknown>, route: 'rematch' | 'another'): () => Promise<void> {
  const signal = useUnmountSignal();
  const isAsking = useRef(false);
  return async () => {
    if (isAsking.current) return;
    isAsking.current = true;
    const { token } = ticketFor(id);
    try {
      const next = await call<{ id: string }>(`/${id}/${route}`, { token, body: {}, signal, onWait: setProblem });
      updateTicket(next.id, { token: ticketFor(next.id).token ?? token, isInvited: false });
      goTo('online', next.id);
    } catch (error) {
      setProblem((error as Error).message);
    }
    isAsking.current = false;
  };
}

function Rematch(props: Props<unknown>): JSX.Element | null {
  const { seat, rematch } = props.update;
  const ask = useNextGame(props, 'rematch');
  if (seat === null)
    return rematch === null ? null : <LinkButton label={ONLINE_TEXT.watchRematch} href={linkTo('online', rematch)} />;
  const label =
    rematch === null
      ? ONLINE_TEXT.rematch
      : ticketFor(rematch).token && !ticketFor(rematch).isInvited
        ? ONLINE_TEXT.goToRematch
        : ONLINE_TEXT.acceptRematch;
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

function SeatTools(props: Props<unknown>): JSX.Element | null {
  const askForAnother = useNextGame(props, 'another');
  return props.update.seat === null ? null : (
    <>
      <Button look="quiet" label={ONLINE_TEXT.anotherWithSamePeople} onClick={askForAnother} />
      <NotificationsButton />
      <DevicesButton />
    </>
  );
}

const namesOf = ({ seats }: Update, places: readonly number[]): string =>
  new Intl.ListFormat(currentWording().language).format(places.map((place) => seats[place].name ?? ''));

const whoIsAwaited = (update: Update): string =>
  update.absent.length > 0 ? ONLINE_TEXT.clocksWaitFor({ names: namesOf(update, update.absent) }) : '';

function HostedBoard(props: Props<GameView>): JSX.Element {
  const { id, update, view, setProblem } = props;
  const messages = useMessages(props);
  const turnNote = useTurnNote(view, props.shownAt);
  return (
    <InEdition choice={view.edition}>
      <GameScreen
        {...props}
        levels={update.seats.map(({ computer }) => computer)}
        faceUp={view.racks ?? view.players.map((_, seat) => (seat === view.player ? view.rack : null))}
        people={view.player === null ? [] : [view.player]}
        news={say([update.newsText, whoIsAwaited(update)])}
        turnNote={turnNote}
        check={(placement) => engine('checkInView', view, update.dictionary?.fingerprint ?? '', placement)}
        underBoard={view.player === null && !view.result && <p class="watching">{COMMON_TEXT.youAreWatching}</p>}
        tools={
          <>
            {messages.button}
            {view.result ? (
              <RecordButtons id={id} view={view} getSave={() => fetchSave(id)} onProblem={setProblem} />
            ) : (
              <InviteToWatch id={id} />
            )}
            <SeatTools {...props} />
          </>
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
      {messages.overlay}
    </InEdition>
  );
}

function describeProposal(update: Update): string {
  if (!update.proposal) return '';
  const { seat, word, waitingFor, isDeclined } = update.proposal;
  if (isDeclined) return CHAIN_TEXT.declined({ word });
  return update.seat !== null && waitingFor.includes(update.seat)
    ? CHAIN_TEXT.asksYou({ name: namesOf(update, [seat]), word })
    : CHAIN_TEXT.awaitingVotes({ names: namesOf(update, waitingFor), word });
}

function HostedChain(props: Props<ChainView>): JSX.Element {
  const { id, update, view, problem, setProblem, refused, act, post } = props;
  const { seat, seats, proposal } = update;
  const messages = useMessages(props);
  const send = (route: 'proposal' | 'vote', body: object): Promise<boolean> => {
    setProblem('');
    return post(route, body).then(
      () => true,
      (error: Error) => (setProblem(error.message), false),
    );
  };
  const word = String(refused?.move);
  const hasOthers = view.players.some(({ out }, other) => other !== seat && !out && !seats[other].computer);
  const mayAsk = hasOthers && ['NOT_A_WORD', 'OUT_OF_RANGE'].includes(refused?.error.code ?? '');
  const isAsked = seat !== null && proposal !== null && proposal.waitingFor.includes(seat) && !proposal.isDeclined;
  return (
    <>
      <ChainScreen
        {...props}
        levels={seats.map(({ computer }) => computer)}
        seat={seat !== null && !view.players[seat].out ? seat : null}
        problem={problem || (update.isClockStopped ? ONLINE_TEXT.clockIsStopped : '')}
        note={say([describeProposal(update), whoIsAwaited(update)])}
        play={(move) => act({ move })}
        suggestion={refused?.error.suggestion}
        allowable={mayAsk ? { word, mustAsk: true, allow: () => send('proposal', { word }) } : undefined}
        vote={isAsked ? (agree) => send('vote', { word: proposal.word, agree }) : undefined}
        resign={() => act({ resign: true })}
        tools={
          <>
            {messages.button}
            <details class="more-tools">
              <summary>{ONLINE_TEXT.moreTools}</summary>
              <InviteToWatch id={id} />
              <SeatTools {...props} />
            </details>
          </>
        }
        isWatching={seat === null}
        afterwards={
          <>
            <Rematch {...props} />
            {messages.button}
          </>
        }
      />
      {messages.overlay}
    </>
  );
}

interface OnlineProps {
  id: string;
  invite?: string;
  /** What follows the invitation in the address. */
  display?: string;
}

function HostedScreen({ id, invite, display }: OnlineProps): JSX.Element {
  useStorage();
  const ticket = ticketFor(id);
  const { update, ...hosted } = useHosted(id, ticket.token);
  // An open game hears of a change before the list of games does.
  useEffect(() => void (update && noteStanding(id, update)), [update?.revision, update?.seat]);
  const joining = useJoining(id);
  if (!update || hosted.failure || joining.isJoining || (ticket.token && update.seat === null))
    return <Waiting problem={hosted.failure} note={joining.note || hosted.banner} />;
  const banner = hosted.banner || (new Slot('online', id).isUnsaved ? ONLINE_TEXT.seatNotSaved : '');
  if (!update.view)
    return (
      <WaitingRoom
        id={id}
        update={update}
        invite={invite ?? ticket.invite}
        banner={banner}
        joining={joining}
        post={hosted.post}
      />
    );
  const props = { ...hosted, id, update, banner };
  if (update.kind === 'duplicate') {
    const room = { view: update.view as SeatedDuplicateView, invite: invite || ticket.invite, display, joining };
    return <WithDuplicate draw={({ RoomScreen }) => <RoomScreen {...props} {...room} />} />;
  }
  return update.kind === 'game' ? (
    <HostedBoard {...props} view={update.view as GameView} />
  ) : (
    <HostedChain {...props} view={update.view as ChainView} />
  );
}

export function OnlineScreen(props: OnlineProps): JSX.Element {
  return SHARED_ADDRESS === undefined ? <Waiting problem={ONLINE_TEXT.noServer} /> : <HostedScreen {...props} />;
}
