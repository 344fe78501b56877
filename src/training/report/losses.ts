// When in a game a turn lost points, and what sort of mistake it was.
import type { Moment } from '../../analysis/review/moments';
import type { MoverView } from '../../analysis/view';
import { tilesOn } from '../../board/cells';
import type { Move } from '../../board/move';
import { judge } from '../../board/referee';
import type { Tile } from '../../editions/alphabet';
import { inOrder } from '../../tiles/rack';
import { vocabularyOf } from '../../words/vocabulary';
import type { GameStage, LossKind } from './categories';

/** The words that most speakers know. */
const EVERYDAY = 35;

export function stageOf({ edition, rules, cells, bagSize }: MoverView): GameStage {
  if (bagSize === 0) return 'endgame';
  if (bagSize <= edition.rackSize) return 'preEndgame';
  return 4 * tilesOn(cells).length < edition.allTiles(rules.blanks).length ? 'opening' : 'middle';
}

function tilesFor({ edition, cells }: MoverView, move: Move): readonly Tile[] {
  return 'word' in move ? judge(edition, cells, move, null).tiles : [];
}

/** A bingo that was challenged off is none. */
export function isBingo({ view, made }: Moment): boolean {
  return made.play !== null && made.used.length === view.edition.rackSize;
}

/** Whether the best move was a bingo, and the player made none. */
export function missesBingo(moment: Moment, best: Move): boolean {
  const { view, made } = moment;
  return best !== made.move && !isBingo(moment) && tilesFor(view, best).length === view.edition.rackSize;
}

/** The first of these that fits takes the turn's whole loss. */
export function kindOfLoss(moment: Moment, best: Move, loss: number): LossKind {
  const { view, made } = moment;
  const wasChallengedOff = 'word' in made.move && !made.play;
  if (view.bagSize === 0) return 'endgame';
  if (wasChallengedOff || missesBingo(moment, best)) return 'wordKnowledge';
  if (!made.play || !('word' in best)) return 'exchange';

  const { play, words, tiles } = judge(view.edition, view.cells, best, null);
  if (play.word === made.play.word) return 'placement';
  const keepsTheSame = inOrder(tiles).join() === inOrder(made.used).join();
  if (!keepsTheSame && play.score - made.play.score < loss / 2) return 'leave';
  // Whoever knew every word of the better play needed only to see where it went.
  const everyday = vocabularyOf(view.edition).commonWords(EVERYDAY);
  const isKnown = (word: string): boolean => word === made.play?.word || everyday.has(word.toLowerCase());
  return words.every(({ word }) => view.edition.alphabet.require(word, 'A word').length <= 2 || isKnown(word))
    ? 'placement'
    : 'wordKnowledge';
}
