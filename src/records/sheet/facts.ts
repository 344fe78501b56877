// The lines in which a sheet states its edition, variant and coordinates, such as "Edition: french".
import { requireCoordinates, type Coordinates, type CoordinatesOptions } from '../../board/coordinates';
import { Edition, editionOf, type EditionOptions } from '../../editions/edition';
import { parseEdition } from '../../editions/edition-file';
import { DUPLICATE_VARIANTS, duplicateRules, type DuplicateRules } from '../../game/duplicate/rules';
import { SHEET } from '../../messages/duplicate-sheet';
import { RECORDS } from '../../messages/records';
import { inContext, quote } from '../../support/errors';
import { faultAt, type Line } from './rows';

export interface Facts {
  readonly edition: Edition;
  readonly rules: DuplicateRules;
  /** Undefined if neither the sheet nor the caller says. */
  readonly coordinates?: Coordinates;
}

type Chosen = EditionOptions & CoordinatesOptions & Partial<Pick<DuplicateRules, 'variant' | 'joker'>>;

const FACT = /^[\s,;"]*(edition|variant|joker|coordinates)\s*:[\s,;"]*(.*)$/is;
const CHOICES = {
  edition: Edition.names,
  variant: DUPLICATE_VARIANTS,
  joker: ['yes', 'no'],
  coordinates: ['standard', 'french'],
} as const;

export const isFact = ({ text }: Line): boolean => FACT.test(text);

function stated(lines: readonly Line[], name: keyof typeof CHOICES): (Line & { value: string }) | undefined {
  const line = lines.find(({ text }) => FACT.exec(text)?.[1].toLowerCase() === name);
  if (!line) return undefined;
  const rest = (FACT.exec(line.text) as RegExpExecArray)[2];
  if (name === 'edition' && rest.startsWith('{')) return { ...line, value: rest };
  const value = rest
    .split(/[,;"\t]/, 1)[0]
    .trim()
    .toLowerCase();
  const choices: readonly string[] = CHOICES[name];
  if (!choices.includes(value)) throw faultAt(line, SHEET.badFact({ text: quote(value), choices: choices.join(', ') }));
  return { ...line, value };
}

function editionIn(lines: readonly Line[], chosen: Chosen['edition']): Edition {
  const fact = stated(lines, 'edition');
  if (!fact) return editionOf(chosen);
  const edition = inContext('BAD_FILE', RECORDS.line(fact), () =>
    editionOf(fact.value.startsWith('{') ? parseEdition(fact.value) : fact.value),
  );
  const other = editionOf(chosen, edition);
  if (other.playsLike(edition)) return other;
  throw faultAt(fact, SHEET.otherChoice({ stated: quote(`Edition: ${edition.name}`), chosen: quote(other.name) }));
}

/** A caller's choice must agree with the sheet, but for coordinates, which only say how it is written. */
export function factsOf(lines: readonly Line[], chosen: Chosen): Facts {
  const edition = editionIn(lines, chosen.edition);
  duplicateRules(edition, { variant: chosen.variant, joker: chosen.joker });
  const agreed = (name: 'variant' | 'joker', choice: string | undefined): string | undefined => {
    const fact = stated(lines, name);
    if (fact && choice !== undefined && choice !== fact.value)
      throw faultAt(fact, SHEET.otherChoice({ stated: quote(fact.text.trim()), chosen: quote(choice) }));
    return fact?.value ?? choice;
  };
  const variant = agreed('variant', chosen.variant) as Chosen['variant'];
  const joker = agreed('joker', chosen.joker === undefined ? undefined : chosen.joker ? 'yes' : 'no') === 'yes';
  const usual = chosen.coordinates === undefined ? undefined : requireCoordinates(chosen.coordinates);
  const coordinates = (stated(lines, 'coordinates')?.value as Coordinates | undefined) ?? usual;
  return { edition, rules: duplicateRules(edition, { variant, joker }), coordinates };
}
