// The position of a puzzle from duplicate. It has one player, and its own CGP options say what the task is.
import { viewAt, type MoverView } from '../../analysis/view';
import { boardWith } from '../../board/board';
import { stateOf } from '../../board/board-state';
import { formatCGP, type Position } from '../../board/cgp';
import { writeMove } from '../../board/notation';
import { withLargerRack } from '../../game/duplicate/rules';
import type { DuplicateSetup } from '../../game/duplicate/setup';
import type { ClosedRound } from '../../game/duplicate/state';
import { ruleOn, tiedTops } from '../../game/duplicate/tops';
import { restOfSet } from '../../game/rules/position';
import { tournamentWith } from '../../game/rules/rules';
import { requireRack, subtractTiles } from '../../tiles/rack';
import type { WordSet } from '../../words/word-set';

export const asksForTop = ({ options }: Position): boolean => options.task === 'top';

/** What a play of all the tiles but one earns, which in 7 and 8 is the usual bingo's bonus. */
export const lesserBonusIn = ({ options }: Position): number => Number(/^\d{1,4}$/.exec(options['lesser-bonus']) ?? 0);

/** A CGP line has no room for an eighth tile, so a rack loses one that the top left. If it left none, the rack grows. */
export function positionOfRound(setup: DuplicateSetup, { cellsBefore: cells, draw, top }: ClosedRound): string {
  const { tiles } = ruleOn(setup, cells, draw.rack, top);
  const isLarger = tiles.length > setup.edition.rackSize;
  const edition = isLarger ? withLargerRack(setup.edition) : setup.edition;
  const rack = [...tiles, ...subtractTiles(draw.rack, tiles).left].slice(0, edition.rackSize).sort((a, b) => a - b);
  const [best] = tiedTops({ ...setup, rules: { ...setup.rules, allowOffensive: false } }, cells, draw.rack);
  return formatCGP({
    board: boardWith({ edition, cells, words: null }),
    racks: [edition.alphabet.write(rack)],
    options: {
      task: 'top',
      ...(isLarger && { 'lesser-bonus': String(setup.edition.bingoBonus) }),
      // A sheet's top, or an arbiter's, cannot be worked out again from the list.
      ...(best?.score !== top.score && { answer: writeMove(top) }),
    },
  });
}

export function viewOfTop(position: Position, words: WordSet): MoverView {
  const { edition, cells } = stateOf(position.board);
  const rack = requireRack(edition, position.racks[0]);
  const rules = { ...tournamentWith(edition, undefined, {}), blanks: edition.blanks };
  restOfSet(edition, rules.blanks, cells, rack);
  const counts = { scorelessTurns: 0, passes: 0, exchanges: [0] };
  return viewAt({ edition, words, rules, cells, rack, rackSizes: [edition.rackSize], scores: [0], ...counts });
}
