// Games on a server.
import { labels } from '../message';

export const ONLINE_TEXT = labels('page.online', {
  serverBusy: 'The server is busy. Trying again in {seconds, plural, one {# second} other {# seconds}}…',
  unreachable: 'The server cannot be reached. Check your connection, and try again.',
  tooLate: 'The game moved on before that arrived. Have another look.',
  cutOff: 'The connection is lost, so the game and its clocks may be out of date. Trying again…',
  clocksStand: 'The server could not store a move, so the clocks stand until the next one is made.',
  onlyThisComputer:
    'Only this computer can open that link, in another browser or a private window. To let other devices in, start the server with {command}',
  qrCode: 'The link as a QR code',
  sendThisLink: 'Send this link',
  yourName: 'Your name',
  seatNotSaved: "This browser's storage is full or switched off, so closing or reloading the page will lose your seat.",
  noServer: 'This page does not host games just now. Open the link on the server where the game was started.',
  watchRematch: 'Watch the rematch',
  rematch: 'Rematch',
  goToRematch: 'Go to the rematch',
  acceptRematch: 'Accept the rematch',
  linkForSpectators: 'Link for spectators',
  letOthersWatch: 'Let others watch',
  aboutSpectators: 'Spectators see the moves and the scores, but nothing that is secret.',
  clockIsStopped: 'The clock is stopped.',
  secondsATurn: '{count, plural, one {# second} other {# seconds}} a turn.',
  chainTerms: 'Word chain. {terms}',
  wordsOf: 'the words of {list}',
  noBlanks: 'no blanks',
  blanks: '{count, plural, one {# blank} other {# blanks}}',
  minutesEach: '{count, plural, one {# minute} other {# minutes}} each',
  noClock: 'no clock',
  gameTerms: 'The board game. {terms}.',
  invites: '{name} invites you to play',
  waitingForAnyone: 'Waiting for a player…',
  waitingFor: 'Waiting for {name}…',
  you: 'you',
  joinGame: 'Join the game',
  anotherGame: 'Another game',
  notBegun: 'This game has not begun',
  inviteYourFriends: 'Invite your friends',
  seats: 'Seats',
  startsWhenFull: 'It starts when every seat is taken.',
  laterVisitorsWatch: 'Anyone who opens the link after that can watch.',
  needsInvitation: 'To take one, you need the link with the invitation.',
  anotherWithSamePeople: 'Another game with the same people',
  moreTools: 'More',
  acceptInvitation: 'Accept the invitation',
  declineInvitation: 'No, take it off my list',
  clocksWaitFor: 'The clocks wait for {names} to open the game.',

  terms: 'The terms',
  increment: 'Each move adds {count, plural, one {# second} other {# seconds}}.',
  overtime: 'Up to {count, plural, one {# minute} other {# minutes}} of overtime, at 10 points a minute.',
  noOvertime: 'No overtime: whoever runs out of time loses.',
  daysATurn: '{count, plural, one {# day} other {# days}} for each turn. Whoever takes longer loses.',
  noTurnLimit: 'No limit on a turn.',
  minutesASession: 'The session lasts {count, plural, one {# minute} other {# minutes}}.',
  noSessionLimit: 'No limit on the session.',
  deadEnds: 'A word that has no reply is allowed.',
  noDeadEnds: 'No dead ends: every word must have a reply.',

  timeForEachTurn: 'Time for each turn',
  noLimit: 'No limit',
  days: '{count, plural, one {# day} other {# days}}',
  daysLeft: '{count, plural, one {# day} other {# days}} left',
  hoursLeft: '{count, plural, one {# hour} other {# hours}} left',
  minutesLeft: '{count, plural, one {# minute} other {# minutes}} left',

  messages: 'Messages',
  unreadMessages: 'Messages ({count} new)',
  unreadCount: '{count} new',
  says: '{name}: {text}',
  noMessages: 'No messages yet. Only the players see them.',
  yourMessage: 'Your message',
  send: 'Send',

  notifications: 'Notifications',
  turnOnNotifications: 'Turn on notifications',
  turnOffNotifications: 'Turn off notifications',
  pushNeedsHttps: 'Browsers give notifications only to a site whose address starts with https, and this one does not.',
  pushUnsupported:
    'This browser cannot show notifications here. On an iPhone or iPad, choose Share, then Add to Home Screen, and turn them on from there.',
  pushNotAllowed: "Notifications are not allowed for this site. Allow them in the browser's settings, and try again.",
  pushNotReady: 'The browser has not finished storing this page, which notifications need. Reload it, and try again.',
  pushFailed: 'The browser could not turn notifications on: {cause}',

  otherDevice: 'Play on another device',
  aboutDeviceLink: 'Open this link on your other phone or computer, and your games with friends are on both.',
  deviceWarning:
    'Keep it to yourself. Anyone who has it can see your tiles and messages, and play as you, in all your games here, now and later.',
  deviceLink: 'Your private link',
  haveALink: 'I have a link from another device',
  pasteLink: 'Paste the link',
  useLink: 'Use it',
  lostADevice: 'I lost a device, or someone has my link',
  aboutReplacing:
    'Replacing your key keeps your games on this device. Every other device, earlier link and backup loses them, until you give it the new link.',
  replaceKey: 'Replace my key',
  replacing: 'The server has not answered yet. The key will be replaced as soon as it does.',
  replaced: 'Your key is replaced. The old link no longer works.',
  keyNotStored: "This browser's storage is full or switched off, so it could not keep a new key. Nothing has changed.",
  bringGamesHere: 'Bring your games to this device?',
  aboutBringing: 'This device will play as you in all your games with friends. Any that are here already are kept.',
  bringingWarning:
    'Go on only if you made this link yourself. Whoever made it will see your tiles and can play as you, in the games on this device too.',
  bringGames: 'Bring my games here',
  badDeviceLink: 'This link is not complete. Copy it again from “Play on another device” on your other device.',
});

export const GOING_OUT_TERMS = labels('page.goingOutTerm', {
  transfer: 'Whoever goes out gains the leftover tiles, and the others lose them.',
  double: 'Whoever goes out gains twice the leftover tiles.',
});

export const SCORING_TERMS = labels('page.scoringTerm', {
  length: 'A word scores a point for each letter.',
  letters: 'A word scores the values of its letter tiles.',
});

export const CHALLENGE_TERMS = labels('page.challengeTerm', {
  void: 'void challenges',
  single: 'single challenges',
  double: 'double challenges',
  'five-point': 'five-point challenges',
  'ten-point': 'ten-point challenges',
  'five-per-word': 'five-per-word challenges',
});

export const PENDING_WHILE_BUSY = labels('page.pendingWhileBusy', {
  move: 'No answer yet. Your move ({move}) will be sent as soon as the server allows.',
  challenge: 'No answer yet. Your challenge will be sent as soon as the server allows.',
  resignation: 'No answer yet. Your resignation will be sent as soon as the server allows.',
});

export const PENDING_WHILE_DOWN = labels('page.pendingWhileDown', {
  move: 'No answer yet. Your move ({move}) will be sent as soon as the server is back.',
  challenge: 'No answer yet. Your challenge will be sent as soon as the server is back.',
  resignation: 'No answer yet. Your resignation will be sent as soon as the server is back.',
});
