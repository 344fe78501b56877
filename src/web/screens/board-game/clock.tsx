import type { JSX } from 'preact';
import { describeTime, SECOND } from '../../../game/play/clock';
import { GAME_TEXT } from '../../../messages/page/game';
import { useTicking } from '../../parts/use-ticking';

interface ClockProps {
  owner: string;
  seconds: number;
  /** When `seconds` were left, or null if the clock is stopped. */
  since: number | null;
}

export function Clock({ owner, seconds, since }: ClockProps): JSX.Element {
  useTicking(since !== null);
  const left = since === null ? seconds : seconds - Math.max(0, Date.now() - since) / SECOND;
  return (
    <span
      class={`clock ${since === null ? '' : 'running'} ${left < 0 ? 'overtime' : ''}`}
      role="timer"
      aria-label={GAME_TEXT.clock({ owner })}
    >
      {describeTime(left)}
    </span>
  );
}
