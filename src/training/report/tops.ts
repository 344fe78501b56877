// A player's games of duplicate, which are totalled apart: their scores say nothing about games against an opponent.
import { Duplicate } from '../../game/duplicate/duplicate';
import { missedTop, tookPartIn } from '../../game/duplicate/state';
import { unwrap } from '../../support/boundary';
import { playersNamed } from '../duplicate-players';
import type { DuplicateReport } from './totals';

/** `index` is the game's place among those given. */
export function topsIn(game: Duplicate, index: number, name?: string): { name: string; tops: DuplicateReport }[] {
  const { state } = Duplicate[unwrap](game);
  return playersNamed(state, name).map((player) => {
    const rounds = state.past.filter((round) => tookPartIn(round, player));
    const missedTops = state.past.flatMap((round, event) =>
      missedTop(round, player) ? { game: index, event, word: round.top.word } : [],
    );
    const tops = {
      games: 1,
      rounds: rounds.length,
      total: rounds.reduce((sum, { slips }) => sum + (slips[player]?.score ?? 0), 0),
      sumOfTops: rounds.reduce((sum, { top }) => sum + top.score, 0),
      missedTops,
    };
    return { name: state.players[player].name, tops };
  });
}
