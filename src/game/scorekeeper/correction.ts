// Mending a score sheet in place. Every later entry is made again, with its own player and its own ruling.
import { symbolsOf } from '../../editions/alphabet';
import { requireInteger } from '../../support/arguments';
import { orRefusal, ScrabbleError } from '../../support/errors';
import { subtractTiles } from '../../tiles/rack';
import { isMove } from '../rules/public-state';
import { afterEntry, withLostTurns } from './after-entry';
import {
  isMoveEntry,
  playOn,
  type ChallengeEntry,
  type Entry,
  type FilledSheet,
  type MoveEntry,
  type Sheet,
  type SheetSetup,
} from './sheet';

/** The sheet after each entry, oldest first. An `at` is a place in it. */
type Sheets = readonly FilledSheet[];

/** The place of the entry that made an event. A lost turn, a withdrawal and a bonus were not entered as such. */
export function placeOf(sheets: Sheets, event: number): number {
  const events = sheets.flatMap(({ events }, at) => events.map((each) => ({ each, at })));
  if (events.length === 0) throw new ScrabbleError('BAD_INPUT', 'Nothing has been entered yet.');
  const { each, at } = events[requireInteger(event, 'The event', 0, events.length - 1)];
  if ('lostTurn' in each || sheets[at].entry.kind === 'challenge')
    throw new ScrabbleError(
      'BAD_INPUT',
      'That came of a challenge. Change or remove the challenge of the play itself.',
    );
  return at;
}

export function placeOfMove(sheets: Sheets, event: number): number {
  const at = placeOf(sheets, event);
  if (isMoveEntry(sheets[at].entry)) return at;
  throw new ScrabbleError('BAD_INPUT', 'Only a play, an exchange or a pass can be changed in that way.');
}

/** The place for a new turn before an event. It never parts a play from its challenge, or follows the finish. */
export function placeBefore(sheets: Sheets, event: number): number {
  let toPass = requireInteger(event, 'The event', 0, sheets.flatMap(({ events }) => events).length);
  for (const [at, { entry, events }] of sheets.entries()) {
    if (entry.kind === 'finish' || (toPass <= 0 && entry.kind !== 'challenge')) return at;
    toPass -= events.length;
  }
  return sheets.length;
}

function misfit({ entry, previous }: FilledSheet, sheets: Sheets): string {
  if (entry.kind === 'finish') return 'The finish would no longer fit, so remove it first';
  const earlier = sheets.slice(
    0,
    sheets.findIndex((sheet) => sheet.previous === previous),
  );
  const turns = earlier.flatMap(({ events }) => events.filter(isMove)).length;
  return `${entry.kind === 'challenge' ? `The challenge of turn ${turns}` : `Turn ${turns + 1}`} would no longer fit`;
}

/** Makes the entries from `from` on again after `start`, each as `revise` has it. */
function replayed(
  setup: SheetSetup,
  start: Sheet,
  sheets: Sheets,
  from: number,
  revise = ({ entry }: FilledSheet, _at: number): Entry => entry,
): Sheet {
  return sheets.slice(from).reduce((now, old, offset) => {
    const next = orRefusal(() => ({ ok: true as const, sheet: afterEntry(setup, now, revise(old, from + offset)) }));
    if (next.ok) return next.sheet;
    throw new ScrabbleError('BAD_INPUT', `${misfit(old, sheets)}: ${next.message}`);
  }, start);
}

const hasChallenge = (sheets: Sheets, at: number): boolean => sheets[at + 1]?.entry.kind === 'challenge';
/** The place after an entry and its challenge. */
const placeAfter = (sheets: Sheets, at: number): number => at + (hasChallenge(sheets, at) ? 2 : 1);

/** For a play that changes hands: a challenge by the next player is still by the next player. */
function withChallengerFreed({ entry, previous }: FilledSheet): Entry {
  return entry.kind === 'challenge' && entry.player === previous.publicState.turn
    ? { ...entry, player: undefined }
    : entry;
}

function blankLettersOn(sheet: Sheet): string[] {
  const play = playOn(sheet)?.play;
  return play ? play.blanks.map((place) => symbolsOf(play.word)[place]) : [];
}

/** The old rack stays only if it holds the new move without a blank that nobody asked for. */
export function withOldRack(setup: SheetSetup, old: FilledSheet, right: MoveEntry): MoveEntry {
  const entry = { ...right, rack: (old.entry as MoveEntry).rack };
  const trial = orRefusal(() => ({ ok: true as const, sheet: afterEntry(setup, old.previous, entry) }));
  if (!trial.ok) return right;
  const areMarked = right.kind === 'play' && right.placement.blanks !== undefined;
  const { missing: newBlanks } = subtractTiles(blankLettersOn(old), blankLettersOn(trial.sheet));
  return areMarked || newBlanks.length === 0 ? entry : right;
}

/** A play's challenge goes with it, if it becomes a pass or an exchange. */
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
  if (!entry && !hasChallenge(sheets, at)) throw new ScrabbleError('BAD_INPUT', 'That turn was not challenged.');
  const played = withLostTurns(setup, sheets[at]);
  return replayed(setup, entry ? afterEntry(setup, played, entry) : played, sheets, placeAfter(sheets, at));
}

/** Gives the turn at `at` to `player`, and each later one to whoever then comes next. */
export function withTurnsInOrder(setup: SheetSetup, sheets: Sheets, at: number, player: number): Sheet {
  return replayed(setup, sheets[at].previous, sheets, at, (old, place) =>
    isMoveEntry(old.entry) ? { ...old.entry, player: place === at ? player : undefined } : withChallengerFreed(old),
  );
}
