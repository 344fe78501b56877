import type { JSX } from 'preact';
import { COMMON_TEXT } from '../../../messages/page/common';
import { DIRECTION_OPTIONS, GAME_TEXT } from '../../../messages/page/game';
import { Button } from '../../parts/buttons';
import { useEdition } from '../../parts/edition';
import { Choice, Input, PLAIN_TEXT } from '../../parts/fields';
import type { Form } from './draft';

interface MoveFormProps {
  form: Form;
  isActive: boolean;
  onEdit: (change: Partial<Form>) => void;
  onSubmit: () => void;
  /** For the button that sends it. */
  label?: string;
  canExchange?: boolean;
  /** Without it, there is no button to exchange. */
  onExchange?: () => void;
}

export function MoveForm(props: MoveFormProps): JSX.Element {
  const { form, isActive, onEdit, onSubmit, label = GAME_TEXT.makeMove, canExchange, onExchange } = props;
  const { size } = useEdition();
  const bind = (name: 'word' | 'row' | 'column'): JSX.InputHTMLAttributes => ({
    value: form[name],
    onInput: (event) => onEdit({ [name]: event.currentTarget.value }),
  });
  const asNumber = { type: 'number', min: 1, max: size } as const;
  const asLetter = { ...PLAIN_TEXT, type: 'text', maxLength: 2 } as const;
  const [row, column] = form.coordinates === 'french' ? [asLetter, asNumber] : [asNumber, asLetter];
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isActive) onSubmit();
  };
  // The buttons stay focusable while it is not your turn, so that a keyboard keeps its place.
  return (
    <form class="move-form" onSubmit={submit} noValidate>
      <div class="buttons">
        <Button label={label} aria-disabled={!isActive} />
        {onExchange && (
          <button type="button" aria-disabled={!isActive || !canExchange} onClick={() => isActive && onExchange()}>
            {GAME_TEXT.exchangeTiles}
          </button>
        )}
      </div>
      <Input label={COMMON_TEXT.word} {...bind('word')} {...PLAIN_TEXT} placeholder={GAME_TEXT.emptyToSkip} />
      <Input label={GAME_TEXT.row} {...bind('row')} {...row} key={`row ${row.type}`} />
      <Input label={GAME_TEXT.column} {...bind('column')} {...column} key={`column ${column.type}`} />
      <Choice
        label={GAME_TEXT.direction}
        options={DIRECTION_OPTIONS}
        value={form.direction}
        onChoose={(direction) => onEdit({ direction })}
      />
    </form>
  );
}
