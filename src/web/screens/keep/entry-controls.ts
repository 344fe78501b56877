// Turns taps and keys on the board into changes of the entry.
import { isOnBoard } from '../../../board/layout';
import { otherDirection } from '../../../board/scoring';
import type { Edition } from '../../../editions/edition';
import { ARROWS, type BoardControls } from '../../parts/board';
import { isAt } from '../../parts/squares';
import { withWord, type EntryDraft } from './entry';

export function entryControls(
  edition: Edition,
  entry: EntryDraft,
  edit: (change: Partial<EntryDraft>) => void,
  onEnter: () => void,
): BoardControls {
  const { cursor, isAimed, word } = entry;
  const turn = (): void => edit({ cursor: { ...cursor, direction: otherDirection(cursor.direction) } });
  const moveTo = (row: number, column: number): void => {
    if (isOnBoard(edition, row, column)) edit({ cursor: { ...cursor, row, column } });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) moveTo(cursor.row + ARROWS[key][0], cursor.column + ARROWS[key][1]);
    else if (key === ' ') turn();
    else if (key === 'Backspace') edit(withWord(edition, entry, word.slice(0, -1)));
    else if (key === 'Escape') edit({ word: '', blanks: [] });
    else if (key === 'Enter') onEnter();
    else return;
    event.preventDefault();
  };
  return {
    cursor,
    showsCursor: true,
    onSquare: ({ row, column }) =>
      isAimed && isAt(row, column)(cursor)
        ? turn()
        : edit({ cursor: { row, column, direction: 'across' }, isAimed: true }),
    onKeyDown,
    onText: (text) => edit(withWord(edition, entry, word + text.toUpperCase())),
    onPointerDown: () => {},
  };
}
