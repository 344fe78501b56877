import type { JSX } from 'preact';
import type { ChallengeRule, Rules } from '../../game/rules/rules';
import { CHALLENGE_OPTIONS, SETUP_TEXT } from '../../messages/page/setup';
import { Choice, Input } from './fields';

const TIMES = ['minutes', 'incrementSeconds', 'overtimeMinutes'] as const;
const TIME_INPUT = { type: 'number', step: 'any', min: 0, max: 1000 } as const;

/** With no minutes there is no clock, so the other times would be dropped unseen. */
function requireMinutes({ currentTarget }: JSX.TargetedEvent<HTMLElement>): void {
  const [minutes, ...others] = currentTarget.querySelectorAll('input');
  const isMissing = minutes.value === '' && others.some(({ value }) => Number(value) > 0);
  minutes.setCustomValidity(isMissing ? SETUP_TEXT.needsMinutes : '');
}

export function ClubFields(): JSX.Element {
  return (
    <details class="club">
      <summary>{SETUP_TEXT.challengesAndClocks}</summary>
      <Choice
        label={SETUP_TEXT.challenges}
        name="challenge"
        options={{ void: SETUP_TEXT.noChallenges, ...CHALLENGE_OPTIONS }}
      />
      <div class="times" onInput={requireMinutes}>
        <Input
          label={SETUP_TEXT.minutesEach}
          name="minutes"
          placeholder={SETUP_TEXT.noClock}
          {...TIME_INPUT}
          min={0.01}
        />
        <Input label={SETUP_TEXT.secondsAdded} name="incrementSeconds" placeholder="0" {...TIME_INPUT} />
        <Input label={SETUP_TEXT.overtimeMinutes} name="overtimeMinutes" placeholder="10" {...TIME_INPUT} />
      </div>
      <p class="meaning">{SETUP_TEXT.aboutClocks}</p>
    </details>
  );
}

export function readClubRules(form: FormData): Partial<Rules> {
  const times = TIMES.flatMap((name) => (form.get(name) ? [[name, Number(form.get(name))]] : []));
  return { challenge: form.get('challenge') as ChallengeRule, ...(Object.fromEntries(times) as Partial<Rules>) };
}
