// The format scrabble-kit/study. It is checked by hand, since a schema takes too long over years of answers.
import { editionOf, type Edition, type EditionChoice } from '../../editions/edition';
import type { EditionSpec } from '../../editions/spec';
import { CARDS } from '../../messages/cards';
import { isObject } from '../../support/arguments';
import { inContext, ScrabbleError } from '../../support/errors';
import { badFile, readText, requireSize, type FileKind } from '../../support/text-file';
import { alphagramOf, type SavedCard } from './card';

const FORMAT = 'scrabble-kit/study';
const VERSION = 1;

export const STUDY_FILE: FileKind = { name: CARDS.progressFile, megabytes: 128 };
export const MOST_CARDS = 500_000;

/** A study as plain data. docs/saves.md describes it. */
export interface SavedStudy {
  readonly format: 'scrabble-kit/study';
  readonly version: 1;
  readonly edition: string | EditionSpec;
  readonly cards: readonly SavedCard[];
}

/** Cards by their alphagrams, in the order in which they were added. */
export interface Deck {
  readonly edition: Edition;
  readonly cards: Map<string, SavedCard>;
}

const damaged = (field: string): ScrabbleError => badFile(CARDS.badField({ field }));
const isTime = (value: unknown): value is number => Number.isSafeInteger(value);
const isTimeOrAbsent = (value: unknown): value is number | undefined => value === undefined || isTime(value);
const areTimes = (value: unknown): value is number[] => Array.isArray(value) && value.every(isTime);

function readCard({ alphabet }: Edition, card: unknown): SavedCard | null {
  if (!isObject(card)) return null;
  const { alphagram, due, right, wrong, added, removed } = card;
  if (typeof alphagram !== 'string' || alphagramOf(alphabet, alphagram) !== alphagram) return null;
  if (!isTimeOrAbsent(added) || !isTimeOrAbsent(removed)) return null;
  const times = { ...(added !== undefined && { added }), ...(removed !== undefined && { removed }) };
  if (due === undefined && right === undefined && wrong === undefined) return { alphagram, ...times };
  return isTime(due) && areTimes(right) && areTimes(wrong) ? { alphagram, due, right, wrong, ...times } : null;
}

function parsed(json: unknown): unknown {
  try {
    return JSON.parse(readText(typeof json === 'string' ? json : (JSON.stringify(json) ?? 'null'), STUDY_FILE));
  } catch (error) {
    throw error instanceof ScrabbleError ? error : badFile(CARDS.notJson);
  }
}

/** Checks a save, given as an object or as its text. */
export function readDeck(json: unknown): Deck {
  const save = parsed(json);
  if (!isObject(save) || save.format !== FORMAT) throw badFile(CARDS.otherFormat({ format: FORMAT }));
  if (typeof save.version === 'number' && save.version > VERSION)
    throw badFile(CARDS.newer({ version: save.version, newest: VERSION }));
  if (save.version !== VERSION) throw damaged('version');
  if (save.edition === undefined) throw damaged('edition');
  if (!Array.isArray(save.cards)) throw damaged('cards');
  requireRoom(save.cards.length);
  const edition = inContext('BAD_FILE', CARDS.damaged, () => editionOf(save.edition as EditionChoice));
  const cards = new Map<string, SavedCard>();
  for (const entry of save.cards) {
    const card = readCard(edition, entry);
    if (!card || cards.has(card.alphagram)) throw damaged(`cards.${cards.size}`);
    cards.set(card.alphagram, card);
  }
  return { edition, cards };
}

export function requireRoom(cardCount: number): void {
  if (cardCount > MOST_CARDS) throw new ScrabbleError('TOO_LARGE', CARDS.tooMany({ count: MOST_CARDS }));
}

export function savedFrom({ edition, cards }: Deck): SavedStudy {
  return { format: FORMAT, version: VERSION, edition: edition.choice, cards: [...cards.values()] };
}

/** Text to store. What would be too large to open again is refused. */
export function formatDeck(deck: Deck): string {
  const text = `${JSON.stringify(savedFrom(deck))}\n`;
  requireSize(new TextEncoder().encode(text).length, STUDY_FILE);
  return text;
}
