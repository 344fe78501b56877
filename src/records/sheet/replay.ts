// Lays a sheet's tops one by one, and holds each to the figures that are printed beside it.
import type { Cells } from '../../board/cells';
import { refusingIn, type Coordinates } from '../../board/coordinates';
import { spell, squaresOf, type Placement } from '../../board/move';
import { parsePosition, type PlayStart } from '../../board/notation';
import type { Edition } from '../../editions/edition';
import { canGoOn, givenDraw, readDraw, writeDraw } from '../../game/duplicate/draw';
import type { DuplicateSetup } from '../../game/duplicate/setup';
import type { SheetRound } from '../../game/duplicate/sheet';
import { readTop } from '../../game/duplicate/slips';
import { emptyState, leftoversIn, withTop, type ClosedRound } from '../../game/duplicate/state';
import { DUPLICATE } from '../../messages/duplicate';
import { SHEET } from '../../messages/duplicate-sheet';
import { RECORDS } from '../../messages/records';
import { inContext } from '../../support/errors';
import { faultAt, type Row } from './rows';

/** The rows that hold one round's draw and its top. They are the same row unless each has the top before. */
export type Pair = readonly [draw: Row | undefined, top: Row | undefined];

/** Parentheses mark a blank on a club's sheet, and a tile that is down in other notations. The board tells which. */
function placementOf({ alphabet, size }: Edition, cells: Cells, written: string, start: PlayStart): Placement {
  const letters = spell(alphabet, written);
  const word = alphabet.join(letters.map(({ letter }) => (letter === null ? '.' : alphabet.nameOf(letter))));
  const squares = squaresOf({ word, ...start }, letters.length);
  const isInCapitals = letters.slice(1).some(({ letter, isLower }) => letter !== null && !isLower);
  const blanks = letters.flatMap(({ letter, isDown, isLower }, place) => {
    const isEmpty = cells[squares[place].row * size + squares[place].column] === 0;
    return letter !== null && isEmpty && (isDown || (isLower && isInCapitals)) ? place : [];
  });
  return { word, ...start, ...(blanks.length > 0 && { blanks }) };
}

/** `hasTotals` says that a second figure is the running total, and not something else that the club counts. */
function checkFigures(row: Row, score: number, sum: number, hasTotals: boolean): void {
  const [first, second] = row.figures.map(Number);
  // The halves of "1 034" or "1,034" arrive as two figures.
  const isSumAt = (at: number): boolean => [1, 2].some((n) => Number(row.figures.slice(at, at + n).join('')) === sum);
  if (first === undefined || (isSumAt(0) && (row.figures.length === 1 || Number(row.figures.at(-1)) === score))) return;
  if (first !== score) throw faultAt(row, SHEET.wrongScore({ word: row.words.at(-1) as string, score, given: first }));
  if (hasTotals && second !== undefined && !isSumAt(1)) throw faultAt(row, SHEET.wrongTotal({ sum, given: second }));
}

/** Yields each round that fits, and throws at the first that does not. */
export function* replay(
  setup: DuplicateSetup,
  pairs: readonly Pair[],
  total: Row | undefined,
  coordinates: Coordinates,
): Generator<SheetRound, void> {
  const { edition } = setup;
  const [first, second] = pairs[0][1]?.figures ?? [];
  let [state, sum] = [emptyState(setup, []), 0];
  const on = <Result>(row: Row, step: () => Result): Result =>
    inContext('BAD_FILE', RECORDS.line(row), () => refusingIn(coordinates, step));

  for (const [drawRow, topRow] of pairs) {
    const { cells } = state;
    // A sheet may end with the tiles that were left.
    if (!topRow && !canGoOn(setup, cells)) continue;
    if (!drawRow) throw faultAt(topRow as Row, SHEET.noDraw);
    if (!topRow) throw faultAt(drawRow, SHEET.noTop);
    if (!canGoOn(setup, cells)) throw faultAt(drawRow, DUPLICATE.sheetTooLong);
    const tiles = drawRow.words[0].replace(/[*_]/g, '?');
    const draw = on(drawRow, () => givenDraw(setup, cells, leftoversIn(state), readDraw(edition.alphabet, tiles)));
    const start = parsePosition(topRow.square as string, coordinates) as PlayStart;
    const word = topRow.words.at(-1) as string;
    const top = on(topRow, () => readTop(setup, cells, draw.rack, placementOf(edition, cells, word, start)));
    state = withTop(setup, state, draw, top, { slips: [], solo: null });
    const { score } = (state.past.at(-1) as ClosedRound).top;
    checkFigures(topRow, score, (sum += score), first === second);
    yield { rack: writeDraw(edition.alphabet, draw), top };
  }
  if (total && ![total.figures.join(''), ...total.figures].includes(String(sum)))
    throw faultAt(total, SHEET.wrongTotal({ sum, given: Number(total.figures[0]) }));
}
