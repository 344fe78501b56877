// The word chain.
import { labels } from '../message';

export const CHAIN_TEXT = labels('page.chain', {
  out: '{name} (out)',
  allowedByOthers: '{name}, allowed by the others',
  timeLeft: '{time} left',
  theChain: 'The chain',
  played: '{name} played “{word}” for {score}.',
  clockRunning: 'The clock is running.',
  playSuggestion: 'Play “{word}”',
  allow: 'We all allow “{word}”',
  askToAllow: 'Ask the others to allow “{word}”',
  asksYou: '{name} asks you to allow “{word}”.',
  awaitingVotes: 'Waiting for {names} to allow “{word}”.',
  declined: '“{word}” was not allowed.',
  allowIt: 'Allow it',
  declineIt: 'Decline',
  confirmGiveUp: 'Does {name} give up?',
  secondsLeft: 'Seconds left',
  yourWord: 'Your word',
  playWord: 'Play word',
  yes: 'Yes',
  endSession: 'End session',
  confirmEnd: 'End the session with these scores?',
  noHint: 'No hint comes to mind.',
  playAgain: 'Play again',
  otherSettings: 'Other settings',
});

export const OWN_TURN_PROMPTS = labels('page.ownTurn', {
  letter: '{name}, give a word that starts with {letter}',
  rhyme: '{name}, give a word that rhymes with “{word}”',
  follow: '{name}, give a word to follow “{word}”',
  first: '{name}, give the first word',
});

export const OTHER_TURN_PROMPTS = labels('page.otherTurn', {
  letter: '{name} must give a word that starts with {letter}',
  rhyme: '{name} must give a word that rhymes with “{word}”',
  follow: '{name} must give a word to follow “{word}”',
  first: '{name} must give the first word',
});
