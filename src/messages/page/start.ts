// The start screen.
import { labels } from '../message';

export const START_TEXT = labels('page.start', {
  downloading: 'Downloading {number} of {count}…',
  allCached: 'Every language and meaning now works offline',
  downloadFailed: 'The download failed. Try again',
  cacheAll: 'Keep every language for offline use',
  defaultName: 'Player',
  heroTiles: 'WORD GAMES',
  asFileSays: 'As the file says',
  aboutFinder: 'The best plays on any board, and their chances.',
  aboutDictionary: 'Meanings, hooks, anagrams and patterns.',
  aboutChain: 'Each word starts where the last one ended.',
  aboutKeep: 'Enter each play, and see the totals.',
  sources:
    "Words and meanings from SCOWL, WordNet, Webster's 1913, CMU, OpenTaal, SJP.PL and others; cities from SimpleMaps (CC BY 4.0). {credits}. Not affiliated with Hasbro or Mattel.",
  titleWithCount: '({count}) {title}',
  wordGames: 'Word games',
  tagline: 'The crossword board game, with friends or against the computer.',
  playComputer: 'Play the computer',
  aboutStartGame: 'Choose the players, the language and the rules',
  startGame: 'Set up a board game',
  studyGame: 'Study a game',
  aboutStudy: 'Step through a game record, and see where it was won.',
  openGcgFile: 'Open a GCG file',
  recordLanguage: 'If the file does not name its language',
  recordEdition: "The record's edition",
  findPlays: 'Find plays',
  dictionary: 'Dictionary',
  playWordChain: 'Play Word Chain',
  atRealBoard: 'At a real board',
  credits: 'Credits',
});
