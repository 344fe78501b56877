// The board game's screen, the same for a game in this browser and for one on a server.
import { say } from '../../../messages/message';
import { COSTS_IN_VAIN } from '../../../messages/moves';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lettersOf, type Move, type Placement } from '../../../board/move';
import { withoutBrackets } from '../../../editions/alphabet';
import type { Hint } from '../../../computer/hint';
import { hasStalled, mostToExchange } from '../../../game/rules/rules';
import { lastPlayIn } from '../../../game/events';
import type { GameView } from '../../../game/play/view';
import { describeMove, describeResult, stallWarning } from '../../../records/describe';
import { focusBoard } from '../../app/focus';
import { BoardView } from '../../parts/board';
import { Confirm } from '../../parts/dialog';
import { useEdition } from '../../parts/edition';
import { Banner } from '../../parts/notices';
import { editForm, layPlay, placementOf } from './draft';
import { MoveForm } from './move-form';
import { History, Outcome, Scoreboard, Unseen, unseenIn } from './panels';
import { RackView } from './rack';
import { ResignDialog } from './resign-dialog';
import { StatusLine, useVerdict, type Checked } from './status';
import { BlankDialog, ExchangeDialog } from './tile-dialogs';
import { useDraft } from './use-draft';

const OPENING = 'Drag your tiles to the board, or choose a square and type.';

type DialogName = 'skip' | 'exchange' | 'resign';

export type TableAction = Move | { resign: number } | 'challenge';

export interface GameScreenProps {
  id: string;
  /** Its `player` is whoever has their tiles in front of the screen. */
  view: GameView;
  /** When the view's clocks were read. */
  shownAt: number;
  levels: readonly (string | null)[];
  /** Each seat's tiles, or null for those that are face down. */
  faceUp: readonly (readonly string[] | null)[];
  /** The seats that can be given up from here. */
  people: readonly number[];
  news: string;
  banner: string;
  problem: string;
  setProblem: (problem: string) => void;
  act: (action: TableAction) => unknown;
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
  const stage = [moves.length, turn, viewer].join();
  const [opened, setOpened] = useState<{ name: DialogName; stage: string } | null>(null);
  useLayoutEffect(() => setOpened(null), [stage]);
  const dialog = opened?.stage === stage ? opened.name : null;
  const setDialog = (name: DialogName | null): void => setOpened(name && { name, stage });
  const surface = { edition: useEdition(), grid };
  const isActive = viewer === turn && !result;
  const awaitsAcceptance = !result && (players.some(({ tileCount }) => tileCount === 0) || hasStalled(view, rules));
  const rack = view.rack ?? [];
  const lastPlay = lastPlayIn(moves);
  const names = players.map(({ name }) => name);
  const ending = describeResult({ result, events: moves }, names);
  const closeDialog = (): void => setDialog(null);

  const submit = (): void => {
    if (placement === null && awaitsAcceptance) setProblem('Accept the last play, or challenge it.');
    else if (placement === null) setDialog('skip');
    else if (typeof placement === 'string') setProblem(placement);
    else act(placement);
  };
  // The draft outlasts the others' turns, so a rack stays as its owner arranged it.
  const turnKey = [id, viewer, moves.findLastIndex(({ player }) => player === viewer), ...rack].join();
  const controls = useDraft({ turnKey, surface, rack, isActive, onEnter: submit, onProblem: setProblem });
  const { draft, setDraft } = controls;
  const placement = isActive ? placementOf(draft, surface) : null;
  const typed = placement && typeof placement !== 'string' && !/[.(]/.test(placement.word) ? lettersOf(placement) : [];

  // On a phone the form's own button is below the reason for a refusal.
  useLayoutEffect(
    () => void (problem && document.querySelector('.report')?.scrollIntoView({ block: 'nearest' })),
    [problem],
  );
  const verdict = useVerdict(placement, props.check, [moves.length, turnKey]);
  const latestStage = useRef(stage);
  latestStage.current = stage;
  const showHint = (move: Hint): void => {
    // A hint that comes late would show the next player these tiles.
    if (latestStage.current !== stage) return;
    if (move === 'challenge') setProblem('Try this: challenge the last play.');
    else if ('word' in move) setDraft(layPlay(draft, surface, rack, move));
    else setProblem(`The best move is no word. Try this: ${describeMove(move)}.`);
    focusBoard();
    scrollTo(0, 0);
  };
  const startExchange = (): void => {
    if (mostToExchange(view.bagSize, rules) > 0) setDialog('exchange');
    // The referee says why not.
    else act({ exchange: surface.edition.alphabet.join([rack[0]]) });
  };

  return (
    <div class="table game">
      <h1 class="visually-hidden">Board game</h1>
      <Banner text={props.banner} />
      <Scoreboard view={view} levels={props.levels} faceUp={props.faceUp} shownAt={props.shownAt} />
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
          news={ending || props.news || (isActive ? OPENING : `${names[turn]} begins.`)}
        />
        {isActive && view.canChallenge && (
          <div class="buttons turns">
            {awaitsAcceptance && (
              <button class="primary" onClick={() => act({ pass: true })}>
                Accept
              </button>
            )}
            <button
              title={`In vain, ${say(COSTS_IN_VAIN[rules.challenge ?? 'void'])}`}
              onClick={() => act('challenge')}
            >
              Challenge {lastPlay && withoutBrackets(lastPlay.word)}
            </button>
          </div>
        )}
      </div>
      <div class="side">
        <section class="card" aria-label="Your move">
          {result ? (
            <Outcome verdict={ending} events={moves} players={players}>
              {props.afterwards}
            </Outcome>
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
              <button
                class="quiet"
                disabled={!isActive}
                onClick={() => hint().then(showHint, (error: Error) => setProblem(error.message))}
              >
                Hint
              </button>
            )}
            {props.tools}
            {people.length > 0 && !result && (
              <button class="quiet" onClick={() => setDialog('resign')}>
                Resign
              </button>
            )}
          </div>
        </section>
        {viewer !== null && !result && <Unseen counts={unseenIn(surface.edition, view)} />}
        <History events={moves} players={players} isLastInDoubt={view.canChallenge} />
      </div>
      {isActive && dialog === 'skip' && (
        <Confirm question="Skip your turn?" yes="Skip turn" onYes={() => act({ pass: true })} onClose={closeDialog}>
          {stallWarning(view)}
        </Confirm>
      )}
      {!result && dialog === 'resign' && (
        <ResignDialog view={view} people={people} onResign={(resign) => act({ resign })} onClose={closeDialog} />
      )}
      {isActive && dialog === 'exchange' && (
        <ExchangeDialog
          rack={rack}
          warning={stallWarning(view)}
          onExchange={(exchange) => act({ exchange })}
          onClose={closeDialog}
        />
      )}
      {controls.nameBlank && <BlankDialog onPick={controls.nameBlank} />}
    </div>
  );
}
