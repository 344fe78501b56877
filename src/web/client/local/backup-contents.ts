// What a backup holds besides the words of its lists, which only the worker handles.
import { BACKUP_TEXT } from '../../../messages/page/saving';
import type { KindName } from '../../../session/kind';
import type { ListLabel } from '../../../session/word-lists';
import type { FileKind } from '../../../support/text-file';
import type { Ticket } from '../remote/tickets';

/** Twice a study's limit, so that the largest fits with its quotes escaped, beside games and word lists. */
export const BACKUP_FILE = {
  get name() {
    return BACKUP_TEXT.fileKind;
  },
  megabytes: 256,
} satisfies FileKind;

export interface Backup {
  /** Where the page was. Keys and tickets are good only there. */
  origin: string;
  games: { kind: KindName | 'record'; id: string; save: string; clockMs: number; notes?: string }[];
  hosted: { id: string; ticket: Ticket; notes?: string }[];
  /** The person's key, and then any that are still to be merged with it. */
  keys: string[];
  lists: ListLabel[];
  settings: Record<string, string>;
  /** The word finder's. */
  positions?: { id: string; save: string }[];
  /** The text of each word study's progress file. The worker adds them to a backup that is being made. */
  studies?: string[];
}
