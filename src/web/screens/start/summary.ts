// A stored game in a line or two, for the list of them.
import { editionOf } from '../../../editions/edition';
import { say } from '../../../messages/message';
import { KIND_NAMES, SAVING_TEXT } from '../../../messages/page/saving';
import type { Outline } from '../../../session/kind';
import { toldApart } from '../../../session/seats';
import type { ScrabbleError } from '../../../support/errors';
import { engine } from '../../client/engine';
import type { Slot } from '../../client/local/storage';
import { ticketFor } from '../../client/remote/tickets';

export interface Summary {
  title: string;
  detail: string;
}

type Glance = Pick<Outline, 'players' | 'edition' | 'isOver'> & {
  scores: readonly (number | undefined)[];
  moveCount?: number;
};

export const startedAt = (slot: Slot): number =>
  (slot.kind === 'online' && ticketFor(slot.id).startedAt) || slot.madeAt;

async function glanceAt({ kind, id }: Slot, text: string): Promise<Glance> {
  if (kind !== 'online') return engine('outline', text);
  const { players = [], isOver = false } = ticketFor(id);
  return { players: players.map(({ name }) => name), scores: players.map(({ score }) => score), isOver };
}

async function summarize(slot: Slot, text: string): Promise<Summary> {
  const kind = KIND_NAMES[slot.kind];
  try {
    const { players, scores, moveCount: count, isOver, edition: choice = 'english' } = await glanceAt(slot, text);
    const edition = editionOf(choice).name;
    const parts = [
      edition === 'english' ? kind : SAVING_TEXT.inEdition({ kind, edition }),
      count !== undefined && (slot.kind === 'chain' ? SAVING_TEXT.words : SAVING_TEXT.moves)({ count }),
      isOver ? SAVING_TEXT.finished : SAVING_TEXT.inProgress,
      startedAt(slot) && new Date(startedAt(slot)).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
    ];
    const title = toldApart(players).map((name, seat) => say([name, String(scores[seat] ?? '')]));
    return { title: title.join(' · '), detail: parts.filter(Boolean).join(', ') };
  } catch (error) {
    // A worker that did not start says nothing about the save.
    if ((error as ScrabbleError).code === 'NOT_LOADED') return { title: kind, detail: (error as Error).message };
    return { title: SAVING_TEXT.damaged, detail: SAVING_TEXT.cannotBeOpened({ kind }) };
  }
}

/** The worker plays a save through to tell whether it is over, so that is done once for each text. */
const known = new Map<string, { text: string; summary: Promise<Summary> }>();

export function summaryOfSlot(slot: Slot, text: string): Promise<Summary> {
  const last = known.get(slot.kind + slot.id);
  const summary = last?.text === text ? last.summary : summarize(slot, text);
  known.set(slot.kind + slot.id, { text, summary });
  return summary;
}
