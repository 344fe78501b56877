// Turns taps and keys, on the board or on the letter pad, into edits of the finder's position.
import { useRef, useState } from 'preact/hooks';
import { centerOf, isOnBoard } from '../../../board/layout';
import { otherDirection } from '../../../board/scoring';
import { BLANK_NAME } from '../../../editions/alphabet';
import { ARROWS, type BoardControls } from '../../parts/board';
import { isAt, type Square } from '../../parts/squares';
import { putTile, rubOut, toggleBlank, typeOn, type Editing, type Pen } from './editing';
import type { PadKeys } from './letter-pad';
import { rackOf, withRack } from './puzzle';
import type { OpenPuzzle } from './use-puzzle';

const LONG_PRESS_MS = 500;

export type Target = 'board' | 'rack' | null;

export interface Editor {
  /** Where letters go, if anywhere. */
  target: Target;
  setTarget: (target: Target) => void;
  /** The square that was last chosen. */
  square: Square;
  board: BoardControls;
  pad: PadKeys;
}

export function useEditor({ puzzle, edit, undo, setProblem }: OpenPuzzle, goToRack: () => void): Editor {
  const { edition } = puzzle;
  const home: Pen = { row: centerOf(edition), column: centerOf(edition), direction: 'across' };
  const [kept, setPen] = useState(home);
  const pen = isOnBoard(edition, kept.row, kept.column) ? kept : home;
  const [target, setTarget] = useState<Target>(null);
  const wasLongPress = useRef(false);
  const now = { puzzle, pen };

  const apply = (next: Editing | string): void => {
    if (typeof next === 'string') return setProblem(next);
    if (next.puzzle !== puzzle) edit(next.puzzle);
    setPen(next.pen);
    setTarget('board');
  };
  const aim = ({ row, column, direction }: Pen): void =>
    isOnBoard(edition, row, column) ? apply({ puzzle, pen: { row, column, direction } }) : undefined;
  const turn = (): void => aim({ ...pen, direction: otherDirection(pen.direction) });

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut && key === 'z') undo?.();
    else if (isShortcut) return;
    else if (key in ARROWS) aim({ ...pen, row: pen.row + ARROWS[key][0], column: pen.column + ARROWS[key][1] });
    else if (key === ' ') turn();
    else if (key === 'Backspace') apply(rubOut(now));
    else if (key === 'Delete') apply(rubOut(now, pen));
    else if (key === BLANK_NAME) apply(toggleBlank(now));
    else if (key === 'Enter') goToRack();
    else if (key === 'Escape') setTarget(null);
    else return;
    event.preventDefault();
  };

  const onPointerDown = (_: PointerEvent, square: Square): void => {
    wasLongPress.current = false;
    if (!puzzle.grid[square.row][square.column]) return;
    const timer = setTimeout(() => {
      wasLongPress.current = true;
      edit(toggleBlank(now, square).puzzle);
    }, LONG_PRESS_MS);
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, () => clearTimeout(timer), { signal: AbortSignal.timeout(2 * LONG_PRESS_MS) });
  };

  const onSquare = (square: Square): void => {
    if (wasLongPress.current) return;
    if (target === 'board' && isAt(square.row, square.column)(pen)) turn();
    else aim({ ...square, direction: 'across' });
  };

  const onText = (text: string, isBlank: boolean): void =>
    apply(
      [...text].reduce<Editing | string>(
        (before, letter) => (typeof before === 'string' ? before : typeOn(before, letter, isBlank)),
        now,
      ),
    );

  const { tiles, problem } = rackOf(puzzle);
  const setRack = (next: string[]): void =>
    problem || next.length > edition.rackSize ? undefined : edit(withRack(puzzle, edition.alphabet.join(next)));
  const pad: PadKeys =
    target === 'rack'
      ? {
          letter: (name) => setRack([...tiles, name]),
          blank: () => setRack([...tiles, BLANK_NAME]),
          rubOut: () => (problem ? edit(withRack(puzzle, puzzle.racks[0].slice(0, -1))) : setRack(tiles.slice(0, -1))),
        }
      : {
          letter: (name) => apply(putTile(now, name)),
          blank: () => apply(toggleBlank(now)),
          rubOut: () => apply(rubOut(now)),
          turn,
        };

  return {
    target,
    setTarget,
    square: { row: pen.row, column: pen.column },
    board: { cursor: pen, showsCursor: target === 'board', onSquare, onKeyDown, onText, onPointerDown },
    pad,
  };
}
