// What has just happened on a board, as every player may hear it.
import { withoutBrackets } from '../editions/alphabet';
import type { TurnEvent } from '../game/events';
import { awaitsAcceptance, playerOutIn, type GameData, type Setup, type State } from '../game/play/state';
import { listText } from '../messages/formats';
import type { Text } from '../messages/message';
import { RESULTS } from '../messages/moves';
import { NEWS } from '../messages/news';
import { moveText } from '../records/describe';

export function turnNews(turn: TurnEvent, name: string): Text {
  if (turn.type === 'play') return NEWS.played({ name, move: moveText(turn.play), score: turn.score });
  if (turn.type === 'exchange')
    return NEWS.exchanged({ name, count: 'count' in turn ? turn.count : turn.tiles.length });
  return turn.type === 'pass' ? NEWS.passed({ name }) : RESULTS.resigned({ name });
}

/** A challenge by `name`, and the `event` that it led to. `bad` are the words that failed. */
export function challengeNews(
  name: string,
  bad: readonly string[],
  event: TurnEvent | undefined,
  names: readonly string[],
): Text {
  if (event?.type === 'bonus')
    return [NEWS.stands({ name }), NEWS.gains({ name: names[event.player], points: event.score })];
  if (event?.type !== 'withdrawal')
    return [NEWS.stands({ name }), event?.type === 'pass' ? NEWS.losesTurn({ name }) : ''];
  const owner = names[event.player];
  if (bad.length === 0) return NEWS.challengedOff({ name, owner });
  const words = listText(bad.map(withoutBrackets));
  return NEWS.notWords({ name, owner, words, count: bad.length });
}

function stepNews(setup: Setup, state: State, names: readonly string[]): Text {
  const { step, events, previous } = state;
  if (!step || !previous) return '';
  const name = names[step.player];
  if (step.kind === 'challenge') return challengeNews(name, step.words, events[0], names);
  if (step.kind === 'timeout') return RESULTS.timeout({ name });
  if (step.kind === 'move' && awaitsAcceptance(setup, previous)) return NEWS.accepted({ name });
  if (!awaitsAcceptance(setup, state)) return turnNews(events[0], name);
  const warning = playerOutIn(state) === null ? NEWS.endsGame : NEWS.goesOut;
  return [turnNews(events[0], name), warning({ name: names[state.publicState.turn] })];
}

/** The last step. A challenge stays in the news beside the move that the challenger then makes. */
export function gameNews({ setup, state }: GameData, names: readonly string[]): Text[] {
  const { previous, step } = state;
  const followsChallenge = previous?.step?.kind === 'challenge' && previous.step.player === step?.player;
  return (followsChallenge ? [previous, state] : [state]).map((each) => stepNews(setup, each, names));
}
