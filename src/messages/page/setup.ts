// The forms that set up a game.
import { labels } from '../message';

export const SETUP_TEXT = labels('page.setup', {
  noChallenges: 'None: a bad word is refused',
  challengesAndClocks: 'Challenges and clocks',
  challenges: 'Challenges',
  minutesEach: 'Minutes each',
  noClock: 'No clock',
  secondsAdded: 'Seconds added',
  overtimeMinutes: 'Overtime minutes',
  aboutClocks: 'Each move adds its seconds. A started minute of overtime costs 10 points, and past them all you lose.',
  needsMinutes: 'Added seconds and overtime need a clock. Give the minutes, or clear those fields.',
  badField: '{field}: {cause}',
  blanks: 'Play with blank tiles',
  edition: 'Edition',
  ownEdition: 'Your own, from a file…',
  editionJsonFile: "The edition's JSON file",
  serverHasNoList:
    'This server has no word list for that edition. It judges games with friends, so a list that you add in this browser cannot be used. Its owner can start it with one: {command}',
  computer: 'Bot: {level}',
  playerName: 'Player {number} name',
  playerIs: 'Player {number} is',
  defaultName: 'Player {number}',
  addPlayer: 'Add a player',
  removeOne: 'Remove one',
  players: 'Players',
  aPerson: 'A person',
  begin: 'Begin',
  rules: 'Rules',
  newBoardGame: 'New board game',
  theGame: 'The game',
  racks: 'Racks',
  dealNumberOptional: 'Deal number (optional)',
  aboutDealNumber: 'The same number deals the same tiles',
  newWordChain: 'New word chain',
  range: 'Range',
  twists: 'Twists',
  noDeadEnds: 'No dead ends: every word must have a reply.',
  scoringAndLimits: 'Scoring and limits',
  scoring: 'Scoring',
  turnSeconds: 'Seconds a turn',
  sessionMinutes: 'Minutes a session',
  aboutLimits: '0 turns a limit off.',
  aFriend: 'A friend',
  getLink: 'Get a link to send',
  game: 'Game',
});

export const CHALLENGE_OPTIONS = labels('page.challenge', {
  single: 'Single: one in vain costs nothing',
  double: 'Double: one in vain costs the turn',
  'five-point': '5 points for a play that stands',
  'ten-point': '10 points for a play that stands',
  'five-per-word': '5 points for each word that stands',
});

export const EDITION_NAMES = labels('page.edition', {
  english: 'English',
  french: 'French',
  spanish: 'Spanish',
  dutch: 'Dutch',
  polish: 'Polish',
  german: 'German',
  italian: 'Italian',
  portuguese: 'Portuguese',
  swedish: 'Swedish',
  norwegian: 'Norwegian',
  catalan: 'Catalan',
  super: 'Super: English on 21×21',
  friends: 'Friends: English on its own board',
  feud: 'Feud: English',
  'feud-dutch': 'Feud: Dutch',
  'feud-french': 'Feud: French',
  'feud-spanish': 'Feud: Spanish',
  'feud-german': 'Feud: German',
  'feud-swedish': 'Feud: Swedish',
  'feud-norwegian': 'Feud: Norwegian',
});

export const EDITION_GROUPS = labels('page.editionGroup', {
  classic: 'Classic board',
  classicWithoutList: 'Classic board: add a word list',
  feud: "Wordfeud's board",
  feudWithoutList: "Wordfeud's board: add a word list",
  otherBoards: 'Other boards',
});

export const LEVEL_NAMES = labels('page.level', {
  beginner: 'beginner',
  casual: 'casual',
  strong: 'strong',
  expert: 'expert',
  easy: 'easy',
  medium: 'medium',
  hard: 'hard',
});

export const RULES_OPTIONS = labels('page.rules', {
  home: 'Home: leftover tiles count once',
  tournament: 'Tournament: leftovers count double',
});

export const RACK_OPTIONS = labels('page.racks', {
  mover: 'Only the player to move sees theirs',
  covered: 'Hidden until the screen is handed over',
  open: 'Open: everyone sees every rack',
});

export const SCORING_OPTIONS = labels('page.scoring', {
  length: 'A point for each letter',
  letters: 'The values of the letter tiles',
});

export const GAME_OPTIONS = labels('page.gameOption', { game: 'The board game', chain: 'Word chain' });
