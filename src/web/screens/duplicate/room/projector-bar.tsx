// The few controls that a projector's screen has. The host's also answer to keys.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ROOM_TEXT } from '../../../../messages/page/room';
import { linkTo } from '../../../app/routes';
import { Button, LinkButton } from '../../../parts/buttons';
import { withElements } from '../../../parts/with-elements';
import { RoundButtons } from '../arbiter/round-buttons';
import type { RoomProps } from './room-props';

/** The `data-step` of the button that each key presses. A presenter's remote control sends Page Down. */
const STEPS: Readonly<Record<string, string>> = { ' ': 'run', pagedown: 'run', c: 'close', f: 'full-screen' };
const KEYS = { close: 'C', full: 'F' };

function toggleFullScreen(): void {
  // A browser may refuse, and the view works without it.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

export function ProjectorBar({ id, invite, view, act }: RoomProps): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const step = STEPS[event.key.toLowerCase()];
      if (!step || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
      // Space would also press whichever button has the focus.
      event.preventDefault();
      if (!event.repeat) bar.current?.querySelector<HTMLElement>(`[data-step="${step}"]`)?.click();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
  const canRun = view.arbiter !== undefined && view.phase !== 'over';
  return (
    <div class="projector-bar" ref={bar}>
      {canRun && <RoundButtons view={view} act={act} />}
      {document.fullscreenEnabled && (
        <Button look="quiet" label={ROOM_TEXT.fullScreen} data-step="full-screen" onClick={toggleFullScreen} />
      )}
      <LinkButton look="quiet" label={ROOM_TEXT.leaveProjector} href={linkTo('online', id, invite ?? '')} />
      {canRun && (
        <small>
          {view.arbiter?.needsTop && view.phase !== 'waiting'
            ? ROOM_TEXT.topElsewhere
            : withElements(ROOM_TEXT.keys, { close: <kbd>{KEYS.close}</kbd>, full: <kbd>{KEYS.full}</kbd> })}
        </small>
      )}
    </div>
  );
}
