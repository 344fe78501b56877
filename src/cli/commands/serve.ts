// What the web command runs. It is a program of its own in dist/, so that no other command loads the server.
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Lobby } from '../../server/rooms/lobby';
import { networkAddresses, ownAddress } from '../../server/routes/addresses';
import type { PageFiles } from '../../server/routes/page';
import { startSite } from '../../server/site';
import { isListStored, listPath } from '../../server/store/word-lists';
import { quote, ScrabbleError } from '../../support/errors';
import { describeFileError } from '../../support/file-errors';
import type { Column } from '../../words/list-column';
import { dataFolder } from '../files/data-folder';
import { exportPage, offeredList, pageFiles, type OfferedList } from '../files/page-files';
import { shownPath } from '../files/read-file';
import { writeSafely } from '../files/write-file';
import { EXIT, print, warn } from '../terminal/output';
import { loadDictionary } from './options';
import { readEdition } from './options/edition';

export interface ServeFlags {
  host: string;
  port: number;
  origin?: string;
  data?: string;
  keepDays?: number;
  maxGames: number;
  export?: string;
  dictionary?: string;
  /** A name or a path. */
  edition?: string;
  column?: Column;
  encoding?: string;
}

async function storeList(folder: string, { label, bytes }: OfferedList): Promise<void> {
  if (isListStored(folder, label)) return;
  const path = listPath(folder, label);
  const wasDamaged = existsSync(path);
  await writeSafely(path, bytes);
  if (wasDamaged) warn(`${shownPath(path)} was damaged, and has been rebuilt from ${shownPath(label.name)}.`);
}

/** The lobby, or why there can be none. */
async function openLobby(
  folder: string,
  { maxGames, keepDays, origin }: ServeFlags,
  list?: OfferedList,
): Promise<Lobby | string> {
  const onLost = (): void => {
    warn(`scrabble: Another server has taken over ${shownPath(folder)}, so this one stops.`);
    process.exit(EXIT.badInput);
  };
  try {
    const lobby = await Lobby.open({ folder, mostGames: maxGames, keepDays, origin, list: list?.label, warn, onLost });
    if (list) await storeList(folder, list);
    return lobby;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const cause = error instanceof ScrabbleError ? message : describeFileError(code);
    return `Cannot keep games in ${shownPath(folder)}: ${cause}. Choose another folder with --data.`;
  }
}

function cannotListen({ code }: NodeJS.ErrnoException, { host, port }: ServeFlags): ScrabbleError {
  if (code !== 'EADDRINUSE' && code !== 'EACCES') {
    const advice = "Give one of this machine's addresses, or 0.0.0.0 for all of them.";
    return new ScrabbleError('BAD_INPUT', `Cannot listen on ${quote(host)} (${code}). ${advice}`);
  }
  const cause = code === 'EADDRINUSE' ? 'is already in use, perhaps by this page' : `cannot be used (${code})`;
  return new ScrabbleError(
    'BAD_INPUT',
    `Port ${port} ${cause}. Choose another with --port, or --port 0 for any free one.`,
  );
}

function announce(listening: AddressInfo, { origin }: ServeFlags): void {
  const others = networkAddresses(listening);
  print([
    ownAddress(listening),
    ...others.map((address) => `On your network: ${address}`),
    ...(origin ? [`Through your proxy: ${origin}/`] : []),
  ]);
  warn('Open that address in your browser. Ctrl-C stops the server.');
  if (others.length === 0 && !origin)
    warn('Only this computer can reach it. To let other devices in, add --host 0.0.0.0.');
}

function readList({ dictionary, edition, column, encoding }: ServeFlags): OfferedList | undefined {
  if (dictionary !== undefined)
    return offeredList(
      loadDictionary({ dictionary, column, encoding, edition: readEdition(edition ?? 'english') }),
      dictionary,
    );
  if ((edition ?? column ?? encoding) === undefined) return undefined;
  throw new ScrabbleError(
    'BAD_INPUT',
    'Here --edition, --column and --encoding describe a word list. Give one with --dictionary.',
  );
}

export async function serveOrExport(flags: ServeFlags): Promise<void> {
  const list = readList(flags);
  const files = pageFiles(list);
  if (flags.export === undefined) return serve(flags, files, list);
  await exportPage(flags.export, files);
  print(`Wrote ${files.size} files to ${shownPath(flags.export)}.`);
}

async function serve(flags: ServeFlags, files: PageFiles, list?: OfferedList): Promise<void> {
  // On a machine with memory to spare, V8 would let garbage grow to several times what the games need.
  setFlagsFromString('--heap-growing-percent=15 --semi-space-growth-factor=1 --optimize-for-size');
  // A move waits for the disk on one of these threads, and the usual four make it queue whenever the disk is slow.
  process.env.UV_THREADPOOL_SIZE ??= '16';
  const folder = resolve(flags.data ?? join(dataFolder(), 'hosted'));
  const opened = await openLobby(folder, flags, list);
  // The page needs no folder, so only one that was asked for is a reason to stop.
  if (typeof opened === 'string' && flags.data !== undefined) throw new ScrabbleError('BAD_FILE', opened);
  const lobby = typeof opened === 'string' ? null : opened;
  const listening = await startSite({ ...flags, files, lobby, warn }).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? cannotListen(error, flags) : error;
  });
  announce(listening, flags);
  warn(
    lobby ? `Games with friends are kept in ${shownPath(folder)}.` : `"Play with a friend" is off. ${String(opened)}`,
  );
}
