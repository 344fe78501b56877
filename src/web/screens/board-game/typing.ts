// Letters typed onto the board. A tile of several letters is typed as them: C lays a C, and an H then makes it CH.
import { layLetter, nextFreeSquare, takeBack, type Draft, type Surface } from './draft';

/** The draft with one more letter, or why it cannot have it. */
export function typeLetter(
  draft: Draft,
  surface: Surface,
  rack: readonly string[],
  typed: string,
  prefersBlank: boolean,
): Draft | string {
  const { alphabet } = surface.edition;
  const letter = alphabet.fold(typed).toUpperCase();
  const { typing } = draft;
  const goesOn = typing !== undefined && alphabet.beginsTile(typing.text + letter);
  const text = goesOn ? typing.text + letter : letter;
  const mayGoOn = alphabet.letters.some((name) => name !== text && name.startsWith(text));
  // Someone who types the whole word types the letters that are down too.
  if (!goesOn && draft.passed?.startsWith(letter))
    return { ...draft, typing: undefined, passed: draft.passed.slice(letter.length) };
  if (!alphabet.beginsTile(text)) return `This edition has no ${text}.`;

  const replaced = goesOn && typing.isLaid ? draft.laid.slice(-1) : [];
  const wasBlank = replaced.some(({ letter: laid }) => laid !== typing?.text && rack.includes(typing?.text ?? ''));
  const start = { ...(replaced.length > 0 ? takeBack(draft, surface, replaced) : draft), isAiming: true };
  const square = nextFreeSquare(start, surface);
  if (!square) return 'There is no more room that way.';
  const next =
    alphabet.letters.includes(text) && layLetter(start, surface, rack, square, text, prefersBlank || wasBlank);
  if (!mayGoOn) return next || `You have no ${text} left.`;
  return { ...(next || start), typing: { text, isLaid: Boolean(next) } };
}
