import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { GAME_TEXT } from '../../../messages/page/game';
import { IconButton } from './icon-button';

/** Buttons that fold away behind one. They stay in the page, since one of them may have a dialog open. */
export function Menu({ children }: { children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const id = useId();
  const close = (): void => {
    if (!isOpen) return;
    menu.current?.querySelector('button')?.focus({ preventScroll: true });
    setOpen(false);
  };
  return (
    <div class="menu" ref={menu} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <IconButton
        icon="menu"
        label={GAME_TEXT.menu}
        aria-expanded={isOpen}
        aria-controls={id}
        data-repeats
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && <div class="menu-backdrop" onClick={close} />}
      <div
        id={id}
        class={`menu-items ${isOpen ? '' : 'folded'}`}
        onClick={({ target }) => (target as Element).closest('button, a') && close()}
      >
        {children}
      </div>
    </div>
  );
}
