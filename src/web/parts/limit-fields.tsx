// The limits on exchanges and passes, which follow the edition and the named rules until someone changes them.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Edition, editionOf } from '../../editions/edition';
import { HIGHEST_LIMIT, resolveRules, USUAL_STALLED_ROUNDS, type Rules, type RulesName } from '../../game/rules/rules';
import { LIMIT_LABELS, LIMITS_TEXT } from '../../messages/page/limits';
import { Input } from './fields';

/** The least that each can be. */
const LIMITS = { minBagToExchange: 1, maxExchanges: 0, passesToEnd: 1 };
const NAMES = Object.keys(LIMITS) as (keyof typeof LIMITS)[];

/** A sentence for each limit that differs from the usual ones. */
export function describeLimits(rules: Rules, { rackSize }: Edition): string[] {
  const { minBagToExchange, maxExchanges, passesToEnd, stalledRounds } = rules;
  return [
    maxExchanges !== 0 &&
      minBagToExchange !== rackSize &&
      LIMITS_TEXT.needsBag({ count: Math.max(1, minBagToExchange) }),
    maxExchanges === 0 && LIMITS_TEXT.noExchanges,
    maxExchanges && LIMITS_TEXT.exchangesEach({ count: maxExchanges }),
    passesToEnd && LIMITS_TEXT.endsByPasses({ count: passesToEnd }),
    stalledRounds !== USUAL_STALLED_ROUNDS && LIMITS_TEXT.endsByRounds({ count: stalledRounds }),
  ].flatMap((sentence) => sentence || []);
}

export function readLimits(form: FormData): Partial<Rules> {
  return Object.fromEntries(NAMES.flatMap((name) => (form.get(name) ? [[name, Number(form.get(name))]] : [])));
}

/** It reads the `edition` and `rules` fields of the form that it is in. */
export function LimitFields(): JSX.Element {
  const [form, setForm] = useState(() => new FormData());
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    const element = details.current?.closest('form') ?? undefined;
    const follow = (): void => setForm(new FormData(element));
    follow();
    element?.addEventListener('change', follow);
    return () => element?.removeEventListener('change', follow);
  }, []);
  // An edition in a file is not read until the game begins.
  const name = String(form.get('edition'));
  const edition = Edition.names.includes(name) ? editionOf(name) : null;
  const usual = edition && resolveRules(edition, (form.get('rules') ?? 'home') as RulesName);
  const summary = usual ? describeLimits({ ...usual, ...readLimits(form) }, edition).join(' ') : '';
  return (
    <>
      {summary && <p class="meaning">{summary}</p>}
      <details class="club" ref={details}>
        <summary>{LIMITS_TEXT.heading}</summary>
        {NAMES.map((limit) => (
          <Input
            key={limit}
            label={LIMIT_LABELS[limit]}
            name={limit}
            type="number"
            min={LIMITS[limit]}
            max={HIGHEST_LIMIT}
            placeholder={usual ? String(usual[limit] ?? LIMITS_TEXT.noLimit) : ''}
          />
        ))}
      </details>
    </>
  );
}
