// Moving the premium squares of the finder's board. The result is an edition, so all that scores or draws a board follows.
import type { Edition, Premium } from '../../../editions/edition';
import { boardRowsOf, rearrangedFrom, withBoard } from '../../../editions/own-board';
import type { Square } from '../../parts/squares';
import type { FinderPosition } from './position';

const SYMBOLS: Readonly<Record<Premium, string>> = { '2L': 'd', '3L': 't', '4L': 'q', '2W': 'D', '3W': 'T', '4W': 'Q' };
const PLAIN = '.';

/** The edition that was chosen, with its own board. */
export function usualEditionOf({ edition, usualBoard }: FinderPosition): Edition {
  return usualBoard ? withBoard(edition, usualBoard) : (rearrangedFrom(edition) ?? edition);
}

export const hasOwnPremiums = (position: FinderPosition): boolean =>
  !usualEditionOf(position).playsLike(position.edition);

export function countPremiums(edition: Edition, kind: Premium): number {
  return boardRowsOf(edition).join('').split(SYMBOLS[kind]).length - 1;
}

/** Null is a plain square. Quadruple squares are offered only where the edition has some. */
export function kindsFor(position: FinderPosition): (Premium | null)[] {
  const rare = (['4L', '4W'] as const).filter((kind) => countPremiums(usualEditionOf(position), kind) > 0);
  return [null, '2L', '3L', '2W', '3W', ...rare];
}

/** The same position if it has that board already, so that there is nothing to undo. */
export function withPremiums(position: FinderPosition, rows: readonly string[]): FinderPosition {
  if (rows.join() === boardRowsOf(position.edition).join()) return position;
  const usual = usualEditionOf(position);
  // A named edition's board can be found again from its name.
  const usualBoard = typeof usual.choice === 'string' ? undefined : boardRowsOf(usual);
  return { ...position, edition: withBoard(usual, rows), usualBoard };
}

export function withPremium(position: FinderPosition, { row, column }: Square, kind: Premium | null): FinderPosition {
  const rows = boardRowsOf(position.edition);
  return withPremiums(position, rows.with(row, [...rows[row]].with(column, kind ? SYMBOLS[kind] : PLAIN).join('')));
}

export function withoutPremiums(position: FinderPosition): FinderPosition {
  const { size } = position.edition;
  return withPremiums(position, new Array<string>(size).fill(PLAIN.repeat(size)));
}

export const withUsualPremiums = (position: FinderPosition): FinderPosition =>
  withPremiums(position, boardRowsOf(usualEditionOf(position)));
