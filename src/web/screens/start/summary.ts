// A stored game in a line or two, for the list of them.
import { editionOf } from '../../../editions/edition';
import { editionText } from '../../../messages/formats';
import { say } from '../../../messages/message';
import { NEWS } from '../../../messages/news';
import { KIND_NAMES, SAVING_TEXT } from '../../../messages/page/saving';
import type { Outline } from '../../../session/kind';
import { toldApart } from '../../../session/seats';
import { printable } from '../../../support/errors';
import { shownName } from '../../app/language/bot-names';
import { currentWording } from '../../app/language/wording';
import type { Slot } from '../../client/local/storage';
import type { Ticket } from '../../client/remote/tickets';
import type { RecordOutline } from '../../worker/records';
import { waitsForYou } from './waiting-count';

export interface Summary {
  title: string;
  detail: string;
  /** Whose turn it is, if anyone's. */
  turn?: string;
  group: 'waiting' | 'unfinished' | 'records' | 'finished';
  /** Whether its save would show tiles that the players cannot see. */
  hasSecrets?: boolean;
}

const MOST_NAMED = 3;
const DATE = { dateStyle: 'medium', timeStyle: 'short' } as const;

function titleOf(names: readonly string[], scores: readonly (number | undefined)[]): string {
  return toldApart(names)
    .map((name, seat) => (scores[seat] === undefined ? name : say(NEWS.playerScore({ name, score: scores[seat] }))))
    .join(' · ');
}

/** A club's game of duplicate has too many players for a line, so only its leaders are named. */
function shortTitleOf(names: readonly string[], scores: readonly number[]): string {
  if (names.length <= MOST_NAMED + 1) return titleOf(names, scores);
  const leaders = [...names.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, MOST_NAMED);
  const title = titleOf(
    leaders.map((seat) => names[seat]),
    leaders.map((seat) => scores[seat]),
  );
  return SAVING_TEXT.andOthers({ names: title, count: names.length - MOST_NAMED });
}

function detailOf(parts: string[], startedAt: number): string {
  const date = new Date(startedAt);
  return (date.getTime() > 0 ? [...parts, date.toLocaleString(currentWording().locale, DATE)] : parts).join(', ');
}

function hostedTurn({ isOver, isInvited, isYourTurn, hasBegun }: Ticket): string | undefined {
  if (isOver) return undefined;
  if (isInvited) return SAVING_TEXT.invited;
  if (isYourTurn) return SAVING_TEXT.yourTurn;
  if (hasBegun === false) return SAVING_TEXT.notBegun;
  return isYourTurn === false ? SAVING_TEXT.theirTurn : undefined;
}

export function summaryOfTicket(ticket: Ticket, startedAt: number): Summary {
  const { players = [], isOver = false, room } = ticket;
  const kind = room ? SAVING_TEXT.roomOf({ name: room.host }) : KIND_NAMES.online;
  const [names, scores] = [players.map(({ name }) => shownName(name)), players.map(({ score }) => score)];
  return {
    title: titleOf(names, scores) || (room ? SAVING_TEXT.yourRoom : kind),
    detail: detailOf(isOver ? [kind, SAVING_TEXT.finished] : [kind], startedAt),
    turn: room && !waitsForYou(ticket) ? undefined : hostedTurn(ticket),
    group: waitsForYou(ticket) ? 'waiting' : isOver ? 'finished' : 'unfinished',
  };
}

function localTurn({ players, turn, settings }: Outline): string {
  const isAlone = players.every((_, seat) => Boolean(settings?.computers?.[seat]) === (seat !== turn));
  return isAlone ? SAVING_TEXT.yourTurn : SAVING_TEXT.turnOf({ name: toldApart(players)[turn] });
}

/** For a save that has not been read, or cannot be. */
export function summaryWithout(slot: Slot, detail: string, title: string = KIND_NAMES[slot.kind]): Summary {
  return { title, detail, group: slot.kind === 'record' ? 'records' : 'unfinished', hasSecrets: slot.kind === 'game' };
}

function summaryOfRecord(slot: Slot, { fileName, players, scores, moveCount: count }: RecordOutline): Summary {
  const about = [KIND_NAMES.record, printable(fileName), SAVING_TEXT.moves({ count })].filter((part) => part !== '');
  // A file's names can be of any length.
  const names = players.map((name) => printable(name).slice(0, 100));
  return { title: titleOf(names, scores), detail: detailOf(about, slot.madeAt), group: 'records' };
}

export function summaryOfSave(slot: Slot, outline: Outline | RecordOutline | null): Summary {
  const kind = KIND_NAMES[slot.kind];
  if (!outline) return summaryWithout(slot, SAVING_TEXT.cannotBeOpened({ kind }), SAVING_TEXT.damaged);
  if ('fileName' in outline) return summaryOfRecord(slot, outline);
  const { players, scores, moveCount: count, isOver, settings } = outline;
  const edition = editionOf(outline.edition ?? 'english');
  const isDuplicate = slot.kind === 'duplicate';
  const about = [
    edition.name === 'english' ? kind : SAVING_TEXT.inEdition({ kind, edition: editionText(edition) }),
    SAVING_TEXT[slot.kind === 'chain' ? 'words' : isDuplicate ? 'rounds' : 'moves']({ count }),
    isOver ? SAVING_TEXT.finished : SAVING_TEXT.inProgress,
  ];
  return {
    title: shortTitleOf(players, scores),
    detail: detailOf(about, slot.madeAt),
    turn: isOver || isDuplicate ? undefined : localTurn(outline),
    group: isOver ? 'finished' : 'unfinished',
    hasSecrets: slot.kind === 'game' && !isOver && settings?.racks !== 'open',
  };
}
