import type { JSX } from 'preact';
import type { ChallengeRule, Rules } from '../../game/rules/rules';
import { Choice, Field } from './fields';

export const CHALLENGES: Record<Exclude<ChallengeRule, 'void'>, string> = {
  single: 'Single: one in vain costs nothing',
  double: 'Double: one in vain costs the turn',
  'five-point': '5 points for a play that stands',
  'ten-point': '10 points for a play that stands',
  'five-per-word': '5 points for each word that stands',
};

const TIMES = [
  { name: 'minutes', label: 'Minutes each', placeholder: 'No clock', min: 0.01 },
  { name: 'incrementSeconds', label: 'Seconds added', placeholder: '0', min: 0 },
  { name: 'overtimeMinutes', label: 'Overtime minutes', placeholder: '10', min: 0 },
] as const;

export function ClubFields(): JSX.Element {
  return (
    <details class="club">
      <summary>Challenges and clocks</summary>
      <Choice label="Challenges" name="challenge" options={{ void: 'None: a bad word is refused', ...CHALLENGES }} />
      <div class="times">
        {TIMES.map(({ label, ...input }) => (
          <Field label={label} key={label}>
            {(id) => <input id={id} {...input} type="number" step="any" max={1000} />}
          </Field>
        ))}
      </div>
      <p class="meaning">
        Each move adds its seconds. A started minute of overtime costs 10 points, and past them all you lose.
      </p>
    </details>
  );
}

export function readClubRules(form: FormData): Partial<Rules> {
  const times = TIMES.flatMap(({ name }) => (form.get(name) ? [[name, Number(form.get(name))]] : []));
  return { challenge: form.get('challenge') as ChallengeRule, ...(Object.fromEntries(times) as Partial<Rules>) };
}
