import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Placement } from '../../board/move';
import { withoutBrackets } from '../../editions/alphabet';
import { plural } from '../../support/errors';
import { describeTurn } from '../../records/describe';
import type { GameView } from '../engine/board-game';
import { engine } from '../engine/client';

interface Message {
  text: string;
  tone: 'good' | 'bad' | 'plain';
}

/** The engine's word on the move in the making. */
function useVerdict(save: string, placement: Placement | string | null): Message | null {
  const [verdict, setVerdict] = useState<Message | null>(null);
  useEffect(() => {
    let isCurrent = true;
    if (placement === null || typeof placement === 'string') setVerdict(null);
    else {
      const show = (message: Message): void => (isCurrent ? setVerdict(message) : undefined);
      const refuse = ({ message }: { message: string }): void => show({ text: message, tone: 'bad' });
      engine('checkMove', save, placement).then((checked) => {
        if (!checked.ok) return refuse(checked);
        const { turn } = checked;
        const words = turn.type === 'play' ? turn.words.map(({ word }) => withoutBrackets(word)) : [];
        show({ text: `${words.join(', ')} for ${plural(turn.score, 'point')}`, tone: 'good' });
      }, refuse);
    }
    return () => void (isCurrent = false);
  }, [save, JSON.stringify(placement)]);
  if (typeof placement === 'string') return { text: placement, tone: 'bad' };
  return placement && verdict;
}

function news({ history, players, verdict }: GameView): Message {
  const last = history.at(-1);
  const opening = 'Drag your tiles to the board, or choose a square and type.';
  return { text: verdict || (last ? describeTurn(last, players[last.player].name) : opening), tone: 'plain' };
}

/** One line for the score so far, why a move is invalid, or else what just happened. Screen readers announce it. */
export function Status({
  view,
  placement,
  problem,
}: {
  view: GameView;
  placement: Placement | string | null;
  problem: string;
}): JSX.Element {
  const verdict = useVerdict(view.save, placement);
  const { text, tone } = problem ? { text: problem, tone: 'bad' } : (verdict ?? news(view));
  return (
    <p class={`status ${tone}`} role="status">
      {text}
    </p>
  );
}
