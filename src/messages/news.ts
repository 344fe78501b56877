// What has just happened in a game or at a scorekeeper's table.
import { messages } from './message';

export const NEWS = messages('news', {
  played: '{name} played {move} for {score}.',
  exchanged: '{name} exchanged {count, plural, one {# tile} other {# tiles}}.',
  passed: '{name} skipped a turn.',
  accepted: '{name} accepted the last play.',
  goesOut: 'That goes out, unless {name} challenges it.',
  endsGame: 'That ends the game, unless {name} challenges it.',
  challengedOff: "{name} challenged, and {owner}'s play comes off.",
  notWords:
    "{name} challenged: {words} {count, plural, one {is not a word} other {are not words}}, so {owner}'s play comes off.",
  stands: '{name} challenged, but the play stands.',
  gains: '{name} gains {points}.',
  losesTurn: '{name} loses the turn.',
  willLoseTurn: '{name} will lose the next turn.',
  countLeftovers: 'Finish it, to count the leftover tiles.',
  overtime: '{name} loses {points} for overtime.',
  overdraw: '{name} loses {points} for overdraw.',
  tookBackMove: "Took back {name}'s {move}.",
  tookBackChallenge: "Took back {name}'s challenge.",
  tookBackLossOnTime: "Took back {name}'s loss on time.",
  tookBackRuling: 'Took back the challenge.',
  tookBackFinish: 'Took back the finish.',
  tookBackChange: 'Took back the last change.',
  listedMove: "{name}'s {move} {signedScore}",
  playerScore: '{name}: {score}',
  listedLostTurn: "{name}'s lost turn",
  listed: '{first}, {second}',
  gone: 'Gone: {events}.',
  now: 'Now: {events}.',
  andMore: '{events} and {count} more',
  rackDropped: 'Its rack is dropped.',
  rulingStays: 'The ruling on the challenge stays.',
  noChange: 'No score changed.',
  outOfOrder: "Turn {turn} ({move}) is {name}'s, but {expected} was to move.",
});

/** Why an action or a setting is refused, whatever the kind of game. */
export const RUNNER = messages('runner', {
  notYourTurn: 'It is not your turn.',
  nothingToUndo: 'There is no move of yours to undo.',
  closed: 'The game was put away just now. Look again before you move.',
  noClock: 'This game has no clock.',
  noChallenges: 'A word chain has no challenges.',
  needsPlugIn: 'This chain uses a plug-in, which only the terminal can run.',
  clockOrDays: 'A game can have a clock or a limit of days for each turn, but not both.',
  oneVocabulary: 'A hosted chain takes its words from one range.',
  noList: 'This server has no word list for the {edition} edition.',
  tooManyTiles: 'A hosted game can have at most {most} tiles.',
});
