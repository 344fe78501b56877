import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Edition, editionOf } from '../../editions/edition';
import { EDITION_FILE, parseEdition } from '../../editions/edition-file';
import { hasBuiltInList, NAMED_EDITIONS } from '../../editions/named';
import { EDITION_NAMES, SETUP_TEXT } from '../../messages/page/setup';
import { readText, requireSize } from '../../support/text-file';
import { Field, Input } from './fields';
import { Banner } from './notices';

const FROM_FILE = 'file';

export const editionLabel = (name: string): string =>
  (EDITION_NAMES as Record<string, string>)[name] ?? name.replace(/^./, (first) => first.toUpperCase());

async function editionInFile(file: File): Promise<Edition> {
  requireSize(file.size, EDITION_FILE);
  return parseEdition(readText(new Uint8Array(await file.arrayBuffer()), EDITION_FILE));
}

/** The edition chosen in a form's `EditionSelect`. */
export async function editionIn(form: FormData): Promise<Edition> {
  const name = form.get('edition') as string;
  return name === FROM_FILE ? editionInFile(form.get('editionFile') as File) : editionOf(name);
}

interface EditionSelectProps {
  edition: Edition;
  onChoose: (edition: Edition) => void;
}

export function EditionSelect({ edition, onChoose }: EditionSelectProps): JSX.Element {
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
      <Field label={SETUP_TEXT.edition}>
        {(id) => (
          <select id={id} name="edition" value={value} onChange={(event) => choose(event.currentTarget.value)}>
            {optionsWith(true)}
            <option value={FROM_FILE}>{SETUP_TEXT.ownEdition}</option>
            <optgroup label={SETUP_TEXT.editionsWithoutList}>{optionsWith(false)}</optgroup>
          </select>
        )}
      </Field>
      {value === FROM_FILE && (
        <Input
          label={SETUP_TEXT.editionJsonFile}
          name="editionFile"
          type="file"
          required
          onChange={(event) => read(event.currentTarget.files?.[0])}
        />
      )}
      <Banner text={problem} />
    </>
  );
}
