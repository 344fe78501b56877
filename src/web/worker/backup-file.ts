// The format scrabble-kit/backup: everything that the page keeps, as one file.
import * as v from 'valibot';
import { parseCGP } from '../../board/cgp';
import { editionOf, type EditionChoice } from '../../editions/edition';
import { BACKUP_TEXT } from '../../messages/page/saving';
import { asInt32Array } from '../../platform/read-pack';
import { kindOf } from '../../session/saves';
import { isObject } from '../../support/arguments';
import { fromBase64, toBase64 } from '../../support/base64';
import { printable, ScrabbleError } from '../../support/errors';
import { badFile, MEGABYTE } from '../../support/text-file';
import { fingerprint, type Graph } from '../../words/graph';
import { BACKUP_FILE, type Backup } from '../client/local/backup-contents';
import { parseKeptPosition } from '../client/local/kept-positions';
import { parseNotes } from '../client/local/notes';
import { outlineRecord } from './records';

const FORMAT = 'scrabble-kit/backup';
const VERSION = 2;

/** Word lists' graphs, by fingerprint. */
export type Graphs = Map<string, Graph>;

const ID = v.pipe(v.string(), v.regex(/^\w+$/));
const FLAG = v.optional(v.boolean());
const TEXT = v.optional(v.string());

const SCHEMA = v.object({
  version: v.picklist([1, VERSION]),
  origin: v.string(),
  games: v.array(
    v.object({
      kind: v.picklist(['game', 'chain', 'scores', 'duplicate', 'record']),
      id: ID,
      save: v.string(),
      clockMs: v.pipe(v.number(), v.minValue(0)),
      notes: TEXT,
      isDamaged: FLAG,
    }),
  ),
  hosted: v.array(
    v.object({
      id: ID,
      ticket: v.looseObject({
        token: TEXT,
        invite: TEXT,
        startedAt: v.optional(v.number()),
        players: v.optional(v.array(v.looseObject({ name: v.string(), score: v.optional(v.number()) }))),
        room: v.optional(v.object({ host: v.string() })),
        isOver: FLAG,
        isYourTurn: FLAG,
        isInvited: FLAG,
        hasBegun: FLAG,
      }),
      notes: TEXT,
      isDamaged: FLAG,
    }),
  ),
  keys: v.array(v.pipe(v.string(), v.regex(/^\S+$/))),
  lists: v.array(
    v.object({
      name: v.string(),
      edition: v.custom<Backup['lists'][number]['edition']>(isEdition),
      size: v.number(),
      fingerprint: v.string(),
    }),
  ),
  graphs: v.record(v.string(), v.string()),
  settings: v.record(v.string(), v.string()),
  positions: v.optional(v.array(v.object({ id: ID, save: v.string(), isDamaged: FLAG }))),
  studies: v.optional(v.array(v.string())),
});

const damaged = (cause: string): ScrabbleError => badFile(BACKUP_TEXT.damaged({ cause }));

function isEdition(choice: unknown): boolean {
  try {
    return choice !== undefined && Boolean(editionOf(choice as EditionChoice));
  } catch {
    return false;
  }
}

type StoredGame = Backup['games' | 'hosted'][number];

/** Why a game or its notes cannot be opened, if they cannot. */
function faultIn(game: StoredGame): string | undefined {
  try {
    parseNotes(game.notes);
    if (!('save' in game)) return undefined;
    const { kind, save } = game;
    if (kind === 'record') return void outlineRecord(save);
    kindOf(save).outline(save);
    return kindOf(save).name === kind ? undefined : BACKUP_TEXT.badField({ field: 'kind' });
  } catch (error) {
    return (error as Error).message;
  }
}

function faultInPosition({ save }: { save: string }): string | undefined {
  try {
    return void parseCGP(parseKeptPosition(save).cgp);
  } catch (error) {
    return (error as Error).message;
  }
}

/** A save that was damaged already goes along as it is, and must not make the whole backup unreadable. */
const marked = (game: StoredGame): object => (faultIn(game) ? { ...game, isDamaged: true } : game);

const bytesOf = ({ buffer, byteOffset, byteLength }: Graph): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Undefined unless it has the very words that its fingerprint stands for. */
function graphIn(base64: string, expected: string): Graph | undefined {
  try {
    const graph = asInt32Array(fromBase64(base64));
    return fingerprint(graph) === expected ? graph : undefined;
  } catch {
    return undefined;
  }
}

export function formatBackup(backup: Backup, graphs: Graphs): string {
  const text = JSON.stringify({
    format: FORMAT,
    ...backup,
    version: VERSION,
    games: backup.games.map(marked),
    hosted: backup.hosted.map(marked),
    positions: backup.positions?.map((kept) => (faultInPosition(kept) ? { ...kept, isDamaged: true } : kept)),
    lists: backup.lists.filter((list) => graphs.has(list.fingerprint)),
    graphs: Object.fromEntries([...graphs].map(([name, graph]) => [name, toBase64(bytesOf(graph))])),
  });
  if (new TextEncoder().encode(text).length > BACKUP_FILE.megabytes * MEGABYTE)
    throw new ScrabbleError('TOO_LARGE', BACKUP_TEXT.tooLarge({ megabytes: BACKUP_FILE.megabytes }));
  return text;
}

/** Checks all of a backup. Null for text that does not claim to be one. */
export function parseBackup(text: string): { backup: Backup; graphs: Graphs } | null {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw damaged(BACKUP_TEXT.cutShort);
  }
  if (!isObject(json) || json.format !== FORMAT) return null;
  if (typeof json.version === 'number' && json.version > VERSION)
    throw badFile(BACKUP_TEXT.newer({ version: json.version, newest: VERSION }));
  const result = v.safeParse(SCHEMA, json, { abortEarly: true });
  if (!result.success)
    throw damaged(BACKUP_TEXT.badField({ field: printable(v.getDotPath(result.issues[0]) ?? '').slice(0, 60) }));
  const { graphs: encoded, ...backup } = result.output;
  for (const [at, game] of [...backup.games, ...backup.hosted].entries()) {
    const cause = !game.isDamaged && faultIn(game);
    if (cause) throw damaged(BACKUP_TEXT.badGame({ number: at + 1, cause }));
  }
  for (const [at, position] of (backup.positions ?? []).entries()) {
    const cause = !position.isDamaged && faultInPosition(position);
    if (cause) throw damaged(BACKUP_TEXT.badPosition({ number: at + 1, cause }));
  }
  const graphs: Graphs = new Map();
  for (const id of new Set([...Object.keys(encoded), ...backup.lists.map((list) => list.fingerprint)])) {
    const graph = graphIn(encoded[id], id);
    const name = backup.lists.find((list) => list.fingerprint === id)?.name ?? id;
    if (!graph) throw damaged(BACKUP_TEXT.badList({ name: printable(name).slice(0, 60) }));
    graphs.set(id, graph);
  }
  return { backup, graphs };
}
