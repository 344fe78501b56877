import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ENGLISH } from '../../editions/edition';
import { hasBuiltInList } from '../../editions/named';
import { SETUP_TEXT } from '../../messages/page/setup';
import { suits } from '../../session/word-lists';
import { SERVER_LIST, useList } from '../screens/lists/known-lists';
import { ListChoice } from '../screens/lists/list-choice';
import { EditionSelect } from './edition-choice';
import { Banner } from './notices';

/** A set-up form's edition, and its word list from those in this browser. */
export function EditionFields({ isListOptional }: { isListOptional?: boolean }): JSX.Element {
  const [edition, setEdition] = useState(ENGLISH);
  const [list, chooseList] = useList(edition);
  return (
    <>
      <EditionSelect edition={edition} onChoose={setEdition} />
      <ListChoice edition={edition} list={list} onChoose={chooseList} isOptional={isListOptional} />
    </>
  );
}

/** The same for a hosted game, which only the server's lists can judge. */
export function HostedEditionFields(): JSX.Element {
  const [edition, setEdition] = useState(ENGLISH);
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
