// Moves and results in words, the same in the terminal and on the page.
import type { Move } from '../board/move';
import { formatWord, positionText } from '../board/notation';
import { bracketed, withoutBrackets } from '../editions/alphabet';
import type { TurnEvent } from '../game/events';
import type { GameLog } from '../game/log';
import type { GameView } from '../game/play/view';
import { endsByPasses, hasStalled } from '../game/rules/rules';
import { decimalText, percentText } from '../messages/formats';
import { say, type Text } from '../messages/message';
import { MOVES, RESULTS } from '../messages/moves';
import { describeWinners } from '../support/standings';
import { isGoingOut } from './steps';

/** Loose tiles keep their brackets, which tell CH from C and H. */
export function describeTiles(tiles: readonly string[]): string {
  return tiles.map(bracketed).join('');
}

export function moveText(move: Move): Text {
  if ('word' in move) return [positionText(move), withoutBrackets(formatWord(move))];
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
      if ('count' in event) return MOVES.exchangeCount({ count: event.count });
      if (isPrivate) return MOVES.exchangeCount({ count: event.tiles.length });
      return MOVES.exchange({ tiles: describeTiles(event.tiles) });
    case 'settle':
      return MOVES[isGoingOut(event) ? 'wentOut' : 'leftWith']({ tiles: describeTiles(event.tiles) });
    case 'resign':
      return event.onTime ? MOVES.lostOnTime : MOVES.resign;
    case 'pass':
      return 'lostTurn' in event ? MOVES.lostTurn : MOVES.pass;
    case 'penalty':
      return event.overdraw ? MOVES.overdraw : MOVES.overtime;
    default:
      return event.type === 'bonus' ? MOVES.bonus : MOVES.withdrawal;
  }
}

export const describeEvent = (event: TurnEvent, isPrivate = false): string => say(eventText(event, isPrivate));

export function signed(points: number): string {
  return points < 0 ? String(points) : `+${points}`;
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
    stalled: finished
      ? RESULTS.finished
      : result.passes
        ? RESULTS.passedOut({ count: result.passes })
        : RESULTS.stalled,
    resigned: RESULTS[result.onTime ? 'timeout' : 'resigned']({ name }),
  };
  return say([reasons[result.reason], describeWinners(result.winners, names)]);
}

/** The points that a player gained or lost by events of one type. */
export function pointsFrom(events: readonly TurnEvent[], player: number, type: TurnEvent['type']): number {
  return events.reduce((sum, event) => sum + (event.player === player && event.type === type ? event.score : 0), 0);
}

export const percent = (share: number, digits = 1): string => say(percentText(share, digits));

export const decimal = (value: number): string => say(decimalText(value));

/** The word judge's one verdict on all the words of a play. */
export function describeJudgement(isValid: boolean): string {
  return say(isValid ? MOVES.acceptable : MOVES.notAcceptable);
}

export const unlistedText = (words: readonly string[]): Text =>
  MOVES.unlisted({ words: withoutBrackets(words.join(', ')) });

export const describeUnlisted = (words: readonly string[]): string => say(unlistedText(words));

/** The warning before a pass or an exchange that would end the game; otherwise empty. */
export function stallWarning(view: GameView, move: 'pass' | 'exchange'): string {
  const { scores, rules } = view;
  const [scorelessTurns, passes] = [view.scorelessTurns + 1, move === 'pass' ? view.passes + 1 : 0];
  if (endsByPasses(passes, rules)) return say(MOVES.passWarning({ count: passes }));
  return hasStalled({ scores, scorelessTurns, passes }, rules)
    ? say(MOVES.stallWarning({ count: scorelessTurns }))
    : '';
}
