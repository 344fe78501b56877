import type { JSX } from 'preact';
import { describeTime, SECOND } from '../../../game/play/clock';
import { useTicking } from '../../parts/use-ticking';

/** `seconds` were left at the time `since`, which is null for a clock that stands. */
export function Clock({
  owner,
  seconds,
  since,
}: {
  owner: string;
  seconds: number;
  since: number | null;
}): JSX.Element {
  useTicking(since !== null);
  const left = since === null ? seconds : seconds - Math.max(0, Date.now() - since) / SECOND;
  return (
    <span
      class={`clock ${since === null ? '' : 'running'} ${left < 0 ? 'overtime' : ''}`}
      role="timer"
      aria-label={`${owner}'s clock`}
    >
      {describeTime(left)}
    </span>
  );
}
