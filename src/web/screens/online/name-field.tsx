import type { JSX } from 'preact';
import { ONLINE_TEXT } from '../../../messages/page/online';
import { LONGEST_NAME } from '../../../support/arguments';
import { recall, remember } from '../../client/local/storage';
import { Input } from '../../parts/fields';

export function NameField(): JSX.Element {
  return (
    <Input
      label={ONLINE_TEXT.yourName}
      name="name"
      required
      maxLength={LONGEST_NAME}
      autocomplete="nickname"
      defaultValue={recall('localStorage', 'name')}
    />
  );
}

/** The form's name, which is then offered next time. */
export function rememberName(form: FormData): string {
  const name = String(form.get('name')).trim();
  remember('localStorage', 'name', name);
  return name;
}
