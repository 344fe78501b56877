import type { JSX } from 'preact';
import { COMMON_TEXT } from '../../messages/page/common';
import type { LocalGame } from '../client/local/use-local-game';
import { Button } from './buttons';

export function UndoButtons({ undo, redo }: Pick<LocalGame<never, unknown>, 'undo' | 'redo'>): JSX.Element {
  return (
    <>
      <Button look="quiet" label={COMMON_TEXT.undo} disabled={!undo} onClick={undo ?? undefined} />
      {redo && <Button look="quiet" label={COMMON_TEXT.redo} onClick={redo} />}
    </>
  );
}
