import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../board/move';
import { lastPlayIn } from '../../game/turn';
import { describeEvent } from '../../records/describe';
import { plural } from '../../support/errors';
import { History, Outcome, Unseen } from '../board-game/panels';
import { StatusLine, useVerdict } from '../board-game/status';
import { engine } from '../engine/client';
import type { ScoresAction, ScoresView } from '../engine/scorekeeper';
import { BoardView } from '../parts/board';
import { download } from '../parts/download';
import { InEdition, useEdition } from '../parts/edition';
import { Banner, Waiting } from '../parts/messages';
import { PictureButton } from '../parts/picture-button';
import { WordJudge } from '../parts/word-judge';
import { linkTo } from '../routes';
import { useSaved, type Saved } from '../use-saved';
import { ChallengeDialog, CountDialog, FinishDialog } from './dialogs';
import { emptyEntry, entryFor, newLettersOf, placementOf, type Entry } from './entry';
import { entryControls } from './entry-controls';
import { EntryForm, RackField } from './entry-form';

const OPENING = 'Tap the square where a word starts, again for down, and type it.';

function Totals({ view: { players, turn, result } }: { view: ScoresView }): JSX.Element {
  return (
    <section class="scores" aria-label="Scores">
      {players.map(({ name, score }, seat) => (
        <div
          class={`card player ${(result ? result.winners.includes(seat) : seat === turn) ? 'to-move' : ''}`}
          aria-current={!result && seat === turn}
          key={seat}
        >
          <span class="name">{name}</span>
          <strong class="score">{score}</strong>
        </div>
      ))}
    </section>
  );
}

function Sheet({
  id,
  view,
  problem,
  setProblem,
  banner,
  change,
  redo,
}: Saved<ScoresView> & { id: string; view: ScoresView }): JSX.Element {
  const edition = useEdition();
  const { save, players, events, result } = view;
  // An entry belongs to the scores that it was begun on.
  const [typed, setTyped] = useState({ save, entry: emptyEntry(edition) });
  const [dialog, setDialog] = useState<{ save: string; name: 'exchange' | 'challenge' | 'finish' } | null>(null);
  const entry = typed.save === save ? typed.entry : emptyEntry(edition);
  const { corrects } = entry;
  const rack = entry.rack.replace(/[\s,]/g, '');
  const grid = (corrects !== null && view.gridsBefore[corrects]) || view.grid;
  const letters = newLettersOf(edition, grid, entry);
  const placement = placementOf(edition, grid, entry);
  const isOpen = !result || corrects !== null;

  const edit = (changes: Partial<Entry>): void => {
    setProblem('');
    setTyped({ save, entry: { ...entry, ...changes } });
  };
  const act = async (action: ScoresAction): Promise<void> => {
    const isDone = await change(() => engine('enter', save, action), action === 'undo');
    if (isDone) setTyped({ save: '', entry });
    if (isDone || dialog?.name !== 'finish') setDialog(null);
  };
  const enterMove = (move: Move | string): Promise<void> => act({ move, rack, corrects });
  const submit = (): void =>
    placement ? void enterMove(placement) : setProblem('Type the word first, or choose Pass.');
  const open = (name: NonNullable<typeof dialog>['name']): void => {
    setProblem('');
    setDialog({ save, name });
  };
  const startCorrecting = (event: number): void => {
    edit(entryFor(edition, events[event], event));
    scrollTo(0, 0);
  };

  const verdict = useVerdict(placement, (move) => engine('checkEntry', save, { move, rack, corrects }), [
    save,
    rack,
    corrects,
  ]);
  const wrong = corrects === null ? null : events[corrects];
  const news = wrong
    ? `Enter ${players[wrong.player].name}'s move in place of ${describeEvent(wrong)}.`
    : view.news || OPENING;
  const shown = dialog?.save === save ? dialog.name : null;
  const close = (): void => setDialog(null);
  return (
    <div class="table">
      <h1 class="visually-hidden">Keep score</h1>
      <Banner text={banner} />
      <Totals view={view} />
      <div class="play-area">
        <BoardView
          grid={grid}
          lastPlay={wrong ? undefined : view.lastPlay}
          pending={letters}
          controls={isOpen ? entryControls(edition, entry, edit, submit) : undefined}
        />
      </div>
      <div class="side">
        <section class="card" aria-label="The next entry">
          {isOpen ? (
            <EntryForm entry={entry} letters={letters} edit={edit} onSubmit={submit} />
          ) : (
            <Outcome verdict={view.verdict} events={events} players={players}>
              <a class="button primary" href={linkTo('study', id, 'scores')}>
                Review the game
              </a>
              <a class="button" href={linkTo('scores')}>
                New game
              </a>
            </Outcome>
          )}
          <div class={isOpen || problem ? '' : 'visually-hidden'}>
            <StatusLine problem={problem} verdict={verdict} news={isOpen ? news : view.verdict} />
          </div>
          {isOpen && (
            <div class="buttons turns">
              <button onClick={() => enterMove({ pass: true })}>Pass</button>
              <button onClick={() => open('exchange')}>Exchange</button>
              {wrong ? (
                <button onClick={() => edit(emptyEntry(edition))}>Cancel</button>
              ) : (
                <button disabled={!view.canChallenge} onClick={() => open('challenge')}>
                  Challenge
                </button>
              )}
            </div>
          )}
          {isOpen && <RackField entry={entry} edit={edit} />}
          <div class="links">
            <button class="quiet" disabled={events.length === 0 && !result} onClick={() => act('undo')}>
              Undo
            </button>
            {redo && (
              <button class="quiet" onClick={redo}>
                Redo
              </button>
            )}
            <button
              class="quiet"
              onClick={() =>
                engine('exportScores', save).then(
                  (gcg) => download(`game-${id}.gcg`, gcg),
                  (error: Error) => setProblem(error.message),
                )
              }
            >
              Download GCG
            </button>
            <PictureButton grid={view.grid} lastPlay={lastPlayIn(events)} />
            <button class="quiet" hidden={result !== null} onClick={() => open('finish')}>
              Finish
            </button>
          </div>
        </section>
        <History
          events={events}
          players={players}
          onCorrect={(event) => view.gridsBefore[event] && (() => startCorrecting(event))}
        />
        <Unseen counts={view.unseen} note={`The bag should hold ${plural(view.bagSize, 'tile')}.`} />
        {view.list !== null && <WordJudge inList={{ edition: view.edition, list: view.list }} />}
      </div>
      {shown === 'exchange' && <CountDialog onAnswer={(count) => enterMove(`-${count}`)} onClose={close} />}
      {shown === 'challenge' && <ChallengeDialog view={view} onAnswer={(upheld) => act({ upheld })} onClose={close} />}
      {shown === 'finish' && (
        <FinishDialog view={view} problem={problem} onAnswer={(leftovers) => act({ leftovers })} onClose={close} />
      )}
    </div>
  );
}

export function KeepScreen({ id }: { id: string }): JSX.Element {
  const saved = useSaved('scores', id, (save) => engine('openScores', save));
  if (!saved.view) return <Waiting problem={saved.problem} />;
  return (
    <InEdition choice={saved.view.edition}>
      <Sheet {...saved} id={id} view={saved.view} />
    </InEdition>
  );
}
