import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LegalPlay } from '../../../board/board-state';
import type { Placement } from '../../../board/move';
import { withoutBrackets } from '../../../editions/alphabet';
import type { TurnEvent } from '../../../game/events';
import { describeUnlisted } from '../../../records/describe';
import { plural, type Refusal } from '../../../support/errors';

export type Checked = { ok: true; turn: TurnEvent } | LegalPlay | Refusal;

interface Message {
  text: string;
  tone: 'good' | 'bad' | 'plain';
}

/** The engine's word on the move in the making. It is asked again when the move or anything in `setting` changes. */
export function useVerdict(
  placement: Placement | string | null,
  check: (placement: Placement) => Promise<Checked>,
  setting: readonly unknown[],
): Message | null {
  const [verdict, setVerdict] = useState<Message | null>(null);
  useEffect(() => {
    let isCurrent = true;
    if (placement === null || typeof placement === 'string') setVerdict(null);
    else {
      const show = (message: Message): void => (isCurrent ? setVerdict(message) : undefined);
      const refuse = ({ message }: { message: string }): void => show({ text: message, tone: 'bad' });
      check(placement).then((checked) => {
        if (!checked.ok) return refuse(checked);
        const turn =
          'turn' in checked ? checked.turn : { ...checked, score: checked.play.score, unlistedWords: undefined };
        const words = 'words' in turn ? turn.words.map(({ word }) => withoutBrackets(word)) : [];
        const text = `${words.join(', ')} for ${plural(turn.score, 'point')}`;
        show(
          turn.unlistedWords
            ? { text: `${text}. ${describeUnlisted(turn.unlistedWords)}`, tone: 'plain' }
            : { text, tone: 'good' },
        );
      }, refuse);
    }
    return () => void (isCurrent = false);
  }, [...setting, JSON.stringify(placement)]);
  if (typeof placement === 'string') return { text: placement, tone: 'bad' };
  return placement && verdict;
}

/** One line for why an action was refused, the score so far, or else what just happened. Screen readers announce it. */
export function StatusLine({
  problem,
  verdict,
  news,
}: {
  problem: string;
  verdict: Message | null;
  news: string;
}): JSX.Element {
  const { text, tone } = problem ? { text: problem, tone: 'bad' } : (verdict ?? { text: news, tone: 'plain' });
  return (
    <p class={`status ${tone}`} role="status">
      {text}
    </p>
  );
}
