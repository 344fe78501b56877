// Refusals of a scorekeeper's entries and corrections.
import { messages } from './message';

export const SHEET = messages('sheet', {
  tooMany: 'That makes {count} of {tile}, but the set has {inSet}.',
  onlyOneOut: "Only one player can go out. Give everyone else's leftover tiles.",
  bagNotEmpty: '{name} cannot have gone out: the bag should still hold {count, plural, one {# tile} other {# tiles}}.',
  omitted: 'The leftovers lack {tiles}, of the unplayed {unplayed}.',
  otherWentOut: '{name} went out, not {other}.',
  notOut: '{name} did not go out, and should hold {count, plural, one {# tile} other {# tiles}}.',
  miscounted: '{name} should hold {count, plural, one {# tile} other {# tiles}}, not {given}.',
  empty: 'Nothing has been entered yet.',
  cameOfChallenge: 'That came of a challenge. Change or remove the challenge of the play itself.',
  notAMove: 'Only a play, an exchange or a pass can be changed in that way.',
  notChallenged: 'That turn was not challenged.',
  finishMisfits: 'The finish would no longer fit, so remove it first',
  challengeMisfits: 'The challenge of turn {turn} would no longer fit',
  turnMisfits: 'Turn {turn} would no longer fit',
  isOneABlank: 'Is one of them a blank?',
  ownPlay: 'A player cannot challenge their own play.',
  noTiles: 'Name at least one tile to exchange.',
  nothingToUndo: 'There is no entry to undo.',
  notAPlay: 'Only a play can be challenged.',
  noList: 'There is no word list to decide this. Say whether the play comes off.',
  noFinish: 'There is no finish to remove.',
});
