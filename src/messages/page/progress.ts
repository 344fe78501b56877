// The screen that totals a person's games.
import { labels } from '../message';

export const PROGRESS_TEXT = labels('page.progress', {
  title: 'My progress',
  noGames: 'Finish a game here, or open the records of games that you played elsewhere, to see where your points go.',
  youAre: 'You are',
  playerWithGames: '{name} ({count, plural, one {# game} other {# games}})',
  openFiles: 'Open GCG files',
  opening: 'Opening file {number} of {count}…',
  opened: '{count, plural, one {# record was} other {# records were}} added.',
  hereAlready: '{count, plural, one {# was} other {# were}} here already.',
  noRoom:
    'This browser has no room for {count, plural, one {the last file} other {the last # files}}. Delete some games, and try again.',
  skipped: 'Skipped {name}: {cause}',
  damaged: '{count, plural, one {# stored game} other {# stored games}} cannot be opened.',
  judging: 'Judging game {number} of {count}…',
  judgedBy: 'Judged by {lists}.',
  aboutLoss: 'Points lost are how far a move fell short of the best, counting its score and the tiles kept.',
  chart: '{title}: {bars}',
  chartPoint: '{loss} in {games}',
  chartAxis: 'Your games, oldest first. Lower is better.',
  aboutWords: 'Choose a word to see its turn.',
  showAll: 'Show all {count}',
  showFewer: 'Show fewer',
  studyWords: 'Study these words',
  studyWordsIn: 'Study the {edition} words',
  practise: 'Puzzles from my misses',
});
