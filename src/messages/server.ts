// The server's refusals that a player may meet.
import { messages } from './message';

export const SERVER = messages('server', {
  badToken: 'That token holds no seat in this game.',
  noToken: 'Only a player may do that. Send your token as "Authorization: Bearer".',
  wrongInvite: 'That is not the invitation to this game.',
  gameFull: 'Every seat in this game is taken. You can still watch.',
  notStarted: 'The game starts when every seat is taken.',
  notOverToSave: 'A game can be downloaded and reviewed once it is over.',
  notOverToRematch: 'Finish this game before you ask for a rematch.',
  stale: 'The game is at revision {revision}, not {sent}. Look again before you move.',
  tooManyMoves: 'A hosted game can have {most} moves. Someone must now resign.',
  noSuchGame: 'This server has no such game. The link may be cut short, or the game cleared away.',
  full: 'This server keeps {count, plural, one {# game} other {# games}} at most. Its owner can clear old ones away.',
  cannotOpen: 'The server cannot open this game. {cause}',
  notSaved: 'The server could not store that: {cause}. Nothing has changed, so try again later.',
  rate: '{limit} Try again in {wait, plural, one {# second} other {# seconds}}.',
  listDamaged:
    'Its word list, {name}, is missing or damaged. Start the server with that list as its --dictionary again.',
  shortKey: 'key must be 32 to 200 random characters of ASCII, without spaces.',
  seatHeld: 'That key has another seat in this game.',
  removed: 'The host has removed you from this game. You can still watch.',
  longMessage: 'A message can have 1 to {most} characters.',
  tooManyGames: 'One person can have {most} unfinished games. Finish or delete one first.',
  tooManyPeople: 'This server can notify no more people.',
  notPushService:
    "Notifications go only through Google's, Mozilla's, Apple's and Microsoft's push services, over HTTPS.",
  nobodyToAllow: 'It takes another person to allow a word.',
  noProposal: 'The game has moved on, and that word no longer waits for an answer.',
  failed: 'The server failed. Its log says why.',
});

export const LIMIT_TEXT = messages('limit', {
  address: 'The limit is {most} requests from one address in {seconds} seconds.',
  seat: 'The limit is {most} requests about one game in {seconds} seconds.',
  newGames: 'The limit is {most} new games from one address in {seconds} seconds.',
  streams: 'The limit is {most} open streams on this server.',
  streamsOfAddress: 'The limit is {most} open streams from one address.',
  spectators: "The limit is {most} open streams for a game's spectators.",
  streamsOfSeat: 'The limit is {most} open streams for one seat.',
});

export const NOTICES = messages('notices', {
  yourTurn: 'Your turn against {others}',
  joined: '{name} has joined your game',
  youBegin: 'It is your turn.',
  notBegun: 'It starts when every seat is taken.',
  ended: 'Your game against {others} has ended',
  invited: 'A new game waits for you',
  against: 'Against {others}.',
});
