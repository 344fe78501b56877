// Tapping premium squares into place, to copy a board from another app.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isOnBoard } from '../../../board/layout';
import type { Premium } from '../../../editions/edition';
import { PREMIUM_LABELS } from '../../../messages/board';
import { COMMON_TEXT } from '../../../messages/page/common';
import { FINDER_TEXT, PREMIUM_EDITOR } from '../../../messages/page/finder';
import { PREMIUM_NAMES } from '../../../messages/page/game';
import { focusBoard } from '../../app/focus';
import { ARROWS, BoardView, type BoardControls } from '../../parts/board';
import { Button } from '../../parts/buttons';
import { Banner } from '../../parts/notices';
import type { Square } from '../../parts/squares';
import { UnsavedNote } from './notes';
import { countPremiums, hasOwnPremiums, kindsFor, withoutPremiums, withPremium, withUsualPremiums } from './premiums';
import type { PositionHistory } from './use-position';

export function PremiumEditor({ open, onDone }: { open: PositionHistory; onDone: () => void }): JSX.Element {
  const { position, edit, undo } = open;
  const { edition, grid } = position;
  const kinds = kindsFor(position);
  const [kind, setKind] = useState<Premium | null>('2L');
  const [aimed, setCursor] = useState<Square>({ row: 0, column: 0 });
  // Undo can go back to a smaller board.
  const cursor = isOnBoard(edition, aimed.row, aimed.column) ? aimed : { row: 0, column: 0 };
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusBoard();
  }, []);

  const aim = (square: Square): void => void (isOnBoard(edition, square.row, square.column) && setCursor(square));
  /** In reading order, so that a whole board can be typed. */
  const along = (steps: number): Square => {
    const at = Math.max(0, cursor.row * edition.size + cursor.column + steps);
    return { row: Math.floor(at / edition.size), column: at % edition.size };
  };
  const place = (square: Square, placed: Premium | null): void => edit(withPremium(position, square, placed));
  const toggle = (square: Square): void => {
    place(square, edition.premiumAt(square.row, square.column) === kind ? null : kind);
    aim(square);
  };
  const onBoardKey = (event: KeyboardEvent): void => {
    const { key } = event;
    // By its place, since a French keyboard has digits only with Shift.
    const numbered = kinds[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1])];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) aim({ row: cursor.row + ARROWS[key][0], column: cursor.column + ARROWS[key][1] });
    else if (key === ' ' || key === 'Enter') toggle(cursor);
    else if (key === 'Delete') place(cursor, null);
    else if (key === 'Backspace') {
      place(along(-1), null);
      aim(along(-1));
    } else if (numbered !== undefined) {
      place(cursor, numbered);
      aim(along(1));
    } else return;
    event.preventDefault();
  };
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Escape') onDone();
    else if (key === 'z' && (ctrlKey || metaKey)) undo?.();
  };
  const controls: BoardControls = {
    cursor: { ...cursor, direction: 'across' },
    showsCursor: false,
    onSquare: toggle,
    onKeyDown: onBoardKey,
  };

  return (
    <div class="table finder premium-editor" onKeyDown={onKeyDown}>
      <h1 class="visually-hidden">{PREMIUM_EDITOR.title}</h1>
      <div class="play-area">
        <BoardView grid={grid} controls={controls} />
      </div>
      <div class="side">
        <div class="premium-kinds" role="group" aria-label={PREMIUM_EDITOR.kinds}>
          {kinds.map((each, digit) => {
            const count = each ? countPremiums(edition, each) : 0;
            return (
              <button
                key={each}
                class={each ? `premium-${each}` : ''}
                aria-label={each ? PREMIUM_EDITOR.kind({ kind: PREMIUM_NAMES[each], count }) : undefined}
                aria-pressed={each === kind}
                onClick={() => setKind(each)}
              >
                <kbd aria-hidden="true" data-label={digit} />
                {each ? <span data-label={PREMIUM_LABELS[each]} /> : PREMIUM_EDITOR.plain}
                {each && <small data-label={`×${count}`} />}
              </button>
            );
          })}
        </div>
        <Banner text={open.problem} />
        <UnsavedNote {...open} />
        <div class="premium-actions">
          <Button label={PREMIUM_EDITOR.clearAll} onClick={() => edit(withoutPremiums(position))} />
          <Button
            label={PREMIUM_EDITOR.usualBoard}
            aria-disabled={!hasOwnPremiums(position)}
            onClick={() => edit(withUsualPremiums(position))}
          />
          <Button label={COMMON_TEXT.undo} aria-disabled={!undo} data-repeats onClick={() => undo?.()} />
          <Button look="primary" label={FINDER_TEXT.done} onClick={onDone} />
        </div>
        <p class="meaning">{PREMIUM_EDITOR.about}</p>
        <p class="meaning for-keyboards">{PREMIUM_EDITOR.keys({ last: kinds.length - 1 })}</p>
      </div>
    </div>
  );
}
