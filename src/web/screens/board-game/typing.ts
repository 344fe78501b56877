// Letters typed onto the board. A tile of several letters is typed as them: C lays a C, and an H then makes it CH.
import { COMMON_TEXT } from '../../../messages/page/common';
import { GAME_TEXT } from '../../../messages/page/game';
import { layLetter, nextFreeSquare, otherReading, takeBack, type Draft, type Surface } from './draft';

function typeInReading(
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
  if (!goesOn && !draft.isLiteral && draft.passed?.startsWith(letter))
    return { ...draft, typing: undefined, passed: draft.passed.slice(letter.length) };
  if (!alphabet.beginsTile(text)) return COMMON_TEXT.noSuchTile({ tile: text });

  const replaced = goesOn && typing.isLaid ? draft.laid.slice(-1) : [];
  const wantsBlank = prefersBlank || (goesOn && typing.prefersBlank);
  const start = { ...(replaced.length > 0 ? takeBack(draft, surface, replaced) : draft), isAiming: true };
  const square = nextFreeSquare(start, surface);
  if (!square) return GAME_TEXT.noRoom;
  const next = alphabet.letters.includes(text) && layLetter(start, surface, rack, square, text, wantsBlank);
  if (!mayGoOn) return next || GAME_TEXT.noneLeft({ tile: text });
  return { ...(next || start), typing: { text, isLaid: Boolean(next), prefersBlank: wantsBlank } };
}

/**
 * The draft with one more letter, or why it cannot have it. People type either the whole word or only their own tiles,
 * so a letter that the board has too starts a second reading, which is kept for as long as the rack allows it.
 */
export function typeLetter(
  draft: Draft,
  surface: Surface,
  rack: readonly string[],
  typed: string,
  prefersBlank: boolean,
): Draft | string {
  const type = (reading: Draft): Draft | string => {
    const next = typeInReading(reading, surface, rack, typed, prefersBlank);
    const { isLiteral, isChosen } = reading;
    return typeof next === 'string' ? next : { ...next, order: draft.order, isLiteral, isChosen, other: undefined };
  };
  const ordered = draft.isLiteral && !draft.isChosen ? otherReading(draft) : draft;
  const [first, second] = [type(ordered), type(ordered.other ?? { ...ordered, isLiteral: true })];
  if (typeof second === 'string') return first;
  if (typeof first === 'string') return second;
  const isSame = JSON.stringify([first.laid, first.typing]) === JSON.stringify([second.laid, second.typing]);
  return isSame ? first : { ...first, other: second };
}
