// All that the analysis is told about a game: only what the player to move can see.
import { tilesOn, type Cells } from '../board/cells';
import type { Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { Game } from '../game/play/game';
import { countsFrom } from '../game/rules/public-state';
import { mostToExchange, type Rules, type TurnCounts } from '../game/rules/rules';
import { unseenBy } from '../game/play/state';
import { unwrap } from '../support/boundary';
import { inOrder, subtractTiles } from '../tiles/rack';
import type { WordSet } from '../words/word-set';
import type { Situation } from './equity/equity';

/** Seats are numbered from the player to move. Tiles are sorted, so their order reveals nothing hidden. */
export interface MoverView extends Situation, TurnCounts {
  readonly edition: Edition;
  readonly words: WordSet;
  readonly rules: Rules;
  /** The tiles in the bag and on the other racks, together. */
  readonly unseen: readonly Tile[];
  readonly rackSizes: readonly number[];
  readonly scores: readonly number[];
  /** The last move, if it was a play. */
  readonly lastPlay: { readonly cellsBefore: Cells; readonly score: number } | null;
}

export function startingAt<Item>(seat: number, bySeat: readonly Item[]): Item[] {
  return bySeat.map((_, at) => bySeat[(seat + at) % bySeat.length]);
}

/** The tiles that the last play laid. */
export function tilesLaid({ cells, lastPlay }: MoverView): Tile[] {
  return lastPlay ? tilesOn(cells.filter((cell, square) => cell !== lastPlay.cellsBefore[square])) : [];
}

/** Builds a view without a bag, deducing the unseen tiles from the set. `rackSizes` is the most each can hold. */
export function viewAt(
  seen: Omit<MoverView, 'unseen' | 'bagSize' | 'mostToExchange' | 'othersPoints' | 'lastPlay'>,
): MoverView {
  const { edition, rules, cells, rack } = seen;
  const offBoard = subtractTiles(edition.allTiles(rules.blanks), tilesOn(cells)).left;
  const unseen = subtractTiles(offBoard, rack).left;
  const bagSize = Math.max(0, offBoard.length - seen.rackSizes.reduce((sum, size) => sum + size));
  let undealt = unseen.length;
  const othersSizes = seen.rackSizes.slice(1).map((most) => {
    const size = Math.min(most, undealt);
    undealt -= size;
    return size;
  });
  return {
    ...seen,
    rack: inOrder(rack),
    rackSizes: [rack.length, ...othersSizes],
    unseen,
    bagSize,
    mostToExchange: mostToExchange(bagSize, rules, seen.exchanges[0]),
    othersPoints: edition.pointsOn(unseen),
    lastPlay: null,
  };
}

export function viewOf(game: Game): MoverView {
  const { setup, state, words } = Game[unwrap](game);
  const { edition, rules } = setup;
  const { cells, scores, turn, lastPlay } = state.publicState;
  const { scorelessTurns, passes, exchanges } = countsFrom(turn, state.publicState);
  const unseen = inOrder(unseenBy(state, turn));
  const bagSize = state.bag.length;
  return {
    cells,
    rack: inOrder(state.racks[turn]),
    bagSize,
    mostToExchange: mostToExchange(bagSize, rules, exchanges[0]),
    othersPoints: bagSize === 0 ? edition.pointsOn(unseen) : 0,
    edition,
    words,
    rules,
    unseen,
    rackSizes: startingAt(turn, state.racks).map(({ length }) => length),
    scores: startingAt(turn, scores),
    scorelessTurns,
    passes,
    exchanges,
    lastPlay: state.events.at(-1)?.type === 'play' ? lastPlay : null,
  };
}
