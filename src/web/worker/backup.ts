// The worker's part in a backup: the file, and the words of the lists.
import { BACKUP_TEXT } from '../../messages/page/saving';
import type { KindName } from '../../session/kind';
import { badFile, readText } from '../../support/text-file';
import { BACKUP_FILE, type Backup } from '../client/local/backup-contents';
import { formatBackup, parseBackup, type Graphs } from './backup-file';
import { GAME_CALLS } from './games';
import { storedGraphs } from './lists';
import { storedStudies } from './stored-studies';

export async function writeBackup(backup: Backup, hasCards: boolean): Promise<string> {
  const graphs = await storedGraphs().catch((): Graphs => {
    if (backup.lists.length > 0) throw badFile(BACKUP_TEXT.listsUnread);
    return new Map();
  });
  const studies = await storedStudies().catch((): string[] => {
    // A browser that has no IndexedDB has no cards to lose.
    if (hasCards) throw badFile(BACKUP_TEXT.cardsUnread);
    return [];
  });
  return formatBackup({ ...backup, ...(studies.length > 0 && { studies }) }, graphs);
}

/** Checks a backup, or else a single saved game. It stores nothing. */
export function readToLoad(bytes: Uint8Array): { backup: Backup; graphs: Graphs } | { kind: KindName; save: string } {
  return parseBackup(readText(bytes, BACKUP_FILE)) ?? GAME_CALLS.readSavedGame(bytes);
}
