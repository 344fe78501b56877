// Moves and results in words, the same in the terminal and on the page.
import type { Move } from '../board/move';
import { writeMove } from '../board/notation';
import { bracketed, withoutBrackets } from '../editions/alphabet';
import { plural } from '../support/errors';
import type { GameLog } from '../game/log';
import { say, type Text } from '../messages/message';
import { MOVES, RESULTS } from '../messages/moves';
import { hasStalled } from '../game/rules/rules';
import { awaitsAcceptance, playerOutIn, type GameData } from '../game/play/state';
import type { TurnEvent } from '../game/events';
import type { GameView } from '../game/play/view';
import { describeWinners } from '../support/standings';
import { isGoingOut } from './steps';

/** Loose tiles keep their brackets, which tell CH from C and H. */
export function describeTiles(tiles: readonly string[]): string {
  return tiles.map(bracketed).join('');
}

export function moveText(move: Move): Text {
  if ('word' in move) return withoutBrackets(writeMove(move));
  if ('pass' in move) return MOVES.pass;
  return move.exchange === '' ? MOVES.unknownExchange : MOVES.exchange({ tiles: move.exchange });
}

export const describeMove = (move: Move): string => say(moveText(move));

export function describeHint(hint: Move | 'challenge'): string {
  return hint === 'challenge' ? say(MOVES.challengeHint) : describeScoredMove(hint);
}

export function describeScoredMove(move: Move): string {
  return say('score' in move ? MOVES.scored({ move: moveText(move), score: Number(move.score) }) : moveText(move));
}

/** With `isPrivate`, an exchange shows only how many tiles it was. */
export function eventText(event: TurnEvent, isPrivate = false): Text {
  switch (event.type) {
    case 'play':
      return moveText(event.play);
    case 'exchange':
      if ('count' in event) return MOVES.exchange({ tiles: event.count });
      return MOVES.exchange({ tiles: isPrivate ? event.tiles.length : describeTiles(event.tiles) });
    case 'settle':
      return MOVES[isGoingOut(event) ? 'wentOut' : 'leftWith']({ tiles: describeTiles(event.tiles) });
    case 'resign':
      return event.onTime ? MOVES.lostOnTime : MOVES.resign;
    case 'pass':
      return 'lostTurn' in event ? MOVES.lostTurn : MOVES.pass;
    case 'penalty':
      return event.overdraw ? MOVES.overdraw : MOVES.overtime;
    default:
      return MOVES[event.type];
  }
}

export const describeEvent = (event: TurnEvent, isPrivate = false): string => say(eventText(event, isPrivate));

export function signed(points: number): string {
  return points < 0 ? String(points) : `+${points}`;
}

/** A turn as a sentence that every player may hear. */
export function describeTurn(turn: TurnEvent, name: string): string {
  if (turn.type === 'play') return `${name} played ${describeMove(turn.play)} for ${turn.score}.`;
  if (turn.type === 'exchange')
    return `${name} exchanged ${plural('count' in turn ? turn.count : turn.tiles.length, 'tile')}.`;
  return turn.type === 'pass' ? `${name} skipped a turn.` : `${name} resigned.`;
}

/** A challenge and the `events` that it led to, in words. `words` are the bad ones. */
export function describeChallenge(
  challenger: number,
  words: readonly string[],
  events: readonly TurnEvent[],
  names: readonly string[],
): string {
  const [event] = events;
  const name = names[challenger];
  if (event?.type === 'withdrawal') {
    const why =
      words.length === 0
        ? ''
        : ` ${withoutBrackets(words.join(' and '))} ${words.length > 1 ? 'are not words' : 'is not a word'}, so`;
    return `${name} challenged${why ? ':' : ', and'}${why} ${names[event.player]}'s play comes off.`;
  }
  const cost =
    event?.type === 'bonus'
      ? ` ${names[event.player]} gains ${event.score}.`
      : event?.type === 'pass'
        ? ` ${name} loses the turn.`
        : '';
  return `${name} challenged, but the play stands.${cost}`;
}

type Stage = Pick<GameData, 'setup' | 'state'>;

/** What brought a game's state about, as every player may hear it; empty before the first move. */
export function describeStep({ setup, state }: Stage, names: readonly string[]): string {
  const { step, events } = state;
  if (!step) return '';
  const name = names[step.player];
  if (step.kind === 'challenge') return describeChallenge(step.player, step.words, events, names);
  if (step.kind === 'timeout') return `${name} ran out of time.`;
  if (step.kind === 'resign') return describeTurn(events[0], name);
  if (state.previous && awaitsAcceptance(setup, state.previous)) return `${name} accepted the last play.`;
  if (!awaitsAcceptance(setup, state)) return describeTurn(events[0], name);
  const what = playerOutIn(state) === null ? 'ends the game' : 'goes out';
  return `${describeTurn(events[0], name)} That ${what}, unless ${names[state.publicState.turn]} challenges it.`;
}

/** The last step. A challenge stays in the news beside the move that the challenger then makes. */
export function describeNews({ setup, state }: Stage, names: readonly string[]): string {
  const { previous, step } = state;
  const followsChallenge = previous?.step?.kind === 'challenge' && previous.step.player === step?.player;
  return [...(followsChallenge ? [previous] : []), state]
    .map((each) => describeStep({ setup, state: each }, names))
    .join(' ');
}

/** Why a game ended and who won; empty while it goes on. */
export function describeResult(
  { result, events, finished }: Pick<GameLog, 'result' | 'events'> & { finished?: boolean },
  names: readonly string[],
): string {
  if (!result) return '';
  const name = names[events.find(({ type }) => type === 'settle' || type === 'resign')?.player ?? 0];
  const reasons = {
    'went-out': RESULTS.wentOut({ name }),
    stalled: finished ? RESULTS.finished : RESULTS.stalled,
    resigned: RESULTS[result.onTime ? 'timeout' : 'resigned']({ name }),
  };
  return say([reasons[result.reason], describeWinners(result.winners, names)]);
}

/** The points that a player gained or lost by events of one type. */
export function pointsFrom(events: readonly TurnEvent[], player: number, type: TurnEvent['type']): number {
  return events.reduce((sum, event) => sum + (event.player === player && event.type === type ? event.score : 0), 0);
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** The word judge's one verdict on all the words of a play. */
export function describeJudgement(isValid: boolean): string {
  return say(isValid ? MOVES.acceptable : MOVES.notAcceptable);
}

export function describeUnlisted(words: readonly string[]): string {
  return say(MOVES.unlisted({ words: withoutBrackets(words.join(', ')) }));
}

/** The warning before a pass or an exchange that would end the game; otherwise empty. */
export function stallWarning({
  scores,
  scorelessTurns,
  rules,
}: Pick<GameView, 'scores' | 'scorelessTurns' | 'rules'>): string {
  const count = scorelessTurns + 1;
  return hasStalled({ scores, scorelessTurns: count }, rules) ? say(MOVES.stallWarning({ count })) : '';
}
