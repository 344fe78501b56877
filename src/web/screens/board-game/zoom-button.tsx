import type { JSX } from 'preact';
import { GAME_TEXT } from '../../../messages/page/game';
import { IconButton } from './icon-button';

export function ZoomButton({ isZoomed, toggle }: { isZoomed: boolean; toggle: () => void }): JSX.Element {
  return (
    <IconButton
      icon={isZoomed ? 'zoomOut' : 'zoomIn'}
      label={isZoomed ? GAME_TEXT.showWholeBoard : GAME_TEXT.zoomIn}
      data-repeats
      onClick={toggle}
    />
  );
}
