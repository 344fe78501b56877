import type { JSX } from 'preact';
import type { Edition } from '../../../editions/edition';
import { hasBuiltInList } from '../../../editions/named';
import { WORDS_TEXT } from '../../../messages/page/words';
import { suits, type ListLabel } from '../../../session/word-lists';
import { Button } from '../../parts/buttons';
import { Choice } from '../../parts/fields';
import { AddListButton, askForList, useListEvent } from '../../parts/list-request';
import type { ListId } from '../../worker/lists';
import { describeLabel, listsFor } from './known-lists';

interface ListChoiceProps {
  edition: Edition;
  list: ListId;
  onChoose: (list: ListId) => void;
  /** The lists to offer besides the built-in one, in place of this browser's own. */
  only?: readonly ListLabel[];
  /** Whether the screen is of use with no list at all. */
  isOptional?: boolean;
}

/** In a form, its value is `list`. */
export function ListChoice({ edition, list, onChoose, only, isOptional }: ListChoiceProps): JSX.Element {
  useListEvent('added', (label) => !only && suits(label, edition) && onChoose(label.fingerprint));
  const lists = only ?? listsFor(edition);
  if (lists.length === 0 && !hasBuiltInList(edition.language)) {
    return (
      <div class="list-needed">
        <input type="hidden" name="list" value="" />
        <p role="status">{isOptional ? WORDS_TEXT.listOptional : WORDS_TEXT.listNeeded}</p>
        <AddListButton edition={edition} look={isOptional ? '' : 'primary'} />
      </div>
    );
  }
  const options = new Map([
    ['', hasBuiltInList(edition.language) ? WORDS_TEXT.builtIn : WORDS_TEXT.noList],
    ...lists.map((label) => [label.fingerprint, describeLabel(label)] as const),
  ]);
  return (
    <div class="list-choice">
      <Choice label={WORDS_TEXT.wordList} name="list" options={options} value={list} onChoose={onChoose} />
      {!only && <Button look="quiet" type="button" label={WORDS_TEXT.addYourOwn} onClick={() => askForList(edition)} />}
    </div>
  );
}
