import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeTime, SECOND } from '../../game/clock';

const TICK_MS = 200;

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
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = since === null ? undefined : setInterval(() => redraw((count) => count + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [since]);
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
