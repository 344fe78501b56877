// Finding and opening the terminal's saved games.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { editionOf, type Edition } from '../../editions/edition';
import type { LiveGame } from '../../game/live';
import type { ListSummary } from '../../game/saved-parts';
import { say } from '../../messages/message';
import { SAVE_ERRORS } from '../../messages/terminal-files';
import type { GameRecord } from '../../records/game-record';
import { parseGCG } from '../../records/parse-gcg';
import type { Kind, KindName } from '../../session/kind';
import { duplicateKind } from '../../session/kinds/duplicate';
import { gameKind } from '../../session/kinds/game';
import { scoresKind } from '../../session/kinds/scores';
import { kindNameOf, kindOf } from '../../session/saves';
import type { GameSettings } from '../../session/seats';
import { orRefusal, ScrabbleError, textOf } from '../../support/errors';
import { SAVED_GAME } from '../../support/saved-file';
import { readText } from '../../support/text-file';
import type { Played } from '../../training/report/seats';
import type { Dictionary } from '../../words/dictionary';
import { WORD_LIST } from '../../words/word-list';
import { loadDictionary, type DictionaryFlag } from '../commands/options';
import { warn } from '../terminal/output';
import { dataFolder } from './data-folder';
import { earlierReading, isSavedList } from './earlier-lists';
import { onFile, readFile, shownPath, STANDARD_INPUT } from './read-file';

/** The command that carries each kind on. A chain is saved only by the page. */
export const COMMAND_FOR: Partial<Record<KindName, string>> = { game: 'play', scores: 'keep', duplicate: 'duplicate' };

function savedListFile({ dictionaryFile: path }: Partial<GameSettings>): string {
  if (path && existsSync(path) && statSync(path).isFile()) return path;
  throw new ScrabbleError('BAD_FILE', path ? SAVE_ERRORS.listGone({ path: shownPath(path) }) : SAVE_ERRORS.ownList);
}

/** A save's word list, from where it was or has moved to, read as it was when the game began. */
function reloadList(
  saved: ListSummary,
  settings: Partial<GameSettings>,
  flags: DictionaryFlag & { edition: Edition },
): Dictionary {
  const { edition, column = settings.dictionaryColumn, encoding = settings.dictionaryEncoding } = flags;
  const path = flags.dictionary ?? savedListFile(settings);
  // A file that is given may be another list, to which the save's column and encoding do not apply.
  const isGiven = flags.dictionary !== undefined;
  const today = orRefusal(() => loadDictionary(isGiven ? flags : { edition, dictionary: path, column, encoding }));
  if (!('ok' in today) && isSavedList(today, saved)) return today;
  const earlier =
    path === STANDARD_INPUT
      ? undefined
      : readFile(path, WORD_LIST, (bytes) => earlierReading(bytes, saved, { edition, column, encoding }));
  if (earlier && isSavedList(earlier, saved)) return earlier;
  if (!('ok' in today)) return today;
  if (earlier && !isGiven) return earlier;
  throw new ScrabbleError(today.code, textOf(today));
}

/** Opens a save with the given word list, or else with the one that it was played with. */
export function openSaved<Live>(kind: Kind<Live>, text: string, given: DictionaryFlag): Live {
  const found = kindNameOf(text) ?? kind.name;
  if (found !== kind.name) throw new ScrabbleError('BAD_FILE', SAVE_ERRORS[found]);
  const { list, settings, edition: choice } = kind.outline(text);
  const flags = { ...given, edition: editionOf(choice) };
  if (given.edition && !given.edition.playsLike(flags.edition))
    throw new ScrabbleError('BAD_INPUT', SAVE_ERRORS.otherEdition({ edition: flags.edition.name }));
  const dictionary =
    list?.builtIn === false
      ? reloadList(list, settings ?? {}, flags)
      : list || given.dictionary
        ? loadDictionary(flags)
        : null;
  if (list && dictionary && !isSavedList(dictionary, list)) warn(say(SAVE_ERRORS.listChanged));
  return kind.open(text, dictionary);
}

/** A file that is a saved game of any kind that has a board, or a GCG record. */
export function readPlayed(path: string, flags: DictionaryFlag): Played {
  return readGameFile(path, flags, (text) => openSaved(duplicateKind, text, flags));
}

/** The same for a command that needs turns, which duplicate does not have. */
export function readGameOrRecord(path: string, flags: DictionaryFlag): LiveGame | GameRecord {
  return readGameFile(path, flags, () => {
    throw new ScrabbleError('BAD_FILE', SAVE_ERRORS.duplicate);
  });
}

function readGameFile<Opened>(
  path: string,
  flags: DictionaryFlag,
  openDuplicate: (text: string) => Opened,
): LiveGame | GameRecord | Opened {
  const kind = { ...SAVED_GAME, name: 'game file' };
  return readFile(path, kind, (bytes) => {
    // A record has rules of its own for its encoding, so only the file's start is looked at.
    const isSave = /^[\s\0\ufffd]*\{/.test(new TextDecoder().decode(bytes.subarray(0, 1024)));
    if (!isSave) return parseGCG(bytes, { edition: flags.edition, encoding: flags.encoding });
    const text = readText(bytes, kind);
    const name = kindNameOf(text);
    if (name === 'duplicate') return openDuplicate(text);
    return name === 'scores' ? openSaved(scoresKind, text, flags) : openSaved(gameKind, text, flags);
  });
}

export function warnOfRecord(path: string, { warnings }: GameRecord): void {
  for (const { line, message } of warnings) warn(`Warning: ${shownPath(path)}, line ${line}: ${message}`);
}

/** Null for a file that cannot be read, or is no sound save. */
export function glanceAt(path: string): { kind: KindName; isOver: boolean } | null {
  const found = orRefusal(() =>
    readFile(path, SAVED_GAME, (bytes) => {
      const text = readText(bytes, SAVED_GAME);
      return { kind: kindOf(text).name, isOver: kindOf(text).outline(text).isOver };
    }),
  );
  return 'ok' in found ? null : found;
}

export function latestUnfinishedSave(kind: KindName): string {
  const folder = dataFolder();
  const names = existsSync(folder) ? onFile('read', folder, () => readdirSync(folder)) : [];
  const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const paths = names.filter((name) => name.endsWith('.json')).map((name) => join(folder, name));
  const isWanted = (path: string): boolean => {
    const found = glanceAt(path);
    // A damaged save goes by its name, so that its fault is reported and not an older game opened in its place.
    return found ? found.kind === kind && !found.isOver : basename(path).startsWith(`${kind}-`);
  };
  const latest = paths.sort((a, b) => changedAt(b) - changedAt(a)).find(isWanted);
  if (!latest) throw new ScrabbleError('BAD_INPUT', SAVE_ERRORS.noneUnfinished({ path: shownPath(folder) }));
  return latest;
}
