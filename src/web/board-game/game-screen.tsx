import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lettersOf } from '../../board/move';
import { sightOf } from '../../session/privacy';
import { describeMove } from '../../records/describe';
import type { GameView } from '../engine/board-game';
import { engine } from '../engine/client';
import { BoardView } from '../parts/board';
import { InEdition, useEdition } from '../parts/edition';
import { Confirm } from '../parts/dialog';
import { Banner, Waiting } from '../parts/messages';
import { editForm, layPlay, placementOf } from './draft';
import { MoveForm } from './move-form';
import { History, Outcome, Scoreboard, Unseen } from './panels';
import { RackView } from './rack';
import { Status } from './status';
import { BlankDialog, ExchangeDialog } from './tile-dialogs';
import { useDraft } from './use-draft';
import { useGame, type OpenGame } from './use-game';

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Table({ id, view, problem, setProblem, banner, act }: OpenGame & { id: string; view: GameView }): JSX.Element {
  const { grid, players, turn, history, result } = view;
  const [dialog, setDialog] = useState<'skip' | 'exchange' | 'resign' | null>(null);
  const [uncoveredAt, setUncoveredAt] = useState('');
  const seating = { privacy: view.racks, computers: players.map(({ level }) => level), turn, isOver: result !== null };
  const sight = sightOf(seating, uncoveredAt === view.save);
  const { viewer, waitingFor } = sight;
  const surface = { edition: useEdition(), grid };
  const isActive = viewer === turn;
  const rack = viewer === null ? [] : players[viewer].rack;
  const fail = (error: Error): void => setProblem(error.message);
  const closeDialog = (): void => setDialog(null);

  const submit = (): void => {
    if (placement === null) setDialog('skip');
    else if (typeof placement === 'string') setProblem(placement);
    else void act(placement);
  };
  // The draft outlasts the computer's turn, so a rack stays as its owner arranged it.
  const turnKey = [id, viewer, history.findLastIndex(({ player }) => player === viewer), ...rack].join();
  const controls = useDraft({ turnKey, surface, rack, isActive, onEnter: submit, onProblem: setProblem });
  const { draft, setDraft } = controls;
  const placement = isActive ? placementOf(draft, surface) : null;
  const typed = placement && typeof placement !== 'string' && !/[.(]/.test(placement.word) ? lettersOf(placement) : [];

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
      <Scoreboard view={view} sight={sight} />
      <div class="play-area">
        <BoardView
          grid={grid}
          lastPlay={history.findLast((past) => past.type === 'play')?.play}
          pending={draft.laid.length > 0 ? draft.laid : typed}
          controls={result ? undefined : controls.board}
        />
        {viewer !== null && <RackView owner={players[viewer].name} rack={rack} controls={controls} onPlay={submit} />}
        {waitingFor !== null && (
          <button class="primary large" onClick={() => setUncoveredAt(view.save)}>
            Show {players[waitingFor].name}'s tiles
          </button>
        )}
      </div>
      <div class="side">
        <section class="card" aria-label="Your move">
          <div class={result && !problem ? 'visually-hidden' : ''}>
            <Status view={view} placement={placement} problem={problem} />
          </div>
          {result ? (
            <Outcome view={view} id={id} />
          ) : (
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
            <button class="quiet" onClick={() => downloadRecord()}>
              Download GCG
            </button>
            {result?.reason === 'went-out' && view.rules.goingOut !== 'double' && (
              <button class="quiet" title="With the leftover tiles doubled" onClick={() => downloadRecord('double')}>
                GCG for MAGPIE
              </button>
            )}
            <button class="quiet" hidden={result !== null} disabled={!isActive} onClick={() => setDialog('resign')}>
              Resign
            </button>
          </div>
        </section>
        {viewer !== null && <Unseen counts={players[viewer].unseen} />}
        <History view={view} sight={sight} />
      </div>
      {isActive && dialog === 'skip' && (
        <Confirm question="Skip your turn?" yes="Skip turn" onYes={() => act({ pass: true })} onClose={closeDialog} />
      )}
      {isActive && dialog === 'resign' && (
        <Confirm question="Give up this game?" yes="Give up" onYes={() => act('resign')} onClose={closeDialog} />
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
