// The best moves of a position by their winning chances, which get more precise while the panel is open.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { AnalyzedMove } from '../../../analysis/analysis';
import { describeChance, describeMethod } from '../../../analysis/describe';
import { distinct, ideaOf } from '../../../analysis/listing';
import type { Grid } from '../../../board/cells';
import type { Move } from '../../../board/move';
import { writeMove } from '../../../board/notation';
import { COMMON_TEXT } from '../../../messages/page/common';
import { STUDY_TEXT } from '../../../messages/page/study';
import { describeScoredMove } from '../../../records/describe';
import { analyzeInBackground } from '../../client/engine';
import { Button } from '../../parts/buttons';
import { MoveTable } from '../../parts/move-table';
import { Banner } from '../../parts/notices';
import { previewOf, type Preview } from '../../parts/preview';
import type { LiveAnalysis, Topic } from '../../worker/analysis';

/** Rows that moved more often than this would be hard to read and to tap. */
const REDRAW_MS = 700;

const describeFinalLead = (lead: number): string =>
  lead === 0 ? STUDY_TEXT.draw : (lead > 0 ? STUDY_TEXT.winBy : STUDY_TEXT.lossBy)({ points: Math.abs(lead) });

interface AnalysisState {
  analysis: LiveAnalysis | null;
  problem: string;
  isRunning: boolean;
  toggle: () => void;
}

function useAnalysis(topic: Topic): AnalysisState {
  const [analysis, setAnalysis] = useState<LiveAnalysis | null>(null);
  const [problem, setProblem] = useState('');
  const [isRunning, setRunning] = useState(true);
  useEffect(() => {
    if (!isRunning) return undefined;
    const stopping = new AbortController();
    let shownAt = -Infinity;
    const report = (soFar: LiveAnalysis): void => {
      if (performance.now() - shownAt < REDRAW_MS) return;
      shownAt = performance.now();
      setAnalysis(soFar);
    };
    setProblem('');
    void analyzeInBackground(topic, report, stopping.signal)
      .then(setAnalysis, (error: Error) => setProblem(error.message))
      .finally(() => setRunning(false));
    return () => stopping.abort();
  }, [isRunning]);
  return { analysis, problem, isRunning, toggle: () => setRunning(!isRunning) };
}

interface EndgameLineProps {
  line: readonly Move[];
  /** How many of its moves are on the board. */
  shown: number;
  onStep: (shown: number) => void;
}

function EndgameLine({ line, shown, onStep }: EndgameLineProps): JSX.Element {
  return (
    <ol class="line" aria-label={STUDY_TEXT.endgameLine} data-repeats>
      {line.map((move, at) => (
        <li key={at}>
          <button aria-pressed={shown === at + 1} onClick={() => onStep(at + 1)}>
            <small>{at % 2 === 0 ? STUDY_TEXT.mover : STUDY_TEXT.reply}</small> {describeScoredMove(move)}
          </button>
        </li>
      ))}
    </ol>
  );
}

interface AnalysisProps {
  /** It is read once, so give each topic its own key. */
  topic: Topic;
  grid: Grid;
  onPreview: (preview: Preview | null) => void;
  onChoose?: (row: AnalyzedMove | null) => void;
}

export function AnalysisPanel({ topic, grid, onPreview, onChoose }: AnalysisProps): JSX.Element {
  const { analysis, problem, isRunning, toggle } = useAnalysis(topic);
  const [{ chosen, shown }, setChoice] = useState({ chosen: null as string | null, shown: 0 });
  const [pointed, setPointed] = useState<Move | null>(null);
  const isEndgame = analysis?.method === 'endgame';
  const moveText = ({ move }: { move: Move }): string => writeMove(move);
  const isOpening = grid.flat().every((cell) => cell === null);
  const rows = distinct(
    analysis?.moves ?? [],
    Infinity,
    (row) => moveText(row) === analysis?.played || ideaOf(row, isOpening, true),
  );
  const focused = rows.find((row) => moveText(row) === chosen) ?? rows[0];
  const line = focused ? (focused.line ?? [focused.move]) : [];
  const moves = pointed ? [pointed] : line.slice(0, shown);
  useLayoutEffect(() => onPreview(moves.length > 0 ? previewOf(grid, moves) : null), [JSON.stringify(moves)]);
  useLayoutEffect(() => () => onPreview(null), []);

  const choose = (row: AnalyzedMove, count: number): void => {
    setChoice({ chosen: moveText(row), shown: count });
    setPointed(null);
    onChoose?.(row);
  };
  return (
    <div class="analysis">
      <div class="progress">
        <progress aria-label={STUDY_TEXT.analysis} value={analysis?.progress ?? 0} />
        {!(analysis?.exact && !isRunning) && (
          <Button look="quiet" label={isRunning ? STUDY_TEXT.stop : STUDY_TEXT.startAgain} onClick={toggle} />
        )}
      </div>
      <Banner text={problem} />
      {isEndgame && line.length > 0 && (
        <EndgameLine line={line} shown={shown} onStep={(count) => choose(focused, count)} />
      )}
      {analysis && (
        <MoveTable
          label={STUDY_TEXT.candidates}
          rows={rows}
          chosen={chosen}
          played={analysis.played}
          onChoose={(row) => choose(row, 1)}
          onPoint={(row) => setPointed(row?.move ?? null)}
          last={
            isEndgame
              ? {
                  heading: COMMON_TEXT.result,
                  cellOf: ({ margin }) => describeFinalLead(Math.round(analysis.lead + margin)),
                }
              : { heading: STUDY_TEXT.wins, cellOf: describeChance }
          }
        />
      )}
      {!problem && (
        <p class="meaning" role={isRunning ? undefined : 'status'}>
          {!analysis || (isRunning && analysis.samples === 0 && !analysis.moves[0].line)
            ? STUDY_TEXT.lookingAhead
            : describeMethod(analysis)}
        </p>
      )}
    </div>
  );
}
