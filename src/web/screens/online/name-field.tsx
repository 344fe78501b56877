import type { JSX } from 'preact';
import { LONGEST_NAME } from '../../../support/arguments';
import { Field } from '../../parts/fields';
import { recall, remember } from '../../client/local/storage';

export function NameField(): JSX.Element {
  return (
    <Field label="Your name">
      {(id) => (
        <input
          id={id}
          name="name"
          required
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          defaultValue={recall('localStorage', 'name')}
        />
      )}
    </Field>
  );
}

/** The form's name, which is then offered next time. */
export function rememberName(form: FormData): string {
  const name = String(form.get('name')).trim();
  remember('localStorage', 'name', name);
  return name;
}
