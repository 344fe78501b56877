import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WARNING_SECONDS } from '../../../game/duplicate/rules';
import type { DuplicateView } from '../../../game/duplicate/view';
import { describeTime, SECOND } from '../../../game/play/clock';
import { DUPLICATE_TEXT } from '../../../messages/page/duplicate';
import { useTicking } from '../../parts/use-ticking';

/** A slip has to reach the game before the round closes, and a hidden page's timers fire only once a second. */
const LAST_CALL_SECONDS = 1.2;

interface ClockProps {
  view: DuplicateView;
  /** When the view's time was read. */
  shownAt: number;
}

function secondsLeft({ view: { timeLeft, phase }, shownAt }: ClockProps): number {
  if (timeLeft === null) return Infinity;
  return Math.max(0, timeLeft - (phase === 'running' ? Math.max(0, Date.now() - shownAt) / SECOND : 0));
}

export function RoundClock(props: ClockProps): JSX.Element | null {
  const { timeLeft, phase } = props.view;
  const isRunning = timeLeft !== null && phase === 'running';
  useTicking(isRunning);
  if (timeLeft === null || phase === 'over') return null;
  const left = secondsLeft(props);
  const isShort = phase !== 'waiting' && left <= WARNING_SECONDS;
  return (
    <>
      <span
        class={`clock ${isRunning ? 'running' : ''} ${isShort ? 'short' : ''}`}
        role="timer"
        aria-label={DUPLICATE_TEXT.timeLeft}
      >
        {describeTime(left)}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {isShort && left > WARNING_SECONDS - 5 && DUPLICATE_TEXT.hurry({ seconds: WARNING_SECONDS })}
      </span>
    </>
  );
}

/** Whether a running round is about to close. */
export function useLastCall(props: ClockProps): boolean {
  const [, redraw] = useState(0);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const waitMs = props.view.phase === 'running' ? (secondsLeft(props) - LAST_CALL_SECONDS) * SECOND : Infinity;
  useLayoutEffect(() => {
    if (waitMs > 0 && waitMs < Infinity) timer.current = setTimeout(() => redraw((count) => count + 1), waitMs);
    return () => clearTimeout(timer.current);
  });
  return waitMs <= 0;
}
