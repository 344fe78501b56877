import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../../board/move';
import { lastPlayIn } from '../../../game/events';
import { isMove } from '../../../game/rules/public-state';
import { COMMON_TEXT } from '../../../messages/page/common';
import { KEEP_TEXT } from '../../../messages/page/keep';
import { describeEvent } from '../../../records/describe';
import { firstOutOfOrder } from '../../../records/describe-scores';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { useSaved, type Saved } from '../../client/local/use-saved';
import { BoardView } from '../../parts/board';
import { Button, LinkButton } from '../../parts/buttons';
import { download } from '../../parts/download';
import { InEdition, useEdition } from '../../parts/edition';
import { PlayerChoice } from '../../parts/fields';
import { Banner, Waiting } from '../../parts/notices';
import { PictureButton } from '../../parts/picture-button';
import { Scoreboard } from '../../parts/scoreboard';
import { WordJudge } from '../../parts/word-judge';
import type { ScoresAction, ScoresView } from '../../worker/scorekeeper';
import { FinalScores, History, Unseen } from '../board-game/panels';
import { StatusLine, useVerdict } from '../board-game/status';
import { ChallengeDialog, CountDialog, FinishDialog, PenaltyDialog, RemoveDialog } from './dialogs';
import { emptyEntry, entryFor, newLettersOf, placementOf, withRackBlanks, type EntryDraft } from './entry';
import { entryControls } from './entry-controls';
import { EntryForm, RackField } from './entry-form';

/** `event` is the index of the earlier event that the dialog is about. */
interface OpenDialog {
  save: string;
  name: 'exchange' | 'challenge' | 'penalty' | 'finish' | 'remove';
  event?: number;
}

function ScoreSheet(props: Saved<ScoresView> & { id: string; view: ScoresView }): JSX.Element {
  const { id, view, problem, setProblem, banner, change, redo } = props;
  const edition = useEdition();
  const { save, players, events, result } = view;
  // What was typed is dropped when the save changes.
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

  const edit = (changes: Partial<EntryDraft>): void => {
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
    else setProblem(KEEP_TEXT.noWord);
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
  /** What Edit does beside an event. A lost turn is corrected through the play that was challenged. */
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
  const edited = mends && events[mends.event];
  const prompt = mends?.kind === 'insert' ? KEEP_TEXT.enterBefore : KEEP_TEXT.enterInPlace;
  const news = edited ? prompt({ name: names[player], event: describeEvent(edited) }) : view.news || KEEP_TEXT.opening;
  const shown = dialog?.save === save ? dialog : null;
  const close = (): void => {
    setDialog(null);
    setProblem('');
  };
  const downloadRecord = (): Promise<void> =>
    engine('exportScores', save).then(
      (gcg) => download(`game-${id}.gcg`, gcg),
      (error: Error) => setProblem(error.message),
    );
  const dialogProps = { view, problem, act, onClose: close };
  return (
    <div class="table">
      <h1 class="visually-hidden">{COMMON_TEXT.keepScore}</h1>
      <Banner text={banner} />
      <Scoreboard players={players} turn={view.turn} result={result} />
      <div class="play-area">
        <BoardView
          grid={grid}
          lastPlay={edited ? undefined : view.lastPlay}
          pending={letters}
          controls={isOpen ? entryControls(edition, entry, edit, submit) : undefined}
        />
      </div>
      <div class="side">
        <section class="card" aria-label={KEEP_TEXT.nextEntry}>
          {isOpen ? (
            <EntryForm entry={entry} letters={letters} edit={edit} onSubmit={submit} />
          ) : (
            <FinalScores verdict={view.verdict} events={events} players={players}>
              <LinkButton look="primary" label={COMMON_TEXT.reviewGame} href={linkTo('study', id, 'scores')} />
              <LinkButton label={COMMON_TEXT.newGame} href={linkTo('scores')} />
            </FinalScores>
          )}
          <div class={isOpen || problem ? '' : 'visually-hidden'}>
            <StatusLine problem={shown ? '' : problem} verdict={verdict} news={isOpen ? news : view.verdict} />
          </div>
          {isOpen && (
            <div class="buttons turns">
              <button onClick={() => enterMove({ pass: true })}>{KEEP_TEXT.pass}</button>
              <button onClick={() => open('exchange')}>{KEEP_TEXT.exchange}</button>
              {edited ? (
                <button onClick={() => edit(emptyEntry(edition))}>{COMMON_TEXT.cancel}</button>
              ) : (
                <button disabled={!view.canChallenge} onClick={() => open('challenge')}>
                  {KEEP_TEXT.challenge}
                </button>
              )}
            </div>
          )}
          {mends?.kind === 'correct' && (
            <div class="buttons turns mending">
              <button onClick={() => startInserting(mends.event)}>{KEEP_TEXT.insertBefore}</button>
              <button onClick={() => act({ remove: mends.event })}>{COMMON_TEXT.remove}</button>
              {edited?.type === 'play' && (
                <button onClick={() => open('challenge', mends.event)}>{KEEP_TEXT.challenge}</button>
              )}
            </div>
          )}
          {isOpen && (
            <div class="mover">
              <PlayerChoice
                label={KEEP_TEXT.whoseTurn}
                players={players}
                value={player}
                onChoose={(seat) => edit({ player: seat })}
              />
              <RackField entry={entry} edit={edit} />
            </div>
          )}
          <div class="links">
            <Button look="quiet" label={COMMON_TEXT.undo} disabled={!view.canUndo} onClick={() => act('undo')} />
            {redo && <Button look="quiet" label={COMMON_TEXT.redo} onClick={redo} />}
            <Button look="quiet" label={COMMON_TEXT.downloadGcg} onClick={downloadRecord} />
            <PictureButton grid={view.grid} lastPlay={lastPlayIn(events)} />
            <Button look="quiet" label={KEEP_TEXT.penalty} onClick={() => open('penalty')} />
            <Button look="quiet" label={KEEP_TEXT.finish} hidden={result !== null} onClick={() => open('finish')} />
          </div>
        </section>
        {stray && (
          <section class="card out-of-order" aria-label={KEEP_TEXT.orderOfTurns}>
            <p>{stray.message}</p>
            <button onClick={() => act({ reassign: stray.event, player: stray.expected, onward: true })}>
              {KEEP_TEXT.putInOrder}
            </button>
          </section>
        )}
        <History events={events} players={players} onCorrect={editorOf} />
        <Unseen counts={view.unseen} note={KEEP_TEXT.bagShouldHold({ count: view.bagSize })} />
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
      <ScoreSheet {...saved} id={id} view={saved.view} />
    </InEdition>
  );
}
