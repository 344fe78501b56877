// What is likely to follow a candidate. Each move is a button that puts it on the board.
import type { JSX } from 'preact';
import type { AnalyzedMove } from '../../../analysis/analysis';
import type { Move } from '../../../board/move';
import { writeMove } from '../../../board/notation';
import { ANALYSIS_TEXT } from '../../../messages/page/analysis-board';
import { describeScoredMove, percent } from '../../../records/describe';

interface OutlookProps {
  row: AnalyzedMove;
  shown: readonly Move[];
  onShow: (moves: readonly Move[]) => void;
}

export function EndgameLine({ row: { line = [] }, shown, onShow }: OutlookProps): JSX.Element {
  return (
    <ol class="line" aria-label={ANALYSIS_TEXT.endgameLine} data-repeats>
      {line.map((move, at) => (
        <li key={at}>
          <button aria-pressed={shown.length === at + 1} onClick={() => onShow(line.slice(0, at + 1))}>
            <small>{at % 2 === 0 ? ANALYSIS_TEXT.mover : ANALYSIS_TEXT.reply}</small> {describeScoredMove(move)}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Replies({ row, shown, onShow }: OutlookProps): JSX.Element | null {
  if (!row.outlook) return null;
  const { reply, next } = row.outlook;
  return (
    <>
      <ul class="line" aria-label={ANALYSIS_TEXT.likelyReplies} data-repeats>
        {reply.commonest.map(({ move, share }, at) => {
          const isShown = shown.length > 1 && writeMove(move) === writeMove(shown[1]);
          return (
            <li key={at}>
              <button aria-pressed={isShown} onClick={() => onShow(isShown ? [row.move] : [row.move, move])}>
                <small>{ANALYSIS_TEXT.reply}</small> {describeScoredMove(move)} <small>{percent(share)}</small>
              </button>
            </li>
          );
        })}
      </ul>
      <p class="meaning">
        {ANALYSIS_TEXT.outlook({
          reply: Math.round(reply.meanScore),
          replyBingo: percent(reply.bingoChance),
          next: Math.round(next.meanScore),
          nextBingo: percent(next.bingoChance),
        })}
      </p>
    </>
  );
}
