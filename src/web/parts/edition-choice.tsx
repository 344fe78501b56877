import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Edition } from '../../editions/edition';
import { EDITION_FILE } from '../../editions/edition-file';
import { hasBuiltInList, NAMED_EDITIONS } from '../../editions/named';
import { requireSize } from '../../support/text-file';
import { Field } from './fields';

const FROM_FILE = 'file';

const LABELS: Readonly<Record<string, string>> = {
  super: 'Super: English on 21×21',
  friends: 'Friends: English on its own board',
};

export const editionLabel = (name: string): string =>
  LABELS[name] ?? name.replace(/^./, (first) => first.toUpperCase());

/** A name, or a file's bytes. */
export async function editionIn(form: FormData): Promise<string | Uint8Array> {
  if (form.get('edition') !== FROM_FILE) return form.get('edition') as string;
  const file = form.get('editionFile') as File;
  requireSize(file.size, EDITION_FILE);
  return new Uint8Array(await file.arrayBuffer());
}

export function EditionChoice({ needsList }: { needsList: boolean }): JSX.Element {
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
            <optgroup
              label={needsList ? 'In the terminal, with your own word list' : 'With no word list'}
              disabled={needsList}
            >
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
