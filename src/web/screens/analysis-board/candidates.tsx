// The best moves of a position by their winning chances, with the reason for the one that is chosen.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { AnalyzedMove } from '../../../analysis/analysis';
import { describeChance, describeMethod } from '../../../analysis/describe';
import { distinct, ideaOf } from '../../../analysis/listing';
import { leadOf } from '../../../analysis/simulation/rollout';
import type { Move } from '../../../board/move';
import { writeMove } from '../../../board/notation';
import { ANALYSIS_TEXT } from '../../../messages/page/analysis-board';
import { COMMON_TEXT } from '../../../messages/page/common';
import { Button } from '../../parts/buttons';
import { MoveTable } from '../../parts/move-table';
import { Banner } from '../../parts/notices';
import type { AnalysisRequest } from '../../worker/analysis';
import { EndgameLine, Replies } from './outlook';
import { isSameMove } from './same-move';
import { useAnalysis } from './use-analysis';
import type { Line, Ply } from './use-line';

const describeFinalLead = (lead: number): string =>
  lead === 0 ? ANALYSIS_TEXT.draw : (lead > 0 ? ANALYSIS_TEXT.winBy : ANALYSIS_TEXT.lossBy)({ points: Math.abs(lead) });

interface CandidatesProps {
  line: Line;
  ply: Ply;
  subject: AnalysisRequest['subject'];
  /** False for an earlier position of a side line, which draws nothing but keeps its figures. */
  isInView: boolean;
  onPoint: (move: Move | null) => void;
  /** Told the likely replies to the chosen move. */
  onReplies: (replies: readonly Move[]) => void;
  actionsFor?: (row: AnalyzedMove) => ComponentChildren;
}

export function Candidates({
  line,
  ply,
  subject,
  isInView,
  onPoint,
  onReplies,
  actionsFor,
}: CandidatesProps): JSX.Element | null {
  const { position, added, opponentHolds, shown } = ply;
  const { analysis, problem, isRunning, toggle } = useAnalysis({ subject, include: added, opponentHolds }, isInView);

  const isEndgame = analysis?.method === 'endgame';
  const isOpening = position.grid.flat().every((cell) => cell === null);
  const isChosen = ({ move }: AnalyzedMove): boolean => isSameMove(position.grid, move, shown[0]);
  const isAdded = ({ move }: AnalyzedMove): boolean => added.some((other) => isSameMove(position.grid, move, other));
  const rows = distinct(analysis?.moves ?? [], Infinity, (row) =>
    row.included || isChosen(row) ? writeMove(row.move) : ideaOf(row, isOpening, true),
  );
  const chosen = isInView ? rows.find(isChosen) : undefined;
  const chosenText = chosen ? writeMove(chosen.move) : null;
  useLayoutEffect(() => {
    onReplies(chosen?.outlook?.reply.commonest.map(({ move }) => move) ?? []);
  }, [chosen]);
  // An added move may be far down the list.
  useLayoutEffect(() => {
    if (!chosen || (isEndgame && !isAdded(chosen))) return;
    for (const row of ['.moves .details', '.moves .chosen'])
      document.querySelector(row)?.scrollIntoView({ block: 'nearest' });
  }, [chosenText, chosen?.outlook === undefined]);
  if (!isInView) return null;

  const lead = leadOf(position.view.scores);
  const outlook = { row: chosen ?? rows[0], shown, onShow: line.show };
  const details = chosen && (
    <div class="stack">
      {chosen.reason && <p class="reason">{chosen.reason}</p>}
      <Replies {...outlook} />
      <div class="links">
        {actionsFor?.(chosen)}
        {isAdded(chosen) && <Button look="quiet" label={COMMON_TEXT.remove} onClick={() => line.remove(chosen.move)} />}
      </div>
    </div>
  );
  return (
    <>
      <div class="progress">
        <progress aria-label={ANALYSIS_TEXT.analysis} value={analysis?.progress ?? 0} />
        {!(analysis?.exact && !isRunning) && (
          <Button look="quiet" label={isRunning ? ANALYSIS_TEXT.stop : ANALYSIS_TEXT.startAgain} onClick={toggle} />
        )}
      </div>
      <Banner text={problem} />
      {isEndgame && outlook.row?.line && <EndgameLine {...outlook} />}
      {analysis && (
        <MoveTable
          label={ANALYSIS_TEXT.candidates}
          rows={rows}
          chosen={chosenText}
          played={analysis.played}
          added={rows.filter(isAdded).map(({ move }) => writeMove(move))}
          details={details}
          onChoose={(row) => line.show([row.move])}
          onConfirm={line.playOn}
          onPoint={(row) => onPoint(row && !isChosen(row) ? row.move : null)}
          last={
            isEndgame
              ? { heading: COMMON_TEXT.result, cellOf: ({ margin }) => describeFinalLead(Math.round(lead + margin)) }
              : { heading: ANALYSIS_TEXT.wins, cellOf: describeChance }
          }
        />
      )}
      {!problem && (
        <p class="meaning" role={isRunning ? undefined : 'status'}>
          {!analysis || (isRunning && analysis.samples === 0 && !analysis.moves[0].line)
            ? ANALYSIS_TEXT.lookingAhead
            : describeMethod(analysis)}
        </p>
      )}
    </>
  );
}
