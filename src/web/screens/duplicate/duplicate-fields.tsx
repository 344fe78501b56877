// The rules of duplicate, in a set-up form.
import type { JSX } from 'preact';
import type { DuplicateVariant } from '../../../game/duplicate/rules';
import { useState } from 'preact/hooks';
import { DUPLICATE_TEXT } from '../../../messages/page/duplicate';
import type { DuplicateTerms } from '../../../session/kinds/duplicate';
import { Choice } from '../../parts/fields';

const MINUTES = [1, 2, 3, 5, 10];

/** `seconds` is the clock that is offered first. With `hasClock` false, none is offered. */
export function DuplicateFields({ seconds, hasClock = true }: { seconds?: number; hasClock?: boolean }): JSX.Element {
  const [clock, setClock] = useState(String(seconds ?? ''));
  const clocks = new Map([
    ['', DUPLICATE_TEXT.noClock],
    ...MINUTES.map((count) => [String(60 * count), DUPLICATE_TEXT.minutes({ count })] as const),
  ]);
  const variants: Record<DuplicateVariant, string> = {
    classic: DUPLICATE_TEXT.classic,
    '7-of-8': DUPLICATE_TEXT.sevenOfEight,
    '7-and-8': DUPLICATE_TEXT.sevenAndEight,
  };
  return (
    <>
      {hasClock && (
        <Choice label={DUPLICATE_TEXT.clock} name="seconds" options={clocks} value={clock} onChoose={setClock} />
      )}
      <Choice label={DUPLICATE_TEXT.variant} name="variant" options={variants} />
      <label class="check">
        <input type="checkbox" name="joker" /> {DUPLICATE_TEXT.joker}
      </label>
      <label class="check">
        <input type="checkbox" name="offensive" /> {DUPLICATE_TEXT.allowOffensive}
      </label>
    </>
  );
}

/** A link to a game has the same fields as the form. */
export function readDuplicateTerms(form: FormData | URLSearchParams): DuplicateTerms {
  return {
    secondsPerRound: form.get('seconds') ? Number(form.get('seconds')) : null,
    variant: (form.get('variant') ?? 'classic') as DuplicateVariant,
    joker: form.has('joker'),
    allowOffensive: form.has('offensive'),
  };
}
