import type { JSX } from 'preact';

interface ButtonLook {
  label: string;
  /** CSS classes, such as `primary` or `quiet`. */
  look?: string;
}

export function Button({ label, look, ...attributes }: ButtonLook & JSX.ButtonHTMLAttributes): JSX.Element {
  return (
    <button class={look} {...attributes}>
      {label}
    </button>
  );
}

export function LinkButton({ label, look = '', href }: ButtonLook & { href: string }): JSX.Element {
  return (
    <a class={`button ${look}`} href={href}>
      {label}
    </a>
  );
}
