import { boardWith } from '../board/board';
import { isMove } from '../game/rules/public-state';
import { optionsStating } from '../game/rules/position';
import { printable } from '../support/errors';
import type { Position } from '../board/cgp';
import type { GameRecord, Pragma } from './game-record';
import { replayOf, type ReplayStep } from './steps';

/** The name of the word list that a record was played with, or nothing. */
export function lexiconOf({ pragmas }: GameRecord): string {
  // Callers may build records, and reviews have never needed their pragmas to be sound.
  const isLexicon = (pragma?: Pragma): boolean => typeof pragma?.name === 'string' && /^lexicon$/i.test(pragma.name);
  const named = Array.isArray(pragmas) ? pragmas.findLast(isLexicon)?.value : '';
  return typeof named === 'string' ? printable(named) : '';
}

/** The rack of the player to move at the end, from a pragma that no later move has outdated. */
function finalRack({ events, pragmas }: GameRecord, player: number): string {
  const lastMove = events.findLastIndex(isMove);
  const lastOwnMove = events.findLastIndex((event) => isMove(event) && event.player === player);
  const current = pragmas.findLast(({ name, value, afterEvents }) =>
    /^incomplete$/i.test(name)
      ? afterEvents > lastMove && value !== ''
      : afterEvents > lastOwnMove && name.toLowerCase() === `rack${player + 1}`,
  );
  return current?.value ?? '';
}

/**
 * The position in which a turn was made, counted from 0. One past the last turn is the position in which the record
 * ends, and beyond that there is none.
 */
export function positionAt(record: GameRecord, turn: number): (Position & { readonly player: number }) | null {
  const { edition, rules, steps, end } = replayOf(record);
  const { alphabet, rackSize } = edition;
  const moves = steps.filter(({ event }) => isMove(event));
  if (turn > moves.length) return null;
  const move: ReplayStep | undefined = moves[turn];
  const { cells, scores, scorelessTurns } = move?.before ?? end;
  const player = move?.event.player ?? end.turn;
  const rack = move
    ? alphabet.require(move.event.rack, 'A rack')
    : alphabet.readFromFile(finalRack(record, player), rackSize);
  const lex = lexiconOf(record).replaceAll(';', '');
  return {
    player,
    board: boardWith({ edition, cells, words: null }),
    racks: scores.map((_, place) => (place === 0 && rack && rack.length <= rackSize ? alphabet.write(rack) : '')),
    scores: [...scores.slice(player), ...scores.slice(0, player)],
    scorelessTurns,
    options: { ...(lex && { lex }), ...(rules && optionsStating(edition, rules, scores.length)) },
  };
}
