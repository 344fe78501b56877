// The analysis board of the word finder and the review. It comes in two parts, which each screen puts in its own layout.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { AnalyzedMove } from '../../../analysis/analysis';
import type { Grid } from '../../../board/cells';
import type { Move } from '../../../board/move';
import { ANALYSIS_TEXT } from '../../../messages/page/analysis-board';
import { GAME_TEXT } from '../../../messages/page/game';
import { BoardView } from '../../parts/board';
import { Banner } from '../../parts/notices';
import type { Topic } from '../../worker/analysis';
import { Candidates } from './candidates';
import { LayingBoard } from './laying-board';
import { MoveFields } from './move-fields';
import { SideLine } from './side-line';
import { useLine } from './use-line';

export interface AnalysisBoardOptions {
  topic: Topic;
  /** Differs from one topic to the next. All that was done on the board is dropped when it changes. */
  topicKey: string;
  /** The topic's board, to show until the worker has opened it. */
  grid: Grid;
  /** From the player to move on. */
  names?: readonly string[];
  /** The screen's own buttons for a chosen candidate, outside side lines. */
  actionsFor?: (row: AnalyzedMove) => ComponentChildren;
}

export interface AnalysisBoard {
  /** The board and the rack, for the screen's play area. */
  board: JSX.Element;
  /** The candidates and the side line. */
  panel: JSX.Element;
  isInSideLine: boolean;
}

function unnamed(count: number): string[] {
  return Array.from({ length: count }, (_, seat) =>
    seat === 0 ? ANALYSIS_TEXT.player : count === 2 ? ANALYSIS_TEXT.opponent : ANALYSIS_TEXT.numberedOpponent({ seat }),
  );
}

/** Null closes the board, and ends its work. */
export function useAnalysisBoard(options: AnalysisBoardOptions | null): AnalysisBoard | null {
  const line = useLine(options?.topic, options?.topicKey);
  const { plies } = line;
  const [ply, depth] = [plies.at(-1), plies.length - 1];
  const [pointed, setPointed] = useState<{ move: Move; grid: Grid } | null>(null);
  const [replies, setReplies] = useState<readonly Move[]>([]);
  useLayoutEffect(() => setPointed(null), [ply]);
  if (!options) return null;
  if (!ply) {
    const board = (
      <div class="laying-board">
        <BoardView grid={options.grid} />
      </div>
    );
    return { board, panel: <Banner text={line.problem} />, isInSideLine: false };
  }

  const { topic, topicKey, names = unnamed(ply.position.view.scores.length), actionsFor } = options;
  const { grid, isOver } = ply.position;
  const key = `${topicKey} ${depth}`;
  return {
    isInSideLine: depth > 0,
    board: (
      <LayingBoard
        line={line}
        ply={ply}
        rackLabel={GAME_TEXT.rack({ owner: names[depth % names.length] })}
        pointed={pointed?.grid === grid ? pointed.move : null}
        replies={replies}
      />
    ),
    panel: (
      <div class="analysis">
        {depth > 0 && <SideLine line={line} names={names} />}
        {!isOver && <MoveFields line={line} opponentHolds={ply.opponentHolds} key={key} />}
        {plies.map((each, at) => (
          <Candidates
            key={`${topicKey} candidates ${at}`}
            line={line}
            ply={each}
            subject={at === 0 ? topic : each.position}
            isInView={at === depth && !isOver}
            onPoint={(move) => setPointed(move && { move, grid })}
            onReplies={setReplies}
            actionsFor={at === 0 ? actionsFor : undefined}
          />
        ))}
      </div>
    ),
  };
}
