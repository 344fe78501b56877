import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Edition } from '../../editions/edition';
import { hasBuiltInList } from '../../editions/named';
import { SETUP_TEXT } from '../../messages/page/setup';
import { suits } from '../../session/word-lists';
import { preferredEdition } from '../app/language/preferred-edition';
import { SERVER_LIST, useList } from '../screens/lists/known-lists';
import { ListChoice } from '../screens/lists/list-choice';
import { EditionSelect } from './edition-choice';
import { Banner } from './notices';

/** A set-up form's edition, and its word list from those in this browser. */
export function EditionFields({ isListOptional }: { isListOptional?: boolean }): JSX.Element {
  const [chosen, setEdition] = useState<Edition>();
  const edition = chosen ?? preferredEdition();
  const [list, chooseList] = useList(edition);
  return (
    <>
      <EditionSelect edition={edition} onChoose={setEdition} />
      <ListChoice edition={edition} list={list} onChoose={chooseList} isOptional={isListOptional} />
    </>
  );
}

const hasWordsOnServer = (edition: Edition): boolean =>
  hasBuiltInList(edition.language) || (SERVER_LIST !== undefined && suits(SERVER_LIST, edition));

/** The same for a hosted game, which only the server's lists can judge. */
export function HostedEditionFields(): JSX.Element {
  const [chosen, setEdition] = useState<Edition>();
  const edition = chosen ?? preferredEdition(hasWordsOnServer);
  const [list, setList] = useState(SERVER_LIST?.fingerprint ?? '');
  const command = `scrabble web --edition ${edition.language ?? 'FILE.json'} --dictionary FILE`;
  return (
    <>
      <EditionSelect edition={edition} onChoose={setEdition} />
      {SERVER_LIST && suits(SERVER_LIST, edition) ? (
        <ListChoice edition={edition} list={list} onChoose={setList} only={[SERVER_LIST]} />
      ) : (
        <Banner text={!hasBuiltInList(edition.language) && SETUP_TEXT.serverHasNoList({ command })} />
      )}
    </>
  );
}
