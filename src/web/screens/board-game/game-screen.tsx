// The board game's screen, the same for a game in this browser and for one on a server.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lettersOf, type Placement } from '../../../board/move';
import type { Hint } from '../../../computer/hint';
import { withoutBrackets } from '../../../editions/alphabet';
import { lastPlayIn } from '../../../game/events';
import { hasStalled, mostToExchange } from '../../../game/rules/rules';
import { COSTS_IN_VAIN } from '../../../messages/moves';
import { COMMON_TEXT } from '../../../messages/page/common';
import { GAME_TEXT } from '../../../messages/page/game';
import { describeMove, describeResult, stallWarning } from '../../../records/describe';
import type { HostedAction } from '../../../session/hosting';
import { focusBoard } from '../../app/focus';
import { BoardView } from '../../parts/board';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { useEdition } from '../../parts/edition';
import { Banner } from '../../parts/notices';
import { BlankDialog, ExchangeDialog, ResignDialog } from './dialogs';
import { editForm, layPlay, placementOf } from './draft';
import { MoveForm } from './move-form';
import { FinalScores, GameScoreboard, History, Unseen, unseenIn, type GameScoreboardProps } from './panels';
import { RackView } from './rack';
import { StatusLine, useVerdict, type Checked } from './status';
import { useDraft } from './use-draft';

type DialogName = 'skip' | 'exchange' | 'resign';

export interface GameScreenProps extends GameScoreboardProps {
  id: string;
  /** The seats played from this screen, which may resign. */
  people: readonly number[];
  news: string;
  banner: string;
  problem: string;
  setProblem: (problem: string) => void;
  /** By default the seat is the one to move. A server goes by the sender's. */
  act: (action: HostedAction, seat?: number) => unknown;
  check: (placement: Placement) => Promise<Checked>;
  hint?: () => Promise<Hint>;
  underBoard?: ComponentChildren;
  /** Quiet buttons, beside Hint and Resign. */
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

  const submit = (): void => {
    if (placement === null && awaitsAcceptance) setProblem(GAME_TEXT.acceptOrChallenge);
    else if (placement === null) setDialog('skip');
    else if (typeof placement === 'string') setProblem(placement);
    else act({ move: placement });
  };
  // The draft outlasts the others' turns, so a rack stays as its owner arranged it.
  const turnKey = [id, viewer, moves.findLastIndex(({ player }) => player === viewer), ...rack].join();
  const controls = useDraft({ turnKey, surface, rack, isActive, onEnter: submit, onProblem: setProblem });
  const { draft, setDraft } = controls;
  const placement = isActive ? placementOf(draft, surface) : null;
  const typed = placement && typeof placement !== 'string' && !/[.(]/.test(placement.word) ? lettersOf(placement) : [];

  // On a phone the refusal may be off screen, above the form's button.
  useLayoutEffect(
    () => void (problem && document.querySelector('.report')?.scrollIntoView({ block: 'nearest' })),
    [problem],
  );
  const verdict = useVerdict(placement, props.check, [moves.length, turnKey]);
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
  const startExchange = (): void => {
    if (mostToExchange(view.bagSize, rules) > 0) setDialog('exchange');
    // Send an exchange anyway, so that its refusal gives the reason.
    else act({ move: { exchange: surface.edition.alphabet.join([rack[0]]) } });
  };

  return (
    <div class="table game">
      <h1 class="visually-hidden">{GAME_TEXT.boardGame}</h1>
      <Banner text={props.banner} />
      <GameScoreboard {...props} />
      <div class="play-area">
        <BoardView
          grid={grid}
          lastPlay={lastPlay}
          pending={result ? [] : draft.laid.length > 0 ? draft.laid : typed}
          controls={result || people.length === 0 ? undefined : controls.board}
        />
        {viewer !== null && !result && (
          <RackView owner={names[viewer]} rack={rack} controls={controls} onPlay={submit} />
        )}
        {props.underBoard}
      </div>
      <div class={result && !problem ? 'visually-hidden' : 'report'}>
        <StatusLine
          problem={problem}
          verdict={verdict}
          news={ending || props.news || (isActive ? GAME_TEXT.opening : GAME_TEXT.begins({ name: names[turn] }))}
        />
        {isActive && view.canChallenge && (
          <div class="buttons turns">
            {awaitsAcceptance && (
              <Button look="primary" label={GAME_TEXT.accept} onClick={() => act({ move: { pass: true } })} />
            )}
            <button
              title={GAME_TEXT.inVain({ cost: COSTS_IN_VAIN[rules.challenge ?? 'void'] })}
              onClick={() => act({ challenge: true })}
            >
              {GAME_TEXT.challengeWord({ word: withoutBrackets(lastPlay?.word ?? '') })}
            </button>
          </div>
        )}
      </div>
      <div class="side">
        <section class="card" aria-label={GAME_TEXT.yourMove}>
          {result ? (
            <FinalScores verdict={ending} events={moves} players={players}>
              {props.afterwards}
            </FinalScores>
          ) : awaitsAcceptance || people.length === 0 ? null : (
            <MoveForm
              form={draft.form}
              isActive={isActive}
              onEdit={(change) => setDraft(editForm(draft, change))}
              onSubmit={submit}
              onExchange={startExchange}
            />
          )}
          <div class="links">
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
          </div>
        </section>
        {viewer !== null && !result && <Unseen counts={unseenIn(surface.edition, view)} />}
        <History events={moves} players={players} isLastInDoubt={view.canChallenge} />
      </div>
      {isActive && dialog === 'skip' && (
        <Confirm
          question={GAME_TEXT.skipYourTurn}
          yes={GAME_TEXT.skipTurn}
          onYes={() => act({ move: { pass: true } })}
          onClose={closeDialog}
        >
          {stallWarning(view)}
        </Confirm>
      )}
      {!result && dialog === 'resign' && (
        <ResignDialog
          view={view}
          people={people}
          onResign={(seat) => act({ resign: true }, seat)}
          onClose={closeDialog}
        />
      )}
      {isActive && dialog === 'exchange' && (
        <ExchangeDialog
          rack={rack}
          warning={stallWarning(view)}
          onExchange={(exchange) => act({ move: { exchange } })}
          onClose={closeDialog}
        />
      )}
      {controls.nameBlank && <BlankDialog onPick={controls.nameBlank} />}
    </div>
  );
}
