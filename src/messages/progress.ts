// The report on a player's games, in the terminal and on the page.
import { labels } from './message';

export const STAGE_NAMES = labels('progress.stage', {
  opening: 'Opening',
  middle: 'Middle game',
  preEndgame: 'Pre-endgame',
  endgame: 'Endgame',
});

export const LOSS_NAMES = labels('progress.loss', {
  wordKnowledge: 'Word knowledge',
  placement: 'Placement',
  leave: 'Leave',
  exchange: 'Exchanges',
  endgame: 'Endgame',
});

export const PROGRESS = labels('progress', {
  results: '{count, plural, one {# game} other {# games}}: {results}',
  won: '{count} won',
  drawn: '{count} drawn',
  lost: '{count} lost',
  unfinished: '{count} unfinished',
  judged: '{count, plural, one {# turn was} other {# turns were}} judged.',
  unknownRacks:
    '{count, plural, one {# turn had no known rack, and was} other {# turns had no known rack, and were}} not judged.',
  meanScore: 'Mean score',
  bingosFound: 'Bingos found',
  bingosMissed: 'Bingos missed',
  lostPerTurn: 'Points lost a turn',
  stage: 'Stage',
  kind: 'Kind',
  turns: 'Turns',
  pointsLost: 'Points lost',
  perTurn: 'A turn',
  share: 'Share',
  trend: 'Points lost a turn, game by game',
  missedBingos: 'Missed bingos',
  unlistedWords: 'Words played that the list lacks',
  repeated: '{word} ×{count}',
  more: 'and {count} more',
});
