// Turns taps and keys, on the board or on the letter pad, into edits of the finder's position.
import { useRef, useState } from 'preact/hooks';
import { centerOf, isOnBoard } from '../../../board/layout';
import { otherDirection } from '../../../board/scoring';
import { BLANK_NAME } from '../../../editions/alphabet';
import { ARROWS, type BoardControls } from '../../parts/board';
import { isAt, type Square } from '../../parts/squares';
import { addTile, erase, toggleBlank, typeOn, type Cursor, type EditState } from './editing';
import type { PadKeys } from './letter-pad';
import { rackOf, withRack } from './position';
import type { PositionHistory } from './use-position';

const LONG_PRESS_MS = 500;

export type InputTarget = 'board' | 'rack' | null;

export interface Editor {
  /** Where letters go, if anywhere. */
  target: InputTarget;
  setTarget: (target: InputTarget) => void;
  /** The square that was last chosen. */
  square: Square;
  board: BoardControls;
  pad: PadKeys;
}

export function useEditor({ position, edit, undo, setProblem }: PositionHistory, goToRack: () => void): Editor {
  const { edition } = position;
  const home: Cursor = { row: centerOf(edition), column: centerOf(edition), direction: 'across' };
  const [kept, setCursor] = useState(home);
  const cursor = isOnBoard(edition, kept.row, kept.column) ? kept : home;
  const [target, setTarget] = useState<InputTarget>(null);
  const wasLongPress = useRef(false);
  const now = { position, cursor };

  const apply = (next: EditState | string): void => {
    if (typeof next === 'string') return setProblem(next);
    if (next.position !== position) edit(next.position);
    setCursor(next.cursor);
    setTarget('board');
  };
  const aim = ({ row, column, direction }: Cursor): void =>
    isOnBoard(edition, row, column) ? apply({ position, cursor: { row, column, direction } }) : undefined;
  const turn = (): void => aim({ ...cursor, direction: otherDirection(cursor.direction) });

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut && key === 'z') undo?.();
    else if (isShortcut) return;
    else if (key in ARROWS)
      aim({ ...cursor, row: cursor.row + ARROWS[key][0], column: cursor.column + ARROWS[key][1] });
    else if (key === ' ') turn();
    else if (key === 'Backspace') apply(erase(now));
    else if (key === 'Delete') apply(erase(now, cursor));
    else if (key === BLANK_NAME) apply(toggleBlank(now));
    else if (key === 'Enter') goToRack();
    else if (key === 'Escape') setTarget(null);
    else return;
    event.preventDefault();
  };

  const onPointerDown = (_: PointerEvent, square: Square): void => {
    wasLongPress.current = false;
    if (!position.grid[square.row][square.column]) return;
    const timer = setTimeout(() => {
      wasLongPress.current = true;
      edit(toggleBlank(now, square).position);
    }, LONG_PRESS_MS);
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, () => clearTimeout(timer), { signal: AbortSignal.timeout(2 * LONG_PRESS_MS) });
  };

  const onSquare = (square: Square): void => {
    if (wasLongPress.current) return;
    if (target === 'board' && isAt(square.row, square.column)(cursor)) turn();
    else aim({ ...square, direction: 'across' });
  };

  const onText = (text: string, isBlank: boolean): void =>
    apply(
      [...text].reduce<EditState | string>(
        (before, letter) => (typeof before === 'string' ? before : typeOn(before, letter, isBlank)),
        now,
      ),
    );

  const { tiles, problem } = rackOf(position);
  const setRack = (next: string[]): void =>
    problem || next.length > edition.rackSize ? undefined : edit(withRack(position, edition.alphabet.join(next)));
  const pad: PadKeys =
    target === 'rack'
      ? {
          letter: (name) => setRack([...tiles, name]),
          blank: () => setRack([...tiles, BLANK_NAME]),
          erase: () =>
            problem ? edit(withRack(position, position.racks[0].slice(0, -1))) : setRack(tiles.slice(0, -1)),
        }
      : {
          letter: (name) => apply(addTile(now, name)),
          blank: () => apply(toggleBlank(now)),
          erase: () => apply(erase(now)),
          turn,
        };

  return {
    target,
    setTarget,
    square: { row: cursor.row, column: cursor.column },
    board: { cursor, showsCursor: target === 'board', onSquare, onKeyDown, onText, onPointerDown },
    pad,
  };
}
