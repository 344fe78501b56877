import type { JSX } from 'preact';
import type { Edition } from '../../../editions/edition';
import { hasBuiltInList } from '../../../editions/named';
import { WORDS_TEXT } from '../../../messages/page/words';
import type { ListLabel } from '../../../session/word-lists';
import { linkTo } from '../../app/routes';
import { LinkButton } from '../../parts/buttons';
import { writeEdition } from '../../parts/edition-text';
import { Choice } from '../../parts/fields';
import type { ListId } from '../../worker/lists';
import { describeLabel, listsFor } from './known-lists';

interface ListChoiceProps {
  edition: Edition;
  list: ListId;
  onChoose: (list: ListId) => void;
  /** The lists to offer besides the built-in one, in place of this browser's own. */
  only?: readonly ListLabel[];
}

/** In a form, its value is `list`. */
export function ListChoice({ edition, list, onChoose, only }: ListChoiceProps): JSX.Element {
  const options = new Map([
    ['', hasBuiltInList(edition.language) ? WORDS_TEXT.builtIn : WORDS_TEXT.noList],
    ...(only ?? listsFor(edition)).map((label) => [label.fingerprint, describeLabel(label)] as const),
  ]);
  return (
    <div class="list-choice">
      <Choice label={WORDS_TEXT.wordList} name="list" options={options} value={list} onChoose={onChoose} />
      {!only && (
        <LinkButton
          look="quiet"
          label={WORDS_TEXT.addYourOwn}
          href={linkTo('lists', encodeURIComponent(writeEdition(edition)))}
        />
      )}
    </div>
  );
}
