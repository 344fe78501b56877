import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lettersOf } from '../../board/move';
import { withoutBrackets } from '../../editions/alphabet';
import { peopleAt, sightOf } from '../../session/privacy';
import { COSTS_IN_VAIN, describeMove } from '../../records/describe';
import type { GameView } from '../engine/board-game';
import { engine } from '../engine/client';
import { BoardView } from '../parts/board';
import { InEdition, useEdition } from '../parts/edition';
import { Confirm } from '../parts/dialog';
import { download } from '../parts/download';
import { linkTo } from '../routes';
import { Banner, Waiting } from '../parts/messages';
import { editForm, layPlay, placementOf } from './draft';
import { MoveForm } from './move-form';
import { History, Outcome, Scoreboard, Unseen } from './panels';
import { RackView } from './rack';
import { ResignDialog } from './resign-dialog';
import { StatusLine, useVerdict } from './status';
import { BlankDialog, ExchangeDialog } from './tile-dialogs';
import { useDraft } from './use-draft';
import { useGame, type OpenGame } from './use-game';

const OPENING = 'Drag your tiles to the board, or choose a square and type.';

function Table({
  id,
  view,
  problem,
  setProblem,
  banner,
  act,
  shownAt,
}: OpenGame & { id: string; view: GameView }): JSX.Element {
  const { grid, players, turn, events, result, isPaused, isGoingOut } = view;
  const [dialog, setDialog] = useState<'skip' | 'exchange' | 'resign' | null>(null);
  const [uncoveredAt, setUncoveredAt] = useState('');
  const seating = { privacy: view.racks, computers: players.map(({ level }) => level), turn, isOver: result !== null };
  const sight = sightOf(seating, uncoveredAt === view.save);
  // Nobody gets to think for free.
  const { viewer, waitingFor } = isPaused ? { viewer: null, waitingFor: null } : sight;
  const people = peopleAt(seating);
  const surface = { edition: useEdition(), grid };
  const isActive = viewer === turn;
  const rack = viewer === null ? [] : players[viewer].rack;
  const fail = (error: Error): void => setProblem(error.message);
  const closeDialog = (): void => setDialog(null);

  const submit = (): void => {
    if (placement === null && isGoingOut) setProblem('Accept the last play, or challenge it.');
    else if (placement === null) setDialog('skip');
    else if (typeof placement === 'string') setProblem(placement);
    else void act(placement);
  };
  // The draft outlasts the computer's turn, so a rack stays as its owner arranged it.
  const turnKey = [id, viewer, events.findLastIndex(({ player }) => player === viewer), ...rack].join();
  const controls = useDraft({ turnKey, surface, rack, isActive, onEnter: submit, onProblem: setProblem });
  const { draft, setDraft } = controls;
  const placement = isActive ? placementOf(draft, surface) : null;
  const typed = placement && typeof placement !== 'string' && !/[.(]/.test(placement.word) ? lettersOf(placement) : [];

  const verdict = useVerdict(placement, (move) => engine('checkMove', view.save, move), [view.save]);
  const showHint = async (): Promise<void> => {
    const move = await engine('hint', view.save);
    if ('word' in move) setDraft(layPlay(draft, surface, rack, move));
    else setProblem(`The best move is no word. Try this: ${describeMove(move)}.`);
  };
  const downloadRecord = (goingOut?: 'double'): Promise<void> =>
    engine('exportGame', view.save, { goingOut }).then((gcg) => download(`game-${id}.gcg`, gcg), fail);
  const startExchange = (): void => {
    if (view.mostToExchange > 0) setDialog('exchange');
    // The engine says why not.
    else void act({ exchange: surface.edition.alphabet.join([rack[0]]) });
  };

  return (
    <div class="table">
      <h1 class="visually-hidden">Board game</h1>
      <Banner text={banner} />
      <Scoreboard view={view} sight={sight} shownAt={shownAt} />
      <div class="play-area">
        <BoardView
          grid={grid}
          lastPlay={view.lastPlay}
          pending={draft.laid.length > 0 ? draft.laid : typed}
          controls={result ? undefined : controls.board}
        />
        {viewer !== null && <RackView owner={players[viewer].name} rack={rack} controls={controls} onPlay={submit} />}
        {isPaused && (
          <button class="primary large" onClick={() => act('resume')}>
            Start the clocks again
          </button>
        )}
        {waitingFor !== null && (
          <button class="primary large" onClick={() => setUncoveredAt(view.save)}>
            Show {players[waitingFor].name}'s tiles
          </button>
        )}
      </div>
      <div class="side">
        <section class="card" aria-label="Your move">
          <div class={result && !problem ? 'visually-hidden' : ''}>
            <StatusLine problem={problem} verdict={verdict} news={view.verdict || view.news || OPENING} />
          </div>
          {isActive && view.canChallenge && (
            <div class="buttons turns">
              {isGoingOut && (
                <button class="primary" onClick={() => act({ pass: true })}>
                  Accept
                </button>
              )}
              <button
                title={`In vain, ${COSTS_IN_VAIN[view.rules.challenge ?? 'void']}`}
                onClick={() => act('challenge')}
              >
                Challenge {view.lastPlay && withoutBrackets(view.lastPlay.word)}
              </button>
            </div>
          )}
          {result ? (
            <Outcome view={view} review={linkTo('study', id)} again={linkTo('game')} />
          ) : isGoingOut ? null : (
            <MoveForm
              form={draft.form}
              isActive={isActive}
              onEdit={(change) => setDraft(editForm(draft, change))}
              onSubmit={submit}
              onExchange={startExchange}
            />
          )}
          <div class="links">
            <button class="quiet" hidden={result !== null} disabled={!isActive} onClick={() => showHint().catch(fail)}>
              Hint
            </button>
            <button class="quiet" disabled={!view.canUndo} onClick={() => act('undo')}>
              Undo
            </button>
            {view.clocks?.isRunning && (
              <button class="quiet" onClick={() => act('pause')}>
                Pause
              </button>
            )}
            <button class="quiet" onClick={() => downloadRecord()}>
              Download GCG
            </button>
            {result?.reason === 'went-out' && view.rules.goingOut !== 'double' && (
              <button class="quiet" title="With the leftover tiles doubled" onClick={() => downloadRecord('double')}>
                GCG for MAGPIE
              </button>
            )}
            <button
              class="quiet"
              hidden={result !== null}
              disabled={people.length === 0}
              onClick={() => setDialog('resign')}
            >
              Resign
            </button>
          </div>
        </section>
        {viewer !== null && <Unseen counts={players[viewer].unseen} />}
        <History events={events} players={players} isPrivate={!sight.seesAll} isLastInDoubt={view.canChallenge} />
      </div>
      {isActive && dialog === 'skip' && (
        <Confirm question="Skip your turn?" yes="Skip turn" onYes={() => act({ pass: true })} onClose={closeDialog} />
      )}
      {!result && dialog === 'resign' && (
        <ResignDialog view={view} people={people} onResign={(resign) => act({ resign })} onClose={closeDialog} />
      )}
      {isActive && dialog === 'exchange' && (
        <ExchangeDialog rack={rack} onExchange={(exchange) => act({ exchange })} onClose={closeDialog} />
      )}
      {controls.nameBlank && <BlankDialog onPick={controls.nameBlank} />}
    </div>
  );
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const game = useGame(id);
  if (!game.view) return <Waiting problem={game.problem} />;
  return (
    <InEdition choice={game.view.edition}>
      <Table {...game} id={id} view={game.view} />
    </InEdition>
  );
}
