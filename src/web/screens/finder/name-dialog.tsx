// Asking for a position's name.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../../messages/page/common';
import { POSITIONS_TEXT } from '../../../messages/page/finder';
import { printable } from '../../../support/errors';
import {
  freeName,
  keptIn,
  LONGEST_POSITION_NAME,
  MOST_POSITIONS,
  positionSlots,
} from '../../client/local/kept-positions';
import { Button } from '../../parts/buttons';
import { Dialog } from '../../parts/dialog';
import { Input } from '../../parts/fields';
import { Banner } from '../../parts/notices';

interface NameDialogProps {
  title: string;
  /** The position to rename. Without one, the name is for a new position. */
  renaming?: { id: string; name: string };
  onName: (name: string) => void;
  onClose: () => void;
}

export function NameDialog({ title, renaming, onName, onClose }: NameDialogProps): JSX.Element {
  const [offered] = useState(() => renaming?.name ?? freeName());
  const [problem, setProblem] = useState('');
  const others = positionSlots().filter(({ id }) => id !== renaming?.id);
  const isFull = !renaming && others.length >= MOST_POSITIONS;
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('name')).trim();
    const name = printable(typed).slice(0, LONGEST_POSITION_NAME) || offered;
    if (others.some((slot) => keptIn(slot)?.name === name)) return setProblem(POSITIONS_TEXT.nameTaken({ name }));
    onName(name);
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="position-name" onSubmit={submit}>
        {!isFull && (
          <Input
            label={POSITIONS_TEXT.name({ most: LONGEST_POSITION_NAME })}
            name="name"
            defaultValue={offered}
            maxLength={LONGEST_POSITION_NAME}
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
        <Banner text={isFull ? POSITIONS_TEXT.tooMany({ most: MOST_POSITIONS }) : problem} />
        <div class="buttons">
          <Button type="button" label={COMMON_TEXT.cancel} onClick={onClose} />
          <Button look="primary" label={POSITIONS_TEXT.save} disabled={isFull} />
        </div>
      </form>
    </Dialog>
  );
}
