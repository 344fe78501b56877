import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../../board/move';
import { lastPlayIn } from '../../../game/events';
import { isMove } from '../../../game/rules/public-state';
import { say } from '../../../messages/message';
import { COMMON_TEXT } from '../../../messages/page/common';
import { KEEP_TEXT } from '../../../messages/page/keep';
import { describeEvent, describeResult } from '../../../records/describe';
import type { ScoresAction, ScoresView } from '../../../session/kinds/scores';
import { firstOutOfOrder } from '../../../session/scores-news';
import { listIn } from '../../../session/word-lists';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { useLocalGame, type LocalGame } from '../../client/local/use-local-game';
import { BoardView } from '../../parts/board';
import { Button, LinkButton } from '../../parts/buttons';
import { download } from '../../parts/download';
import { InEdition, useEdition } from '../../parts/edition';
import { PlayerChoice } from '../../parts/fields';
import { Banner, Waiting } from '../../parts/notices';
import { PictureButton } from '../../parts/picture-button';
import { Scoreboard } from '../../parts/scoreboard';
import { UndoButtons } from '../../parts/undo-buttons';
import { WordJudge } from '../../parts/word-judge';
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

function ScoreSheet(game: LocalGame<ScoresAction, ScoresView>): JSX.Element {
  const { id, save, view, problem, setProblem, banner } = game;
  const edition = useEdition();
  const { players, events, result } = view;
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
  const ending = describeResult({ result, events, finished: true }, names);
  const stray = firstOutOfOrder(events, names);

  const edit = (changes: Partial<EntryDraft>): void => {
    setProblem('');
    setTyped({ save, entry: { ...entry, ...changes } });
  };
  const act = async (action: ScoresAction): Promise<void> => {
    const isDone = await game.act(action);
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
  const news = edited
    ? prompt({ name: names[player], event: describeEvent(edited) })
    : say([game.news || KEEP_TEXT.opening, stray ? KEEP_TEXT.outOfOrder : '']);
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
  const dialogProps = { save, view, problem, act, onClose: close };
  return (
    <div class="table">
      <h1 class="visually-hidden">{COMMON_TEXT.keepScore}</h1>
      <Banner text={banner} />
      <Scoreboard players={players} turn={view.turn} result={result} />
      <div class="play-area">
        <BoardView
          grid={grid}
          lastPlay={edited ? undefined : lastPlayIn(events)}
          pending={letters}
          controls={isOpen ? entryControls(edition, entry, edit, submit) : undefined}
        />
      </div>
      <div class="side">
        <section class="card" aria-label={KEEP_TEXT.nextEntry}>
          {isOpen ? (
            <EntryForm entry={entry} letters={letters} edit={edit} onSubmit={submit} />
          ) : (
            <FinalScores verdict={ending} events={events} players={players}>
              <LinkButton look="primary" label={COMMON_TEXT.reviewGame} href={linkTo('study', id, 'scores')} />
              <LinkButton label={COMMON_TEXT.newGame} href={linkTo('scores')} />
              <Button look="quiet" label={KEEP_TEXT.reopen} onClick={() => act({ remove: 'finish' })} />
            </FinalScores>
          )}
          <div class={isOpen || problem ? '' : 'visually-hidden'}>
            <StatusLine problem={shown ? '' : problem} verdict={verdict} news={isOpen ? news : ending} />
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
            <UndoButtons {...game} />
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
        {view.list !== null && <WordJudge inList={{ edition: view.edition, list: listIn(view.list) }} />}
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
  const { game, failure } = useLocalGame<ScoresAction, ScoresView>('scores', id);
  if (!game) return <Waiting problem={failure} />;
  return (
    <InEdition choice={game.view.edition}>
      <ScoreSheet {...game} />
    </InEdition>
  );
}
