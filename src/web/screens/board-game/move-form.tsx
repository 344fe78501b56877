import type { JSX } from 'preact';
import type { Direction } from '../../../board/move';
import { useEdition } from '../../parts/edition';
import { Field, PLAIN_TEXT } from '../../parts/fields';
import type { Form } from './draft';

interface MoveFormProps {
  form: Form;
  isActive: boolean;
  onEdit: (change: Partial<Form>) => void;
  onSubmit: () => void;
  onExchange: () => void;
}

export function MoveForm({ form, isActive, onEdit, onSubmit, onExchange }: MoveFormProps): JSX.Element {
  const { size } = useEdition();
  const bind = (name: 'word' | 'row' | 'column'): JSX.InputHTMLAttributes => ({
    value: form[name],
    onInput: (event) => onEdit({ [name]: event.currentTarget.value }),
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isActive) onSubmit();
  };
  // The buttons stay focusable while it is not your turn, so that a keyboard keeps its place.
  return (
    <form class="move-form" onSubmit={submit} noValidate>
      <div class="buttons">
        <button class="primary" aria-disabled={!isActive}>
          Make Move
        </button>
        <button type="button" aria-disabled={!isActive} onClick={() => isActive && onExchange()}>
          Exchange Tiles
        </button>
      </div>
      <Field label="Word">
        {(id) => <input id={id} {...bind('word')} {...PLAIN_TEXT} placeholder="Empty to skip" />}
      </Field>
      <Field label="Row">{(id) => <input id={id} {...bind('row')} type="number" min={1} max={size} />}</Field>
      <Field label="Column">{(id) => <input id={id} {...bind('column')} {...PLAIN_TEXT} maxLength={2} />}</Field>
      <Field label="Direction">
        {(id) => (
          <select
            id={id}
            value={form.direction}
            onChange={(event) => onEdit({ direction: event.currentTarget.value as Direction })}
          >
            <option value="across">Across</option>
            <option value="down">Down</option>
          </select>
        )}
      </Field>
    </form>
  );
}
