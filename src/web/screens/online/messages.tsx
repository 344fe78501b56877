// Short messages between the players. They open over the game, and so take none of its room.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../../messages/page/common';
import { ONLINE_TEXT } from '../../../messages/page/online';
import { LONGEST_MESSAGE, type ChatMessage, type Update } from '../../../session/hosting';
import { currentWording } from '../../app/language/wording';
import { ticketFor, updateTicket } from '../../client/remote/tickets';
import type { HostedGame } from '../../client/remote/use-hosted';
import { Button } from '../../parts/buttons';
import { Dialog } from '../../parts/dialog';
import { Input } from '../../parts/fields';
import { Banner } from '../../parts/notices';

interface MessagesProps {
  id: string;
  update: Update;
  post: HostedGame['post'];
}

function unreadIn(id: string, { messages, seat }: Update): ChatMessage[] {
  const lastRead = JSON.stringify(ticketFor(id).lastRead);
  const readCount = messages.findLastIndex((message) => JSON.stringify(message) === lastRead) + 1;
  return messages.slice(readCount).filter((message) => message.seat !== seat);
}

const timeOf = ({ sentAt }: ChatMessage): string =>
  new Date(sentAt).toLocaleString(currentWording().locale, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: 'numeric',
  });

function MessagesDialog({ id, update, post, onClose }: MessagesProps & { onClose: () => void }): JSX.Element {
  const { messages, seats, seat } = update;
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const [isSending, setSending] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const latest = messages.at(-1);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
    if (latest && ticketFor(id).token) updateTicket(id, { lastRead: latest });
  }, [JSON.stringify(latest)]);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isSending || text.trim() === '') return;
    setSending(true);
    setProblem('');
    await post('messages', { text: text.trim() }).then(
      () => setText((now) => (now.startsWith(text) ? now.slice(text.length) : now)),
      (error: Error) => setProblem(error.message),
    );
    setSending(false);
  };
  return (
    <Dialog title={ONLINE_TEXT.messages} onClose={onClose}>
      {!latest && <p class="meaning">{ONLINE_TEXT.noMessages}</p>}
      <ol class="messages" ref={list} aria-label={ONLINE_TEXT.messages} aria-live="polite" tabIndex={latest ? 0 : -1}>
        {messages.map((message) => (
          <li class={message.seat === seat ? 'own' : ''} key={JSON.stringify(message)}>
            <small>
              <bdi>{seats[message.seat].name}</bdi> <time>{timeOf(message)}</time>
            </small>
            <p dir="auto">{message.text}</p>
          </li>
        ))}
      </ol>
      <form class="field-and-button" onSubmit={send}>
        <Input
          label={ONLINE_TEXT.yourMessage}
          value={text}
          maxLength={LONGEST_MESSAGE}
          autocomplete="off"
          enterkeyhint="send"
          autofocus
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button look="primary" label={ONLINE_TEXT.send} aria-disabled={isSending} />
      </form>
      <Banner look="problem" text={problem} />
      <div class="buttons">
        <Button label={COMMON_TEXT.close} onClick={onClose} />
      </div>
    </Dialog>
  );
}

/** The button goes among a game's tools, which may be folded away. The overlay goes outside them. */
export function useMessages(props: MessagesProps): { button?: JSX.Element; overlay?: JSX.Element } {
  const { id, update } = props;
  const [isOpen, setOpen] = useState(false);
  const { seat, seats } = update;
  if (seat === null || seats.filter(({ computer }) => !computer).length < 2) return {};
  const unread = isOpen ? [] : unreadIn(id, update);
  const [count, latest] = [unread.length, unread.at(-1)];
  const open = (): void => setOpen(true);
  return {
    button: (
      <Button
        look="quiet"
        label={latest ? ONLINE_TEXT.unreadMessages({ count }) : ONLINE_TEXT.messages}
        onClick={open}
      />
    ),
    overlay: (
      <div aria-live="polite">
        {latest && (
          <button class="unread primary" onClick={open}>
            <b>{ONLINE_TEXT.unreadCount({ count })}</b>{' '}
            <span>{ONLINE_TEXT.says({ name: seats[latest.seat].name ?? '', text: latest.text })}</span>
          </button>
        )}
        {isOpen && <MessagesDialog {...props} onClose={() => setOpen(false)} />}
      </div>
    ),
  };
}
