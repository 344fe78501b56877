import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../messages/page/common';
import { Button } from './buttons';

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

/** A quiet button that opens a dialog, which has only Close. */
export function DialogButton({
  label,
  title,
  children,
}: Omit<DialogProps, 'onClose'> & { label: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" label={label} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
          <div class="buttons">
            <Button look="primary" label={COMMON_TEXT.close} onClick={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

interface ConfirmProps {
  question: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
  /** Controls that are part of the answer. */
  fields?: ComponentChildren;

  /** A note to read before answering. */
  children?: ComponentChildren;
}

export function Confirm({ question, yes, onYes, onClose, fields, children }: ConfirmProps): JSX.Element {
  const agree = (): void => {
    onYes();
    onClose();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      {fields}
      {children && <p>{children}</p>}
      <div class="buttons">
        <button onClick={onClose}>{COMMON_TEXT.cancel}</button>
        <Button look="primary" label={yes} onClick={agree} />
      </div>
    </Dialog>
  );
}
