import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** Open for as long as it is rendered. The browser traps the focus in it, and gives it back afterwards. */
export function Dialog({ title, onClose, children, onKeyDown }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={onClose} onKeyDown={onKeyDown}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  question: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
  /** What to know before answering. */
  children?: ComponentChildren;
}

export function Confirm({ question, yes, onYes, onClose, children }: ConfirmProps): JSX.Element {
  const agree = (): void => {
    onYes();
    onClose();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      {children && <p>{children}</p>}
      <div class="buttons">
        <button onClick={onClose}>Cancel</button>
        <button class="primary" onClick={agree}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
