// Dragging a tile with a mouse, a pen or a finger. The browser's own drag and drop leaves out touch screens.
import type { Square } from '../parts/squares';

/** A square, a tile on the rack, or anywhere else. */
export type DropTarget = Square | { tile: number } | null;

/** A press that moves less than this is a tap. */
const TAP_PIXELS = 6;

function targetAt(x: number, y: number): DropTarget {
  const { row, column, tile } =
    document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-row], [data-tile]')?.dataset ?? {};
  if (tile !== undefined) return { tile: Number(tile) };
  return row === undefined ? null : { row: Number(row), column: Number(column) };
}

export function dragTile(press: PointerEvent, onDrop: (target: DropTarget) => void): void {
  const tile = (press.currentTarget as HTMLElement).querySelector('.tile');
  if (!tile || press.button !== 0) return;
  const ghost = document.createElement('div');
  ghost.className = 'ghost';
  ghost.append(tile.cloneNode(true));
  const listening = new AbortController();

  const follow = ({ clientX, clientY }: PointerEvent): void => {
    if (!ghost.isConnected && Math.hypot(clientX - press.clientX, clientY - press.clientY) < TAP_PIXELS) return;
    if (!ghost.isConnected) document.body.append(ghost);
    tile.classList.add('lifted');
    ghost.style.translate = `${clientX}px ${clientY}px`;
  };
  const finish = ({ type, clientX, clientY }: PointerEvent): void => {
    listening.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    tile.classList.remove('lifted');
    // The browser follows a drag with a click, which would read as a tap.
    addEventListener('click', (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
    if (type === 'pointerup') onDrop(targetAt(clientX, clientY));
  };
  addEventListener('pointermove', follow, listening);
  addEventListener('pointerup', finish, listening);
  addEventListener('pointercancel', finish, listening);
}
