// What kind of file makes a word list, and where to find one for a language that has none built in.
import type { JSX } from 'preact';
import type { Edition } from '../../../editions/edition';
import { NAMED_EDITIONS } from '../../../editions/named';
import { WORDS_TEXT } from '../../../messages/page/words';
import { WORD_LIST } from '../../../words/word-list';
import { withElements } from '../../parts/with-elements';

/** Each is in the list's own language, whatever the page's is. */
const SEARCHES: Readonly<Record<string, string>> = {
  german: 'deutsche Wortliste txt',
  italian: 'lista parole italiane txt',
  portuguese: 'lista de palavras em português txt',
  swedish: 'svensk ordlista txt',
  norwegian: 'norsk ordliste txt',
  catalan: 'llista de paraules en català txt',
};

export function ListHint({ edition: { language } }: { edition: Edition }): JSX.Element {
  const debian = language && NAMED_EDITIONS[language].debianList;
  return (
    <div class="list-hint meaning">
      <p>{WORDS_TEXT.fileForms({ megabytes: WORD_LIST.megabytes })}</p>
      {debian && (
        <p>
          {withElements(WORDS_TEXT.freeLists, {
            search: <b>{SEARCHES[language]}</b>,
            name: <code>{debian.package}</code>,
            file: <code>{debian.file}</code>,
          })}
        </p>
      )}
    </div>
  );
}
