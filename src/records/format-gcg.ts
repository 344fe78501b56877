import { badArgument, requireAddedOptions, requireInteger, requireOneOf, requireString } from '../support/arguments';
import { BOARD_SIZE } from '../board/layout';
import { squaresOf, type Play } from '../board/move';
import { formatPosition, formatWord } from '../board/notation';
import { printable } from '../support/errors';
import { isGame, type Game } from '../game/game';
import { sumOfTiles } from '../tiles/tile-set';
import { formatPragma } from './free-text';
import { EVENT_MARKS } from './gcg-event';
import { isGoingOut } from './scorer';
import { stepsOf, type AnyEvent, type Step } from './steps';
import { RESIGNATION, type GameRecord, type Pragma } from './game-record';

/** Options of {@link formatGCG}. */
export interface FormatGCGOptions {
  /** With `'double'`, going out is written as tournaments score it, which changes a home game's final totals. */
  goingOut?: 'double';
}

const oneLine = (text: string): string => printable(text).replace(/\s+/g, ' ').trim();

/** Nicknames that any program can read and tell apart, whatever the names hold. */
function nicknamesFor(names: readonly string[]): string[] {
  const nicknames: string[] = [];
  names.forEach((name, seat) => {
    let nickname =
      oneLine(name)
        .replace(/[^\p{L}\p{N}]+/gu, '_')
        .replace(/^_|_$/g, '') || `player${seat + 1}`;
    while (nicknames.includes(nickname)) nickname += `_${seat + 1}`;
    nicknames.push(nickname);
  });
  return nicknames;
}

/** A play with a dot for each tile that was already down. */
function formatPlay(play: Play, { before }: Step): string {
  const word = formatWord(play);
  const marks = squaresOf(play, word.length).map(({ row, column }, place) =>
    before[row * BOARD_SIZE + column] ? '.' : word[place],
  );
  return `${formatPosition(play)} ${marks.join('')}`;
}

function formatEvent(step: Step, nickname: string): string {
  const { event } = step;
  if (event.type === 'resign') return `#${RESIGNATION} ${nickname}`;
  const action =
    event.type === 'play'
      ? formatPlay(event.play, step)
      : event.type === 'exchange'
        ? `-${'count' in event ? event.count : [...event.tiles].join('')}`
        : event.type === 'settle'
          ? `(${[...event.tiles].join('')})`
          : EVENT_MARKS[event.type];
  const isLoss = event.score < 0 || (event.score === 0 && (event.type === 'withdrawal' || event.type === 'penalty'));
  return `>${nickname}: ${[...event.rack].join('')} ${action} ${isLoss ? '-' : '+'}${Math.abs(event.score)} ${event.total}`;
}

function notesOf({ note, notes }: AnyEvent): readonly string[] {
  if (note === undefined) return [];
  // A caller who edits `note` leaves `notes` out of date.
  const areCurrent =
    Array.isArray(notes) && notes.every((each) => typeof each === 'string') && notes.join('\n') === note;
  return areCurrent ? notes : [note];
}

/** The steps with twice the leftovers for whoever went out; null for each deduction, which is dropped. */
function withDoubledEnding(steps: readonly Step[]): readonly (Step | null)[] {
  if (!steps.some(({ event }) => event.type === 'settle' && isGoingOut(event))) return steps;
  const shifts: number[] = [];
  return steps.map((step) => {
    const { event } = step;
    const isDropped = event.type === 'settle' && !isGoingOut(event);
    const score = event.type !== 'settle' ? event.score : isDropped ? 0 : 2 * sumOfTiles(event.tiles);
    shifts[event.player] = (shifts[event.player] ?? 0) + score - event.score;
    return isDropped ? null : { ...step, event: { ...event, score, total: event.total + shifts[event.player] } };
  });
}

function pragmasOf(game: GameRecord | Game): readonly Pragma[] {
  if (isGame(game)) {
    const racks = game.result ? [] : game.players.map(({ rack }) => rack.join(''));
    return racks.map((value, seat) => ({ name: `rack${seat + 1}`, value, afterEvents: game.history.length }));
  }
  const { pragmas = [] } = game;
  if (!Array.isArray(pragmas)) throw badArgument('The pragmas', 'an array', pragmas);
  return [...pragmas].map((pragma: Pragma) => ({
    name: printable(requireString(pragma?.name, "A pragma's name")).replace(/\s/g, '-'),
    value: requireString(pragma.value, "A pragma's value"),
    afterEvents: Math.min(requireInteger(pragma.afterEvents, "A pragma's afterEvents", 0), game.events.length),
  }));
}

/**
 * Writes a game or a record as GCG text, to be saved as UTF-8. Names and notes cannot break out of their lines.
 *
 * @throws `BAD_INPUT` for anything but a {@link Game} or a record, or what {@link Board.play} throws if an edited
 * record has a play that cannot be laid.
 */
export function formatGCG(game: GameRecord | Game, options: FormatGCGOptions | number = {}): string {
  const { goingOut } = requireAddedOptions(options);
  if (goingOut !== undefined) requireOneOf(goingOut, 'goingOut', ['double']);
  const steps = goingOut ? withDoubledEnding(stepsOf(game)) : stepsOf(game);
  const names = game.players.map(({ name }) => name);
  const given = isGame(game) ? [] : game.players.map(({ nickname }) => nickname);
  const areUsable =
    given.length > 0 && given.every((nickname) => typeof nickname === 'string' && /^[^\s\p{Cc}]+$/u.test(nickname));
  const nicknames = areUsable ? given : nicknamesFor(names);

  const pragmaLines = new Map<number, string[]>();
  for (const { name, value, afterEvents } of pragmasOf(game)) {
    if (!pragmaLines.has(afterEvents)) pragmaLines.set(afterEvents, []);
    pragmaLines.get(afterEvents)?.push(formatPragma(name, value, nicknames));
  }
  const lines = [
    '#character-encoding UTF-8',
    ...nicknames.map((nickname, seat) => `#player${seat + 1} ${nickname} ${printable(names[seat]).trim() || nickname}`),
    pragmaLines.get(0) ?? [],
    steps.flatMap((step, index) => [
      ...(step ? [formatEvent(step, nicknames[step.event.player])] : []),
      ...(step ? notesOf(step.event).map((note) => formatPragma('note', note, nicknames, true)) : []),
      ...(pragmaLines.get(index + 1) ?? []),
    ]),
  ];
  return `${lines.flat().join('\n')}\n`;
}
