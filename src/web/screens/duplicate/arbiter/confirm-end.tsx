import type { JSX } from 'preact';
import { ARBITER_TEXT } from '../../../../messages/page/room';
import type { DuplicateAction } from '../../../../session/kinds/duplicate';
import { Confirm } from '../../../parts/dialog';

interface ConfirmEndProps {
  act: (action: DuplicateAction) => unknown;
  onClose: () => void;
}

export function ConfirmEnd({ act, onClose }: ConfirmEndProps): JSX.Element {
  return (
    <Confirm
      question={ARBITER_TEXT.confirmEnd}
      yes={ARBITER_TEXT.end}
      onYes={() => act({ finish: true })}
      onClose={onClose}
    >
      {ARBITER_TEXT.aboutEnding}
    </Confirm>
  );
}
