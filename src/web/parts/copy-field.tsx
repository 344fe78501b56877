import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../messages/page/common';
import { Field } from './fields';

export function CopyField({ label, text, button }: { label: string; text: string; button: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState('');
  const copy = (): void => {
    input.current?.select();
    // navigator.clipboard needs HTTPS, which a home network does not have.
    if (document.execCommand('copy')) setCopied(text);
  };
  return (
    <div class="field-and-button">
      <Field label={label}>
        {(id) => <input id={id} ref={input} readOnly value={text} onFocus={() => input.current?.select()} />}
      </Field>
      <button onClick={copy} aria-live="polite">
        {copied === text ? COMMON_TEXT.copied : button}
      </button>
    </div>
  );
}
