// Gathers what the page keeps in localStorage for a backup, and merges a backup into it.
import { editionOf } from '../../../editions/edition';
import { say } from '../../../messages/message';
import { BACKUP_TEXT } from '../../../messages/page/saving';
import { suits, type ListLabel } from '../../../session/word-lists';
import { badFile } from '../../../support/text-file';
import { ownLists } from '../../screens/lists/known-lists';
import type { Graphs } from '../../worker/backup-file';
import { engine, trainer } from '../engine';
import { ticketFor } from '../remote/tickets';
import type { Backup } from './backup-contents';
import { hasStoredCards, noteStoredCards } from './has-cards';
import { mergePositions, migrateSolePosition, positionSlots, SOLE_POSITION } from './kept-positions';
import { contentsOf } from './kept-record';
import { formatNotes, mergeNotes, parseNotes } from './notes';
import { allSlots, attempt, Slot, storedEntries, storeTogether, type Entry, type SlotKind } from './storage';

/** The names of what `remember` keeps that are of use on another device. */
const SETTING = /^(theme|language|edition:.+|name|me|players|blanks|look-up-edition|cards-edition|list:.+)$/;

/** What to store, how many things that adds, and how many of the backup's differ from those here. */
interface Merge {
  entries: Entry[];
  added: number;
  differing: number;
}

function keysIn(stored: Map<string, string>): { key?: string; others: string[] } {
  const others = attempt((): unknown => JSON.parse(stored.get('other-keys') ?? ''));
  return { key: stored.get('key') || undefined, others: Array.isArray(others) ? (others as string[]) : [] };
}

/** Resolves to the file's text. */
export function makeBackup(): Promise<string> {
  migrateSolePosition();
  const [slots, stored] = [allSlots(), storedEntries()];
  const { key, others } = keysIn(stored);
  const backup: Backup = {
    origin: location.origin,
    games: slots.flatMap((slot) =>
      slot.kind === 'online'
        ? []
        : { kind: slot.kind, id: slot.id, save: slot.read() ?? '', clockMs: slot.clockMs, notes: slot.readNotes() },
    ),
    // A move that is waiting to be sent must not be sent again, from another device on another day.
    hosted: slots.flatMap((slot) =>
      slot.kind === 'online'
        ? {
            id: slot.id,
            ticket: { ...ticketFor(slot.id), pending: undefined, slip: undefined },
            notes: slot.readNotes(),
          }
        : [],
    ),
    keys: key ? [key, ...others] : others,
    lists: ownLists(),
    positions: positionSlots().map((slot) => ({ id: slot.id, save: slot.read() ?? '' })),
    settings: Object.fromEntries([...stored].filter(([name]) => SETTING.test(name))),
  };
  return engine('writeBackup', backup, hasStoredCards());
}

/** Adds a backup's notes to a game's own. If either cannot be read, those that are here stay as they are. */
function addNotes(slot: Slot, notes: string | undefined): Entry[] {
  const here = slot.readNotes();
  if (notes === undefined || here === undefined) return slot.entriesForNotes(notes);
  return slot.entriesForNotes(attempt(() => formatNotes(mergeNotes(parseNotes(here), parseNotes(notes)))));
}

const identityOf = (kind: SlotKind, save: string): string => (kind === 'record' ? contentsOf(save) : save);

function mergeGames(games: Backup['games']): Merge {
  const slots = allSlots();
  const here = new Map(slots.map((slot) => [identityOf(slot.kind, slot.read() ?? ''), slot]));
  const taken = new Set(slots.map(({ kind, id }) => `${kind}:${id}`));
  const fresh = games.filter(({ kind, save }) => !here.has(identityOf(kind, save)));
  const onKnownGames = games.flatMap(({ kind, save, notes }) => {
    const slot = here.get(identityOf(kind, save));
    return slot ? addNotes(slot, notes) : [];
  });
  const differing = fresh.filter(({ kind, id }) => taken.has(`${kind}:${id}`)).length;
  const entries = fresh.flatMap(({ kind, id, save, clockMs, notes }) => {
    let free = id;
    // The first eight characters of an id tell when its game began.
    for (let copy = 1; taken.has(`${kind}:${free}`); copy++) free = id.slice(0, 8) + copy.toString(36);
    taken.add(`${kind}:${free}`);
    const slot = new Slot(kind, free);
    return [...slot.entriesFor(save, clockMs), ...slot.entriesForNotes(notes)];
  });
  return { entries: [...entries, ...onKnownGames], added: fresh.length, differing };
}

function mergeTickets(hosted: Backup['hosted']): Merge {
  const fresh = hosted.filter(({ id, ticket }) =>
    ticket.token ? !ticketFor(id).token : new Slot('online', id).read() === null,
  );
  const differing = hosted.filter(({ id, ticket: { token } }) => token && (ticketFor(id).token ?? token) !== token);
  const entries = fresh.flatMap(({ id, ticket }) => new Slot('online', id).entriesFor(JSON.stringify(ticket)));
  const onGames = hosted.flatMap(({ id, notes }) => addNotes(new Slot('online', id), notes));
  return { entries: [...entries, ...onGames], added: fresh.length, differing: differing.length };
}

/** A browser that has a key keeps it, and the backup's wait to be merged with it on the server. */
function mergeKeys(keys: string[], stored: Map<string, string>): Entry[] {
  if (keys.length === 0) return [];
  const { key = keys[0], others } = keysIn(stored);
  const rest = [...new Set([...others, ...keys])].filter((other) => other !== key);
  const own: Entry = ['key', key];
  return rest.length > 0 ? [own, ['other-keys', JSON.stringify(rest)]] : [own];
}

function mergeLists(lists: ListLabel[]): Omit<Merge, 'differing'> {
  const here = ownLists();
  const fresh = lists.filter(
    ({ fingerprint, edition }) =>
      !here.some((own) => own.fingerprint === fingerprint && suits(own, editionOf(edition))),
  );
  return { entries: fresh.length > 0 ? [['lists', JSON.stringify([...here, ...fresh])]] : [], added: fresh.length };
}

/** They are stored last, since a merge cannot be taken back. Loading the backup again adds any that found no room. */
async function mergeStudies(studies: string[]): Promise<string> {
  let count = 0;
  try {
    for (const text of studies) {
      count += (await trainer('loadProgress', text)).changed;
      noteStoredCards(count);
    }
  } catch (error) {
    return (error as Error).message;
  }
  return studies.length > 0 ? BACKUP_TEXT.cardsLoaded({ count }) : '';
}

/** Adds all that this browser lacks, or else nothing, and resolves to a report of it. */
export async function loadBackup(name: string, backup: Backup, graphs: Graphs): Promise<string> {
  const { studies = [] } = backup;
  if (studies.length > 0) await trainer('checkProgress', studies);
  const newGraphs = await engine('addGraphs', graphs).catch(() => {
    throw badFile(BACKUP_TEXT.noRoom);
  });
  migrateSolePosition();
  const positions = mergePositions(backup.positions ?? [], backup.settings[SOLE_POSITION]);
  const stored = storedEntries();
  const isSameServer = backup.origin === location.origin;
  const [games, lists] = [mergeGames(backup.games), mergeLists(backup.lists)];
  const tickets = mergeTickets(isSameServer ? backup.hosted : []);
  const isStored = storeTogether([
    ...[games, lists, tickets].flatMap(({ entries }) => entries),
    ...positions,
    ...mergeKeys(isSameServer ? backup.keys : [], stored),
    ...Object.entries(backup.settings).filter(([setting]) => SETTING.test(setting) && !stored.has(setting)),
  ]);
  if (!isStored) {
    await Promise.all(newGraphs.map((fingerprint) => engine('dropList', fingerprint)));
    throw badFile(BACKUP_TEXT.noRoom);
  }
  const isLeftOut = !isSameServer && backup.hosted.length + backup.keys.length > 0;
  return say([
    BACKUP_TEXT.loaded({ name, games: games.added + tickets.added, lists: lists.added }),
    positions.length > 0 ? BACKUP_TEXT.positionsLoaded({ count: positions.length }) : '',
    await mergeStudies(studies),
    games.differing > 0 ? BACKUP_TEXT.keptBoth({ count: games.differing }) : '',
    tickets.differing > 0 ? BACKUP_TEXT.keptSeats({ count: tickets.differing }) : '',
    isLeftOut ? BACKUP_TEXT.otherServer({ origin: backup.origin.slice(0, 200) }) : '',
  ]);
}
