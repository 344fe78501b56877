import type { JSX } from 'preact';
import { cellsOf, type Grid } from '../../board/cells';
import type { Placement } from '../../board/move';
import { drawSvg } from '../../board/svg';
import { COMMON_TEXT } from '../../messages/page/common';
import { Button } from './buttons';
import { download } from './download';
import { useEdition } from './edition';

/** Downloads the board as an SVG picture, which shows no rack. */
export function PictureButton({ grid, lastPlay }: { grid: Grid; lastPlay?: Placement | null }): JSX.Element {
  const edition = useEdition();
  const save = (): void => download('board.svg', drawSvg(edition, cellsOf(edition, grid), { highlight: lastPlay }));
  return <Button look="quiet" label={COMMON_TEXT.downloadPicture} onClick={save} />;
}
