import { boardWith } from '../board/board';
import type { Position } from '../board/cgp';
import { optionsCounting, optionsStating } from '../game/rules/cgp-options';
import { countsFrom, isMove } from '../game/rules/public-state';
import type { GameRecord } from './game-record';
import { replayOf } from './log';
import type { ReplayStep } from './steps';

/**
 * The position in which a turn was made, counted from 0. One past the last turn is the position in which the record
 * ends, and beyond that there is none.
 */
export function positionAt(record: GameRecord, turn: number): (Position & { readonly player: number }) | null {
  const { edition, rules, areRulesGuessed, steps, publicState, racks, lexicon } = replayOf(record);
  const { alphabet, rackSize } = edition;
  const moves = steps.filter(({ event }) => isMove(event));
  if (turn > moves.length) return null;
  const move: ReplayStep | undefined = moves[turn];
  const state = move?.before ?? publicState;
  const { cells, scores, scorelessTurns } = state;
  const player = move?.event.player ?? publicState.turn;
  const rack = move ? alphabet.require(move.event.rack, 'A rack') : racks[player];
  const lex = lexicon?.replaceAll(';', '');
  return {
    player,
    board: boardWith({ edition, cells, words: null }),
    racks: scores.map((_, place) => (place === 0 && rack.length <= rackSize ? alphabet.write(rack) : '')),
    scores: [...scores.slice(player), ...scores.slice(0, player)],
    scorelessTurns,
    options: {
      ...(lex && { lex }),
      ...(!areRulesGuessed && optionsStating(edition, rules, scores.length)),
      ...optionsCounting(countsFrom(player, state), rules),
    },
  };
}
