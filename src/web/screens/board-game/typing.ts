// Letters typed onto the board. A tile of several letters is typed as them: C lays a C, and an H then makes it CH.
import { COMMON_TEXT } from '../../../messages/page/common';
import { GAME_TEXT } from '../../../messages/page/game';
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
  // Skip a typed letter that is already on the board, so that the whole word can be typed.
  if (!goesOn && draft.passed?.startsWith(letter))
    return { ...draft, typing: undefined, passed: draft.passed.slice(letter.length) };
  if (!alphabet.beginsTile(text)) return COMMON_TEXT.noSuchTile({ tile: text });

  const replaced = goesOn && typing.isLaid ? draft.laid.slice(-1) : [];
  const wasBlank = replaced.some(({ letter: laid }) => laid !== typing?.text && rack.includes(typing?.text ?? ''));
  const start = { ...(replaced.length > 0 ? takeBack(draft, surface, replaced) : draft), isAiming: true };
  const square = nextFreeSquare(start, surface);
  if (!square) return GAME_TEXT.noRoom;
  const next =
    alphabet.letters.includes(text) && layLetter(start, surface, rack, square, text, prefersBlank || wasBlank);
  if (!mayGoOn) return next || GAME_TEXT.noneLeft({ tile: text });
  return { ...(next || start), typing: { text, isLaid: Boolean(next) } };
}
