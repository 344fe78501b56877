import { boardWith } from '../board/board';
import { SQUARES } from '../board/layout';
import { scorelessRun } from '../game/turn';
import { RACK_SIZE } from '../tiles/tile-set';
import type { Position } from './cgp';
import { isMove, stepsOf } from './steps';
import type { GameRecord } from './record';

/** The position in which each turn of a record was made, and last the one in which the record ends. */
export function positionsOf(record: GameRecord): (Position & { readonly player: number })[] {
  const steps = stepsOf(record);
  const lexicon = record.pragmas.find(({ name }) => name === 'lexicon')?.value.replace(/;/g, '');
  const starts = steps.flatMap(({ event }, index) => (isMove(event) ? index : []));
  const nextPlayer = ((steps.findLast(({ event }) => isMove(event))?.event.player ?? -1) + 1) % record.players.length;
  const lastRack = record.pragmas.findLast(({ name }) => name === `rack${nextPlayer + 1}`)?.value.toUpperCase() ?? '';
  const turnScores = starts.map((start) => ({
    score: steps[start + 1]?.event.type === 'withdrawal' ? 0 : steps[start].event.score,
  }));

  return [...starts, steps.length].map((start, turn) => {
    const { player = nextPlayer, rack = /^[A-Z?]*$/.test(lastRack) ? [...lastRack] : [] } = steps[start]?.event ?? {};
    const { after = new Uint8Array(SQUARES), scores = record.players.map(() => 0) } = steps[start - 1] ?? {};
    return {
      player,
      board: boardWith({ cells: after, dictionary: null }),
      racks: scores.map((_, place) => (place === 0 && rack.length <= RACK_SIZE ? rack.join('') : '')),
      scores: [...scores.slice(player), ...scores.slice(0, player)],
      scorelessTurns: scorelessRun(turnScores.slice(0, turn)),
      options: lexicon ? { lex: lexicon } : ({} as Position['options']),
    };
  });
}
