// Writing notes on a record's events.
import type { Game } from '../game/play/game';
import type { Scorekeeper } from '../game/scorekeeper/scorekeeper';
import { RECORDS } from '../messages/records';
import { requireInteger, requireString } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { MEGABYTE } from '../support/text-file';
import { formatGCG, writtenNicknames } from './format-gcg';
import { isPlainlyMarkup, LONGEST_NOTE, plainLines } from './free-text';
import { recordOf } from './from-game';
import type { GameEvent, GameRecord } from './game-record';
import { isUnmarkedEvent } from './gcg-event';
import { GAME_RECORD } from './gcg-text';
import { replayOf } from './log';

/** A note's text as a file will hold it, in parts that each get a #note line. */
function partsOf(text: string, startsPart: (line: string) => boolean): string[] {
  const parts: string[][] = [[]];
  // Neither a byte-order mark nor half of a surrogate pair survives in a UTF-8 file.
  for (const line of plainLines(text.replace(/[\ufeff\p{Cs}]/gu, ''))) {
    if (startsPart(line)) parts.push([]);
    parts[parts.length - 1].push(line);
  }
  return parts.map((lines) => lines.join('\n').trim()).filter((part) => part !== '');
}

function withParts(event: GameEvent, parts: readonly string[]): GameEvent {
  const plain = { ...event };
  delete plain.note;
  delete plain.notes;
  return { ...plain, ...(parts.length > 0 && { note: parts.join('\n') }), ...(parts.length > 1 && { notes: parts }) };
}

/** As {@link withNote}, for several events at once. */
export function withNotes(
  game: GameRecord | Game | Scorekeeper,
  notes: readonly { event: number; text: string }[],
): GameRecord {
  const log = replayOf(game);
  const record = recordOf(log);
  const events = [...record.events];
  if (events.length === 0 && notes.length > 0) throw new ScrabbleError('BAD_INPUT', RECORDS.nothingToNote);
  const nicknames = writtenNicknames(record, log.names);
  const looksLikeMarkup = (line: string): boolean =>
    isPlainlyMarkup(line, nicknames) || isUnmarkedEvent(log.edition, line, nicknames);
  for (const { event, text } of notes) {
    requireInteger(event, 'The event', 0, events.length - 1);
    if (requireString(text, 'A note').length > LONGEST_NOTE)
      throw new ScrabbleError('TOO_LARGE', RECORDS.longNote({ most: LONGEST_NOTE }));
    // A resignation's note is written as one JSON string.
    const parts = partsOf(text, (line) => events[event].type !== 'resign' && looksLikeMarkup(line));
    if (parts.length > 0 && log.steps[event].isAcceptance)
      throw new ScrabbleError('BAD_INPUT', RECORDS.noteOnAcceptance);
    events[event] = withParts(events[event], parts);
  }
  const noted = { ...record, events };
  const { megabytes } = GAME_RECORD;
  if (new TextEncoder().encode(formatGCG(noted)).length > megabytes * MEGABYTE)
    throw new ScrabbleError('TOO_LARGE', RECORDS.tooManyNotes({ megabytes }));
  return noted;
}

/**
 * A new record in which `events[event]` has this note in place of any that it had. Empty text removes the note. The
 * text loses what GCG cannot hold, such as control characters and the spaces around each line, so {@link parseGCG}
 * reads back exactly the note that the result has.
 *
 * @throws `BAD_INPUT` for an event that is not there or that GCG has no line for, or `TOO_LARGE` for over 5,000
 * characters or a record that would pass 1 MB.
 */
export function withNote(game: GameRecord | Game | Scorekeeper, event: number, text: string): GameRecord {
  return withNotes(game, [{ event, text }]);
}
