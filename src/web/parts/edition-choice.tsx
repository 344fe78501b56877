import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Edition, editionOf, ENGLISH } from '../../editions/edition';
import { EDITION_FILE, parseEdition } from '../../editions/edition-file';
import { hasBuiltInList, NAMED_EDITIONS } from '../../editions/named';
import { readText, requireSize } from '../../support/text-file';
import { Field } from './fields';
import { Banner } from './notices';

const FROM_FILE = 'file';

const LABELS: Readonly<Record<string, string>> = {
  super: 'Super: English on 21×21',
  friends: 'Friends: English on its own board',
};

export const editionLabel = (name: string): string =>
  LABELS[name] ?? name.replace(/^./, (first) => first.toUpperCase());

async function editionInFile(file: File): Promise<Edition> {
  requireSize(file.size, EDITION_FILE);
  return parseEdition(readText(new Uint8Array(await file.arrayBuffer()), EDITION_FILE));
}

/** The one that a form's `EditionSelect` shows. */
export async function editionIn(form: FormData): Promise<Edition> {
  const name = form.get('edition') as string;
  return name === FROM_FILE ? editionInFile(form.get('editionFile') as File) : editionOf(name);
}

export function EditionSelect({
  edition = ENGLISH,
  onChoose,
}: {
  edition?: Edition;
  onChoose: (edition: Edition) => void;
}): JSX.Element {
  const [wantsFile, setWantsFile] = useState(false);
  const [problem, setProblem] = useState('');
  const value = wantsFile || typeof edition.choice !== 'string' ? FROM_FILE : edition.choice;
  const choose = (name: string): void => {
    setProblem('');
    setWantsFile(name === FROM_FILE);
    if (name !== FROM_FILE) onChoose(editionOf(name));
  };
  const read = (file?: File): void => {
    setProblem('');
    if (file) editionInFile(file).then(onChoose, (error: Error) => setProblem(error.message));
  };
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
          <select id={id} name="edition" value={value} onChange={(event) => choose(event.currentTarget.value)}>
            {optionsWith(true)}
            <option value={FROM_FILE}>Your own, from a file…</option>
            <optgroup label="With no built-in word list">{optionsWith(false)}</optgroup>
          </select>
        )}
      </Field>
      {value === FROM_FILE && (
        <Field label="The edition's JSON file">
          {(id) => (
            <input
              id={id}
              name="editionFile"
              type="file"
              required
              onChange={(event) => read(event.currentTarget.files?.[0])}
            />
          )}
        </Field>
      )}
      <Banner text={problem} />
    </>
  );
}
