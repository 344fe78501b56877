// The instructions. Each catalog but the last is a section: its heading, and then its points in order.
import { labels } from '../message';

export const BOARD_GAME_HELP = labels('page.help.boardGame', {
  heading: 'The board game',
  takeTurns: 'Take turns to lay a word across or down. The first covers the star, and the rest join what is there.',
  dictionary: 'Every word that you form must be in the dictionary. A wrong try costs nothing.',
  scoring:
    'Tiles score their value. {doubleLetter} and {tripleLetter} multiply a letter, {doubleWord} and {tripleWord} the word, and using all seven tiles earns 50 more (35 in Friends, and 40 in Feud).',
  otherMoves: 'Instead of a word, you can swap tiles or pass. On a phone, everything else is in the menu.',
  ending:
    'The game ends when the bag and one rack are empty, or when everyone has had three turns in a row with no score, as by skipping or exchanging. Leftover tiles then count.',
  ownRules:
    'Feud also ends after three passes in a row. Spanish, German and Polish tournaments have their own rules for passes and exchanges, which are shown when you set up a game.',
});

export const LAYING_HELP = labels('page.help.laying', {
  heading: 'Laying tiles',
  drag: 'Drag a tile to a square, or tap a tile and then a square.',
  chooseSquare: 'Or choose a square, once for across and again for down, and then type or tap your tiles.',
  wholeWord:
    'Type the whole word, or only your own tiles: typing passes over those that are down. If that can be read two ways, you are offered the other.',
  longTiles: 'Type a tile such as CH as its letters. An accent that no tile has is dropped.',
  form: 'Or fill in the word, row, column and direction, which the keyboard button opens on a phone. An empty word skips your turn.',
  zoom: 'On a phone the board zooms in where a tile lands. Slide it to look around, or tap the magnifier to see it whole.',
  keys: 'On the board, the arrow keys move, {space} turns, {backspace} takes a tile back, {esc} takes them all, and {enter} plays. {shift} with a letter uses a blank.',
});

export const CLUB_HELP = labels('page.help.club', {
  heading: 'Challenges and clocks',
  challenges:
    'With challenges, any word can be laid. Before moving, the next player may challenge it, and a bad play comes off.',
  clocks: 'With clocks, each started minute of overtime costs 10 points. If your overtime runs out too, you lose.',
});

export const ONLINE_HELP = labels('page.help.online', {
  heading: 'Playing with a friend',
  link: 'Send the link, or show its QR code. The game starts when every seat is taken, and has no hints or undo.',
  seat: 'Your seat belongs to this browser. You can close the page and come back, but a clock keeps running.',
});

export const FINDER_HELP = labels('page.help.finder', {
  heading: 'The word finder',
  typing: 'Choose a square, once for across and again for down, and type. Then type your rack, with ? for a blank.',
  keys: 'A long press on a tile, or {blank}, makes it a blank. {backspace} rubs out, and {enter} goes to the rack.',
  plays: 'Choose a play to see it. Play it lays it and keeps your other tiles, so that you can follow a real game.',
  saved: 'Saved has a position for each of your games. For a random board, choose Edit premium squares under Position.',
  equity: "Equity is a play's score plus the worth of the tiles that it keeps, its leave.",
});

export const KEEP_HELP = labels('page.help.keep', {
  heading: 'Keeping score',
  typing:
    'Tap the square where the word starts, and again for down. Type the whole word, and tap any letter that is a blank.',
  editing:
    'Edit, beside a move, mends it, removes it, changes its player or its challenge, or inserts a forgotten turn before it. Later turns keep their players, and are scored afresh.',
  finishing: 'Penalty takes points for overtime or an overdraw. Finish checks and counts the leftover tiles.',
});

export const CHAIN_HELP = labels('page.help.chain', {
  heading: 'Word chain',
  links: 'Each word starts with the last letter of the one before, and none may repeat.',
  losing: 'If your time runs out, you lose. A word that nothing can follow wins at once.',
  hints: 'At one screen, you can ask for a hint, and agree to allow a word that the game does not know.',
  winning: 'When the session ends, the higher score wins.',
});

export const DUPLICATE_HELP = labels('page.help.duplicate', {
  heading: 'Duplicate',
  aim: 'Everyone has the same rack and board. Hand in the play that scores most.',
  scoring: 'You score your own play, or 0 if a word is not good. Then the best play, the top, is laid for all.',
  clock: 'When time runs out, a play that you have laid is handed in, unless you have handed one in already.',
});

export const KEY_NAMES = labels('page.key', {
  space: 'Space',
  backspace: 'Backspace',
  esc: 'Esc',
  enter: 'Enter',
  shift: 'Shift',
});
