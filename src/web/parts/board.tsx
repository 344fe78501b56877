import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../board/cells';
import { centerOf, columnText, rowText, squareText } from '../../board/layout';
import { lettersOf, type Direction, type Placement } from '../../board/move';
import { PREMIUM_LABELS } from '../../messages/board';
import { say } from '../../messages/message';
import { DIRECTION_WORDS, GAME_TEXT, PREMIUM_NAMES } from '../../messages/page/game';
import { Button } from './buttons';
import { useEdition } from './edition';
import { LetterInput, letterTyped, startsComposing } from './letter-input';
import { isAt, type LetterOnSquare, type Square } from './squares';
import { Tile, tileLabel } from './tile';

export interface BoardControls {
  cursor: Square & { direction: Direction };
  showsCursor: boolean;
  onSquare: (square: Square) => void;
  /** Gets the keys that type no letter. */
  onKeyDown: (event: KeyboardEvent) => void;
  onText?: (text: string, prefersBlank: boolean) => void;
  onPointerDown?: (event: PointerEvent, square: Square) => void;
}

export const ARROWS: Readonly<Record<string, [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface BoardProps {
  grid: Grid;
  lastPlay?: Placement;
  /** Tiles that are not yet played. */
  pending?: readonly LetterOnSquare[];
  /** The tiles of replies that may follow, drawn faintly. */
  likely?: readonly LetterOnSquare[];
  /** The tiles of words that the list lacks. */
  doubted?: readonly Square[];
  /** Without these the board is read-only. */
  controls?: BoardControls;
  /** For a screen that does the zooming itself. Without it, a large board has a button. */
  isZoomed?: boolean;
}

/** On a phone, the squares of a larger board are too small for some fingers. */
const LARGEST_UNZOOMED = 15;

/** Scrolls a zoomed board until a square is in the middle, unless it is `margin` squares inside the frame already. */
function bringIntoFrame(board: HTMLElement, { row, column }: Square, margin: number): void {
  const square = board.querySelector(`[data-row="${row}"][data-column="${column}"]`)?.getBoundingClientRect();
  const frame = board.getBoundingClientRect();
  if (!square) return;
  const [right, down] = [square.x - frame.x - frame.width / 2, square.y - frame.y - frame.height / 2];
  if (Math.max(Math.abs(right), Math.abs(down)) > frame.width / 2 - margin * square.width) board.scrollBy(right, down);
}

export function BoardView({
  grid,
  lastPlay,
  pending = [],
  likely = [],
  doubted = [],
  controls,
  ...given
}: BoardProps): JSX.Element {
  const edition = useEdition();
  const board = useRef<HTMLDivElement>(null);
  const composer = useRef<HTMLInputElement>(null);
  const [hasZoomed, setZoomed] = useState(false);
  const isZoomed = given.isZoomed ?? hasZoomed;
  const cursor = controls?.cursor;
  const marked = lastPlay ? lettersOf(lastPlay) : [];
  useLayoutEffect(() => {
    if (board.current?.contains(document.activeElement)) focusCursor();
  }, [cursor?.row, cursor?.column]);

  const latest = pending.at(-1) ?? marked.at(0) ?? { row: centerOf(edition), column: centerOf(edition) };
  useLayoutEffect(() => {
    if (isZoomed && board.current) bringIntoFrame(board.current, latest, Infinity);
  }, [isZoomed]);
  useLayoutEffect(() => {
    if (isZoomed && board.current) bringIntoFrame(board.current, latest, 2);
  }, [latest.row, latest.column]);

  const focusCursor = (): void => board.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  const onKeyDown = (event: KeyboardEvent): void => {
    const letter = controls?.onText ? letterTyped(event) : null;
    if (startsComposing(event)) composer.current?.focus({ preventScroll: true });
    else if (letter === null) controls?.onKeyDown(event);
    else {
      event.preventDefault();
      controls?.onText?.(letter, event.shiftKey && letter !== '·');
    }
  };
  const onComposed = (text: string): void => {
    focusCursor();
    controls?.onText?.(text, text !== text.toLowerCase());
  };

  const drawSquare = (down: string | null, row: number, column: number): JSX.Element => {
    const here = isAt(row, column);
    const letter = down ?? (pending.find(here) ?? likely.find(here))?.letter;
    const premium = edition.premiumAt(row, column);
    const hasCursor = cursor !== undefined && here(cursor);
    const arrow = hasCursor && controls?.showsCursor ? cursor.direction : '';
    const unplayed = pending.some(here) ? 'pending' : 'likely';
    const look = !down ? unplayed : doubted.some(here) ? 'doubted' : marked.some(here) ? 'last' : '';
    const details = [
      say(squareText(row, column)),
      letter ? tileLabel(edition, letter) : premium ? PREMIUM_NAMES[premium] : GAME_TEXT.emptySquare,
      letter && look === 'pending' && GAME_TEXT.notYetPlayed,
      letter && look === 'likely' && GAME_TEXT.inLikelyReply,
      look === 'doubted' && GAME_TEXT.inUnlistedWord,
      arrow && GAME_TEXT.typing({ direction: DIRECTION_WORDS[arrow] }),
    ];
    return (
      <div
        key={column}
        role={controls ? 'gridcell' : 'cell'}
        class={`square ${premium ? `premium-${premium}` : ''} ${arrow && `cursor ${arrow}`}`}
        aria-label={details.filter(Boolean).join(', ')}
        tabIndex={controls && (hasCursor ? 0 : -1)}
        style={look === 'last' ? { '--place': marked.findIndex(here) } : undefined}
        data-row={row}
        data-column={column}
        onClick={() => controls?.onSquare({ row, column })}
        onPointerDown={(event) => controls?.onPointerDown?.(event, { row, column })}
      >
        {letter ? (
          <Tile letter={letter} look={look} />
        ) : row === centerOf(edition) && column === row ? (
          <span class="star" />
        ) : (
          <span class="premium-label" data-label={premium && PREMIUM_LABELS[premium]} />
        )}
      </div>
    );
  };

  return (
    <>
      <div class={`board-frame ${isZoomed ? 'zoomed' : ''}`} style={{ '--size': edition.size }}>
        <div
          class="board"
          ref={board}
          tabIndex={isZoomed && !controls ? 0 : undefined}
          role={controls ? 'grid' : 'table'}
          aria-label={GAME_TEXT.board}
          onKeyDown={controls && onKeyDown}
          onContextMenu={(event) => controls && (event.target as Element).closest('.tile') && event.preventDefault()}
        >
          <div class="board-row" aria-hidden="true">
            {['', ...grid.map((_, column) => say(columnText(column)))].map((name) => (
              <span class="coordinate" key={name}>
                {name}
              </span>
            ))}
          </div>
          {grid.map((letters, row) => (
            <div class="board-row" role="row" key={row}>
              <span class="coordinate" aria-hidden="true">
                {say(rowText(row))}
              </span>
              {letters.map((letter, column) => drawSquare(letter, row, column))}
            </div>
          ))}
        </div>
        {controls?.onText && <LetterInput label={GAME_TEXT.accentedLetter} inputRef={composer} onText={onComposed} />}
      </div>
      {given.isZoomed === undefined && edition.size > LARGEST_UNZOOMED && (
        <Button
          look="quiet phone-only zoom"
          label={isZoomed ? GAME_TEXT.showWholeBoard : GAME_TEXT.zoomIn}
          onClick={() => setZoomed(!isZoomed)}
        />
      )}
    </>
  );
}
