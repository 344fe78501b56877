// Refusals in reading the sheet of a game of duplicate.
import { messages } from './message';

export const SHEET = messages('duplicateSheet', {
  fileKind: 'duplicate sheet',
  noRounds: 'This sheet has no rounds. Each needs a line with a draw, a word and its square, such as {example}.',
  notARound: '{text} is not a draw, a word and its square.',
  noTop: 'This draw has no top.',
  noDraw: 'This top has no draw.',
  outOfOrder: 'Round {round} should come here, and not {given}.',
  wrongScore: '{word} scores {score}, but the sheet gives {given}.',
  wrongTotal: 'The total should be {sum}, but the sheet gives {given}.',
  eitherWay:
    '{square} is across in French coordinates, and down in standard ones. Add the line {french} or {standard}.',
  otherChoice: 'The sheet says {stated}, but {chosen} was chosen.',
  badFact: '{text} must be one of these: {choices}.',
});
