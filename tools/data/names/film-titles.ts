// The ways in which people write a film's title.
import { inEachDialect } from './dialects';
import { withOtherNumerals } from './numbers';
import { interchanged, rewritten } from './register';

const INSTALMENT = /[:,]?(?: -)? (?:Part|Vol\.?|Volume|Chapter|Episode|Ep\.) (?=(?:\d+|[IVX]+|One|Two|Three)\b)/;
const BREAK = /,? or: |: | - /;
/** A subtitle that names no film by itself. */
const EMPTY_SUBTITLE = /^((The )?(\w+ )?(Movie|Musical|Motion Picture|Beginning|Sequel)|(Part|Vol\.?|Volume|Chapter|Episode) \w+)$/;

/** The whole title, spelled otherwise. */
export function spellingsOf(title: string): string[] {
  return rewritten(title, [
    withOtherNumerals,
    (each) => [' ', ' Part '].map((word) => each.replace(INSTALMENT, word)),
    interchanged('Vol', 'Volume'),
    interchanged('and', '&'),
    interchanged('Dr', 'Doctor'),
    interchanged('Mr', 'Mister'),
    interchanged('St', 'Saint'),
    interchanged('vs', 'v', 'versus'),
    (each) => [each.replace(/in'(?!\w)/g, 'ing')],
    inEachDialect,
  ]);
}

export function withOrWithoutArticle(title: string): string[] {
  return rewritten(title, [(each) => [each.replace(/^(The|An?) /, '')]]);
}

/** Its parts, as "Terminator 2" and "Judgment Day" are; and without the little words that people skip. */
export function shortTitlesOf(title: string, series: readonly (readonly string[])[]): string[] {
  const parts = title.split(BREAK);
  const starts = parts.slice(1).map((_, at) => parts.slice(0, at + 1).join(': '));
  const ends = parts.slice(1).flatMap((part, at) => (EMPTY_SUBTITLE.test(part) ? [] : parts.slice(at + 1).join(': ')));
  const middleless = parts.length > 2 ? [`${parts[0]}: ${parts.at(-1)}`] : [];
  const inSeries = series.flatMap((names) => {
    const name = names.find((each) => title.startsWith(`${each} and the `) || title.startsWith(`${each}: `));
    const episode = name && title.slice(name.length).replace(/^ and the /, 'The ').replace(/^: /, '');
    return episode ? [episode, ...names.map((each) => `${each}: ${episode}`)] : [];
  });
  const shorter = [...starts, ...ends, ...middleless, ...inSeries.filter((each) => !EMPTY_SUBTITLE.test(each))];
  const hurried = [title, ...shorter].flatMap((each) => [each.replace(': The ', ': '), each.replace(/(?<=\w{4}) Movie$/, '')]);
  return [...shorter, ...hurried.filter((each) => each !== title)];
}
