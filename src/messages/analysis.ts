// What the move finder and the analysis say, in the terminal and on the page.
import { labels, messages } from './message';

export const SOLVER = messages('solver', { emptyRack: 'A rack needs at least one tile.' });

export const ANALYSIS = messages('analysis', {
  opponentsTiles: "The opponent's tiles",
  holdsTooMany: 'The opponent has {most, plural, one {# tile} other {# tiles}}, so cannot hold {count}.',
  notUnseen: 'The opponent cannot hold {tile}: none is unseen.',
  tooFewUnseen: 'The opponent cannot hold that many of {tile}: only {count, plural, one {# is} other {# are}} unseen.',
});

/** How an analysis got its figures. */
export const METHODS = labels('analysisMethod', {
  provenEndgame: 'Endgame, proven. Best line: {line}.',
  unprovenEndgame: 'Endgame, not proven. Best line found: {line}.',
  equityOnly: 'There was no time to look ahead, so this goes by equity alone.',
  simulation:
    'Estimated from {count, plural, one {# deal} other {up to # deals}} of the unseen tiles, most for the closest moves. ± is one standard error.',
  provenDraws: "The first move's chance is proven, by the endgame after every draw from the bag.",
  turn: '{mean} on average, and a bingo {chance}% of the time',
  provenChance: '{chance} proven',
  someDraws: 'Estimated from the endgames after {count, plural, one {# draw} other {# draws}} from the bag.',
});

/** Why one move is better or worse than another: the score, what else differs, and the verdict. */
export const REASONS = labels('reason', {
  scoresMore: 'Scores {points} more than {other}',
  scoresFewer: 'Scores {points} fewer than {other}',
  scoresSame: 'Scores the same as {other}',
  alone: '{comparison}.',
  and: '{comparison}, and {difference}.',
  but: '{comparison}, but {difference}.',
  keeps: 'keeps {leave}: {result}',
  keepsInstead: 'keeps {leave} rather than {otherLeave}: {result}',
  nextBingo: 'you bingo next turn {chance} of the time instead of {otherChance}',
  nextScore: 'your next turn averages {mean} instead of {otherMean}',
  opens: 'opens {square}, where the reply averages {mean}',
  leavesOpen: 'leaves {square} open, where the reply averages {mean}',
  doesNotOpen: 'does not open {square}, where the reply would average {mean}',
  blocks: 'blocks {square}, where the reply would average {mean}',
  replyBingo: 'the reply is a bingo {chance} of the time instead of {otherChance}',
  replyScore: 'the reply averages {mean} instead of {otherMean}',
  bestReply: 'the best reply scores {score} instead of {otherScore}',
  alsoWins: 'does better if the bag holds {bags}',
  alsoLoses: 'does worse if the bag holds {bags}',
  goesOut: 'goes out',
  wins: 'It wins {chance} of the time against {otherChance}.',
  winsProven: 'It wins {chance} of the time against {otherChance}, which is proven.',
  winsAlike: 'Both win {chance} of the time.',
  withinError: 'The difference in winning chance is within the error.',
  endsBetter: 'It ends {points, plural, one {# point} other {# points}} better.',
  endsWorse: 'It ends {points, plural, one {# point} other {# points}} worse.',
  averagesBetter: 'It ends {points} points better on average.',
  averagesWorse: 'It ends {points} points worse on average.',
  endsSame: 'Both end with the same margin.',
});
