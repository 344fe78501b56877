// The games that this browser has, kept current.
import { COMMON_TEXT } from '../../../messages/page/common';
import type { Outline } from '../../../session/kind';
import { engine } from '../../client/engine';
import { allSlots, type Slot } from '../../client/local/storage';
import { useStorage } from '../../client/local/use-storage';
import { ticketFor } from '../../client/remote/tickets';
import { useAnswer } from '../../parts/use-answer';
import type { RecordOutline } from '../../worker/records';
import { summaryOfSave, summaryOfTicket, summaryWithout, type Summary } from './summary';
import { waitsForYou } from './waiting-count';

export interface ListedGame extends Summary {
  key: string;
  slot: Slot;
  startedAt: number;
  /** True until the worker has read its save. */
  isLoading?: boolean;
}

/** Few enough that the newest games show at once, and that a game which is opened meanwhile does not wait. */
const READ_AT_ONCE = 20;

/** The worker plays a save through to tell whether it is over, so that is done once for each text. */
const known = new Map<string, { text: string | null; outline: Outline | RecordOutline | null }>();

const keyOf = ({ kind, id }: Slot): string => `${kind}:${id}`;

function knownOf(slot: Slot): Summary | undefined {
  const last = known.get(keyOf(slot));
  return last && last.text === slot.read() ? summaryOfSave(slot, last.outline) : undefined;
}

async function read(slots: readonly Slot[]): Promise<void> {
  if (slots.length === 0) return;
  const texts = slots.map((slot) => slot.read());
  const outlines = await engine(
    'outlines',
    slots.map(({ kind }, at) => ({ isRecord: kind === 'record', save: texts[at] ?? '' })),
  );
  slots.forEach((slot, at) => known.set(keyOf(slot), { text: texts[at], outline: outlines[at] }));
}

function listHosted(slot: Slot): ListedGame[] {
  const ticket = ticketFor(slot.id);
  const startedAt = ticket.startedAt ?? slot.madeAt;
  const isListed = ticket.players || waitsForYou(ticket);
  return isListed ? [{ ...summaryOfTicket(ticket, startedAt), key: keyOf(slot), slot, startedAt }] : [];
}

/** The newest first. */
export function useGames(): ListedGame[] {
  useStorage();
  const slots = allSlots().sort((a, b) => b.madeAt - a.madeAt);
  const local = slots.filter(({ kind }) => kind !== 'online').map((slot) => ({ slot, summary: knownOf(slot) }));
  const next = local.flatMap(({ slot, summary }) => (summary ? [] : slot)).slice(0, READ_AT_ONCE);
  // A worker that did not start says nothing about the saves.
  const { problem } = useAnswer(
    next.map((slot) => [keyOf(slot), slot.read()]),
    () => read(next),
  );
  const listed = local.map(({ slot, summary }) => ({
    ...(summary ?? summaryWithout(slot, problem?.message ?? COMMON_TEXT.loading)),
    key: keyOf(slot),
    slot,
    startedAt: slot.madeAt,
    isLoading: !summary && !problem,
  }));
  const hosted = slots.filter(({ kind }) => kind === 'online').flatMap(listHosted);
  return [...listed, ...hosted].sort((a, b) => b.startedAt - a.startedAt);
}
