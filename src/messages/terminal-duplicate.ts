// What players read in the terminal's duplicate.
import { labels } from './message';

export const DUPLICATE_LINES = labels('terminal.duplicate', {
  you: 'You',
  round: 'Round {round}',
  seed: 'Seed {seed}',
  tilesLeft: 'Tiles in the bag: {count}',
  ofTops: '{total} of {sum} points: {percent}%',
  sumOfTops: 'Sum of the tops: {sum}',
  topsFound: 'Tops found: {found} of {count}',
  others: 'and {count} more',
  rack: 'Rack: {tiles}',
  draw: 'Draw: {draw}',
  leftovers: 'Left over: {tiles}',
  top: 'Round {round}   Top: {move} {score}',
  yours: 'You: {move} {score} ({gap})',
  isTop: 'top!',
  noSlip: 'no play',
  over: 'Game over. {result}',
  sameGame: 'With the same options, --seed {seed} gives a friend this game.',
  games: '{count, plural, one {# game} other {# games}} of duplicate',
  missedTops: 'Missed tops',

  opening: 'Find the top score. Type a play, such as "{across} WORD" across, or "help".',
  askPlay: 'Your play> ',
  askSlip: "{name}'s slip> ",
  askDraw: 'The draw for round {round}> ',
  askStart: 'Press Enter to start round {round}> ',
  askClose: 'Press Enter to lay the top, or type tops or top PLAY> ',
  askTop: 'The top> ',
  afterwards: 'Type history, sheet or standings, or Enter to leave> ',
  paused: 'The round is paused. Press Enter to go on> ',
  warning: '{seconds} seconds left.',
  timeUp: 'Time is up. Collect the slips.',
  notUnderstood: '{typed} is not a play or a command. Try "{across} WORD" across, or "help".',
  pass: 'Score 0 for this round?',
  entered: '{name}: {move}.',
  scoresNothing: '{name}: {move} will score 0. {cause}',
  noSuchPlayer: '{typed} is not one player\'s name or number. "standings" lists them.',
  closeEarly: '{count, plural, one {# slip is} other {# slips are}} missing, and will score 0. Close the round?',
  breaksRule: 'This draw has too few vowels or consonants.',
  keepDraw: 'Keep it?',
  howToDraw: 'Type the tiles, as in RU+ZXTEU, or only the new ones, as in +ZXTEU.',
  howToTop: 'Type a play or a number from "tops", as in "top 2".',
  ties: '{count} plays tie for the top. "tops" lists them, and "top 2" lays another.',
  noTops: 'There are no tops to choose from now.',
  notNow: 'That must wait until the round is closed.',
  finish: 'End the game now, with the rounds that have closed?',
  written: 'Wrote {path}.',
  notWritten: 'Nothing was written.',
  printWhat: '--print needs a saved game, from --resume FILE. A sheet can also come from --sheet FILE.',

  headRank: 'Rank',
  headNumber: 'No.',
  headName: 'Name',
  headLast: 'Last round',
  headTotal: 'Total',
  headNegative: 'Negative',
  headRound: 'Round',
  headDraw: 'Draw',
  headTop: 'Top',
  headYours: 'Your play',

  help: `Everyone has the same rack, and scores their own play. Then the top is laid.
A bad word scores 0, and so does no play in time.

  {across} QUOTA           across from the centre; include letters already down
  {down} QUoTA           down, with a blank for the small letter
  (an empty line)    no play; so does pass

  history            the rounds so far       shuffle      mix the rack
  sheet [FILE]       the draws and tops      pause        stop the clock
  standings [FILE]   the table, or its CSV   finish       end the game early
  check WORD         if no clock runs        define WORD  its meaning
  save [FILE]        save elsewhere          quit         stop for now`,
  helpArbiter: `
  NAME: PLAY         anyone's slip, by name or number; a later one replaces it
  close              close the round, with 0 for any missing slip
  tops               the plays that tie for the top
  top N, top PLAY    lay that one; after the round, change to it
  draw TILES         put real tiles in place of this round's draw
  join NAME          add a player            remove NAME  take one out`,
});
