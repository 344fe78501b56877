import { SECOND } from '../game/play/clock';
import type { ChainView } from './chain-view';

/** The same view a little later, if nobody has moved. */
export function countedDown(view: ChainView, elapsedMs: number): ChainView {
  const less = (seconds: number | null): number | null => seconds && Math.max(0, seconds - elapsedMs / SECOND);
  return { ...view, secondsLeft: less(view.secondsLeft), sessionSecondsLeft: less(view.sessionSecondsLeft) };
}
