// Any screen can ask for a word list. The dialog that takes it lies over the screen, which so keeps all its choices.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Edition } from '../../editions/edition';
import { WORDS_TEXT } from '../../messages/page/words';
import type { ListLabel } from '../../session/word-lists';
import { Button } from './buttons';

interface ListEvents {
  asked: Edition;
  added: ListLabel;
}

const events = new EventTarget();

function announce<Name extends keyof ListEvents>(name: Name, detail: ListEvents[Name]): void {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

export const askForList = (edition: Edition): void => announce('asked', edition);
export const announceList = (label: ListLabel): void => announce('added', label);

export function useListEvent<Name extends keyof ListEvents>(name: Name, act: (detail: ListEvents[Name]) => void): void {
  useLayoutEffect(() => {
    const listener = (event: Event): void => act((event as CustomEvent<ListEvents[Name]>).detail);
    events.addEventListener(name, listener);
    return () => events.removeEventListener(name, listener);
  });
}

export function AddListButton({ edition, look = 'primary' }: { edition: Edition; look?: string }): JSX.Element {
  return <Button look={look} type="button" label={WORDS_TEXT.addList} onClick={() => askForList(edition)} />;
}
