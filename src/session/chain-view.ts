// A word chain as plain JSON, for the page. It has no secrets, so everyone gets the same.
import type { ChainResult, ChainWord } from '../chain/progress';
import type { ChainPlayer } from '../chain/word-chain';
import { SECOND } from '../game/play/clock';

export interface ChainView {
  readonly players: readonly ChainPlayer[];
  readonly turn: number;
  readonly words: readonly (ChainWord & { readonly meaning?: string })[];
  readonly nextLetter: string | null;
  readonly result: ChainResult | null;
  /** Each time is null where there is no limit. */
  readonly secondsLeft: number | null;
  readonly turnSeconds: number | null;
  readonly sessionSecondsLeft: number | null;
  readonly ranges: readonly string[];
  readonly isEnglish: boolean;
}

/** The same view a little later, if nobody has moved. */
export function countedDown(view: ChainView, elapsedMs: number): ChainView {
  const less = (seconds: number | null): number | null => seconds && Math.max(0, seconds - elapsedMs / SECOND);
  return { ...view, secondsLeft: less(view.secondsLeft), sessionSecondsLeft: less(view.sessionSecondsLeft) };
}
