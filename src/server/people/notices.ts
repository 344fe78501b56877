// What each person at a game should be told of a change to it. Names and scores only: never a tile or a word.
import { listText } from '../../messages/formats';
import { NEWS } from '../../messages/news';
import { NOTICES } from '../../messages/server';
import type { PushNotice } from '../../session/hosting';
import { namesOf } from '../rooms/seating';
import type { RoomFacts } from '../store/saved-room';

type Notice = Pick<PushNotice, 'title' | 'body'>;

export function noticeFor(seat: number, before: RoomFacts, after: RoomFacts): Notice | null {
  const { seats, standing } = after;
  const names = namesOf(seats);
  const isNew = before.revision < 0;
  const others = listText(
    names.filter((_, other) => other !== seat && seats[other].name !== null),
    'and',
    ', ',
  );
  const body = standing
    ? names.map((name, at) => [at > 0 ? '·' : '', NEWS.playerScore({ name, score: standing.scores[at] })])
    : NOTICES.notBegun;
  if (!seats[seat].isTaken) return isNew ? { title: NOTICES.invited, body: NOTICES.against({ others }) } : null;
  if (standing?.result) return before.standing?.result ? null : { title: NOTICES.ended({ others }), body };
  const isTurn = Boolean(standing?.toAct.includes(seat));
  const joined = seats.findIndex(({ isTaken }, other) => isTaken && !before.seats[other].isTaken);
  if (joined === seat || isNew) return null;
  if (joined !== -1) return { title: NOTICES.joined({ name: names[joined] }), body: isTurn ? NOTICES.youBegin : body };
  return isTurn && !before.standing?.toAct.includes(seat) ? { title: NOTICES.yourTurn({ others }), body } : null;
}
