import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../../board/move';
import { isMove } from '../../../game/rules/public-state';
import { lastPlayIn } from '../../../game/events';
import { describeEvent } from '../../../records/describe';
import { firstOutOfOrder } from '../../../records/describe-scores';
import { plural } from '../../../support/errors';
import { History, Outcome, Unseen } from '../board-game/panels';
import { StatusLine, useVerdict } from '../board-game/status';
import { engine } from '../../client/engine';
import type { ScoresAction, ScoresView } from '../../worker/scorekeeper';
import { BoardView } from '../../parts/board';
import { download } from '../../parts/download';
import { InEdition, useEdition } from '../../parts/edition';
import { Banner, Waiting } from '../../parts/notices';
import { PictureButton } from '../../parts/picture-button';
import { WordJudge } from '../../parts/word-judge';
import { linkTo } from '../../app/routes';
import { useSaved, type Saved } from '../../client/local/use-saved';
import { ChallengeDialog, CountDialog, FinishDialog, PenaltyDialog, RemoveDialog } from './dialogs';
import { emptyEntry, entryFor, newLettersOf, placementOf, withRackBlanks, type Entry } from './entry';
import { entryControls } from './entry-controls';
import { EntryForm, RackField } from './entry-form';
import { PlayerChoice } from './player-choice';

const OPENING = 'Tap the square where a word starts, again for down, and type it.';

/** `event` is the earlier one that it is about. */
interface OpenDialog {
  save: string;
  name: 'exchange' | 'challenge' | 'penalty' | 'finish' | 'remove';
  event?: number;
}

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
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const entry = typed.save === save ? typed.entry : emptyEntry(edition);
  const { mends, player = view.turn } = entry;
  const rack = entry.hasOldRack ? undefined : entry.rack;
  const grid = (mends && view.entered[mends.event]?.gridBefore) || view.grid;
  const letters = newLettersOf(edition, grid, withRackBlanks(edition, grid, entry));
  const placement = placementOf(edition, grid, entry);
  const isOpen = !result || mends !== null;
  const names = players.map(({ name }) => name);
  const stray = firstOutOfOrder(events, names);

  const edit = (changes: Partial<Entry>): void => {
    setProblem('');
    setTyped({ save, entry: { ...entry, ...changes } });
  };
  const act = async (action: ScoresAction): Promise<void> => {
    const isDone = await change(() => engine('enter', save, action), action === 'undo');
    if (isDone) setTyped({ save: '', entry });
    // The other dialogs show a refusal themselves.
    if (isDone || dialog?.name === 'exchange') setDialog(null);
  };
  const enterMove = (move: Move | string): Promise<void> => act({ move, rack, player, mends });
  const submit = (): void => {
    if (placement) void enterMove(placement);
    else if (mends?.kind === 'correct' && player !== events[mends.event].player)
      void act({ reassign: mends.event, player, onward: false });
    else setProblem('Type the word first, or choose Pass.');
  };
  const open = (name: OpenDialog['name'], event?: number): void => {
    setProblem('');
    setDialog({ save, name, event });
  };
  const startInserting = (event: number): void => {
    const last = events.slice(0, event).findLast(isMove);
    const next = last ? (last.player + 1) % players.length : 0;
    edit({ ...emptyEntry(edition), player: next, mends: { kind: 'insert', event } });
  };
  /** What Edit does beside an event. A lost turn is mended through the play that was challenged. */
  const editorOf = (event: number): (() => void) | null => {
    const { type } = events[event];
    if (type === 'penalty' || type === 'settle') return () => open('remove', event);
    if (type === 'withdrawal' || type === 'bonus') return () => open('challenge', event - 1);
    if (!view.entered[event]) return null;
    return () => {
      edit(entryFor(edition, events[event], event));
      scrollTo(0, 0);
    };
  };

  const verdict = useVerdict(placement, (move) => engine('checkEntry', save, { move, rack, player, mends }), [
    save,
    rack,
    player,
    mends,
  ]);
  const wrong = mends && events[mends.event];
  const news = wrong
    ? `Enter ${names[player]}'s move ${mends.kind === 'insert' ? 'before' : 'in place of'} ${describeEvent(wrong)}.`
    : view.news || OPENING;
  const shown = dialog?.save === save ? dialog : null;
  const close = (): void => {
    setDialog(null);
    setProblem('');
  };
  const dialogProps = { view, problem, act, onClose: close };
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
            <StatusLine problem={shown ? '' : problem} verdict={verdict} news={isOpen ? news : view.verdict} />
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
          {mends?.kind === 'correct' && (
            <div class="buttons turns mending">
              <button onClick={() => startInserting(mends.event)}>Insert before</button>
              <button onClick={() => act({ remove: mends.event })}>Remove</button>
              {wrong?.type === 'play' && <button onClick={() => open('challenge', mends.event)}>Challenge</button>}
            </div>
          )}
          {isOpen && (
            <div class="mover">
              <PlayerChoice
                label="Whose turn"
                players={players}
                value={player}
                onChange={(seat) => edit({ player: seat })}
              />
              <RackField entry={entry} edit={edit} />
            </div>
          )}
          <div class="links">
            <button class="quiet" disabled={!view.canUndo} onClick={() => act('undo')}>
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
            <button class="quiet" onClick={() => open('penalty')}>
              Penalty
            </button>
            <button class="quiet" hidden={result !== null} onClick={() => open('finish')}>
              Finish
            </button>
          </div>
        </section>
        {stray && (
          <section class="card out-of-order" aria-label="The order of turns">
            <p>{stray.message}</p>
            <button onClick={() => act({ reassign: stray.event, player: stray.expected, onward: true })}>
              Put it and the later turns in order
            </button>
          </section>
        )}
        <History events={events} players={players} onCorrect={editorOf} />
        <Unseen counts={view.unseen} note={`The bag should hold ${plural(view.bagSize, 'tile')}.`} />
        {view.list !== null && <WordJudge inList={{ edition: view.edition, list: view.list }} />}
      </div>
      {shown?.name === 'exchange' && <CountDialog onAnswer={(count) => enterMove(`-${count}`)} onClose={close} />}
      {shown?.name === 'challenge' && <ChallengeDialog {...dialogProps} earlier={shown.event} />}
      {shown?.name === 'penalty' && <PenaltyDialog {...dialogProps} />}
      {shown?.name === 'finish' && <FinishDialog {...dialogProps} />}
      {shown?.name === 'remove' && <RemoveDialog {...dialogProps} event={shown.event ?? 0} />}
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
