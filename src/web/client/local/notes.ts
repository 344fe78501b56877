// The format scrabble-kit/notes: what a person wrote on a game's turns, kept beside the game or the record.
import * as v from 'valibot';
import { writeMove } from '../../../board/notation';
import type { AnyEvent, ReplayStep } from '../../../records/steps';
import { readSave } from '../../../support/saved-file';

const FORMAT = 'scrabble-kit/notes';
const VERSION = 1;

export interface Note {
  /** The event's index when the note was written. */
  event: number;
  /** What that event was. Undo and a scorekeeper's corrections can move it, and its note then follows. */
  about: string;
  /** It takes the place of a record's own note, which empty text removes. */
  text: string;
}

type Steps = readonly Pick<ReplayStep, 'event' | 'isAcceptance'>[];

const SCHEMA = v.object({
  version: v.literal(VERSION),
  notes: v.array(
    v.object({ event: v.pipe(v.number(), v.integer(), v.minValue(0)), about: v.string(), text: v.string() }),
  ),
});

export const formatNotes = (notes: readonly Note[]): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, notes });

export const parseNotes = (text: string | undefined): Note[] =>
  text === undefined ? [] : readSave(text, FORMAT, VERSION, SCHEMA).notes;

const aboutOf = (event: AnyEvent): string =>
  `${event.player + 1} ${event.type === 'play' ? writeMove(event.play) : event.type}`;

/** The index of the nearest event like the one that it was written on, or else of the nearest that can have a note. */
function placeOf({ event, about }: Note, steps: Steps): number | undefined {
  const places = steps.flatMap(({ isAcceptance }, at) => (isAcceptance ? [] : at));
  places.sort((a, b) => Math.abs(a - event) - Math.abs(b - event));
  return places.find((at) => aboutOf(steps[at].event) === about) ?? places[0];
}

/** The text for each event that a person has written on, by its index. */
export function textsOn(steps: Steps, notes: readonly Note[]): Map<number, string> {
  const texts = new Map<number, string>();
  for (const note of notes) {
    const at = placeOf(note, steps);
    if (at !== undefined) texts.set(at, texts.get(at) ? `${texts.get(at)}\n${note.text}` : note.text);
  }
  return texts;
}

export function withText(steps: Steps, notes: readonly Note[], index: number, text: string): Note[] {
  const { event } = steps[index];
  const others = notes.filter((note) => placeOf(note, steps) !== index);
  return text === (event.note ?? '') ? others : [...others, { event: index, about: aboutOf(event), text }];
}

/** Keeps all that either says. Merging the same notes again adds nothing. */
export function mergeNotes(here: readonly Note[], others: readonly Note[]): Note[] {
  const merged = [...here];
  for (const other of others) {
    const at = merged.findIndex(({ event, about }) => event === other.event && about === other.about);
    if (at === -1) merged.push(other);
    else if (other.text.includes(merged[at].text)) merged[at] = other;
    else if (!merged[at].text.includes(other.text))
      merged[at] = { ...other, text: `${merged[at].text}\n${other.text}` };
  }
  return merged;
}
