// Values that each language writes in its own way. They need no translator: the page formats them by their parameters.
import type { Message, Text } from './message';

const formatted = (kind: string, english: string, params: Message['params']): Message => ({
  key: `format.${kind}`,
  english,
  params,
});

/** `separator` is what English has between the items. */
export function listText(items: readonly Text[], word: 'and' | 'or' = 'and', separator = ` ${word} `): Message {
  return formatted(word, items.map((_, at) => `{${at}}`).join(separator), Object.fromEntries(items.entries()));
}

export const decimalText = (value: number, digits = 1): Message =>
  formatted('decimal', value.toFixed(digits), { value, digits });

export const percentText = (share: number, digits = 1): Message =>
  formatted('percent', `${(100 * share).toFixed(digits)}%`, { value: share, digits });

export const editionText = ({ name }: { readonly name: string }): Message => formatted('edition', '{name}', { name });

/** The name of a square, a row or a column in each of the two notations. */
export const placeText = (standard: string, french: string): Message => formatted('place', standard, { french });
