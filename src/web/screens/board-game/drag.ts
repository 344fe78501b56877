// Dragging a tile with a mouse, a pen or a finger. The browser's own drag and drop leaves out touch screens.
import type { Square } from '../../parts/squares';

/** A square, a tile on the rack, or anywhere else. */
export type DropTarget = Square | { tile: number } | null;

/** A press lifts the tile after LIFT_PIXELS, but still counts as a tap if it ends within TAP_PIXELS. */
const [LIFT_PIXELS, TAP_PIXELS] = [6, 14];
const CLICK_FOLLOWS_MS = 500;

function targetAt(x: number, y: number): DropTarget {
  const { row, column, tile } =
    document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-row], [data-tile]')?.dataset ?? {};
  if (tile !== undefined) return { tile: Number(tile) };
  return row === undefined ? null : { row: Number(row), column: Number(column) };
}

/** The browser may follow a drag with a click, which would read as a tap. */
function swallowClick(): void {
  const done = new AbortController();
  const options = { capture: true, signal: AbortSignal.any([done.signal, AbortSignal.timeout(CLICK_FOLLOWS_MS)]) };
  addEventListener('click', (click) => click.stopPropagation(), options);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => done.abort(), options);
}

export function dragTile(press: PointerEvent, onDrop: (target: DropTarget) => void, onTap: () => void): void {
  const tile = (press.currentTarget as HTMLElement).querySelector('.tile');
  if (!tile || press.button !== 0) return;
  const ghost = document.createElement('div');
  ghost.className = 'ghost';
  ghost.append(tile.cloneNode(true));
  const listening = new AbortController();

  const distanceTo = (x: number, y: number): number => Math.hypot(x - press.clientX, y - press.clientY);
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    if (!ghost.isConnected && distanceTo(clientX, clientY) < LIFT_PIXELS) return;
    if (!ghost.isConnected) document.body.append(ghost);
    tile.classList.add('lifted');
    ghost.style.translate = `${clientX}px ${clientY}px`;
  };
  const finish = ({ type, clientX, clientY }: PointerEvent): void => {
    listening.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    tile.classList.remove('lifted');
    swallowClick();
    if (type !== 'pointerup') return;
    const target = targetAt(clientX, clientY);
    const isWhereItWas = JSON.stringify(target) === JSON.stringify(targetAt(press.clientX, press.clientY));
    if (isWhereItWas || distanceTo(clientX, clientY) < TAP_PIXELS) onTap();
    else onDrop(target);
  };
  addEventListener('pointermove', follow, listening);
  addEventListener('pointerup', finish, listening);
  addEventListener('pointercancel', finish, listening);
}
