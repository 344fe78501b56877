// A player's screen in duplicate, the same for a game in this browser and for a room.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { lettersOf, type Move } from '../../../board/move';
import { percentText } from '../../../messages/formats';
import { say } from '../../../messages/message';
import { COMMON_TEXT } from '../../../messages/page/common';
import { DUPLICATE_TEXT } from '../../../messages/page/duplicate';
import { GAME_TEXT } from '../../../messages/page/game';
import { KIND_NAMES } from '../../../messages/page/saving';
import { describeMove } from '../../../records/describe';
import type { DuplicateAction, SeatedDuplicateView } from '../../../session/kinds/duplicate';
import { BoardView } from '../../parts/board';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { InEdition, useEdition } from '../../parts/edition';
import { Banner } from '../../parts/notices';
import { useSmallScreen } from '../../parts/use-small-screen';
import { BlankDialog } from '../board-game/dialogs';
import { editForm, shownForm } from '../board-game/draft';
import { IconButton } from '../board-game/icon-button';
import { Menu } from '../board-game/menu';
import { MoveForm } from '../board-game/move-form';
import { RackView } from '../board-game/rack';
import { StatusLine } from '../board-game/status';
import { RackButtons } from '../board-game/turn-buttons';
import { useZoom } from '../board-game/use-zoom';
import { ZoomButton } from '../board-game/zoom-button';
import { Comparison, Ending, gridBefore, ownStanding, RoundList } from './results';
import { RoundClock } from './round-clock';
import { Standings } from './standings';
import { useSlip } from './use-slip';

export interface RoundScreenProps {
  /** The game's, under which laid tiles outlast a reload. */
  id: string;
  view: SeatedDuplicateView;
  /** When the view's clock was read. */
  shownAt: number;
  news: string;
  banner?: string;
  problem: string;
  setProblem: (problem: string) => void;
  act: (action: DuplicateAction) => unknown;
  /** Starts or resumes the round, for a viewer who may. */
  onStart?: () => void;
  /** For an arbiter who lays someone else's slip. */
  slipOf?: { player: number; name: string };
  /** Quiet buttons. On a phone they are in the menu. */
  tools?: ComponentChildren;
  /** What to do once the game is over. */
  afterwards?: ComponentChildren;
  /** Cards that go beside the board, or under it on a phone. */
  children?: ComponentChildren;
}

function RoundLine({
  view,
  shownAt,
  number,
}: Pick<RoundScreenProps, 'view' | 'shownAt'> & { number: number }): JSX.Element {
  const own = view.rounds.length > 0 ? ownStanding(view) : undefined;
  return (
    <section class="scores round-line" aria-label={COMMON_TEXT.scores}>
      <strong>{DUPLICATE_TEXT.round({ number })}</strong>
      {view.phase !== 'waiting' && <RoundClock view={view} shownAt={shownAt} />}
      <span class="so-far">
        {own && <b>{`${own.total} · ${say(percentText(own.percent / 100))}`}</b>}{' '}
        {GAME_TEXT.tilesLeft({ count: view.tilesUnplayed })}
      </span>
    </section>
  );
}

function stateOf({ view: { phase, round, slip, isPlaying }, slipOf, onStart }: RoundScreenProps): string {
  if (phase === 'over') return GAME_TEXT.gameOver;
  if (phase === 'paused') return GAME_TEXT.paused;
  if (phase === 'time-up') return DUPLICATE_TEXT.timeUp;
  if (phase === 'waiting') return onStart ? DUPLICATE_TEXT.findTop : DUPLICATE_TEXT.waiting({ number: round });
  if (slipOf) return DUPLICATE_TEXT.slipOfName({ name: slipOf.name });
  if (!isPlaying) return COMMON_TEXT.youAreWatching;
  return slip ? DUPLICATE_TEXT.handedIn({ move: describeMove(slip) }) : DUPLICATE_TEXT.findTop;
}

function Round(props: RoundScreenProps): JSX.Element {
  const { id, view, shownAt, problem, setProblem, act, onStart, slipOf, tools } = props;
  const { round, rounds, phase, rack } = view;
  const isSmall = useSmallScreen();
  const owner = `${id}:${slipOf?.player ?? view.player}`;
  const step = [owner, round, phase].join();
  const zoom = useZoom(useEdition().size, isSmall, step);
  const [chosen, choose] = useState<{ at: number; isOwn: boolean } | null>(null);
  const [isPassing, setPassing] = useState(false);
  useLayoutEffect(() => (choose(null), setPassing(false)), [step]);
  const [isFormOpen, setFormOpen] = useState(false);
  const formId = useId();
  useLayoutEffect(() => {
    if (isFormOpen) document.getElementById(formId)?.querySelector('input')?.focus();
  }, [isFormOpen]);

  const isBetween = (phase === 'waiting' || phase === 'over') && rounds.length > 0;
  const shown = chosen ?? (isBetween ? { at: rounds.length - 1, isOwn: false } : null);
  const isActive = phase === 'running' && (view.isPlaying || slipOf !== undefined);
  const handIn = (move: Move): unknown => act({ round, draw: view.draw, move });
  const slip = useSlip({ owner, view, shownAt, isActive, zoom, handIn, setProblem, onEmpty: () => setPassing(true) });
  const { controls, verdict, otherReading } = slip;
  const isLaying = isActive && !shown;
  const closed = shown && rounds[shown.at];
  const shownMove = shown?.isOwn ? closed?.slip?.move : closed?.top;
  const canHandIn = slip.hasMove && !slip.isHandedIn;
  const resumeOrNext = phase === 'paused' ? DUPLICATE_TEXT.resume : DUPLICATE_TEXT[round > 1 ? 'next' : 'start'];
  const isStopped = phase === 'waiting' || phase === 'paused';

  return (
    <div class={`table game duplicate ${phase}`}>
      <h1 class="visually-hidden">{KIND_NAMES.duplicate}</h1>
      <div class="stage">
        <Banner text={props.banner} />
        <RoundLine view={view} shownAt={shownAt} number={shown ? shown.at + 1 : round} />
        <div class="play-area">
          <div class="board-space">
            {shown ? (
              <BoardView
                grid={gridBefore(view, shown.at)}
                pending={shownMove && 'word' in shownMove ? lettersOf(shownMove) : []}
                isZoomed={false}
              />
            ) : (
              <BoardView
                grid={view.grid}
                lastPlay={rounds.at(-1)?.top}
                pending={isLaying ? slip.pending : []}
                controls={isLaying ? controls.board : undefined}
                isZoomed={zoom.isZoomed}
              />
            )}
          </div>
          {!shown && rack.length > 0 && <RackView label={DUPLICATE_TEXT.draw} rack={rack} controls={controls} />}
          <div class="rack-line actions">
            {isSmall && tools && <Menu>{tools}</Menu>}
            {isLaying && isSmall && (
              <IconButton
                icon="keyboard"
                label={GAME_TEXT.typeMove}
                aria-expanded={isFormOpen}
                aria-controls={formId}
                onClick={() => setFormOpen(!isFormOpen)}
              />
            )}
            {isLaying && (
              <>
                <RackButtons controls={controls} isSmall={isSmall} />
                <Button label={GAME_TEXT.pass} onClick={() => setPassing(true)} />
                <button class="primary" aria-disabled={!canHandIn} onClick={() => canHandIn && slip.submit()}>
                  {view.slip ? DUPLICATE_TEXT.change : DUPLICATE_TEXT.handIn}{' '}
                  {verdict?.score !== undefined && <span class="play-score">{verdict.score}</span>}
                </button>
              </>
            )}
            {chosen && !isBetween && <Button label={DUPLICATE_TEXT.backToGame} onClick={() => choose(null)} />}
            {isStopped && onStart && <Button look="primary" label={resumeOrNext} data-focus onClick={onStart} />}
            {isBetween && phase === 'waiting' && !onStart && <p class="awaited">{stateOf(props)}</p>}
          </div>
        </div>
        <div class="report">
          {shown && !problem ? (
            <Comparison
              view={view}
              at={shown.at}
              showsOwn={shown.isOwn}
              onShow={(isOwn) => choose({ ...shown, isOwn })}
            />
          ) : (
            <StatusLine problem={problem} verdict={slip.isHandedIn ? null : verdict} news={stateOf(props)} />
          )}
          {isLaying && otherReading && (
            <Button
              look="offer"
              label={GAME_TEXT.otherReading({ word: otherReading.form.word.toUpperCase() })}
              onClick={() => controls.setDraft(otherReading)}
            />
          )}
          {zoom.canZoom && !shown && <ZoomButton {...zoom} />}
        </div>
      </div>
      <div class="side">
        {phase === 'over' && <Ending view={view}>{props.afterwards}</Ending>}
        {isLaying && (
          <section id={formId} class={`card ${isSmall && !isFormOpen ? 'folded' : ''}`} aria-label={GAME_TEXT.yourMove}>
            <MoveForm
              label={DUPLICATE_TEXT.handIn}
              form={shownForm(controls.draft.form)}
              isActive
              onEdit={(change) => controls.setDraft(editForm(controls.draft, change))}
              onSubmit={slip.submit}
            />
          </section>
        )}
        {props.children}
        {!isSmall && tools && <div class="links">{tools}</div>}
        {view.standings.some(({ player }) => player !== view.player) && (
          <>
            {isBetween && props.news && <p class="round-news">{props.news}</p>}
            <Standings view={view} />
          </>
        )}
        <RoundList view={view} onShow={(at) => (choose({ at, isOwn: false }), scrollTo(0, 0))} />
      </div>
      {isActive && isPassing && (
        <Confirm
          question={DUPLICATE_TEXT.confirmPass}
          yes={GAME_TEXT.pass}
          onYes={() => {
            controls.setDraft(editForm(controls.draft, { word: '' }));
            handIn({ pass: true });
          }}
          onClose={() => setPassing(false)}
        />
      )}
      {controls.nameBlank && <BlankDialog onPick={controls.nameBlank} />}
    </div>
  );
}

export function RoundScreen(props: RoundScreenProps): JSX.Element {
  return (
    <InEdition choice={props.view.edition}>
      <Round {...props} />
    </InEdition>
  );
}
