// Turns taps, drags and keys into steps of the draft.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { otherDirection } from '../../../board/scoring';
import { BLANK_NAME } from '../../../editions/alphabet';
import { GAME_TEXT } from '../../../messages/page/game';
import { focusBoard } from '../../app/focus';
import { attempt, recall, remember } from '../../client/local/storage';
import { ARROWS, type BoardControls } from '../../parts/board';
import { isAt, type Square } from '../../parts/squares';
import {
  aim,
  emptyDraft,
  isFree,
  lay,
  moveInRack,
  nextFreeSquare,
  placementOf,
  takeBack,
  type Draft,
  type Surface,
} from './draft';
import { dragTile, type DropTarget } from './drag';
import { typeLetter } from './typing';

export interface DraftControls {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  board: BoardControls;
  onRackTile: (tile: number) => void;
  onRackPointerDown: (event: PointerEvent, tile: number) => void;
  /** Set while a blank waits for its letter. Null cancels. */
  nameBlank: ((letter: string | null) => void) | null;
}

interface DraftOptions {
  /** Changes whenever the draft should start afresh. */
  turnKey: string;
  surface: Surface;
  rack: readonly string[];
  isActive: boolean;
  onEnter: () => void;
  onProblem: (message: string) => void;
}

interface StoredDraft {
  turnKey: string;
  draft: Draft;
}

function recallDraft(turnKey: string, surface: Surface): StoredDraft | undefined {
  return attempt(() => {
    const stored = JSON.parse(recall('sessionStorage', 'draft') ?? '') as StoredDraft;
    // A damaged draft fails here, and not later while the page is drawn.
    placementOf(stored.draft, surface);
    return stored.turnKey === turnKey ? stored : undefined;
  });
}

export function useDraft({ turnKey, surface, rack, isActive, onEnter, onProblem }: DraftOptions): DraftControls {
  const [stored, setStored] = useState(() => recallDraft(turnKey, surface));
  const [blank, setBlank] = useState<(Square & { tile: number }) | null>(null);
  const draft = stored?.turnKey === turnKey ? stored.draft : emptyDraft(surface.edition, rack);
  useLayoutEffect(() => remember('sessionStorage', 'draft', JSON.stringify(stored ?? null)), [stored]);
  useLayoutEffect(() => setBlank(null), [turnKey, isActive]);
  // Choosing a square and then a tile lays it there. If another square comes next, the first was a stray tap.
  const taps = useRef<{ last: 'square' | 'tile'; tile?: number } | null>(null);
  const setDraft = (next: Draft): void => {
    taps.current = null;
    onProblem('');
    setStored({ turnKey, draft: next });
  };

  const put = (tile: number, square: Square, from = draft): void => {
    if (!isActive || !isFree(draft, surface, square)) return;
    const letter = draft.laid.find((laid) => laid.tile === tile)?.letter ?? rack[tile];
    if (letter === BLANK_NAME) setBlank({ ...square, tile });
    else setDraft(lay(from, surface, { ...square, tile, letter }));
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
    else if (strayed && isFree(draft, surface, square)) put(strayed.tile, square, { ...draft, isAiming: false });
    else {
      setDraft(
        aim(draft, surface, {
          ...square,
          direction: isAiming && here(cursor) ? otherDirection(cursor.direction) : 'across',
        }),
      );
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
        taps.current = lastTaps;
        setBlank(null);
      }),
  };
}
