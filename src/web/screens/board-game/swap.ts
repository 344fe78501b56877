import type { GameView } from '../../../game/play/view';
import { exchangeRefusal, exchangesLeft, mostToExchange } from '../../../game/rules/rules';
import { LIMITS_TEXT } from '../../../messages/page/limits';

/** What the rules allow the viewer to exchange. */
export interface Swap {
  /** The most tiles, which is 0 if there can be no exchange. */
  readonly most: number;
  /** How many exchanges are left, if they are limited. */
  readonly left?: number;
  /** Why there can be no exchange, or else how many are left. It may be empty. */
  readonly note: string;
}

export function swapFor({ bagSize, rules, exchanges, player, turn }: GameView): Swap {
  const made = exchanges[player ?? turn];
  const left = rules.maxExchanges ? exchangesLeft(rules, made) : undefined;
  const note =
    exchangeRefusal(1, bagSize, rules, made)?.message ?? (left ? LIMITS_TEXT.exchangesLeft({ count: left }) : '');
  return { most: mostToExchange(bagSize, rules, made), left, note };
}
