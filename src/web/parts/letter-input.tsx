// Dead keys and input methods give their letters only to a text field, so what is typed on the board goes through one.
import type { JSX, Ref } from 'preact';

interface LetterInputProps {
  label: string;
  inputRef?: Ref<HTMLInputElement>;
  /** Gets each finished letter, in the case that it was typed. */
  onText: (text: string) => void;
}

export function LetterInput({ label, inputRef, onText }: LetterInputProps): JSX.Element {
  const flush = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const text = input.value.normalize();
    input.value = '';
    if (text !== '') onText(text);
  };
  // Preact's onCompositionEnd does not work in every browser, so this uses the DOM's own name.
  const composition = { oncompositionend: flush };
  return (
    <input
      ref={inputRef}
      class="visually-hidden"
      aria-label={label}
      tabIndex={-1}
      inputMode="none"
      autocomplete="off"
      onInput={(event) => event.isComposing || flush(event)}
      {...composition}
    />
  );
}

/** Whether a key starts or is a letter that has to be composed. */
export function startsComposing({ key }: KeyboardEvent): boolean {
  return key === 'Dead' || key === 'Process' || key === 'Compose';
}

/** The letter that a key types, if any. AltGr, which Polish needs, reads as Ctrl with Alt on Windows and as Alt on a Mac. */
export function letterTyped(event: KeyboardEvent): string | null {
  const { key, ctrlKey, altKey, metaKey } = event;
  const isShortcut = metaKey || (ctrlKey && !altKey) || (altKey && /^[a-z]$/i.test(key));
  return !isShortcut && /^[\p{L}·]$/u.test(key) ? key : null;
}
