import { lettersOf, type Play } from '../board/move';
import { formatPosition, readWord } from '../board/notation';
import type { Edition } from '../editions/edition';
import { isMove } from '../game/rules/public-state';
import type { Game } from '../game/play/game';
import type { Scorekeeper } from '../game/scorekeeper/scorekeeper';
import { badArgument, requireOptions, requireInteger, requireOneOf, requireString } from '../support/arguments';
import { printable } from '../support/errors';
import { formatPragma } from './free-text';
import { nicknamesFor, recordOf, withEdition } from './from-game';
import type { GameRecord, Pragma } from './game-record';
import { EVENT_MARKS, UNKNOWN_RACK } from './gcg-event';
import { withFactsInDescription, withRemark, type OwnFacts } from './own-facts';
import { replayOf, type ReplayedLog } from './log';
import { isGoingOut, type AnyEvent, type ReplayStep } from './steps';

/** Options of {@link formatGCG}. */
export interface FormatGCGOptions {
  /** With `'double'`, going out is written as tournaments score it, which changes a home game's final totals. */
  goingOut?: 'double';
}

/** A play with a dot for each tile that was already down. */
function formatPlay({ alphabet, size }: Edition, play: Play, { before }: ReplayStep): string {
  const { word } = readWord(alphabet, play.word);
  const marks = lettersOf({ ...play, word: word.replace(/[()]/g, '') }).map(({ row, column, letter }) =>
    before.cells[row * size + column] ? '.' : letter,
  );
  return `${formatPosition(play)} ${alphabet.join(marks)}`;
}

/** Other programs need a rack on every turn, so where it is not known the tiles that were seen stand for it. */
function rackOf({ alphabet }: Edition, { event, laid }: ReplayStep, previous?: ReplayStep | null): readonly string[] {
  if (event.rack.length > 0) return event.rack;
  if (event.type === 'exchange') return event.tiles;
  return alphabet.namesOf(event.type === 'withdrawal' ? (previous?.laid ?? []) : laid);
}

/** Null for what GCG has no line for. */
function formatEvent(
  edition: Edition,
  step: ReplayStep,
  previous: ReplayStep | null | undefined,
  nickname: string,
): string | null {
  const { event } = step;
  if (event.type === 'resign' || step.isAcceptance) return null;
  const written = (tiles: readonly string[]): string =>
    edition.alphabet.writeForFile(edition.alphabet.require(tiles, 'The tiles'));
  const rack = written(rackOf(edition, step, previous)) || (isMove(event) ? UNKNOWN_RACK : '');
  const action =
    event.type === 'play'
      ? formatPlay(edition, event.play, step)
      : event.type === 'exchange'
        ? `-${'count' in event ? event.count : written(event.tiles)}`
        : event.type === 'settle'
          ? `(${written(event.tiles)})`
          : EVENT_MARKS[event.type];
  const isLoss = event.score < 0 || (event.score === 0 && (event.type === 'withdrawal' || event.type === 'penalty'));
  return `>${nickname}: ${rack} ${action} ${isLoss ? '-' : '+'}${Math.abs(event.score)} ${event.total}`;
}

function notesOf({ note, notes }: AnyEvent): readonly string[] {
  if (note === undefined) return [];
  // A caller who edits `note` leaves `notes` out of date.
  const areCurrent =
    Array.isArray(notes) && notes.every((each) => typeof each === 'string') && notes.join('\n') === note;
  return areCurrent ? notes : [note];
}

/** The steps with twice the leftovers for whoever went out; null for each deduction, which is dropped. */
function withDoubledEnding({ edition, steps }: ReplayedLog): readonly (ReplayStep | null)[] {
  if (!steps.some(({ event }) => event.type === 'settle' && isGoingOut(event))) return steps;
  const shifts: number[] = [];
  return steps.map((step) => {
    const { event } = step;
    const isDropped = event.type === 'settle' && !isGoingOut(event);
    const score =
      event.type !== 'settle'
        ? event.score
        : isDropped
          ? 0
          : 2 * edition.pointsOn(edition.alphabet.require(event.tiles, 'The tiles'));
    shifts[event.player] = (shifts[event.player] ?? 0) + score - event.score;
    return isDropped ? null : { ...step, event: { ...event, score, total: event.total + shifts[event.player] } };
  });
}

function pragmasOf({ pragmas = [], events }: GameRecord, edition: Edition): readonly Pragma[] {
  if (!Array.isArray(pragmas)) throw badArgument('The pragmas', 'an array', pragmas);
  const checked = [...pragmas].map((pragma: Pragma) => ({
    name: printable(requireString(pragma?.name, "A pragma's name")).replace(/\s/g, '-'),
    value: requireString(pragma.value, "A pragma's value"),
    afterEvents: Math.min(requireInteger(pragma.afterEvents, "A pragma's afterEvents", 0), events.length),
  }));
  return withEdition(checked, edition);
}

function factsOf({ rules, areRulesGuessed, steps, finished }: ReplayedLog, goingOut?: 'double'): OwnFacts {
  const ending = steps.find(({ event }) => event.type === 'resign')?.event;
  return {
    ...(!areRulesGuessed && { rules: { ...rules, ...(goingOut && { goingOut }) } }),
    ...(ending && { ['onTime' in ending && ending.onTime ? 'lost-on-time' : 'resigned']: ending.player + 1 }),
    ...(ending?.note && { note: ending.note }),
    ...(finished && { finished: true }),
  };
}

/** The record's own nicknames, unless one of them would break its line. */
export function writtenNicknames({ players }: GameRecord, names: readonly string[]): string[] {
  const given = players.map(({ nickname }) => nickname);
  const areUsable = given.every((nickname) => typeof nickname === 'string' && /^[^\s\p{Cc}]+$/u.test(nickname));
  return areUsable ? given : nicknamesFor(names);
}

/**
 * Writes a game or a record as GCG text, to be saved as UTF-8. Names and notes cannot break out of their lines.
 *
 * @throws `BAD_INPUT` for anything but a {@link Game}, a {@link Scorekeeper} or a record, or what a board's `play` throws
 * if an edited record has a play that cannot be laid.
 */
export function formatGCG(game: GameRecord | Game | Scorekeeper, options: FormatGCGOptions = {}): string {
  const { goingOut } = requireOptions(options);
  if (goingOut !== undefined) requireOneOf(goingOut, 'goingOut', ['double']);
  const log = replayOf(game);
  const { edition, names } = log;
  const record = recordOf(log);
  const steps = goingOut ? withDoubledEnding(log) : log.steps;
  const nicknames = writtenNicknames(record, names);

  const pragmaLines = new Map<number, string[]>();
  const pragmas = withFactsInDescription(pragmasOf(record, edition), factsOf(log, goingOut));
  for (const { name, value, afterEvents } of pragmas) {
    if (!pragmaLines.has(afterEvents)) pragmaLines.set(afterEvents, []);
    pragmaLines.get(afterEvents)?.push(formatPragma(name, value, nicknames));
  }
  const lines = [
    '#character-encoding UTF-8',
    ...nicknames.map((nickname, seat) => `#player${seat + 1} ${nickname} ${printable(names[seat]).trim() || nickname}`),
    pragmaLines.get(0) ?? [],
    steps.flatMap((step, index) => {
      const line = step && formatEvent(edition, step, steps[index - 1], nicknames[step.event.player]);
      const own = step && step.event.type !== 'resign' ? notesOf(step.event) : [];
      const notes = step && line ? withRemark(step.event, own) : own;
      return [
        ...(line ? [line] : []),
        ...notes.map((note) => formatPragma('note', note, nicknames, true)),
        ...(pragmaLines.get(index + 1) ?? []),
      ];
    }),
  ];
  return `${lines.flat().join('\n')}\n`;
}
