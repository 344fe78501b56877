import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LegalPlay } from '../../../board/board-state';
import type { Placement } from '../../../board/move';
import { withoutBrackets } from '../../../editions/alphabet';
import type { TurnEvent } from '../../../game/events';
import { GAME_TEXT } from '../../../messages/page/game';
import { describeUnlisted } from '../../../records/describe';
import type { Refusal } from '../../../support/errors';
import { useLanguage } from '../../app/language/choice';
import { Status, type Tone } from '../../parts/notices';

export type Checked = { ok: true; turn: TurnEvent } | LegalPlay | Refusal;

interface StatusText {
  text: string;
  tone: Tone;
  /** It is there only for a legal play. */
  score?: number;
}

/** The score of the move being drafted, or why it is illegal. It is checked again when it or `dependencies` change. */
export function useVerdict(
  placement: Placement | string | null,
  check: (placement: Placement) => Promise<Checked>,
  dependencies: readonly unknown[],
): StatusText | null {
  const [verdict, setVerdict] = useState<(StatusText & { game: string; move: string }) | null>(null);
  const { language } = useLanguage();
  const [game, move] = [[...dependencies, language].join(), JSON.stringify(placement)];
  useEffect(() => {
    let isCurrent = true;
    if (placement === null || typeof placement === 'string') setVerdict(null);
    else {
      const show = (message: StatusText): void => (isCurrent ? setVerdict({ ...message, game, move }) : undefined);
      const refuse = ({ message }: { message: string }): void => show({ text: message, tone: 'bad' });
      check(placement).then((checked) => {
        if (!checked.ok) return refuse(checked);
        const turn =
          'turn' in checked ? checked.turn : { ...checked, score: checked.play.score, unlistedWords: undefined };
        const words = 'words' in turn ? turn.words.map(({ word }) => withoutBrackets(word)) : [];
        const text = GAME_TEXT.wordsScore({ words: words.join(', '), score: turn.score });
        show(
          turn.unlistedWords
            ? { text: `${text}. ${describeUnlisted(turn.unlistedWords)}`, tone: 'plain', score: turn.score }
            : { text, tone: 'good', score: turn.score },
        );
      }, refuse);
    }
    return () => void (isCurrent = false);
  }, [...dependencies, language, move]);
  if (typeof placement === 'string') return { text: placement, tone: 'bad' };
  // The last verdict stays until the next comes, so that the line does not flicker, but never into another's turn.
  if (!placement || verdict?.game !== game) return null;
  return verdict.move === move ? verdict : { ...verdict, score: undefined };
}

interface StatusLineProps {
  problem: string;
  verdict: StatusText | null;
  news: string;
}

/** One line for why an action was refused, the score so far, or else what just happened. */
export function StatusLine({ problem, verdict, news }: StatusLineProps): JSX.Element {
  if (problem) return <Status tone="bad">{problem}</Status>;
  return <Status tone={verdict?.tone ?? 'plain'}>{verdict?.text ?? news}</Status>;
}
