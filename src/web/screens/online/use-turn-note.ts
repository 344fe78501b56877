import { useEffect, useState } from 'preact/hooks';
import { SECOND } from '../../../game/play/clock';
import type { GameView } from '../../../game/play/view';
import { ONLINE_TEXT } from '../../../messages/page/online';

const REDRAW_MS = 20_000;

/** How long is left of a turn that has a limit of days. */
export function useTurnNote({ turnSecondsLeft, result }: GameView, shownAt: number): string | undefined {
  const [, redraw] = useState(0);
  const hasLimit = typeof turnSecondsLeft === 'number' && !result;
  useEffect(() => {
    const timer = hasLimit ? setInterval(() => redraw((count) => count + 1), REDRAW_MS) : undefined;
    return () => clearInterval(timer);
  }, [hasLimit]);
  if (!hasLimit) return undefined;
  const minutes = Math.max(1, Math.ceil((turnSecondsLeft - Math.max(0, Date.now() - shownAt) / SECOND) / 60));
  // Hours and days are rounded down, so that nobody counts on time that they lack.
  if (minutes < 120) return ONLINE_TEXT.minutesLeft({ count: minutes });
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? ONLINE_TEXT.hoursLeft({ count: hours }) : ONLINE_TEXT.daysLeft({ count: Math.floor(hours / 24) });
}
