import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Edition, editionOf } from '../../editions/edition';
import { EDITION_FILE, parseEdition } from '../../editions/edition-file';
import { hasBuiltInList, NAMED_EDITIONS } from '../../editions/named';
import { EDITION_GROUPS, EDITION_NAMES, SETUP_TEXT } from '../../messages/page/setup';
import { readText, requireSize } from '../../support/text-file';
import { languageFacts } from '../app/language/wording';
import { listsFor } from '../screens/lists/known-lists';
import { Field, Input } from './fields';
import { Banner } from './notices';

const FROM_FILE = 'file';

export const editionLabel = (name: string): string =>
  (EDITION_NAMES as Record<string, string>)[name] ?? name.replace(/^./, (first) => first.toUpperCase());

/** Names the words that an edition plays with, which other editions may share. */
export const languageLabel = ({ language, name }: Edition): string => editionLabel(language ?? name);

const hasWords = (edition: Edition): boolean => hasBuiltInList(edition.language) || listsFor(edition).length > 0;

/** By board, with the editions that can be played at once before those that need a list. The page's language leads. */
function editionGroups(): [label: string, names: string[]][] {
  const isOwn = (name: string): number => Number(NAMED_EDITIONS[name].language === languageFacts().edition);
  const names = Edition.names.toSorted((a, b) => isOwn(b) - isOwn(a));
  const on = (board: string, isReady = true): string[] =>
    names.filter(
      (name) => (NAMED_EDITIONS[name].board ?? 'standard') === board && hasWords(editionOf(name)) === isReady,
    );
  const groups: [string, string[]][] = [
    [EDITION_GROUPS.classic, on('standard')],
    [EDITION_GROUPS.classicWithoutList, on('standard', false)],
    [EDITION_GROUPS.feud, on('feud')],
    [EDITION_GROUPS.feudWithoutList, on('feud', false)],
    [EDITION_GROUPS.otherBoards, [...on('friends'), ...on('super')]],
  ];
  return groups.filter(([, group]) => group.length > 0);
}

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
  return (
    <>
      <Field label={SETUP_TEXT.edition}>
        {(id) => (
          <select id={id} name="edition" value={value} onChange={(event) => choose(event.currentTarget.value)}>
            {editionGroups().map(([label, names]) => (
              <optgroup label={label} key={label}>
                {names.map((name) => (
                  <option value={name} key={name}>
                    {editionLabel(name)}
                  </option>
                ))}
              </optgroup>
            ))}
            <option value={FROM_FILE}>{SETUP_TEXT.ownEdition}</option>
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
