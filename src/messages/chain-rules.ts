// A word chain's refusals, and the text of its built-in ranges.
import { messages } from './message';

export const CHAIN = messages('chainRules', {
  outAlready: '{name} is out already.',
  noLetter: '{word} has no letter to link by, so write it in words.',
  notAWord: '{word} is not in the dictionary.',
  didYouMean: 'Did you mean "{word}"?',
  cannotFollow: '{word} cannot follow {previous}. {reason}',
  repeated: '{word} has been played already.',
  doesNotCount: '{word} does not count. {reason}',
  deadOpening: '{word} has no reply. The opening word must have one.',
  deadEnd: '{word} has no reply. Dead ends are not allowed.',
  deadAllowed: '{word} has no reply. A word that is allowed must have one.',
  noWords: 'There are no words in {ranges}.',
  together: '{first} together with {second}',
  mustStart: 'It must start with {letter}.',
  mustStartAlone: 'It must start with {letter}, and {other} is a letter of its own.',
  ruleOf: 'That is the rule of {range}.',
  notACity: 'It is not in the list of world cities.',
  notAFilm: 'It is not in the list of movie names.',
  notIn: 'It is not in {range}.',
  notInListOf: 'It is not in the list of {range}.',
  notAllowedIn: 'It is not allowed in {range}.',
  tooLarge: 'A range can have at most 500,000 entries.',
  emptyList: 'This list has no entries. Write one on each line.',
  badWord: 'A word must be up to {most} characters with at least one letter, not {value}.',
  notThree: 'Only words of exactly three letters count.',
  unknownSound: 'Its pronunciation is not known, so its rhyme cannot be judged.',
  fewRhymes: 'The opening word needs at least {count} rhymes.',
});

/** What each built-in range says of itself. */
export const RANGES = messages('ranges', {
  english: 'Any English word or proper noun.',
  cities: 'Cities, and well-known towns, by any of their names.',
  three: 'Only words of three letters.',
  rhymes: 'Each word must rhyme with the one before.',
  movies: 'Films and series, by their full or everyday titles.',
  language: 'Any {language} word.',
});
