// Letters that Unicode does not treat as a plain letter with an accent.
// prettier-ignore
const SPELLED_OUT: Readonly<Record<string, string>> = {
  ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', ı: 'i', đ: 'd', ð: 'd', þ: 'th', ħ: 'h', ə: 'a', ŋ: 'n',
};

/** Text in lower case and without accents: `Café` becomes `cafe`, and `Łódź` becomes `lodz`. */
export function foldAccents(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^\0-~]/g, (character) => SPELLED_OUT[character] ?? character);
}

/** Text as it is matched: in lower case, without accents, spaces or punctuation. `São Paulo` becomes `saopaulo`. */
export function lettersAndDigits(text: string): string {
  return /^[a-z\d]*$/.test(text) ? text : foldAccents(text).replace(/[^\p{L}\p{Nd}]|[ʹ-ˈ]/gu, '');
}
