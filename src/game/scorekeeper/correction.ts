// Corrects an earlier entry of a score sheet. Every later entry is replayed, and keeps its player and its ruling.
import { symbolsOf } from '../../editions/alphabet';
import { SHEET } from '../../messages/score-sheet';
import type { Text } from '../../messages/message';
import { requireInteger } from '../../support/arguments';
import { inContext, orRefusal, ScrabbleError } from '../../support/errors';
import { subtractTiles } from '../../tiles/rack';
import { isMove } from '../rules/public-state';
import { afterEntry, withLostTurns } from './after-entry';
import {
  isMoveEntry,
  playOn,
  type ChallengeEntry,
  type SheetEntry,
  type FilledSheet,
  type MoveEntry,
  type Sheet,
  type SheetSetup,
} from './sheet';

/** The sheet after each entry, oldest first. Each `at` below is an index in it. */
type Sheets = readonly FilledSheet[];

/** The index of the entry that made an event. It refuses a lost turn, a withdrawal or a bonus, which nobody entered. */
export function placeOf(sheets: Sheets, event: number): number {
  const events = sheets.flatMap(({ events }, at) => events.map((each) => ({ each, at })));
  if (events.length === 0) throw new ScrabbleError('BAD_INPUT', SHEET.empty);
  const { each, at } = events[requireInteger(event, 'The event', 0, events.length - 1)];
  if ('lostTurn' in each || sheets[at].entry.kind === 'challenge')
    throw new ScrabbleError('BAD_INPUT', SHEET.cameOfChallenge);
  return at;
}

export function placeOfMove(sheets: Sheets, event: number): number {
  const at = placeOf(sheets, event);
  if (isMoveEntry(sheets[at].entry)) return at;
  throw new ScrabbleError('BAD_INPUT', SHEET.notAMove);
}

/** The index for a new turn before an event. It is never between a play and its challenge, or after the finish. */
export function placeBefore(sheets: Sheets, event: number): number {
  let toPass = requireInteger(event, 'The event', 0, sheets.flatMap(({ events }) => events).length);
  for (const [at, { entry, events }] of sheets.entries()) {
    if (entry.kind === 'finish' || (toPass <= 0 && entry.kind !== 'challenge')) return at;
    toPass -= events.length;
  }
  return sheets.length;
}

/** Names the entry at `at`, which a correction has made impossible. */
function misfit(sheets: Sheets, at: number): Text {
  const { kind } = sheets[at].entry;
  if (kind === 'finish') return SHEET.finishMisfits;
  const turns = sheets.slice(0, at).flatMap(({ events }) => events.filter(isMove)).length;
  return kind === 'challenge' ? SHEET.challengeMisfits({ turn: turns }) : SHEET.turnMisfits({ turn: turns + 1 });
}

/** Replays the entries from index `from` onto `start`, passing each through `revise`. */
function replayed(
  setup: SheetSetup,
  start: Sheet,
  sheets: Sheets,
  from: number,
  revise = ({ entry }: FilledSheet, _at: number): SheetEntry => entry,
): Sheet {
  return sheets.slice(from).reduce((now, old, offset) => {
    const at = from + offset;
    return inContext('BAD_INPUT', misfit(sheets, at), () => afterEntry(setup, now, revise(old, at)));
  }, start);
}

const hasChallenge = (sheets: Sheets, at: number): boolean => sheets[at + 1]?.entry.kind === 'challenge';
/** The index after an entry and its challenge. */
const placeAfter = (sheets: Sheets, at: number): number => at + (hasChallenge(sheets, at) ? 2 : 1);

/** Clears the challenger if it was simply the next player, so that it follows a play that changes hands. */
function withChallengerFreed({ entry, previous }: FilledSheet): SheetEntry {
  return entry.kind === 'challenge' && entry.player === previous.publicState.turn
    ? { ...entry, player: undefined }
    : entry;
}

function blankLettersOn(sheet: Sheet): string[] {
  const play = playOn(sheet)?.play;
  return play ? play.blanks.map((place) => symbolsOf(play.word)[place]) : [];
}

/** Gives a corrected move the old rack, unless that cannot make it, or only by using a blank that was not marked. */
export function withOldRack(setup: SheetSetup, old: FilledSheet, right: MoveEntry): MoveEntry {
  const entry = { ...right, rack: (old.entry as MoveEntry).rack };
  const trial = orRefusal(() => ({ ok: true as const, sheet: afterEntry(setup, old.previous, entry) }));
  if (!trial.ok) return right;
  const areMarked = right.kind === 'play' && right.placement.blanks !== undefined;
  const { missing: newBlanks } = subtractTiles(blankLettersOn(old), blankLettersOn(trial.sheet));
  return areMarked || newBlanks.length === 0 ? entry : right;
}

/** Replaces a turn. If a play becomes a pass or an exchange, its challenge is removed. */
export function withReplaced(setup: SheetSetup, sheets: Sheets, at: number, right: MoveEntry): Sheet {
  const { previous, events } = sheets[at];
  const changesHands = right.player !== events[0].player;
  const from = right.kind === 'play' ? at + 1 : placeAfter(sheets, at);
  return replayed(setup, afterEntry(setup, previous, right), sheets, from, (old, place) =>
    changesHands && place === at + 1 ? withChallengerFreed(old) : old.entry,
  );
}

export function withInserted(setup: SheetSetup, sheets: Sheets, at: number, before: Sheet, entry: MoveEntry): Sheet {
  return replayed(setup, afterEntry(setup, before, entry), sheets, at);
}

export function withRemoved(setup: SheetSetup, sheets: Sheets, at: number): Sheet {
  return replayed(setup, sheets[at].previous, sheets, placeAfter(sheets, at));
}

/** Gives the play at `at` this challenge in place of any that it had, or with null none. */
export function withChallenge(setup: SheetSetup, sheets: Sheets, at: number, entry: ChallengeEntry | null): Sheet {
  if (!entry && !hasChallenge(sheets, at)) throw new ScrabbleError('BAD_INPUT', SHEET.notChallenged);
  const played = withLostTurns(setup, sheets[at]);
  return replayed(setup, entry ? afterEntry(setup, played, entry) : played, sheets, placeAfter(sheets, at));
}

/** Gives the turn at `at` to `player`, and each later one to whoever then comes next. */
export function withTurnsInOrder(setup: SheetSetup, sheets: Sheets, at: number, player: number): Sheet {
  return replayed(setup, sheets[at].previous, sheets, at, (old, place) =>
    isMoveEntry(old.entry) ? { ...old.entry, player: place === at ? player : undefined } : withChallengerFreed(old),
  );
}
