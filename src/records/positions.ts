import { boardWith } from '../board/board';
import { SQUARES } from '../board/layout';
import { printable } from '../support/errors';
import { scorelessRun } from '../game/turn';
import { RACK_SIZE } from '../tiles/tile-set';
import type { Position } from './cgp';
import { isMove, stepsOf } from './steps';
import type { GameRecord } from './game-record';

/** The rack of the player to move at the end, from a pragma that no later move has outdated. */
function finalRack({ events, pragmas }: GameRecord, player: number): string {
  const lastMove = events.findLastIndex(isMove);
  const lastOwnMove = events.findLastIndex((event) => isMove(event) && event.player === player);
  const current = pragmas.findLast(({ name, value, afterEvents }) =>
    /^incomplete$/i.test(name)
      ? afterEvents > lastMove && value !== ''
      : afterEvents > lastOwnMove && name.toLowerCase() === `rack${player + 1}`,
  );
  return current?.value.toUpperCase() ?? '';
}

/**
 * The position in which a turn was made, counted from 0. One past the last turn is the position in which the record
 * ends, and beyond that there is none.
 */
export function positionAt(record: GameRecord, turn: number): (Position & { readonly player: number }) | null {
  const steps = stepsOf(record);
  const starts = steps.flatMap(({ event }, index) => (isMove(event) ? index : []));
  if (turn > starts.length) return null;
  const start = starts[turn] ?? steps.length;

  const lastMover = steps[starts[turn - 1]]?.event.player ?? -1;
  const player = steps[start]?.event.player ?? (lastMover + 1) % record.players.length;
  const rack = steps[start]?.event.rack.join('') ?? finalRack(record, player);
  const { after = new Uint8Array(SQUARES), scores = record.players.map(() => 0) } = steps[start - 1] ?? {};
  const turnScores = starts
    .slice(0, turn)
    .map((index) => ({ score: steps[index + 1]?.event.type === 'withdrawal' ? 0 : steps[index].event.score }));
  const lex = printable(record.pragmas.findLast(({ name }) => /^lexicon$/i.test(name))?.value ?? '').replaceAll(
    ';',
    '',
  );
  return {
    player,
    board: boardWith({ cells: after, dictionary: null }),
    racks: scores.map((_, place) => (place === 0 && rack.length <= RACK_SIZE && /^[A-Z?]*$/.test(rack) ? rack : '')),
    scores: [...scores.slice(player), ...scores.slice(0, player)],
    scorelessTurns: scorelessRun(turnScores),
    options: lex ? { lex } : {},
  };
}
