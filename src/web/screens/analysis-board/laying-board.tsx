// The board and the mover's rack. Tiles are laid as in a game, and the move then joins the candidates.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Move, Placement } from '../../../board/move';
import { ANALYSIS_TEXT } from '../../../messages/page/analysis-board';
import { GAME_TEXT } from '../../../messages/page/game';
import { engine } from '../../client/engine';
import { BoardView } from '../../parts/board';
import { Button } from '../../parts/buttons';
import { useEdition } from '../../parts/edition';
import { gridAfter, previewOf } from '../../parts/preview';
import { BlankDialog } from '../board-game/dialogs';
import { emptyDraft, placementOf, takeBack, type Draft } from '../board-game/draft';
import { RackView } from '../board-game/rack';
import { StatusLine, useVerdict, type Checked } from '../board-game/status';
import { useDraft } from '../board-game/use-draft';
import { betterReading, useReadings } from '../board-game/use-readings';
import { replyTiles } from './reply-tiles';
import type { Line, Ply } from './use-line';

interface LayingBoardProps {
  line: Omit<Line, 'setOpponentHolds' | 'remove'>;
  ply: Ply;
  /** For a screen that does something else with the move: its button, and what to say if no tile is laid. */
  wording?: { addMove: string; layFirst: string };
  rackLabel: string;
  /** The candidate under the mouse. */
  pointed: Move | null;
  /** The likely replies to the chosen candidate. */
  replies: readonly Move[];
}

export function LayingBoard({
  line,
  ply: { position, shown },
  wording = { addMove: ANALYSIS_TEXT.addMove, layFirst: ANALYSIS_TEXT.layFirst },
  rackLabel,
  pointed,
  replies,
}: LayingBoardProps): JSX.Element {
  const { grid, rack, move: lastMove, isOver } = position;
  const surface = { edition: useEdition(), grid };
  const turnKey = JSON.stringify([grid, rack]);
  const check = (placement: Placement): Promise<Checked> => engine('checkPlay', position, placement);
  const add = (reading: Draft): void => {
    const move = placementOf(reading, surface) ?? wording.layFirst;
    if (typeof move === 'string') line.setProblem(move);
    else void line.add(move);
  };
  const submit = (): void => {
    if (isChosen) line.playOn();
    else if (draft.other) void betterReading(draft, surface, check).then(add);
    else add(draft);
  };
  const controls = useDraft({
    owner: 'analysis',
    turnKey,
    surface,
    rack,
    isActive: !isOver,
    onEnter: submit,
    onProblem: line.setProblem,
    onLand: () => {},
  });
  const { draft, setDraft } = controls;
  // A game keeps a rack's order from turn to turn, but here the next rack is someone else's.
  useLayoutEffect(() => setDraft(emptyDraft(surface.edition, rack)), [turnKey]);
  const otherReading = useReadings(controls, surface, check);
  const verdict = useVerdict(placementOf(draft, surface), check, [turnKey]);

  // The board has either a move being laid or a chosen one, whichever came last.
  const isLaying = draft.laid.length > 0 || draft.isAiming || draft.held !== null;
  const isChosen = shown.length > 0 && !isLaying;
  useLayoutEffect(() => {
    if (shown.length > 0 && isLaying) setDraft({ ...takeBack(draft, surface, draft.laid), isAiming: false });
  }, [shown]);
  useLayoutEffect(() => void (isLaying && shown.length > 0 && line.show([])), [isLaying]);

  const isInSideLine = line.plies.length > 1;
  const onKeyDown = (event: KeyboardEvent): void => {
    // With no tile to take back, Escape is left to the side line.
    if (event.key !== 'Escape' || draft.laid.length > 0 || !isInSideLine) controls.board.onKeyDown(event);
  };
  const previewed = draft.laid.length > 0 ? [] : pointed ? [pointed] : shown;
  const lastPlay = previewed.at(-2) ?? lastMove;
  return (
    <div class="laying-board">
      <BoardView
        {...(previewed.length > 0 ? previewOf(grid, previewed) : { grid, pending: draft.laid })}
        likely={previewed === shown && shown.length === 1 ? replyTiles(gridAfter(grid, shown[0]), replies) : []}
        lastPlay={lastPlay && 'word' in lastPlay ? lastPlay : undefined}
        controls={isOver ? undefined : { ...controls.board, onKeyDown }}
      />
      {!isOver && (
        <div class="rack-and-button">
          <RackView label={rackLabel} rack={rack} controls={controls} />
          <Button look="primary" label={isChosen ? ANALYSIS_TEXT.playOn : wording.addMove} onClick={submit} />
        </div>
      )}
      {isInSideLine && (
        <div class="stepper">
          <Button label={ANALYSIS_TEXT.takeBack} data-repeats onClick={() => line.backTo(line.plies.length - 2)} />
          <Button
            label={ANALYSIS_TEXT.leaveSideLine}
            title={ANALYSIS_TEXT.escape}
            aria-keyshortcuts="Escape"
            onClick={() => line.backTo(0)}
          />
        </div>
      )}
      <div class={line.problem || verdict ? 'verdict' : 'visually-hidden'}>
        <StatusLine problem={line.problem} verdict={verdict} news="" />
        {otherReading && (
          <Button
            label={GAME_TEXT.otherReading({ word: otherReading.form.word.toUpperCase() })}
            onClick={() => setDraft(otherReading)}
          />
        )}
      </div>
      {controls.nameBlank && <BlankDialog onPick={controls.nameBlank} />}
    </div>
  );
}
