// Moves and results in words, the same in the terminal and on the page.
import type { Move } from '../board/move';
import { writeMove } from '../board/notation';
import { bracketed, withoutBrackets } from '../editions/alphabet';
import { plural } from '../support/errors';
import type { Game } from '../game/game';
import type { Turn } from '../game/turn';
import { describeWinners } from '../support/standings';
import { isGoingOut, type AnyEvent } from './steps';

/** Loose tiles keep their brackets, which tell CH from C and H. */
export function describeTiles(tiles: readonly string[]): string {
  return tiles.map(bracketed).join('');
}

export function describeMove(move: Move): string {
  if ('word' in move) return withoutBrackets(writeMove(move));
  if ('pass' in move) return 'pass';
  return move.exchange === '' ? 'exchange' : `exchange ${move.exchange}`;
}

export function describeScoredMove(move: Move): string {
  return 'score' in move ? `${describeMove(move)} for ${move.score}` : describeMove(move);
}

/** With `isPrivate`, an exchange shows only how many tiles it was. */
export function describeEvent(event: AnyEvent, isPrivate = false): string {
  switch (event.type) {
    case 'play':
      return describeMove(event.play);
    case 'exchange':
      if ('count' in event) return `exchange ${event.count}`;
      return `exchange ${isPrivate ? event.tiles.length : describeTiles(event.tiles)}`;
    case 'settle':
      return `${isGoingOut(event) ? 'went out' : 'left with'} (${describeTiles(event.tiles)})`;
    default:
      return {
        pass: 'pass',
        resign: 'resign',
        withdrawal: 'challenged off',
        bonus: 'challenge bonus',
        penalty: 'overtime',
      }[event.type];
  }
}

export function signed(points: number): string {
  return points < 0 ? String(points) : `+${points}`;
}

/** A turn as a sentence that every player may hear. */
export function describeTurn(turn: Turn, name: string): string {
  if (turn.type === 'play') return `${name} played ${describeMove(turn.play)} for ${turn.score}.`;
  if (turn.type === 'exchange') return `${name} exchanged ${plural(turn.tiles.length, 'tile')}.`;
  return turn.type === 'pass' ? `${name} skipped a turn.` : `${name} resigned.`;
}

/** Why a game ended and who won; empty while it goes on. */
export function describeResult(
  { result, history }: Pick<Game, 'result' | 'history'>,
  names: readonly string[],
): string {
  if (!result) return '';
  const lastMover = names[history.findLast(({ type }) => type !== 'settle')?.player ?? 0];
  const reasons = {
    'went-out': `${lastMover} went out.`,
    stalled: 'Nobody could score.',
    resigned: `${lastMover} resigned.`,
  };
  return `${reasons[result.reason]} ${describeWinners(result.winners, names)}`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
