import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useLanguage } from '../../app/language/choice';
import { analyzeInBackground } from '../../client/engine';
import type { AnalysisRequest, LiveAnalysis } from '../../worker/analysis';

/** Rows that moved more often than this would be hard to read and to tap. */
const REDRAW_MS = 700;

interface AnalysisState {
  analysis: LiveAnalysis | null;
  problem: string;
  isRunning: boolean;
  toggle: () => void;
}

/**
 * An analysis that gets more precise as it runs, and starts again when the moves to include or the known tiles change.
 * Its subject is read once. Out of view it stops, and keeps its figures for the person's return.
 */
export function useAnalysis(request: AnalysisRequest, isInView: boolean): AnalysisState {
  const { include, opponentHolds } = request;
  const [analysis, setAnalysis] = useState<LiveAnalysis | null>(null);
  const [problem, setProblem] = useState('');
  const [isRunning, setRunning] = useState(true);
  // Its reasons are words already.
  const { language } = useLanguage();
  useLayoutEffect(() => setAnalysis(null), [opponentHolds, language]);
  useLayoutEffect(() => setRunning(true), [include, opponentHolds, language]);
  useLayoutEffect(() => void (!isInView && analysis?.samples && setRunning(false)), [isInView]);
  useEffect(() => {
    if (!isRunning || !isInView) return undefined;
    const stopping = new AbortController();
    let shownAt = -Infinity;
    const report = (soFar: LiveAnalysis): void => {
      if (stopping.signal.aborted || performance.now() - shownAt < REDRAW_MS) return;
      shownAt = performance.now();
      setAnalysis(soFar);
    };
    setProblem('');
    void analyzeInBackground(request, report, stopping.signal)
      .then(setAnalysis, (error: Error) => setProblem(error.message))
      .finally(() => setRunning(false));
    return () => stopping.abort();
  }, [isRunning, isInView, include, opponentHolds, language]);
  return { analysis, problem, isRunning, toggle: () => setRunning(!isRunning) };
}
