import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Edition } from '../../editions/edition';
import { hasBuiltInList, NAMED_EDITIONS } from '../../editions/named';
import { Field } from './fields';

export const FROM_FILE = 'file';

const LABELS: Readonly<Record<string, string>> = {
  super: 'Super: English on 21×21',
  friends: 'Friends: English on its own board',
};

export const editionLabel = (name: string): string =>
  LABELS[name] ?? name.replace(/^./, (first) => first.toUpperCase());

/** The form's `edition` is a name, or FROM_FILE with the file in `editionFile`. */
export function EditionChoice(): JSX.Element {
  const [isFromFile, setFromFile] = useState(false);
  const optionsWith = (hasList: boolean): JSX.Element[] =>
    Edition.names
      .filter((name) => hasBuiltInList(NAMED_EDITIONS[name].language) === hasList)
      .map((name) => (
        <option value={name} key={name}>
          {editionLabel(name)}
        </option>
      ));
  return (
    <>
      <Field label="Edition">
        {(id) => (
          <select id={id} name="edition" onChange={(event) => setFromFile(event.currentTarget.value === FROM_FILE)}>
            {optionsWith(true)}
            <option value={FROM_FILE}>Your own, from a file…</option>
            <optgroup label="In the terminal, with your own word list" disabled>
              {optionsWith(false)}
            </optgroup>
          </select>
        )}
      </Field>
      {isFromFile && (
        <Field label="The edition's JSON file">
          {(id) => <input id={id} name="editionFile" type="file" required />}
        </Field>
      )}
    </>
  );
}
