import type { ComponentChildren } from 'preact';

/** A catalog's sentence with elements, such as links or keys, for its parameters. */
export function withElements<Name extends string>(
  sentence: (params: Record<NoInfer<Name>, string>) => string,
  elements: Record<Name, ComponentChildren>,
): ComponentChildren[] {
  const markers = Object.fromEntries(Object.keys(elements).map((name) => [name, `\0${name}\0`]));
  const parts = sentence(markers as Record<Name, string>).split('\0');
  return parts.map((part, at) => (at % 2 === 0 ? part : elements[part as Name]));
}
