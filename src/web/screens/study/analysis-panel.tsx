// The best moves of a position by their winning chances, which sharpen while it is on show.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { AnalyzedMove } from '../../../analysis/analyze';
import { describeChance, describeMethod } from '../../../analysis/describe';
import { distinct, ideaOf } from '../../../analysis/listing';
import type { Grid } from '../../../board/cells';
import type { Move } from '../../../board/move';
import { writeMove } from '../../../board/notation';
import { describeScoredMove } from '../../../records/describe';
import type { LiveAnalysis, Topic } from '../../worker/analysis';
import { analyzeInBackground } from '../../client/engine';
import { Banner } from '../../parts/notices';
import { MoveTable } from '../../parts/move-table';
import { previewOf, type Preview } from '../../parts/preview';

/** Rows that moved more often than this would be hard to read and to tap. */
const REDRAW_MS = 700;

const describeFinalLead = (lead: number): string =>
  lead === 0 ? 'Draw' : `${lead > 0 ? 'Win' : 'Loss'} by ${Math.abs(lead)}`;

interface Running {
  analysis: LiveAnalysis | null;
  problem: string;
  isRunning: boolean;
  toggle: () => void;
}

function useAnalysis(topic: Topic): Running {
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

/** `shown` counts the moves of the line that are on the board. */
function Line({
  line,
  shown,
  onStep,
}: {
  line: readonly Move[];
  shown: number;
  onStep: (shown: number) => void;
}): JSX.Element {
  return (
    <ol class="line" aria-label="The endgame's line" data-repeats>
      {line.map((move, at) => (
        <li key={at}>
          <button aria-pressed={shown === at + 1} onClick={() => onStep(at + 1)}>
            <small>{at % 2 === 0 ? 'Mover' : 'Reply'}</small> {describeScoredMove(move)}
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
  const textOf = ({ move }: { move: Move }): string => writeMove(move);
  const isOpening = grid.flat().every((cell) => cell === null);
  const rows = distinct(
    analysis?.moves ?? [],
    Infinity,
    (row) => textOf(row) === analysis?.played || ideaOf(row, isOpening, true),
  );
  const focused = rows.find((row) => textOf(row) === chosen) ?? rows[0];
  const line = focused ? (focused.line ?? [focused.move]) : [];
  const moves = pointed ? [pointed] : line.slice(0, shown);
  useLayoutEffect(() => onPreview(moves.length > 0 ? previewOf(grid, moves) : null), [JSON.stringify(moves)]);
  useLayoutEffect(() => () => onPreview(null), []);

  const choose = (row: AnalyzedMove, count: number): void => {
    setChoice({ chosen: textOf(row), shown: count });
    setPointed(null);
    onChoose?.(row);
  };
  return (
    <div class="analysis">
      <div class="progress">
        <progress aria-label="Analysis" value={analysis?.progress ?? 0} />
        {!(analysis?.exact && !isRunning) && (
          <button class="quiet" onClick={toggle}>
            {isRunning ? 'Stop' : 'Start again'}
          </button>
        )}
      </div>
      <Banner text={problem} />
      {isEndgame && line.length > 0 && <Line line={line} shown={shown} onStep={(count) => choose(focused, count)} />}
      {analysis && (
        <MoveTable
          label="Candidates"
          rows={rows}
          chosen={chosen}
          played={analysis.played}
          onChoose={(row) => choose(row, 1)}
          onPoint={(row) => setPointed(row?.move ?? null)}
          last={
            isEndgame
              ? { heading: 'Result', cellOf: ({ margin }) => describeFinalLead(Math.round(analysis.lead + margin)) }
              : { heading: 'Wins', cellOf: describeChance }
          }
        />
      )}
      {!problem && (
        <p class="meaning" role={isRunning ? undefined : 'status'}>
          {!analysis || (isRunning && analysis.samples === 0 && !analysis.moves[0].line)
            ? 'Looking ahead…'
            : describeMethod(analysis)}
        </p>
      )}
    </div>
  );
}
