// Turns taps, drags and keys into steps of the draft.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { otherDirection } from '../../../board/scoring';
import { BLANK_NAME } from '../../../editions/alphabet';
import { GAME_TEXT } from '../../../messages/page/game';
import { focusBoard } from '../../app/focus';
import { ARROWS, type BoardControls } from '../../parts/board';
import { isAt, type Square } from '../../parts/squares';
import { aim, isFree, isStray, lay, moveInRack, nextFreeSquare, takeBack, type Draft } from './draft';
import { dragTile, type DropTarget } from './drag';
import { typeLetter } from './typing';
import { useKeptDraft, type DraftPlace } from './use-kept-draft';

export interface DraftControls {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  board: BoardControls;
  onRackTile: (tile: number) => void;
  onRackPointerDown: (event: PointerEvent, tile: number) => void;
  /** Set while a blank waits for its letter. Null cancels. */
  nameBlank: ((letter: string | null) => void) | null;
}

export interface DraftOptions extends DraftPlace {
  isActive: boolean;
  onEnter: () => void;
  onProblem: (message: string) => void;
  /** Told when a tile is tapped or dragged onto the board. */
  onLand: () => void;
}

export function useDraft({ isActive, onEnter, onProblem, onLand, ...place }: DraftOptions): DraftControls {
  const { owner, turnKey, surface, rack } = place;
  const [draft, keep] = useKeptDraft(place);
  const [blank, setBlank] = useState<(Square & { tile: number }) | null>(null);
  useLayoutEffect(() => setBlank(null), [owner, turnKey, isActive]);
  // Choosing a square and then a tile lays it there. The next square may show that the first was a stray tap.
  const taps = useRef<{ last: 'square' | 'tile'; tile?: number } | null>(null);
  const setDraft = (next: Draft): void => {
    taps.current = null;
    onProblem('');
    keep(next);
  };

  const put = (tile: number, square: Square, from = draft): void => {
    if (!isActive || !isFree(draft, surface, square)) return;
    const letter = draft.laid.find((laid) => laid.tile === tile)?.letter ?? rack[tile];
    if (letter === BLANK_NAME) return setBlank({ ...square, tile });
    setDraft(lay(from, surface, { ...square, tile, letter }));
    onLand();
  };

  const drop =
    (tile: number) =>
    (target: DropTarget): void => {
      focusBoard();
      if (target && 'row' in target) return put(tile, target);
      const onRack = takeBack(
        draft,
        surface,
        draft.laid.filter((laid) => laid.tile === tile),
      );
      setDraft(target ? moveInRack(onRack, tile, target.tile) : onRack);
    };

  const onSquare = (square: Square): void => {
    const { held, cursor, isAiming } = draft;
    const here = isAt(square.row, square.column);
    const strayed = draft.laid.find(({ tile }) => tile === taps.current?.tile);
    if (held !== null && isFree(draft, surface, square)) put(held, square);
    else if (draft.laid.some(here)) setDraft(takeBack(draft, surface, draft.laid.filter(here)));
    else if (strayed && isFree(draft, surface, square) && isStray(draft, strayed, square))
      put(strayed.tile, square, { ...draft, isAiming: false });
    else {
      // The cursor moves on by itself after a tile, so a tap on it then only confirms it.
      const isAgain = isAiming && here(cursor) && taps.current?.last !== 'tile';
      const along = draft.laid.some(({ column }) => column === square.column) ? 'down' : 'across';
      setDraft(aim(draft, surface, { ...square, direction: isAgain ? otherDirection(cursor.direction) : along }));
      taps.current = { last: 'square' };
    }
  };

  const onRackTile = (tile: number): void => {
    const followsSquare = taps.current?.last === 'square';
    const square = isActive && draft.isAiming && nextFreeSquare(draft, surface);
    if (square) put(tile, square);
    else if (draft.held === null) setDraft({ ...draft, held: tile });
    else setDraft(moveInRack(draft, draft.held, tile));
    if (square && followsSquare) taps.current = { last: 'tile', tile };
  };

  const onText = (text: string, prefersBlank: boolean): void => {
    if (!isActive) return;
    const next = [...text].reduce<Draft | string>(
      (before, letter) =>
        typeof before === 'string' ? before : typeLetter(before, surface, rack, letter, prefersBlank),
      draft,
    );
    if (typeof next === 'string') return onProblem(next);
    setDraft(next);
    if (next.typing?.isLaid === false) onProblem(GAME_TEXT.noneLeftUnlessLonger({ tile: next.typing.text }));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const { cursor, laid, held } = draft;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS)
      setDraft(
        aim(draft, surface, { ...cursor, row: cursor.row + ARROWS[key][0], column: cursor.column + ARROWS[key][1] }),
      );
    else if (key === ' ') setDraft(aim(draft, surface, { ...cursor, direction: otherDirection(cursor.direction) }));
    else if (key === 'Backspace') setDraft(takeBack(draft, surface, laid.slice(-1)));
    else if (key === 'Escape') setDraft({ ...takeBack(draft, surface, laid), isAiming: false });
    else if (!isActive) return;
    else if (key === 'Enter' && held !== null) put(held, { row: cursor.row, column: cursor.column });
    else if (key === 'Enter') onEnter();
    else return;
    event.preventDefault();
  };

  const onPointerDown = (event: PointerEvent, { row, column }: Square): void => {
    const laid = draft.laid.find(isAt(row, column));
    if (laid) dragTile(event, drop(laid.tile), () => onSquare(laid));
  };

  return {
    draft,
    setDraft,
    board: {
      cursor: draft.cursor,
      showsCursor: isActive && draft.isAiming,
      onSquare,
      onKeyDown,
      onText,
      onPointerDown,
    },
    onRackTile,
    onRackPointerDown: (event, tile) => dragTile(event, drop(tile), () => onRackTile(tile)),
    nameBlank:
      blank &&
      ((letter) => {
        const lastTaps = taps.current;
        if (letter) setDraft(lay(draft, surface, { ...blank, letter: letter.toLowerCase() }));
        if (letter) onLand();
        taps.current = lastTaps;
        setBlank(null);
      }),
  };
}
