import type { JSX } from 'preact';
import type { Edition } from '../../../editions/edition';
import { hasBuiltInList } from '../../../editions/named';
import type { ListLabel } from '../../../session/word-lists';
import type { ListId } from '../../worker/lists';
import { Field } from '../../parts/fields';
import { linkTo } from '../../app/routes';
import { describeLabel, listsFor } from './known-lists';

interface ListChoiceProps {
  edition: Edition;
  list: ListId;
  onChoose: (list: ListId) => void;
  /** Those on offer besides the built-in one, where the browser's own will not do. */
  only?: readonly ListLabel[];
}

/** In a form, its value is `list`. */
export function ListChoice({ edition, list, onChoose, only }: ListChoiceProps): JSX.Element {
  return (
    <div class="list-choice">
      <Field label="Word list">
        {(id) => (
          <select id={id} name="list" value={list} onChange={(event) => onChoose(event.currentTarget.value)}>
            <option value="">{hasBuiltInList(edition.language) ? 'Built in' : 'None'}</option>
            {(only ?? listsFor(edition)).map((label) => (
              <option value={label.fingerprint} key={label.fingerprint}>
                {describeLabel(label)}
              </option>
            ))}
          </select>
        )}
      </Field>
      {!only && (
        <a class="button quiet" href={linkTo('lists', typeof edition.choice === 'string' ? edition.choice : '')}>
          Add your own
        </a>
      )}
    </div>
  );
}
