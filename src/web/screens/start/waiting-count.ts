// How many hosted games wait for this person, in the page's title and on the installed app's icon.
import { START_TEXT } from '../../../messages/page/start';
import { onLanguageChange } from '../../app/language/choice';
import { allSlots, attempt, onStorageChange } from '../../client/local/storage';
import { ticketFor, type Ticket } from '../../client/remote/tickets';

export const waitsForYou = ({ isOver, isYourTurn, isInvited }: Ticket): boolean =>
  !isOver && Boolean(isYourTurn || isInvited);

export function keepCountCurrent(): void {
  let onIcon: number | undefined;
  const show = (): void => {
    const count = allSlots().filter(({ kind, id }) => kind === 'online' && waitsForYou(ticketFor(id))).length;
    document.title = count > 0 ? START_TEXT.titleWithCount({ count, title: START_TEXT.title }) : START_TEXT.title;
    // Not every browser has a badge, and 0 clears it.
    if (count !== onIcon) void attempt(() => navigator.setAppBadge(count).catch(() => {}));
    onIcon = count;
  };
  onStorageChange(show);
  onLanguageChange(show);
  show();
}
