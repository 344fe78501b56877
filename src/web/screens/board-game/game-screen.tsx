// The board game's screen, the same for a game in this browser and for one on a server.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Placement } from '../../../board/move';
import type { Hint } from '../../../computer/hint';
import { withoutBrackets } from '../../../editions/alphabet';
import { lastPlayIn } from '../../../game/events';
import { hasStalled } from '../../../game/rules/rules';
import { COMMON_TEXT } from '../../../messages/page/common';
import { CHALLENGE_COSTS, GAME_TEXT } from '../../../messages/page/game';
import { describeMove, describeResult, stallWarning } from '../../../records/describe';
import type { HostedAction } from '../../../session/hosting';
import { focusBoard } from '../../app/focus';
import { BoardView } from '../../parts/board';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { useEdition } from '../../parts/edition';
import { Banner } from '../../parts/notices';
import { useSmallScreen } from '../../parts/use-small-screen';
import { BlankDialog, ExchangeDialog, ResignDialog } from './dialogs';
import { editForm, layPlay, placementOf, shownForm, type Draft } from './draft';
import { IconButton } from './icon-button';
import { Menu } from './menu';
import { MoveForm } from './move-form';
import { FinalScores, GameScoreboard, History, Unseen, unseenIn, type GameScoreboardProps } from './panels';
import { RackView } from './rack';
import { StatusLine, type Checked } from './status';
import { swapFor } from './swap';
import { RackButtons, TurnButtons } from './turn-buttons';
import { useLaying } from './use-laying';
import { betterReading } from './use-readings';
import { useZoom } from './use-zoom';
import { ZoomButton } from './zoom-button';

type DialogName = 'skip' | 'exchange' | 'resign' | 'challenge';

export interface GameScreenProps extends GameScoreboardProps {
  id: string;
  news: string;
  banner: string;
  problem: string;
  setProblem: (problem: string) => void;
  /** By default the seat is the one to move. A server goes by the sender's. */
  act: (action: HostedAction, seat?: number) => unknown;
  check: (placement: Placement) => Promise<Checked>;
  hint?: () => Promise<Hint>;
  /** What stands in the rack's place while it is hidden. */
  cover?: ComponentChildren;
  resignWarning?: string;
  /** It goes under the rack and its buttons, so a phone may have to scroll to it. */
  underBoard?: ComponentChildren;
  /** Quiet buttons, beside Hint and Resign. On a phone they are in the menu. */
  tools?: ComponentChildren;
  /** What to do once the game is over. */
  afterwards: ComponentChildren;
}

export function GameScreen(props: GameScreenProps): JSX.Element {
  const { id, view, people, problem, setProblem, act, hint } = props;
  const { grid, players, player: viewer, turn, moves, result, rules } = view;
  // A dialog belongs to the turn in which it was opened.
  const turnId = [moves.length, turn, viewer].join();
  const [opened, setOpened] = useState<{ name: DialogName; turnId: string } | null>(null);
  useLayoutEffect(() => setOpened(null), [turnId]);
  const dialog = opened?.turnId === turnId ? opened.name : null;
  const setDialog = (name: DialogName | null): void => setOpened(name && { name, turnId });
  const surface = { edition: useEdition(), grid };
  const isActive = viewer === turn && !result;
  const awaitsAcceptance = !result && (players.some(({ tileCount }) => tileCount === 0) || hasStalled(view, rules));
  const rack = view.rack ?? [];
  const lastPlay = lastPlayIn(moves);
  const names = players.map(({ name }) => name);
  const ending = describeResult({ result, events: moves }, names);
  const closeDialog = (): void => setDialog(null);

  const isSmall = useSmallScreen();
  const zoom = useZoom(surface.edition.size, isSmall, turnId);
  const [isFormOpen, setFormOpen] = useState(false);
  const formId = useId();
  useLayoutEffect(() => {
    const form = isFormOpen ? document.getElementById(formId) : null;
    form?.querySelector('input')?.focus({ preventScroll: true });
    form?.scrollIntoView({ block: 'nearest' });
  }, [isFormOpen]);

  const play = (reading: Draft): void => {
    const move = placementOf(reading, surface);
    if (move === null && awaitsAcceptance) setProblem(GAME_TEXT.acceptOrChallenge);
    else if (move === null) setDialog('skip');
    else if (typeof move === 'string') setProblem(move);
    else act({ move });
  };
  const submit = (): void => (draft.other ? void betterReading(draft, surface, props.check).then(play) : play(draft));
  // The draft outlasts the others' turns. What is typed while nobody's tiles show lasts for that turn alone.
  const ownTurn = viewer === null ? moves.length : moves.findLastIndex(({ player }) => player === viewer);
  const [owner, turnKey] = [`${id}:${viewer}`, [ownTurn, ...rack].join()];
  const { controls, otherReading, placement, pending, verdict } = useLaying({
    owner,
    turnKey,
    surface,
    rack,
    isActive,
    onEnter: submit,
    onProblem: setProblem,
    zoom,
    check: props.check,
    moveCount: moves.length,
  });
  const { draft, setDraft } = controls;

  // On a phone the refusal may be off screen, above the form's button.
  useLayoutEffect(
    () => void (problem && document.querySelector('.report')?.scrollIntoView({ block: 'nearest' })),
    [problem],
  );
  const latestTurnId = useRef(turnId);
  latestTurnId.current = turnId;
  const showHint = (move: Hint): void => {
    // A hint that comes late would show the next player these tiles.
    if (latestTurnId.current !== turnId) return;
    if (move === 'challenge') setProblem(GAME_TEXT.hintChallenge);
    else if ('word' in move) setDraft(layPlay(draft, surface, rack, move));
    else setProblem(GAME_TEXT.hintNoWord({ move: describeMove(move) }));
    focusBoard();
    scrollTo(0, 0);
  };
  const swap = swapFor(view);
  const startExchange = (): void => (swap.most > 0 ? setDialog('exchange') : setProblem(swap.note));

  const challenged = withoutBrackets(lastPlay?.word ?? '');
  const { challenge: rule = 'void' } = rules;
  // A play that ends the game leaves no turn to lose.
  const isChallengeFree = rule === 'void' || rule === 'single' || (rule === 'double' && awaitsAcceptance);
  const challenge = (): unknown => act({ challenge: true });
  const pass = (): unknown => act({ move: { pass: true } });

  const hasRack = viewer !== null && !result;
  const hasForm = !result && !awaitsAcceptance && people.length > 0;
  const hasMenu = isSmall && !result;
  const isFormFolded = isSmall && !isFormOpen;
  const tools = (
    <>
      {hint && !result && (
        <Button
          look="quiet"
          label={COMMON_TEXT.hint}
          disabled={!isActive}
          onClick={() => hint().then(showHint, (error: Error) => setProblem(error.message))}
        />
      )}
      {props.tools}
      {people.length > 0 && !result && (
        <Button look="quiet" label={GAME_TEXT.resign} onClick={() => setDialog('resign')} />
      )}
    </>
  );

  return (
    <div class="table game">
      <h1 class="visually-hidden">{GAME_TEXT.boardGame}</h1>
      <div class="stage">
        <Banner text={props.banner} />
        <GameScoreboard {...props} />
        <div class="play-area">
          <div class="board-space">
            <BoardView
              grid={grid}
              lastPlay={lastPlay}
              pending={result ? [] : pending}
              controls={result || people.length === 0 ? undefined : controls.board}
              isZoomed={result ? undefined : zoom.isZoomed}
            />
          </div>
          {hasRack ? (
            <RackView label={GAME_TEXT.rack({ owner: names[viewer] })} rack={rack} controls={controls} />
          ) : (
            props.cover
          )}
          {(hasRack || hasMenu) && (
            <div class="rack-line actions">
              {hasMenu && <Menu>{tools}</Menu>}
              {isSmall && hasForm && (
                <IconButton
                  icon="keyboard"
                  label={GAME_TEXT.typeMove}
                  aria-expanded={isFormOpen}
                  aria-controls={formId}
                  onClick={() => setFormOpen(!isFormOpen)}
                />
              )}
              {hasRack && <RackButtons controls={controls} isSmall={isSmall} />}
              {isActive && awaitsAcceptance && <Button look="primary" label={GAME_TEXT.accept} onClick={pass} />}
              {hasRack && !awaitsAcceptance && (
                <TurnButtons
                  isActive={isActive}
                  hasMove={placement !== null}
                  score={verdict?.score}
                  swap={swap}
                  onSwap={startExchange}
                  onPass={() => setDialog('skip')}
                  onPlay={submit}
                />
              )}
            </div>
          )}
          {!isSmall && props.underBoard}
        </div>
        <div class={result && !problem ? 'visually-hidden' : 'report'}>
          <StatusLine
            problem={problem}
            verdict={verdict}
            news={ending || props.news || (isActive ? GAME_TEXT.opening : GAME_TEXT.begins({ name: names[turn] }))}
          />
          {isActive && otherReading && (
            <Button
              look="offer"
              label={GAME_TEXT.otherReading({ word: otherReading.form.word.toUpperCase() })}
              onClick={() => setDraft(otherReading)}
            />
          )}
          {isActive && view.canChallenge && !(isSmall && otherReading) && (
            <Button
              look="offer"
              label={GAME_TEXT.challengeWord({ word: challenged })}
              onClick={isChallengeFree ? challenge : () => setDialog('challenge')}
            />
          )}
          {zoom.canZoom && !result && <ZoomButton {...zoom} />}
        </div>
      </div>
      <div class="side">
        <section
          id={formId}
          class={`card ${hasMenu && (isFormFolded || !hasForm) ? 'folded' : ''}`}
          aria-label={GAME_TEXT.yourMove}
        >
          {result && (
            <FinalScores verdict={ending} events={moves} players={players}>
              {props.afterwards}
            </FinalScores>
          )}
          {hasForm && (
            <MoveForm
              form={shownForm(draft.form)}
              isActive={isActive}
              onEdit={(change) => setDraft(editForm(draft, change))}
              onSubmit={submit}
              canExchange={swap.most > 0}
              onExchange={startExchange}
            />
          )}
          {!hasMenu && <div class="links">{tools}</div>}
        </section>
        {isSmall && props.underBoard}
        {viewer !== null && !result && <Unseen counts={unseenIn(surface.edition, view)} />}
        <History events={moves} players={players} isLastInDoubt={view.canChallenge} />
      </div>
      {isActive && dialog === 'skip' && (
        <Confirm question={GAME_TEXT.skipYourTurn} yes={GAME_TEXT.skipTurn} onYes={pass} onClose={closeDialog}>
          {stallWarning(view, 'pass')}
        </Confirm>
      )}
      {isActive && view.canChallenge && dialog === 'challenge' && (
        <Confirm
          question={GAME_TEXT.confirmChallenge({ word: challenged })}
          yes={GAME_TEXT.challenge}
          onYes={challenge}
          onClose={closeDialog}
        >
          {rule !== 'void' && rule !== 'single' && CHALLENGE_COSTS[rule]}
        </Confirm>
      )}
      {!result && dialog === 'resign' && (
        <ResignDialog
          view={view}
          people={people}
          warning={props.resignWarning}
          onResign={(seat) => act({ resign: true }, seat)}
          onClose={closeDialog}
        />
      )}
      {isActive && dialog === 'exchange' && (
        <ExchangeDialog
          rack={rack}
          swap={swap}
          warning={stallWarning(view, 'exchange')}
          onExchange={(exchange) => act({ move: { exchange } })}
          onClose={closeDialog}
        />
      )}
      {controls.nameBlank && <BlankDialog onPick={controls.nameBlank} />}
    </div>
  );
}
