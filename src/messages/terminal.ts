// What players read in the terminal's games.
import { labels } from './message';

export const TERMINAL = labels('terminal', {
  move: "{name}'s move> ",
  yesOrNo: '{question} (y/n) ',
  more: 'Press Enter for more. ',
  back: 'Press Enter to go back to the game. ',
  seat: '{number} for {name}',
  notACommand: '{typed} is not a move or a command. Try "8H WORD" across, "H8 WORD" down, or "help".',
  lastMoves: '{count, plural, one {Last move:} other {Last moves:}}',
  bag: 'Tiles left in the bag: {count}',
  rack: "{name}'s rack: {tiles}",
  leftovers: 'leftover tiles',
  pointsFor: '{change} for {cause}',
  gameOver: 'Game over. {result}',
  finalScore: 'Final score: {scores}',
  unseen: '{count} unseen tiles: {tiles}',
  howToCheck: 'Name from 1 to {most} words after the command.',
  noList: 'This edition has no built-in word list. Give one with --dictionary.',
  valid: '{word} is valid.',
  invalid: '{word} is not a word.',
  howToDefine: 'Name a word, as in "define qi".',
  onlyEnglish: 'There are meanings only for English words.',
  noMeaning: 'No meaning found for {word}.',
  howToExport: 'Name a file, as in "export game.gcg".',
  inUse: '{path} is in use. Choose another name.',
  holdsAnother: '{path} holds another game. Choose another name, or remove it.',
  replace: 'Replace {path}?',
  notExported: 'Nothing was exported.',
  exported: 'Exported to {path}.',
  savedTo: 'Saved to {path}.',
  saveMoved: 'Another program changed the save, so this game now goes to {path}.',
  notSaved: 'Not saved. {cause} Try "save FILE".',
  quitUnsaved: 'The game is not saved. Quit anyway?',
  couldNotSave: 'The game could not be saved.',
  lastGoodSave: 'Its last good save is still in {path}.',
  savedToReview: 'The game is saved. To review it:',
  savedToTry: 'The game is saved. To try its tops again (with --player NAME, the missed ones):',
  savedToResume: 'The game is saved. To carry on:',
});

export const PLAY = labels('play', {
  opening: 'Type a move, such as "8H WORD" across or "H8 WORD" down, or "help".',
  thinking: '{name} is thinking…',
  handOver: '{name}, press Enter to see your rack. ',
  paused: 'The clocks are paused. Press Enter to go on, or type quit. ',
  afterwards: 'Type review, export FILE or undo, or Enter to leave> ',
  goOn: '{warning} Go on?',
  accept: 'Accept the play, and end the game?',
  skip: 'Skip your turn?',
  whichTiles: 'Which tiles? ',
  hint: 'Hint: {hints}.',
  or: '{first}, or {second}',
  resign: 'Give up this game?',
  resignFor: 'Give up this game for {name}?',
  whoResigns: '{typed} is not one person at this table. Type resign and {choices}.',
  rules:
    'Lay words across or down. The first covers the * and the rest touch what is there. 2L and 3L multiply a letter, 2W and 3W a word, and all {rackSize} tiles earn {bingoBonus} more. It ends when the bag and a rack are empty, or after {stalledRounds} scoreless rounds.',
  passesToEnd: 'It also ends after {count, plural, one {# pass} other {# passes in a row}}.',
  maxExchanges: 'Each player may make {count, plural, one {# exchange} other {# exchanges}}.',
  longTiles: 'A tile such as {tile} is typed as its letters, and takes one square.',
  helpBlanks: '\n  8H QUoTA           a blank (?) fills in by itself, or where you use lower case',
  helpChallenge: '\n  challenge [WORD]   the last play; in vain, {cost}',
  helpPause: '\n  pause              stop the clocks; each minute of overtime costs 10 points',
  help: `
  8H QUOTA           across from row 8, column H; include letters already down
  H8 QUOTA           down from the same square
  quota 8 H across   the long way; the column can be a number too{blanks}
  exchange UUV       swap those tiles, while the bag has {minBagToExchange} or more
  (an empty line)    skip your turn; so does pass{challenge}{pause}

  hint               suggest some moves      shuffle      mix your rack
  unseen             the tiles still out     history      the moves so far
  undo               take back a move        review       judge a finished game
  save [FILE]        save elsewhere          export FILE  write a GCG record
  check WORD…        is it a word?           define WORD  what it means
  resign [NAME]      give up                 quit         stop for now

Every move is saved as you go.`,
});

export const KEEP = labels('keep', {
  opening: 'Enter each play, such as "8H WORD" across or "H8 WORD" down, or type "help".',
  afterwards: 'Type review, export FILE, undo or help, or Enter to leave> ',
  isBlank:
    '{count, plural, one {Is the {letters} a blank?} other {Are the {letters} blanks?}} It scores {ifSo} if so, and {ifNot} if not.',
  neither: 'That was neither y nor n, so nothing was entered.',
  takenAsYes: '{question} Taken as yes.',
  takenAsNo: '{question} Taken as no.',
  outOfOrder: '{fault} If it and the later turns went in order, type "reassign {turn} {seat} onward".',
  whoIs: 'Who is {typed}? Give a name, or {choices}.',
  noSuchTurn: 'There is no turn {turn}. "history" lists them.',
  noSuchPenalty: '"history" lists no such penalty. Try "undo".',
  wordOrRuling:
    '{word} is both a word of this play and a ruling. Type "challenge {word} off" or "challenge {word} stands", or just "challenge" to let the list decide.',
  howToExchange: 'Say how many tiles or which, as in "exchange 3" or "exchange UUV".',
  howToMend: 'Give a turn from "history" and its move, as in "{command} 3 8H WORD".',
  howToRemove: 'Type "remove 3", "remove challenge 3", "remove penalty" or "remove finish".',
  howToPenalize: 'Give the player and the points lost, as in "{command} NAME 10".',
  howToReassign: 'Give a turn from "history" and its player, as in "reassign 3 NAME".',
  howToFinish: 'Give the tiles of each of the {count} players in order, with / between players and - for none.',
  leftovers: "{name}'s leftover tiles, or Enter for none: ",
  mayInsist: '{doubt} Mend the tiles or a turn, or type "insist" to count these all the same.',
  nothingToInsistOn: 'There is no refused finish to insist on.',
  help: `Enter each turn as it is played. A word that is not in the list is marked ?.
  8H QUOTA                across from row 8, column H, with letters already down
  H8 QUoTA                down from the same square, with a blank as the O
  exchange 3, pass        or name the tiles: exchange UUV
  … rack AEOQSTU by Ann   any move can give its rack, for a review, or player
  challenge               the last play. Add any of: an earlier turn, words,
                          "off" or "stands" to decide it, and "by NAME"
  overtime Ann 10         a penalty; so is: overdraw Ann 10
  finish                  count the leftover tiles, as in: finish - QV

Mend a turn by its number in "history". Later turns keep their players.
  correct 3 8H QUOTE      enter it again, and score the rest afresh
  insert 3 8H QUOTE       enter a forgotten turn before it
  remove 3                also: remove challenge 3, remove penalty or finish
  reassign 3 Ann          add "onward" to put the later turns in order too

  undo          the last thing done     history       the turns so far
  unseen        the tiles still out     review        judge the turns
  judge WORD…   one verdict for all     check WORD…   a verdict for each
  define WORD   what it means           export FILE   write a GCG record
  save [FILE]   save elsewhere          quit          stop for now
Every entry is saved as you go.`,
});

export const CHAIN = labels('chainLoop', {
  title: 'Word chain',
  ownList: 'your word list',
  whichRanges: 'Which words count?',
  chooseRanges: 'Choose one, or several such as "2 4" (Enter for English): ',
  badRanges: 'Type numbers from 1 to {count}.',
  noRepeats: 'No word may repeat.',
  lastLetter: 'Each word starts with the last letter of the one before, and none repeats.',
  wordsFrom: 'Words come from {name}.',
  letters: 'Words score their Scrabble letter values.',
  length: 'Words score a point a letter.',
  turnLimit: 'You have {seconds} seconds a turn.',
  sessionLimit: 'After {minutes} minutes the top score wins.',
  help: 'Type /hint for a word, /chain for those so far, /resign to give up, or /quit to end the session.',
  askLetter: '{name}, starting with {letter}> ',
  askRhyme: '{name}, a rhyme for {word}> ',
  askNext: '{name}, after {word}> ',
  askAny: '{name}, any word> ',
  timeIsUp: 'Time is up.',
  cannotThink: '{name} cannot think of a word.',
  isOut: '{name} is out. The others go on.',
  offerYes: '/yes plays that',
  offerAllow: '/allow lets yours count, if the others agree',
  noSuggestion: 'No word has been suggested.',
  nothingToAllow: 'Only a word that was just refused as unknown can be allowed, and only by another person.',
  hint: 'Hint: {word}',
  noHint: 'No hint comes to mind.',
  allowed: '+{score}, allowed',
  timeLeft: '{scores}; {time} left',
  offline: '{cause} Using the offline meanings.',
  noWords: '0 words.',
  soFar: '{count, plural, one {# word} other {# words}}: {words}',
  headings: 'Player|Score|Words|Best word',
  out: 'out',
});
