// A deep review as tables.
import type { DeepReview } from '../../analysis/review/deep-review';
import { say } from '../../messages/message';
import { MOVES } from '../../messages/moves';
import { describeMove, describeScoredMove, describeTiles, percent } from '../../records/describe';
import { colors } from './output';
import { noteLines, wordListNotes } from './score-sheet';
import { fit, table, wrap } from './text';

/** Better moves are shown only for a loss of at least this much. A smaller one is mostly simulation noise. */
const WORTH_SHOWING = 0.01;
const INDENT = '        ';

/** `notes` has one entry for each turn. */
export function deepSheet(review: DeepReview, listName: string, notes: readonly (string | undefined)[]): string[] {
  const { turns, summaries } = review;
  const rows = turns.map(({ player, rack, played, lostTurn, unlistedWords, winChance, winChanceLost }, index) => [
    index + 1,
    fit(summaries[player].name, 12),
    describeTiles(rack.toSorted()),
    lostTurn ? say(MOVES.lostTurn) : describeScoredMove(played) + (unlistedWords ? ' ?' : ''),
    winChance === undefined ? (lostTurn ? '' : 'no rack') : percent(winChance),
    winChanceLost ? percent(winChanceLost) : '',
  ]);
  const [heading, ...lines] = table([['Turn', 'Player', 'Rack', 'Played', 'Wins', 'Lost'], ...rows], 'rlllrr');
  const advice = turns.map(({ winChanceLost = 0, alternatives = [], exact }) => {
    const moves = alternatives.map(({ move, winChance }) => `${describeMove(move)} ${percent(winChance)}`).join(', ');
    const text = `${exact ? 'Proven best' : 'Best'}: ${moves}`;
    return winChanceLost < WORTH_SHOWING ? [] : wrap(text, 72).map((line) => colors.dim(INDENT + line));
  });
  const totals = summaries.map(({ name, turns: count, equityLost, winChanceLost, mistakes }) => [
    fit(name, 24),
    count,
    equityLost.toFixed(1),
    percent(winChanceLost),
    mistakes,
  ]);
  return [
    heading,
    ...lines.flatMap((line, index) => [line, ...advice[index], ...noteLines(notes[index])]),
    '',
    ...table([['Player', 'Turns', 'Equity lost', 'Chance lost', 'Mistakes'], ...totals], 'lrrrr'),
    '',
    'Wins is the chance after the move made. A mistake loses 5% or more.',
    ...wordListNotes(review, listName),
  ];
}
