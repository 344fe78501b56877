// Moves that were made in a game or named by a caller, valued like the candidates that the move finder lists.
import type { Cells } from '../../board/cells';
import { lettersOf, type Move, type Play } from '../../board/move';
import { moveFrom } from '../../board/move-input';
import { judge } from '../../board/referee';
import type { Tile } from '../../editions/alphabet';
import { requireExchange } from '../../game/rules/rules';
import { TILES } from '../../messages/tiles';
import { POINT } from '../../solver/rank';
import { subrackWithout } from '../../solver/subracks';
import { badArgument } from '../../support/arguments';
import { inOrder, subtractTiles, takeFromRack } from '../../tiles/rack';
import type { MoverView } from '../view';
import type { Candidate } from './candidates';
import { valuationIn, type Evaluator } from './equity';
import { costOfPlay } from './openings';
import { scorelessLeaves } from './stalling';

/** A move as it stood at the end of its turn, so a play that was challenged off is a pass. */
export interface MoveMade {
  readonly move: Move;
  readonly play: Play | null;
  readonly cellsAfter: Cells;
  /** The tiles that left the rack. */
  readonly used: readonly Tile[];
}

export const MOST_INCLUDED = 100;

export function asCandidate(
  evaluator: Evaluator,
  view: MoverView,
  { move, play, cellsAfter, used }: MoveMade,
): Candidate {
  const { leaves, idleLeaves, costOf } = valuationIn(evaluator, view);
  const cost =
    play && costOf ? costOfPlay(view.edition, view.cells, cellsAfter, play.direction === 'across', costOf) : 0;
  const leaveValue =
    ((play ? leaves : scorelessLeaves(view, idleLeaves))[subrackWithout(view.rack, used)] - cost) / POINT;
  const facts = { score: play?.score ?? 0, kept: subtractTiles(view.rack, used).left, leaveValue };
  if (!play) return { ...facts, move, play: null };
  const letters = lettersOf(play).map(({ row, column }) => cellsAfter[row * view.edition.size + column]);
  return { ...facts, move, play: { ...facts, row: play.row, column: play.column, direction: play.direction, letters } };
}

/** It throws what a game would, if the move is illegal. */
function judged({ edition, words, rules, cells, rack, bagSize, exchanges }: MoverView, given: unknown): MoveMade {
  const move = moveFrom(edition, cells, given, rack);
  if ('word' in move) {
    const ruling = judge(edition, cells, move, words, rack);
    return { move: ruling.play, play: ruling.play, cellsAfter: ruling.cells, used: ruling.tiles };
  }
  if ('pass' in move) return { move, play: null, cellsAfter: cells, used: [] };
  const used = inOrder(edition.alphabet.require(move.exchange, TILES.toExchange));
  takeFromRack(edition, rack, used);
  requireExchange(used.length, bagSize, rules, exchanges[0]);
  return { move: { exchange: edition.alphabet.write(used) }, play: null, cellsAfter: cells, used };
}

/** The same for the same tiles on the same squares, however the move was written. */
export function keyOf({ edition, cells }: MoverView, { play, kept }: Candidate): string {
  if (!play) return `-${inOrder(kept)}`;
  const [start, stride] = [play.row * edition.size + play.column, play.direction === 'across' ? 1 : edition.size];
  return play.letters
    .map((cell, place) => (cells[start + place * stride] ? '' : `${start + place * stride}:${cell} `))
    .join('');
}

/** `first`, and then those of `rest` that are not the same move as an earlier one. */
export function merged(view: MoverView, first: readonly Candidate[], rest: readonly Candidate[]): Candidate[] {
  const keys = new Set<string>();
  return [...first, ...rest].filter((candidate) => keys.size < keys.add(keyOf(view, candidate)).size);
}

/** A caller's `include` option, checked. */
export function candidatesNamed(evaluator: Evaluator, view: MoverView, include: unknown = []): Candidate[] {
  if (!Array.isArray(include) || include.length > MOST_INCLUDED)
    throw badArgument('include', `an array of up to ${MOST_INCLUDED} moves`, include);
  return merged(
    view,
    [...include].map((given) => asCandidate(evaluator, view, judged(view, given))),
    [],
  );
}
